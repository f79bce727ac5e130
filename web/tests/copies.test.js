// What happens when a puzzle arrives that is on the shelf already.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { fixture, inspect } from "./fixture.js";
import {
  button,
  cell,
  choose,
  command,
  digits,
  downloaded,
  enter,
  key,
  PHONE,
  press,
  PUZZLE,
  remembering,
  seen,
  shelved,
  SOLUTION,
  tap,
} from "./harness.js";

const { site, scenario } = await fixture();
const folder = mkdtempSync(join(tmpdir(), "sudoku-scan-"));
after(() => rmSync(folder, { recursive: true }));

const link = (entries = "") => `${site.url}#givens=${PUZZLE}&entries=${entries.padEnd(81, "0")}`;
const zipFile = (files) => ({
  name: "b.zip",
  mimeType: "application/zip",
  buffer: Buffer.from(zipSync(files)),
});
const listIn = (files) => JSON.parse(strFromU8(files["shelf.json"])).puzzles;
const listing = (puzzles) => ({ "shelf.json": strToU8(JSON.stringify({ version: 1, puzzles })) });

function photo(...entries) {
  const path = join(folder, `${entries.join("-")}.png`);
  const words = [...entries, "r9c2=1", "r9c3=9"].flatMap((entry) => ["--enter", entry]);
  command(PUZZLE, ...words, "--no-solve", "--overlay", path);
  return path;
}

async function home(page) {
  await page.goto("about:blank");
  await page.goto(site.url);
}

async function backUp(page) {
  await home(page);
  await press(page, "Backup");
  return unzipSync(readFileSync(await downloaded(page, () => press(page, "Save a backup"))));
}

async function restore(page, files, message = "on your shelf") {
  await home(page);
  await choose(page, zipFile(files));
  await seen(page, message);
}

/** Waits until a stored game has so many cells to go. */
async function saved(page, remaining) {
  while (!(await page.evaluate(shelved)).some((kept) => kept.summary.remaining === remaining))
    await page.waitForTimeout(30);
}

scenario("a friend's solved link neither changes my game nor shows a digit", async (page) => {
  await page.goto(link());
  await enter(page, 1, 2, 1);
  await page.goto(link(SOLUTION.replace(/./g, (digit, at) => (PUZZLE[at] === "." ? digit : "0"))));
  await seen(page, "Both are on your shelf");
  assert.equal(await page.locator(".digit").count(), 0);
  await inspect(page, "two-games");
  await press(page, "My game");
  assert.equal(await digits(page), `71${PUZZLE.slice(2)}`);
  await page.goto(link());
  await page.locator(".board").waitFor();
  assert.equal((await page.evaluate(shelved)).length, 2);
});

scenario("a backup replaces only what it continues, in either order", async (page, context) => {
  await page.goto(link());
  await enter(page, 1, 2, 1);
  await saved(page, 56);
  const early = await backUp(page);
  await press(page, "More for");
  await page.getByLabel("Title").fill("Monday");
  await press(page, "Rename");
  await press(page, /^Monday/);
  await enter(page, 1, 4, 8);
  await saved(page, 55);
  const late = await backUp(page);
  for (const order of [
    [early, late],
    [late, early],
  ]) {
    const other = await (await context.browser().newContext(PHONE)).newPage();
    for (const files of order) await restore(other, files, "1 puzzle is on your shelf");
    const facts = ({ title, stored, seconds }) => [title, stored, seconds];
    assert.deepEqual((await other.evaluate(shelved)).map(facts), listIn(late).map(facts));
    await other.context().close();
  }

  await home(page);
  await press(page, "More for");
  await press(page, "Restart");
  await saved(page, 57);
  await restore(page, late, "both are kept");
  await restore(page, late);
  assert.deepEqual(
    (await page.evaluate(shelved)).map((kept) => kept.summary.remaining).toSorted(),
    [55, 57],
  );
});

scenario("a new photo brings erasures too, shows them, and is one turn", async (page) => {
  await home(page);
  await choose(page, photo("r1c2=1", "r1c4=8"));
  await enter(page, 1, 5, 1);
  const before = await digits(page);
  await press(page, "Back");
  await choose(page, photo("r1c4=8", "r2c1=8"));
  await seen(page, "changed 2 cells");
  await inspect(page, "new-photo");
  assert.equal((await digits(page)).slice(0, 10), "7.5814..28");
  assert.equal((await digits(page, ".selected"))[9], "8");
  await press(page, "Undo");
  await cell(page, 1, 2).getByText("1").waitFor();
  assert.deepEqual([await digits(page), (await page.evaluate(shelved)).length], [before, 1]);
});

async function manyGames(page, count) {
  await page.goto(link());
  await page.locator(".board").waitFor();
  const [game] = listIn(await backUp(page));
  return Array.from({ length: count }, (_, n) => ({
    ...game,
    id: `9-${n}`,
    title: `Game ${n}`,
    changed: 1e12 - n,
  }));
}

scenario("a backup that was zipped again restores all but its damaged game", async (page) => {
  const puzzles = await manyGames(page, 3);
  puzzles[1].stored = puzzles[1].stored.slice(0, 40);
  const files = {
    "__MACOSX/b/._shelf.json": strToU8("x"),
    "b/shelf.json": listing(puzzles)["shelf.json"],
  };
  await restore(page, files, "2 puzzles are on your shelf. Damaged, and left out: Game 1.");
});

scenario("a restore says how many were really stored", async (page) => {
  const puzzles = await manyGames(page, 5);
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, id) {
      if (id > "9-1") throw new DOMException("no", "QuotaExceededError");
      return put.call(this, value, id);
    };
  });
  await restore(page, listing(puzzles), "Only 2 of 5 could be stored");
});

scenario("a shelf of 200 can be searched, and Back returns to the same place", async (page) => {
  await restore(page, listing(await manyGames(page, 200)));
  const row = button(page, /^Game 150/);
  await row.scrollIntoViewIfNeeded();
  const top = () => page.locator(".home").evaluate((own) => own.scrollTop);
  const before = await top();
  await tap(row);
  await button(page, "Hint").waitFor();
  await press(page, "Back");
  await row.waitFor();
  assert.ok(before > 1000 && Math.abs((await top()) - before) < 100);
  await page.getByLabel("Unfinished").check();
  await page.getByLabel("Search your puzzles").fill("game 199");
  assert.equal(await page.locator(".shelf li").count(), 1);
  await inspect(page, "search");
});

/** What a stored game can reach by undo and redo. */
function reaches(later, earlier) {
  const [own, theirs] = [later, earlier].map(({ stored }) => JSON.parse(stored));
  const [a, b] = [own, theirs].map((game) =>
    JSON.stringify([
      game.start,
      game.turns.slice(0, theirs.turns.length).map((turn) => turn.moves),
    ]),
  );
  return a === b;
}

for (const seed of [1, 2]) {
  scenario(
    `no arrival loses a position between two browsers, with seed ${seed}`,
    async (page, context) => {
      let state = seed;
      const pick = (all) => all[(state = (state * 48271) % 2147483647) % all.length];
      const options = { ...PHONE, storageState: remembering(site, "play") };
      const pages = [page, await (await context.browser().newContext(options)).newPage()];
      const photos = [photo("r1c2=1"), photo("r1c4=8"), photo("r1c2=6", "r1c4=8")];
      const backups = [];
      const inGame = (act) => async (tab) => {
        const all = await tab.evaluate(shelved);
        await tab.goto(
          `${site.url}#puzzle=${pick(all.toSorted((a, b) => a.changed - b.changed)).id}`,
        );
        await act(tab);
        await tab.waitForTimeout(200);
      };
      const plays = [
        inGame(async (tab) => {
          await tap(
            cell(
              tab,
              ...pick([
                [1, 2],
                [1, 4],
                [2, 1],
              ]),
            ),
          );
          await key(tab, pick([1, 6, 8])).click();
        }),
        inGame((tab) =>
          tab
            .locator(".board")
            .waitFor()
            .then(() => tab.keyboard.press("Control+z")),
        ),
        async (tab) => backups.push(await backUp(tab)),
      ];
      const shows = (tab) => tab.locator("main .board, dialog").first().waitFor();
      const arrivals = [
        (tab) =>
          tab
            .goto(link(pick(["", "01", "0608"])))
            .then(() => shows(tab))
            .then(() => []),
        (tab) =>
          choose(tab, pick(photos))
            .then(() => shows(tab))
            .then(() => []),
        async (tab) => {
          const files = pick(backups);
          await restore(tab, files);
          return listIn(files);
        },
      ];
      for (const tab of pages) {
        await home(tab);
        await choose(tab, photos[0]);
        await shows(tab);
        await plays[2](tab);
      }
      for (let step = 0; step < 16; step += 1) {
        const tab = pick(pages);
        await pick([plays[0], ...plays])(tab);
        await home(tab);
        const [before, arrive] = [await tab.evaluate(shelved), pick([...arrivals, arrivals[2]])];
        const brought = await arrive(tab);
        const now = await tab.evaluate(shelved);
        for (const game of [...before, ...brought])
          assert.ok(
            now.some((own) => reaches(own, game)),
            `step ${step} lost ${game.title}`,
          );
        if (arrive === arrivals[0])
          for (const game of before)
            assert.equal(now.find(({ id }) => id === game.id).stored, game.stored);
      }
      await pages[1].context().close();
    },
  );
}
