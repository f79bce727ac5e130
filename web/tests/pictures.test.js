import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fixture, inspect } from "./fixture.js";
import {
  button,
  cell,
  choose,
  command,
  digits,
  downloaded,
  LAPTOP,
  key,
  press,
  sample,
  sampleGivens,
  seen,
  shelved,
  tap,
} from "./harness.js";

const folder = mkdtempSync(join(tmpdir(), "sudoku-scan-"));
const { site, scenario } = await fixture();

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
    const pdf = join(folder, "sheet.pdf");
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
  await seen(page, /Row \d, column \d is wrong/);
  await page.getByAltText(/Row \d, column \d in the photo/).waitFor();
  await inspect(page, "check");
  await press(page, "My paper");
  await page.getByAltText("Your photo of the grid").waitFor();
  await inspect(page, "paper");
  await press(page, "My paper");
  await press(page, "Solve");
  await press(page, "Save the picture");
  await page.getByAltText("with the solution drawn in").waitFor();
  await inspect(page, "on-photo");
  const original = readFileSync(sample("half-finished.jpg"));
  const drawn = readFileSync(await downloaded(page, () => press(page, /^Save$/)));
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
      await tap(digit === "." ? button(page, "Empty") : key(page, digit));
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
    buffer: Buffer.from("\0\0\0\x18ftypheic and no more"),
  });
  await seen(page, /<b>photo\.heic.*screenshot/);
});

scenario(
  "a scan offers three choices, shows no solution until one is made, and remembers it",
  async (page) => {
    const { givens, solution } = JSON.parse(command(sample("book.jpg"), "--no-save", "--json"));
    await page.goto(site.url);
    await choose(page, sample("book.jpg"));
    await seen(page, "What would you like to do?");
    await page.getByAltText("Your photo of the grid").waitFor();
    await page.keyboard.press("1");
    await inspect(page, "goals");
    assert.equal(await digits(page), givens);
    await press(page, "Solve");
    await seen(page, "This is the solution");
    assert.equal(await digits(page), solution);
    await inspect(page, "solved-on-photo");
    await press(page, "Clean grid");
    await page.locator(".board:not(.paper)").waitFor();
    await press(page, "Back");
    await tap(page.locator(".open"));
    await button(page, "Hint").waitFor();
    assert.equal(await digits(page), givens);
    await page.goto(site.url);
    await press(page, "Try a sample");
    await page.locator(".paper .overwritten").waitFor();
    await inspect(page, "solved-with-mistake");
    await press(page, "Check");
    await page.locator(".wrong").waitFor();
    assert.equal(await page.locator(".filled").count(), 0);
  },
  { goal: null },
);

/** The sample with a grey patch over a part of its grid, given as shares of that. */
async function patched(page, name, [left, top, width, height], colour = "#777") {
  const [[x, y], , [right, bottom]] = JSON.parse(
    command(sample(name), "--no-save", "--json"),
  ).corners;
  const [across, down] = [right - x, bottom - y];
  const draw = async ([bytes, box, fillStyle]) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = Object.assign(document.createElement("canvas"), {
      width: image.width,
      height: image.height,
    });
    const context = Object.assign(canvas.getContext("2d"), { fillStyle });
    context.drawImage(image, 0, 0);
    context.fillRect(...box);
    return canvas.toDataURL("image/jpeg").split(",")[1];
  };
  const box = [x + left * across, y + top * down, width * across, height * down];
  const buffer = Buffer.from(
    await page.evaluate(draw, [[...readFileSync(sample(name))], box, colour]),
    "base64",
  );
  return { name: "patched.jpg", mimeType: "image/jpeg", buffer };
}

scenario(
  "a second photo settles the first one's question, and the solution follows",
  async (page) => {
    await page.goto(site.url);
    await choose(page, await patched(page, "newspaper.jpg", [0.02, 0.35, 0.3, 0.6]));
    await seen(page, "What is in row");
    await inspect(page, "add-a-photo");
    await page
      .getByLabel("Add a photo")
      .setInputFiles(await patched(page, "newspaper.jpg", [0.68, 0.12, 0.3, 0.6]));
    await seen(page, "This is the solution");
    assert.equal(await digits(page, ".clue"), sampleGivens("newspaper"));
    assert.equal((await page.evaluate(shelved)).length, 1);
  },
  { goal: "solve" },
);

scenario("a photo that needed answers joins the earlier game of its puzzle", async (page) => {
  const givens = sampleGivens("newspaper");
  await page.goto(site.url);
  await choose(page, await patched(page, "newspaper.jpg", [0.02, 0.68, 0.3, 0.2]));
  await seen(page, "What is in row");
  const url = page.url();
  await page.goto(`${site.url}#givens=${givens}&entries=1${"0".repeat(80)}`);
  await seen(page, "49 to go");
  await page.goto(url);
  await seen(page, "What is in row");
  while (await page.getByText("What is in row").count()) {
    const [row, column] = (await page.locator(".selected").getAttribute("aria-label"))
      .match(/\d/g)
      .map(Number);
    const digit = givens[9 * row + column - 10];
    await press(page, /^Clue/);
    await tap(digit === "." ? button(page, "Empty") : key(page, digit));
    await cell(page, row, column).and(page.locator(":not(.doubtful)")).waitFor();
  }
  await tap(button(page, "Play"), { clickCount: 2, delay: 60 });
  await seen(page, "49 to go");
  assert.equal((await page.evaluate(shelved)).length, 1);
});

scenario("a missed clue shows the whole photo beside the reading", async (page) => {
  const [text, picture] = [
    sampleGivens("book").replace(/^.{27}/, ".".repeat(27)),
    join(folder, "few.png"),
  ];
  command(text, "--no-solve", "--overlay", picture);
  await page.goto(site.url);
  await choose(page, picture);
  await seen(page, "a clue may be missing");
  await page.locator(".message > img").waitFor();
  await inspect(page, "missed-clue");
});

scenario("a crop of a photo with an EXIF orientation is the part that was framed", async (page) => {
  await page.goto(site.url);
  // Stored on its side: a tiny grid, which turns up in the top right corner.
  const { buffer } = await composed(
    page,
    [6000, 4000],
    [["book.jpg", [0, -0.26, 0.26, 0, 300, 600]]],
  );
  const exif = Buffer.from(
    "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000",
    "hex",
  );
  await choose(page, {
    name: "side.jpg",
    mimeType: "image/jpeg",
    buffer: Buffer.concat([buffer.subarray(0, 2), exif, buffer.subarray(2)]),
  });
  await press(page, "Crop");
  await page.waitForFunction(() => document.querySelector(".crop canvas").height === 800);
  const { x, y, width, height } = await page.locator(".crop canvas").boundingBox();
  await page.mouse.move(x + 0.83 * width, y + 0.04 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.93 * width, y + 0.105 * height);
  await page.mouse.up();
  await press(page, "Read this part");
  assert.equal(await digits(page, ".clue"), sampleGivens("book"));
});

scenario(
  "a laptop takes several files, names the one that fails, and prints a booklet",
  async (page) => {
    const file = (name, buffer) => ({ name, mimeType: "image/jpeg", buffer });
    const photos = ["book.jpg", "newspaper.jpg"].map((name) =>
      file(name, readFileSync(sample(name))),
    );
    await page.goto(site.url);
    await seen(page, "drop or paste");
    await choose(page, [
      ...photos,
      file("torn.jpg", photos[0].buffer.subarray(0, 20)),
      file("text.jpg", readFileSync(sample("killer.txt"))),
    ]);
    await seen(page, /3 puzzles are on your shelf.*torn\.jpg.*damaged/);
    await press(page, "Print");
    await page.getByLabel("Solutions at the back").check();
    const booklet = await downloaded(page, () => press(page, "Save the PDF"));
    const printed = command(booklet, "--no-save", "--no-solve", "--all-grids", "--format", "line")
      .trim()
      .split("\n");
    assert.deepEqual([printed.length, printed[0]], [6, sampleGivens("book")]);
    await tap(page.locator(".open").last());
    await page.locator(".beside img").waitFor();
    const [photo, board] = await Promise.all(
      [".beside .board", ".frame .board"].map((own) => page.locator(own).boundingBox()),
    );
    assert.ok(photo.x + photo.width <= board.x && photo.y === board.y && board.width > 400);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, "laptop.png") });
  },
  LAPTOP,
);

scenario(
  "a PDF is read offline, with progress, and can be cancelled",
  async (page) => {
    const pdf = join(folder, "long.pdf");
    const relabelled = (shift) =>
      sampleGivens("book").replace(/\d/g, (digit) => 1 + ((Number(digit) + shift) % 9));
    command(
      ...Array.from({ length: 9 }, (_, shift) => relabelled(shift)),
      "--print",
      pdf,
      "--answers",
    );
    await page.goto(site.url);
    await seen(page, "Ready to use offline");
    site.isDown = true;
    await page.reload();
    await choose(page, pdf);
    await seen(page, /Reading page \d of 4/);
    await press(page, "Cancel");
    await choose(page, pdf);
    await button(page, "Keep all 9").waitFor();
    assert.equal((await page.evaluate(shelved)).length, 0);
  },
  { serviceWorkers: "allow" },
);
