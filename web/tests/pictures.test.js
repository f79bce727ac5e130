import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fixture, inspect } from "./fixture.js";
import {
  askFor,
  cell,
  choose,
  command,
  digits,
  enter,
  press,
  sample,
  sampleGivens,
  seen,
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
    await inspect(page, "camera");
    assert.equal(await digits(page, ".clue"), sampleGivens("newspaper"));
  },
  { permissions: ["camera"] },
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
  await askFor(page, "Check my entries");
  await seen(page, "1 wrong entry");
  await inspect(page, "check");
  await askFor(page, "Draw it on my photo");
  await page.getByAltText("Your photo").waitFor();
  await inspect(page, "on-photo");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  const original = readFileSync(sample("half-finished.jpg"));
  const drawn = readFileSync(await download.path());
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
  assert.ok(["book", "newspaper"].map(sampleGivens).includes(await digits(page, ".clue")));
});

scenario("cells in doubt are mended beside their piece of the photo", async (page) => {
  const { corners, givens } = JSON.parse(command(sample("app.jpg"), "--no-save", "--json"));
  await page.goto(site.url);
  const width = await page.evaluate(
    async (bytes) => (await createImageBitmap(new Blob([new Uint8Array(bytes)]))).width,
    [...readFileSync(sample("app.jpg"))],
  );
  const cut = Math.round(((corners[3][1] - (corners[3][1] - corners[0][1]) / 10) * 1000) / width);
  await choose(page, await composed(page, [1000, cut], [["app.jpg", [1, 0, 0, 1, 0, 0]]]));
  await seen(page, "outside the frame");
  await cell(page, 8, 2).click();
  await page.getByAltText("The selected cell").waitFor();
  await inspect(page, "confirm");
  for (const [index, digit] of givens.slice(72).split("").entries()) {
    if (digit !== ".") await enter(page, 9, index + 1, digit);
  }
  await seen(page, "exactly one solution");
  await press(page, "Play");
  assert.equal(await digits(page, ".clue"), givens);
});

scenario("a failure says what to do, and a file's name stays text", async (page) => {
  await page.goto(site.url);
  await choose(page, await composed(page, [800, 600], []));
  await seen(page, "come close");
  await inspect(page, "no-grid");
  await press(page, "Close");
  await choose(page, {
    name: "<b>photo.heic",
    mimeType: "image/heic",
    buffer: Buffer.from("unknown"),
  });
  await seen(page, /<b>photo\.heic.*screenshot/);
});
