// Thousands of seeded taps, double taps, keys, Backs and reloads.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { fixture } from "./fixture.js";
import { digitsOf, PUZZLE, shelved } from "./harness.js";

const { site, scenario } = await fixture();
const ROUNDS = 25;
const ACTIONS = 100;
/** The browser may never confirm an action. A page that is stuck still fails at the round's end. */
const LONGEST_ACTION_MS = 10_000;
const KEYS = "1 2 5 9 0 p Delete Space Escape ArrowUp ArrowRight End Control+z Control+y".split(
  " ",
);
/** These leave the page, or change the puzzle on purpose. */
const SPARED =
  /Photo or|Try another|Scan a|Restore|Save|Export|Copy|Delete|Correct|Empty grid|Share$/;
/** The only buttons that may change an entry, besides the pad and the cells. */
const WRITERS = /^(Undo|Redo|Apply|Reveal|Restart)/;

function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Runs in the browser: a point on a control that is in sight, and whether that may write. */
function aim([share, spared, writers]) {
  const root = document.querySelector("dialog") ?? document;
  const middle = (own) => {
    const box = own.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const isFair = (own) =>
    !new RegExp(spared).test(own.textContent) &&
    own.contains(document.elementFromPoint(...middle(own)));
  const all = [...root.querySelectorAll("button:enabled, .cell:nth-child(4n)")].filter(isFair);
  const own = all[Math.floor(share * all.length)];
  window.aimed = own && { own, text: own.textContent };
  return (
    own && [
      middle(own),
      Boolean(own.closest(".pad, .cell")) || new RegExp(writers).test(own.textContent),
    ]
  );
}

/**
 * Runs in the browser. The screen may change between the aim and the tap, and a tap that then hits
 * another control is the monkey's own miss. A double tap whose first half hits is let through whole.
 */
function dropMisses() {
  let isMiss = false;
  const onClick = (event) => {
    const { own, text } = window.aimed ?? {};
    if (event.detail === 1) isMiss = !own?.contains(event.target) || own.textContent !== text;
    if (event.detail === 0 || !isMiss) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", onClick, true);
}

/** Runs in the browser, and notes when the library was last called. */
function watchCalls() {
  const post = Worker.prototype.postMessage;
  window.lastCall = 0;
  Worker.prototype.postMessage = function (...values) {
    window.lastCall = performance.now();
    post.apply(this, values);
  };
}

scenario(
  "a monkey meets no error, makes no duplicate, and loses or adds no entry",
  async (page) => {
    const random = seeded(7);
    const atRest = () =>
      page.waitForFunction(
        () => performance.now() - window.lastCall > 450 && !document.querySelector(".busy"),
      );
    const own = async () =>
      (await page.evaluate(shelved)).find(({ keys }) =>
        keys[1].includes(PUZZLE.replaceAll(".", "0")),
      );
    const position = async () => {
      await page.goto(`${site.url}?${random()}#givens=${PUZZLE}`);
      await page.locator("main .board").waitFor();
      return page.evaluate(digitsOf, ".cell");
    };
    const act = async (kind, share, mayWrite) => {
      const [point, writes] =
        (await page.evaluate(aim, [share, SPARED.source, WRITERS.source])) ?? [];
      if (kind < 0.01) await page.reload();
      else if (kind < 0.04) await page.evaluate(() => history.state && history.back());
      else if (kind < 0.25 && mayWrite)
        await page.keyboard.press(KEYS[Math.floor(share * KEYS.length)]);
      else if (point && (mayWrite || !writes))
        await page.mouse.click(...point, { clickCount: kind < 0.4 ? 2 : 1 });
    };
    await page.addInitScript(watchCalls);
    await page.addInitScript(dropMisses);
    let [before, changes] = [await position(), 0];
    for (let round = 0; round < ROUNDS; round += 1) {
      // Every other round avoids all that writes, so any change in it is a stray one.
      const mayWrite = round % 2 === 0;
      for (let action = 0; action < ACTIONS; action += 1) {
        const [kind, share] = [random(), random()];
        await Promise.race([
          act(kind, share, mayWrite),
          sleep(LONGEST_ACTION_MS, null, { ref: false }),
        ]);
      }
      await atRest();
      const isShown = await page.locator("main .pad").count();
      const shown = isShown ? await page.evaluate(digitsOf, ".cell") : null;
      const isOwn = page.url().endsWith((await own()).id);
      const after = await position();
      if (isOwn && shown) assert.equal(after, shown, `round ${round} lost an entry`);
      if (!mayWrite) assert.equal(after, before, `round ${round} changed an entry`);
      assert.equal(await page.evaluate(digitsOf, ".clue"), PUZZLE);
      const keys = (await page.evaluate(shelved)).map((kept) => kept.keys[1]);
      assert.equal(new Set(keys).size, keys.length);
      [before, changes] = [after, changes + Number(after !== before)];
    }
    assert.ok(changes > ROUNDS / 5, `only ${changes} rounds wrote anything`);
  },
);
