import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fixture, inspect } from "./fixture.js";
import {
  button,
  cell,
  choose,
  command,
  digits,
  fromMenu,
  press,
  sample,
  sampleGivens,
  seen,
  tap,
} from "./harness.js";

const { site, scenario } = await fixture();
const folder = mkdtempSync(join(tmpdir(), "sudoku-scan-"));
const factsOf = (name) => JSON.parse(command(sample(name), "--json"));

/** A clean picture of a sample that is text. */
function pictured(name) {
  const path = join(folder, `${name}.png`);
  command(sample(name), "--no-solve", "--overlay", path);
  return path;
}

/** Its digits follow each other quickly. */
async function typeSum(page, sum) {
  await page.waitForTimeout(450);
  for (const digit of String(sum))
    await page.getByRole("group", { name: "Sum" }).getByRole("button", { name: digit }).click();
}

scenario(
  "a killer is read from its picture, and a sum is corrected beside its piece",
  async (page) => {
    const [{ sum, cells }] = factsOf("killer.txt").cages;
    await page.goto(site.url);
    await choose(page, pictured("killer.txt"));
    await tap(cell(page, 1, 1));
    await seen(page, new RegExp(`\\b${sum}\\b.*\\d\\+\\d`));
    await inspect(page, "killer-read");
    await fromMenu(page, /^Correct/);
    await press(page, "Cages");
    await tap(cell(page, 1, 1));
    await seen(page, `${sum} in ${cells.length} cells`);
    await page.getByAltText("Row 1, column 1 in the photo").waitFor();
    await inspect(page, "cage");
    await typeSum(page, sum + 1);
    await page.waitForTimeout(450);
    await press(page, "Play");
    await seen(page, "What are the sum and the cells of the cage in row");
    await inspect(page, "cage-asked");
    await press(page, "Undo");
    await button(page, "Play").waitFor();
  },
);

scenario("a classic scan doesn't wait for the other models, and a killer does", async (page) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.change = (name, content) => (name.endsWith(".onnx") ? held.then(() => content) : content);
  try {
    await page.goto(site.url);
    await choose(page, sample("newspaper.jpg"));
    assert.equal(await digits(page, ".clue"), sampleGivens("newspaper"));
    await page.goBack();
    await choose(page, pictured("killer.txt"));
    await page.waitForTimeout(3000);
    assert.equal(await page.locator("main .board").count(), 0);
  } finally {
    release();
  }
  const [{ sum }] = factsOf("killer.txt").cages;
  await tap(cell(page, 1, 1));
  await seen(page, new RegExp(`\\b${sum}\\b.*\\d\\+\\d`));
});

scenario("a killer is entered from nothing", async (page) => {
  await page.goto(`${site.url}#type`);
  await press(page, "Other size");
  await inspect(page, "empty-grids");
  await press(page, "4 × 4");
  await press(page, "Cages");
  for (const column of [1, 2]) await tap(cell(page, 1, column));
  await typeSum(page, 9);
  await press(page, "Save cage");
  await seen(page, /impossible sum 9/);
  await press(page, "No sum");
  await typeSum(page, 3);
  await press(page, "Save cage");
  await page.locator(".sum[data-text='3']").waitFor();
});

scenario("a samurai is read from its picture, and its map leads to each part", async (page) => {
  await page.goto(site.url);
  await choose(page, pictured("samurai.txt"));
  const map = page.getByRole("img", { name: "The whole board" });
  const { width, height } = await map.boundingBox();
  assert.equal(
    await page.locator(".clue").count(),
    factsOf("samurai.txt").givens.match(/\d/g).length,
  );
  await tap(map, { position: { x: width * 0.97, y: height * 0.97 } });
  const box = await cell(page, 21, 21).and(page.locator(".selected")).boundingBox();
  assert.ok(box.width >= 24 && box.x + box.width <= 360);
  await inspect(page, "samurai-read");
});

scenario("on a grid with numbers, 1 and 2 make 12, and 1 alone stays 1", async (page) => {
  await page.goto(`${site.url}#type`);
  const digit = (at) =>
    at % 12 === 1 || at === 2
      ? "."
      : 1 + ((4 * Math.floor(at / 12) + Math.floor(at / 36) + at) % 12);
  const rows = Array.from({ length: 144 }, (_, at) => `${digit(at)}${at % 12 === 11 ? "\n" : " "}`);
  await page.getByRole("textbox").fill(rows.join(""));
  await press(page, "Read it");
  await press(page, "Mark all");
  await inspect(page, "numbered");
  for (const name of ["1", "2", "ArrowRight", "1"]) await page.keyboard.press(name);
  await page.getByRole("gridcell", { name: "Row 1, column 2, 12" }).waitFor();
  await page.getByRole("gridcell", { name: /Row 1, column 3, 1\b/ }).waitFor();
});
