import assert from "node:assert/strict";
import { fixture, inspect } from "./fixture.js";
import {
  cell,
  choose,
  digits,
  enter,
  press,
  PUZZLE,
  sample,
  sampleGivens,
  seen,
} from "./harness.js";

const { site, scenario } = await fixture();
const link = `${site.url}#givens=${PUZZLE}`;
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);
const WITH_WORKER = { serviceWorkers: "allow" };

scenario("a puzzle outlives a reload and its tab, until it is deleted", async (page, context) => {
  await page.goto(link);
  await enter(page, 1, 2, 6);
  await page.reload();
  assert.equal(await digits(page), `76${PUZZLE.slice(2)}`);
  await page.close();
  const later = await context.newPage();
  await later.goto(site.url);
  await press(later, "56 to go");
  await press(later, "Undo");
  await seen(later, "57 to go");
  await press(later, "Back");
  await press(later, "Delete Shared puzzle");
  await press(later, "Delete it");
  await seen(later, "are kept here");
});

scenario("two tabs keep each other's entries", async (page, context) => {
  await page.goto(link);
  await page.locator(".board").waitFor();
  const other = await context.newPage();
  await other.goto(page.url());
  await Promise.all([cell(page, 1, 2).click(), cell(other, 1, 4).click()]);
  await Promise.all([page.keyboard.press("6"), other.keyboard.press("8")]);
  await Promise.all([page, other].map((tab) => seen(tab, "55 to go")));
  assert.equal(await digits(page), `7658${PUZZLE.slice(4)}`);
});

for (const [method, name, word] of [
  ["IDBFactory.prototype.open", "SecurityError", "blocked"],
  ["IDBDatabase.prototype.transaction", "QuotaExceededError", "full"],
]) {
  scenario(`storage that is ${word} is reported, and play goes on`, async (page) => {
    await page.addInitScript(`${method} = () => { throw new DOMException("no", "${name}"); }`);
    await page.goto(link);
    await seen(page, `Storage is ${word}`);
    await enter(page, 9, 2, 1);
    await inspect(page, `storage-${word}`);
  });
}

scenario("the page is usable while the models load", async (page) => {
  site.change = (name, content) => (/scanner.*wasm/.test(name) ? new Promise(() => {}) : content);
  await page.goto(link);
  await enter(page, 1, 2, 6);
  assert.equal(await digits(page), `76${PUZZLE.slice(2)}`);
});

scenario(
  "after one visit, a first scan works offline",
  async (page, context) => {
    await page.goto(site.url);
    await installed(page);
    await page.close();
    site.isDown = true;
    const later = await context.newPage();
    await later.goto(site.url);
    await choose(later, sample("book.jpg"));
    assert.equal(await digits(later, ".clue"), sampleGivens("book"));
  },
  WITH_WORKER,
);

scenario(
  "a new version arrives without losing a puzzle",
  async (page) => {
    await page.goto(link);
    await enter(page, 1, 2, 6);
    await installed(page);
    site.change = (name, content) =>
      ["index.html", "service-worker.js"].includes(name)
        ? String(content)
            .replace(/"version":"/, "$&2")
            .replace("<title>", "$&New ")
        : content;
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await Promise.all([page.waitForEvent("load"), press(page, "Update")]);
    assert.deepEqual(
      [await digits(page), await page.title()],
      [`76${PUZZLE.slice(2)}`, "New Sudoku Scan"],
    );
  },
  WITH_WORKER,
);
