import assert from "node:assert/strict";
import { fixture, inspect } from "./fixture.js";
import {
  button,
  cell,
  choose,
  command,
  digits,
  enter,
  fromMenu,
  key,
  press,
  PUZZLE,
  sample,
  seen,
  shelved,
  tap,
} from "./harness.js";

const { site, scenario } = await fixture();
/** Its hardest step is a chain. */
const HARD = ".....432...16.3.4...7...1...1...589.62......1..5.6..............96.8..3.5..9.6...";
const open = (page, givens) => page.goto(`${site.url}#givens=${givens}`);
const count = (page, selector) => page.locator(`main ${selector}`).count();

scenario("a hint is one step, a level at a time, and is applied once", async (page) => {
  await open(page, PUZZLE);
  await press(page, "Hint");
  await seen(page, "Look at the");
  assert.doesNotMatch(await page.locator(".message").textContent(), /\d/);
  await inspect(page, "hint-where");
  await press(page, "Show how");
  await seen(page, "A digit can be placed");
  assert.deepEqual([await digits(page), await count(page, ".marks")], [PUZZLE, 0]);
  await press(page, "Show it all");
  await page.locator(".blocker").first().waitFor();
  assert.equal(await count(page, ".marks"), 0);
  await inspect(page, "hint-single");
  await press(page, "Example");
  await seen(page, /For example: This cell is/);
  await inspect(page, "example");
  await press(page, "Close");
  await tap(button(page, "Apply"), { clickCount: 2, delay: 80 });
  await seen(page, "56 to go");
  await press(page, "Undo");
  await seen(page, "57 to go");
  await tap(cell(page, 1, 2));
  await fromMenu(page, "Reveal this cell");
  await cell(page, 1, 2).getByText("6").waitFor();
  await fromMenu(page, "Reveal this cell");
  await seen(page, "right already");
  assert.equal((await page.evaluate(shelved))[0].hints, 2);
});

scenario("a cell that has lost its right mark is named, but not the mark", async (page) => {
  await open(page, PUZZLE);
  await press(page, "Mark all");
  await press(page, "Pencil");
  await tap(key(page, 6));
  await press(page, "Check");
  await seen(page, "missing from your marks in row 1, column 2.");
});

scenario("the longest sentences can be read on the smallest screen", async (page) => {
  const { steps } = JSON.parse(command(HARD, "--explain", "--json"));
  const lengths = steps.map(({ text, walk }) => (walk.length > 0 ? 0 : text.length));
  const longest = lengths.indexOf(Math.max(...lengths));
  await open(page, HARD);
  await fromMenu(page, "Explain it all");
  await press(page, "All steps");
  await press(page, new RegExp(`Step ${longest + 1}$`));
  await seen(page, steps[longest].text.split(/r\dc\d/).toSorted((a, b) => b.length - a.length)[0]);
  assert.ok((await count(page, ".said .tag")) >= (await count(page, ".board .tag")));
  assert.equal(
    await count(page, ".board .tag"),
    new Set(steps[longest].text.match(/r\dc\d/g)).size,
  );
  assert.ok(lengths[longest] > 120);
  await inspect(page, "long");
});

scenario("an explanation starts where the player is, and walks its hard part", async (page) => {
  await open(page, HARD);
  await seen(page, "Expert");
  const solution = JSON.parse(command(HARD, "--json")).solution;
  await enter(page, 1, 1, solution[0]);
  await fromMenu(page, "Why is it expert?");
  await seen(page, "hardest step: alternating chain");
  await press(page, "Dismiss");
  await fromMenu(page, "Explain it all");
  await seen(page, "1 of");
  assert.equal((await digits(page))[0], solution[0]);
  await press(page, "All steps");
  await seen(page, /\d+ singles/i);
  await inspect(page, "steps");
  await press(page, "Jump to the hard part");
  await seen(page, "link 1 of");
  assert.deepEqual([await count(page, ".start"), await count(page, "path.link")], [1, 0]);
  const links = Number((await page.locator(".heading small").textContent()).match(/\d+$/)[0]);
  for (let link = 2; link <= links; link += 1) {
    await press(page, "Next");
    await seen(page, `link ${link} of`);
  }
  for (const part of [".on", ".off", ".marks .ruled-out", "path.link"])
    assert.ok((await count(page, part)) > 0, part);
  await inspect(page, "chain");
});

async function wholeHint(page) {
  for (const label of ["Hint", "Show how", "Show it all"]) await press(page, label);
  await button(page, "Apply").waitFor();
}

scenario("Apply asks before it fills in candidates, and keeps the player's marks", async (page) => {
  const { steps } = JSON.parse(command(HARD, "--explain", "--json"));
  const entries = Array(81).fill(0);
  for (const { placed } of steps.slice(
    0,
    steps.findIndex((step) => !step.placed),
  ))
    entries[9 * placed.cell[1] + Number(placed.cell[3]) - 10] = placed.digit;
  const empty = entries.findLastIndex((digit, at) => !digit && HARD[at] === ".");
  const [row, column] = [1 + Math.floor(empty / 9), 1 + (empty % 9)];
  await open(page, `${HARD}&entries=${entries.join("")}&marks=r${row}c${column}=9`);
  await wholeHint(page);
  await press(page, "Apply");
  await inspect(page, "fill-in");
  await press(page, "Not now");
  await press(page, "Apply");
  await press(page, "Fill them in");
  await button(page, "Mark all").waitFor();
  assert.ok((await count(page, ".marks > span")) > 50);
  assert.match(await cell(page, row, column).getAttribute("aria-label"), /marks \d.* 9/);
});

scenario("a killer's sum lights its houses and cages", async (page) => {
  await page.goto(site.url);
  await choose(page, sample("killer.txt"));
  await wholeHint(page);
  assert.ok((await count(page, ".counted")) > 3);
  await inspect(page, "rule-of-45");
});

/** Runs in the browser: whether one of these is within the frame. */
function isInView(selector) {
  const frame = document.querySelector(".frame").getBoundingClientRect();
  return [...document.querySelectorAll(selector)].some((own) => {
    const { left, right, top, bottom } = own.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
  });
}

scenario("a zoomed board follows the hint, Apply and Undo, and keeps its labels", async (page) => {
  const scrollAway = () =>
    page.evaluate(() => document.querySelector(".frame").scrollTo(9999, 9999));
  await page.goto(site.url);
  await choose(page, sample("samurai.txt"));
  await button(page, "Hint").waitFor();
  await scrollAway();
  for (const labels of [".across span", ".down span"])
    assert.ok(await page.evaluate(isInView, labels));
  for (const [label, lit] of [
    ["Hint", ".pattern"],
    ["Show how", ".pattern"],
    ["Show it all", ".placed"],
    ["Apply", ".selected.entry"],
    ["Undo", ".selected.blank"],
  ]) {
    await scrollAway();
    await press(page, label);
    await page.waitForFunction(isInView, lit);
  }
});
