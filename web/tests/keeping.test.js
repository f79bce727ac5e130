import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fixture, inspect } from "./fixture.js";
import {
  button,
  cell,
  choose,
  digits,
  downloaded,
  enter,
  fromMenu,
  PHONE,
  press,
  PUZZLE,
  ROOT,
  sample,
  sampleGivens,
  seen,
  shelved,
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
  await press(later, "More for");
  await press(later, "Delete");
  await seen(later, "are kept here");
  await inspect(later, "deleted");
  await press(later, "Undo");
  await seen(later, "57 to go");
});

scenario("the shelf renames and restarts, and a title stays text", async (page) => {
  await page.goto(link);
  await enter(page, 1, 2, 6);
  await press(page, "Back");
  await press(page, "More for");
  await inspect(page, "shelf-choices");
  await page.getByLabel("Title").fill("<b>Monday");
  await press(page, "Rename");
  await press(page, "More for <b>Monday");
  await press(page, "Restart");
  assert.equal(await digits(page), PUZZLE);
});

scenario("a backup restores entries, marks, rules, undo and photos", async (page, context) => {
  await page.goto(site.url);
  await choose(page, sample("killer.txt"));
  await press(page, "Mark all");
  await press(page, "Back");
  await choose(page, sample("half-finished.jpg"));
  await button(page, "My paper").waitFor();
  await press(page, "Back");
  await press(page, "Backup");
  await inspect(page, "backup");
  const zip = await downloaded(page, () => press(page, "Save a backup"));
  const other = await (await context.browser().newContext(PHONE)).newPage();
  await other.goto(site.url);
  await choose(other, zip);
  await seen(other, "2 puzzles are on your shelf");
  const games = async (tab) =>
    (await tab.evaluate(shelved)).map(({ title, stored }) => title + stored).toSorted();
  assert.deepEqual(await games(other), await games(page));
  await press(other, /^Sudoku/);
  await button(other, "My paper").waitFor();
  await other.context().close();
});

scenario("a tab is told when its puzzle is deleted in another", async (page, context) => {
  await page.goto(link);
  await page.locator(".board").waitFor();
  const other = await context.newPage();
  await other.goto(site.url);
  await press(other, "More for");
  await press(other, "Delete");
  await seen(page, "deleted in another tab");
  await seen(page, "are kept here");
  assert.deepEqual(await page.evaluate(shelved), []);
});

scenario("moves that storage refused are saved once there is room", async (page) => {
  await page.goto(link);
  await page.locator(".board").waitFor();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no", "QuotaExceededError");
    };
    window.makeRoom = () => {
      IDBObjectStore.prototype.put = put;
      document.dispatchEvent(new Event("visibilitychange"));
    };
  });
  await enter(page, 1, 2, 6);
  await enter(page, 1, 4, 8);
  await seen(page, "Storage is full");
  await page.evaluate("makeRoom()");
  while ((await page.evaluate(shelved))[0].summary.remaining !== 55) await page.waitForTimeout(50);
  await page.getByText("Storage is full").waitFor({ state: "detached" });
  await page.reload();
  assert.equal(await digits(page), `7658${PUZZLE.slice(4)}`);
});

scenario("a database that fails to open once is tried again", async (page) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = () => {
      IDBFactory.prototype.open = open;
      const request = indexedDB.open("sudoku-scan", 2);
      request.addEventListener("upgradeneeded", (event) => {
        event.stopImmediatePropagation();
        request.transaction.abort();
      });
      return request;
    };
  });
  await page.goto(link);
  await enter(page, 1, 2, 6);
  await press(page, "Back");
  await seen(page, "56 to go");
  assert.equal((await page.evaluate(shelved)).length, 1);
});

scenario("the clock keeps the time since the last move", async (page) => {
  await page.goto(link);
  await page.locator(".facts").getByText("0:03").waitFor();
  await page.reload();
  assert.match(await page.locator(".facts").innerText(), /0:(0[3-9]|[1-5]\d)/);
});

scenario(
  "a file is named after its puzzle, and one for other programs has only rows",
  async (page) => {
    await page.goto(link);
    await press(page, "Mark all");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      fromMenu(page, "Save for other programs"),
    ]);
    assert.match(download.suggestedFilename(), /^Sudoku .* clues.txt$/);
    assert.equal(readFileSync(await download.path(), "utf8"), PUZZLE.replace(/.{9}/g, "$&\n"));
  },
);

scenario("a stale copy of the page is fetched again", async (page) => {
  let isStale = true;
  site.change = (name, content) => {
    if (name !== "index.html" || !isStale) return content;
    isStale = false;
    return String(content).replace(/index-[\w-]+\.js/, "index-gone.js");
  };
  await page.goto(link, { waitUntil: "commit" });
  assert.equal(await digits(page), PUZZLE);
});

scenario("a browser that is too old is told so", async (page) => {
  await page.addInitScript("delete window.OffscreenCanvas");
  await page.goto(site.url);
  await seen(page, "needs Safari 16.4");
});

scenario(
  "a picture that another app shares is read",
  async (page) => {
    await page.goto(site.url);
    await installed(page);
    const share = async (bytes) => {
      const body = new FormData();
      body.set("file", new File([new Uint8Array(bytes)], "shared.jpg"));
      await fetch("share", { method: "POST", body });
    };
    await page.evaluate(share, [...readFileSync(sample("book.jpg"))]);
    await page.goto(`${site.url}#shared`);
    assert.equal(await digits(page, ".clue"), sampleGivens("book"));
  },
  WITH_WORKER,
);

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
  "after one visit, a first scan works offline, also where index.html redirects",
  async (page, context) => {
    site.redirectsIndex = true;
    await page.goto(site.url);
    await seen(page, "Ready to use offline");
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
  "another build arrives without losing a puzzle, and a tab of the old one still works",
  async (page, context) => {
    const folder = mkdtempSync(join(tmpdir(), "sudoku-scan-"));
    // Without minifying, every script has other contents and so another name.
    execFileSync("npx", ["vite", "build", "--minify", "false"], {
      cwd: join(ROOT, "web"),
      env: { ...process.env, OUT_DIR: folder },
      stdio: "ignore",
    });
    const script = (tab) => tab.locator("script[type=module]").getAttribute("src");
    await page.goto(link);
    await enter(page, 1, 2, 6);
    await installed(page);
    const other = await context.newPage();
    await other.goto(site.url);
    await seen(other, "56 to go");
    site.folder = folder;
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await press(page, "Back");
    await button(page, "Update").waitFor();
    await inspect(page, "update");
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function refusing(...words) {
        if (this.name === "pictures" && !window.hasRoom)
          throw new DOMException("no", "QuotaExceededError");
        return put.apply(this, words);
      };
    });
    await choose(page, sample("newspaper.jpg"));
    await seen(page, "Storage is full");
    await press(page, "Back");
    await press(page, "Update");
    await seen(page, "Not updated");
    await page.evaluate("window.hasRoom = true");
    await Promise.all([page.waitForEvent("load"), press(page, "Update")]);
    await press(page, "50 to go");
    await button(page, "My paper").waitFor();
    await press(page, "Back");
    await press(page, "56 to go");
    assert.equal(await digits(page), `76${PUZZLE.slice(2)}`);
    assert.notEqual(await script(page), await script(other));
    await press(other, "Backup");
    assert.match(
      readFileSync(await downloaded(other, () => press(other, "Save a backup")), "latin1"),
      /shelf.json/,
    );
    rmSync(folder, { recursive: true });
  },
  WITH_WORKER,
);

const released = (name) => readFileSync(join(ROOT, "tests", "released", "games", name), "utf8");

/** Runs in the browser, and writes what release 0.2 kept of one scanned puzzle. */
async function storeAsReleased([stored, jpeg]) {
  const opening = indexedDB.open("sudoku-scan", 1);
  opening.addEventListener("upgradeneeded", () =>
    ["puzzles", "pictures"].forEach((name) => opening.result.createObjectStore(name)),
  );
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const writing = opening.result.transaction(["puzzles", "pictures"], "readwrite");
  const [id, photo] = ["1-2-3", new Blob([new Uint8Array(jpeg)], { type: "image/jpeg" })];
  const facts = { status: "unique", difficulty: "easy", remaining: 26, isFinished: false };
  const summary = { ...facts, rules: [], shape: ".".repeat(81) };
  const kept = { id, title: "Old.jpg", stored, revision: 7, changed: 1e12, isMending: false };
  const lines = Array.from({ length: 10 }, (_, line) => 40 + 70 * line);
  const placement = lines.map((y) => lines.map((x) => [x, y]));
  writing.objectStore("puzzles").put({ ...kept, summary }, id);
  writing.objectStore("pictures").put({ photo, flat: photo, placement }, id);
  await new Promise((resolve) => writing.addEventListener("complete", resolve));
  opening.result.close();
}

scenario("the database and the links of release 0.2 open whole", async (page) => {
  const [shown, undone] = released("blurred.turns").trim().split("\n").slice(-2).map(JSON.parse);
  const written = ({ view }) =>
    [...view.givens].map((given, at) => (given === "." ? view.entries[at] : given)).join("");
  await page.goto(`${site.url}icon.svg`);
  const jpeg = [...readFileSync(sample("half-finished.jpg"))];
  await page.evaluate(storeAsReleased, [released("blurred.json"), jpeg]);
  await page.goto(site.url);
  await press(page, /^Old/);
  assert.equal(await digits(page), written(shown));
  await page.getByRole("gridcell", { name: "marks 8" }).waitFor();
  await press(page, "My paper");
  await page.waitForFunction(() => document.querySelector(".board img")?.naturalWidth > 0);
  await press(page, "Redo");
  await page.getByRole("gridcell", { name: `Row 1, column 1, ${written(undone)[0]}` }).waitFor();
  assert.equal(await digits(page), written(undone));

  const jigsaw = JSON.parse(released("typed.turns").split("\n")[3]);
  await page.goto(site.url + jigsaw.fragment);
  await page.getByRole("gridcell", { name: /^Row 2, column 2, .*in doubt, region 1/ }).waitFor();
  assert.equal(await digits(page), written(jigsaw));
});
