import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fixture, inspect } from "./fixture.js";
import {
  button,
  cell,
  choose,
  command,
  digits,
  downloaded,
  fromMenu,
  key,
  press,
  sample,
  sampleGivens,
  seen,
  shelved,
  tap,
} from "./harness.js";

// Chromium plays a file of JPEG frames as its camera.
const film = join(mkdtempSync(join(tmpdir(), "sudoku-scan-")), "camera.mjpeg");
writeFileSync(film, Buffer.concat(Array(10).fill(readFileSync(sample("newspaper.jpg")))));
const { site, scenario } = await fixture([
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${film}`,
]);

/** A JPEG of samples, each drawn with a canvas transform. */
async function composed(page, [width, height], parts) {
  const sources = parts.map(([name, transform]) => [
    readFileSync(sample(name)).toString("base64"),
    transform,
  ]);
  const draw = async ([size, all]) => {
    const canvas = Object.assign(document.createElement("canvas"), size);
    const context = canvas.getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    const images = await Promise.all(
      all.map(([text]) =>
        createImageBitmap(new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))])),
      ),
    );
    images.forEach((image, index) => {
      context.setTransform(...all[index][1]);
      context.drawImage(image, 0, 0, 1000, (1000 * image.height) / image.width);
    });
    return canvas.toDataURL("image/jpeg").split(",")[1];
  };
  const buffer = Buffer.from(await page.evaluate(draw, [{ width, height }, sources]), "base64");
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer };
}

scenario(
  "the camera outlines the grid, and takes it when it is steady",
  async (page) => {
    await page.goto(site.url);
    await press(page, "Scan a puzzle");
    await page.locator('polygon[points*=","]').waitFor();
    assert.equal(await digits(page, ".clue"), sampleGivens("newspaper"));
  },
  { permissions: ["camera"] },
);

scenario(
  "a photo that is chosen wins over the camera, which stops and says so",
  async (page) => {
    await page.goto(`${site.url}#camera`);
    await page.getByLabel("Choose a photo").setInputFiles(sample("book.jpg"));
    assert.equal(await digits(page, ".clue"), sampleGivens("book"));
    await page.waitForTimeout(1500);
    assert.equal((await page.evaluate(shelved)).length, 1);

    await page.evaluate(() => {
      const canvas = document.createElement("canvas");
      setInterval(() => canvas.getContext("2d").fillRect(0, 0, 300, 150), 50);
      navigator.mediaDevices.getUserMedia = async () => (window.stream = canvas.captureStream());
      location.hash = "#camera";
    });
    await seen(page, "Point at the puzzle");
    await inspect(page, "camera");
    await page.evaluate(() => window.stream.getTracks()[0].stop());
    await seen(page, "The camera has stopped");
  },
  { permissions: ["camera"] },
);

scenario("leaving cancels a scan, and a second tap or scan adds no second puzzle", async (page) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.change = (name, content) =>
    /scanner.*wasm/.test(name) ? held.then(() => content) : content;
  await page.goto(site.url);
  await choose(page, sample("book.jpg"));
  await press(page, "Type or paste");
  await page.getByRole("textbox").fill("12");
  release();
  await page.waitForTimeout(3000);
  assert.equal(await page.getByRole("textbox").inputValue(), "12");
  for (const clickCount of [2, 1]) {
    await press(page, "Back");
    await tap(button(page, "Try a sample"), { clickCount });
    await page.locator(".board").waitFor();
  }
  assert.equal((await page.evaluate(shelved)).length, 1);
});

scenario(
  "all puzzles of a PDF are kept at once, and a picture needs no extension",
  async (page) => {
    const pdf = join(dirname(film), "sheet.pdf");
    command(sample("book.txt"), sample("newspaper.txt"), "--print", pdf, "--answers");
    await page.goto(site.url);
    await choose(page, pdf);
    await press(page, "Keep all 2");
    await seen(page, "2 puzzles are on your shelf");
    await choose(page, {
      name: "photo",
      mimeType: "application/octet-stream",
      buffer: readFileSync(sample("book.jpg")),
    });
    assert.deepEqual(
      [await digits(page, ".clue"), (await page.evaluate(shelved)).length],
      [sampleGivens("book"), 2],
    );
  },
);

scenario("without the camera, a photo still works", async (page) => {
  await page.goto(`${site.url}#camera`);
  await seen(page, "A photo works just as well");
  await inspect(page, "no-camera");
  await page.getByLabel("Choose a photo").setInputFiles(sample("book.jpg"));
  assert.equal(await digits(page, ".clue"), sampleGivens("book"));
});

for (const stem of ["newspaper", "book", "half-finished", "app"]) {
  scenario(`the page and the command read ${stem} alike`, async (page) => {
    const read = JSON.parse(command(sample(`${stem}.jpg`), "--no-save", "--check", "--json"));
    await page.goto(site.url);
    await choose(page, sample(`${stem}.jpg`));
    assert.deepEqual(
      [await digits(page, ".clue"), await digits(page, ":not(.clue)")],
      [read.givens, read.entries],
    );
  });
}

scenario("a sample is checked, and its solution drawn on the photo", async (page) => {
  await page.goto(site.url);
  await press(page, "Try a sample");
  await page.locator(".board").waitFor();
  assert.equal(await page.locator(".wrong").count(), 0);
  await press(page, "Check");
  await seen(page, "1 wrong entry");
  await page.getByAltText(/r\dc\d in the photo/).waitFor();
  await inspect(page, "check");
  await press(page, "My paper");
  await page.getByAltText("Your photo of the grid").waitFor();
  await inspect(page, "paper");
  await press(page, "My paper");
  await fromMenu(page, "Draw it on my photo");
  await page.getByAltText("Your photo").waitFor();
  await inspect(page, "on-photo");
  const original = readFileSync(sample("half-finished.jpg"));
  const drawn = readFileSync(await downloaded(page, () => press(page, "Save")));
  assert.ok(drawn[0] === 0xff && drawn.length > original.length / 2 && !drawn.equals(original));
});

scenario("a sideways photo of 48 megapixels is read", async (page) => {
  await page.goto(site.url);
  await choose(
    page,
    await composed(page, [8000, 6000], [["newspaper.jpg", [0, 5.5, -5.5, 0, 7900, 200]]]),
  );
  assert.equal(await digits(page, ".clue"), sampleGivens("newspaper"));
});

scenario("of several grids, one is picked", async (page) => {
  await page.goto(site.url);
  await choose(
    page,
    await composed(
      page,
      [2000, 1400],
      [
        ["newspaper.jpg", [1, 0, 0, 1, 0, 0]],
        ["book.jpg", [1, 0, 0, 1, 1000, 0]],
      ],
    ),
  );
  await seen(page, "Which grid?");
  await inspect(page, "pick");
  await press(page, "Grid 2");
  assert.equal(await digits(page, ".clue"), sampleGivens("book"));
});

scenario(
  "cells that were not seen are asked for, one at a time, and never guessed",
  async (page) => {
    const { corners, givens } = JSON.parse(command(sample("app.jpg"), "--no-save", "--json"));
    await page.goto(site.url);
    const width = await page.evaluate(
      async (bytes) => (await createImageBitmap(new Blob([new Uint8Array(bytes)]))).width,
      [...readFileSync(sample("app.jpg"))],
    );
    const cut = Math.round(((corners[3][1] - (corners[3][1] - corners[0][1]) / 10) * 1000) / width);
    await choose(page, await composed(page, [1000, cut], [["app.jpg", [1, 0, 0, 1, 0, 0]]]));
    await seen(page, "outside the frame");
    await page.getByAltText("in the photo").waitFor();
    await inspect(page, "question");
    assert.equal((await digits(page)).slice(72), ".........");
    assert.ok(await button(page, "All right").isDisabled());
    while (await page.getByText("What is in row").count()) {
      const asked = await page.locator(".selected").getAttribute("aria-label");
      const [row, column] = asked.match(/\d/g).map(Number);
      const digit = givens[9 * row + column - 10];
      await press(page, /^Clue/);
      await tap(digit === "." ? button(page, "Nothing") : key(page, digit));
      await cell(page, row, column).and(page.locator(":not(.doubtful)")).waitFor();
    }
    await seen(page, "exactly one solution");
    await press(page, "Play");
    await button(page, "Hint").waitFor();
    const clues = await digits(page, ".clue");
    assert.ok([...clues].every((clue, at) => clue === "." || clue === givens[at]));
    assert.equal(...[clues, givens].map((line) => JSON.parse(command(line, "--json")).solution));
    assert.ok(await button(page, "Undo").isDisabled());
  },
);

scenario("a failure says what to do, and a file's name stays text", async (page) => {
  await page.goto(site.url);
  await choose(page, await composed(page, [800, 600], []));
  await seen(page, "get the whole grid in the frame");
  await inspect(page, "no-grid");
  await press(page, "Crop");
  await inspect(page, "crop");
  await press(page, "Read this part");
  await seen(page, "get the whole grid in the frame");
  await press(page, "Close");
  await choose(page, {
    name: "<b>photo.heic",
    mimeType: "image/heic",
    buffer: Buffer.from("unknown"),
  });
  await seen(page, /<b>photo\.heic.*screenshot/);
});
