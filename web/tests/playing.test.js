import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fixture, inspect } from "./fixture.js";
import {
  button,
  cell,
  choose,
  command,
  DIAGONAL,
  digits,
  downloaded,
  enter,
  fromMenu,
  key,
  press,
  PUZZLE,
  sample,
  seen,
  SOLUTION,
  tap,
} from "./harness.js";

const { site, scenario } = await fixture();
const open = (page, givens) => page.goto(`${site.url}#givens=${givens}`);
const count = (page, selector) => page.locator(selector).count();

scenario("a typed puzzle is played by keyboard to a finish that is noticed", async (page) => {
  await page.goto(site.url);
  await inspect(page, "home-empty");
  await press(page, "Type or paste");
  await page.getByRole("textbox").fill(PUZZLE);
  await press(page, "Read it");
  await tap(cell(page, 1, 2));
  for (const name of ["p", "1", "6", "p"]) await page.keyboard.press(name);
  await page.getByRole("gridcell", { name: "marks 1 6" }).waitFor();
  await page.keyboard.press("Control+z");
  await page.getByRole("gridcell", { name: /marks 1$/ }).waitFor();
  await page.keyboard.press("Home");
  for (const [index, digit] of [...SOLUTION].entries()) {
    const names = [digit, ...(index % 9 < 8 ? ["ArrowRight"] : ["ArrowDown", "Home"])];
    for (const name of names) await page.keyboard.press(name);
  }
  await seen(page, "Finished");
  assert.match(await page.locator(".finish dl").textContent(), /^Time\d+:\d\dHints0/);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Backspace");
  await inspect(page, "finished");
  assert.equal(await digits(page), SOLUTION);
});

scenario("the board shades peers, lights a digit in marks too, and shows clashes", async (page) => {
  await open(page, PUZZLE);
  await press(page, "Mark all");
  await enter(page, 1, 2, 7);
  assert.deepEqual([await count(page, ".peer"), await count(page, ".clashing")], [21, 2]);
  assert.ok((await count(page, ".marks .lit")) > 0);
  assert.equal(await key(page, 7).getAttribute("aria-label"), "7, 5 left");
  await inspect(page, "play");
  await press(page, "More");
  await page.getByLabel("Show clashes").uncheck();
  await inspect(page, "menu");
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.deepEqual([await count(page, ".board"), await count(page, ".clashing")], [1, 0]);
});

scenario("a digit can come first, and a long press makes a mark", async (page) => {
  await open(page, PUZZLE);
  await tap(key(page, 1), { delay: 600 });
  await page.getByRole("gridcell", { name: "Row 1, column 2, marks 1" }).waitFor();
  await press(page, "More");
  await page.getByLabel("Digit first").check();
  await press(page, "Close");
  await tap(key(page, 8));
  await cell(page, 1, 4).click();
  await cell(page, 2, 1).click();
  await seen(page, "55 to go");
  await press(page, "Pencil");
  await inspect(page, "pencil");
});

scenario("a wrong turn is one action, and nothing is written under help", async (page) => {
  await open(page, PUZZLE);
  await enter(page, 1, 2, 6);
  await press(page, "Erase");
  await press(page, "Undo");
  await tap(cell(page, 1, 4));
  await press(page, "Erase");
  await tap(cell(page, 1, 2));
  await press(page, "Solve");
  await seen(page, "This is the solution");
  assert.equal(await digits(page), SOLUTION);
  await inspect(page, "solution");
  for (const name of ["Delete", "3"]) await page.keyboard.press(name);
  await tap(button(page, "Play"), { clickCount: 2, delay: 80 });
  await seen(page, "56 to go");
  assert.equal(await digits(page), `76${PUZZLE.slice(2)}`);
  assert.ok(await button(page, "Redo").isEnabled());
});

scenario("a killer, a samurai and a 16x16 fit, and take a hint", async (page) => {
  const shifted = (row, column) => "123456789ABCDEFG"[(4 * row + (row >> 2) + column) % 16];
  const sixteen = Array.from({ length: 256 }, (_, at) =>
    at % 5 ? shifted(at >> 4, at % 16) : ".",
  ).join("");
  const buffer = Buffer.from(sixteen);
  const files = {
    killer: sample("killer.txt"),
    samurai: sample("samurai.txt"),
    sixteen: { name: "16.txt", mimeType: "text/plain", buffer },
  };
  await page.goto(site.url);
  for (const [name, file] of Object.entries(files)) {
    await choose(page, file);
    await press(page, "Mark all");
    await page.locator(".marks").first().waitFor();
    await inspect(page, name);
    const marks = await count(page, ".marks > span");
    for (const label of ["Hint", "Show how", "Show it all", "Apply"]) await press(page, label);
    await button(page, "Mark all").waitFor();
    assert.ok((await count(page, ".marks > span")) < marks);
    await press(page, "Back");
  }
  await inspect(page, "home");
});

scenario("a link before a full stop is read, and 80 digits open for correcting", async (page) => {
  await open(page, `${PUZZLE}.`.replaceAll(/\.(?!$)/g, "0"));
  assert.equal(await digits(page), PUZZLE);
  await open(page, DIAGONAL.slice(0, -12));
  await seen(page, "cut short");
  await inspect(page, "damaged-link");
  await open(page, DIAGONAL.slice(0, -1));
  await seen(page, "What is in row 9, column 9?");
  await page.getByRole("gridcell", { name: "Row 9, column 9", selected: true }).waitFor();
});

scenario("an empty grid is quiet until asked", async (page) => {
  await page.goto(`${site.url}#type`);
  await press(page, "Empty grid");
  await enter(page, 1, 1, 5);
  assert.equal(await count(page, ".fault"), 0);
  await press(page, "Check");
  await seen(page, "more than 2 solutions");
});

scenario("an unclear entry that is corrected stays an entry", async (page) => {
  await open(page, `${PUZZLE}&entries=01${"0".repeat(79)}&unclear=r1c2`);
  await seen(page, "What did you write");
  await fromMenu(page, "Correct clues");
  await button(page, "Play").waitFor();
  await enter(page, 1, 2, 6);
  assert.equal(await digits(page, ".clue"), PUZZLE);
});

scenario("suggested rules take one tap, and a region can be corrected", async (page) => {
  await open(page, DIAGONAL);
  await button(page, "Use diagonal rules").waitFor();
  await button(page, "Cages").waitFor();
  await inspect(page, "suggested");
  await press(page, "Use diagonal rules");
  await seen(page, "exactly one solution under diagonal rules");
  await open(page, PUZZLE);
  await seen(page, "57 to go");
  await fromMenu(page, "Correct clues and rules");
  await press(page, "Rules");
  await tap(page.getByLabel("Jigsaw"));
  await press(page, "Close");
  await tap(cell(page, 1, 4));
  await press(page, "Join the region on the left");
  await seen(page, "whole regions");
  await inspect(page, "jigsaw");
  await tap(cell(page, 1, 4));
  await press(page, "Join the region on the right");
  await seen(page, "exactly one solution");
});

scenario("the links, the file and the export hold what they say", async (page) => {
  await open(page, `${PUZZLE}&marks=r1c4=38`);
  await enter(page, 1, 2, 1);
  const saved = JSON.parse(
    command(
      await downloaded(page, () => fromMenu(page, "Save as a text file")),
      "--check",
      "--json",
    ),
  );
  assert.deepEqual([saved.mistakes, saved.marks], [["r1c2"], { r1c4: "38" }]);
  for (const [choice, first, marks] of [
    ["Share the puzzle", "..", {}],
    ["Share my position", ".1", saved.marks],
  ]) {
    await fromMenu(page, choice);
    const shared = JSON.parse(command(await page.getByRole("textbox").inputValue(), "--json"));
    assert.deepEqual(
      [shared.givens, shared.entries.slice(0, 2), shared.marks],
      [PUZZLE, first, marks],
    );
    await press(page, "Close");
  }
  await press(page, "Back");
  await press(page, "Backup");
  const exported = await downloaded(page, () => press(page, "Export the clues"));
  assert.equal(readFileSync(exported, "utf8"), `${PUZZLE.replaceAll(".", "0")}\n`);
  await seen(page, "holds just the clues");
});

scenario("text is taken from a paste or a drop", async (page) => {
  await page.goto(site.url);
  const transfer = ([kind, text]) => {
    const data = new DataTransfer();
    if (kind === "paste") data.setData("text", text);
    else data.items.add(new File([text], "dropped.txt"));
    dispatchEvent(
      kind === "paste"
        ? new ClipboardEvent(kind, { clipboardData: data })
        : new DragEvent(kind, { dataTransfer: data }),
    );
  };
  await page.evaluate(transfer, ["paste", PUZZLE]);
  assert.equal(await digits(page), PUZZLE);
  await page.evaluate(transfer, ["drop", DIAGONAL]);
  await seen(page, "diagonal");
  assert.equal(await digits(page), DIAGONAL);
});

for (const goal of ["Solve", "Check"])
  scenario(`a reply to ${goal} that arrives after Play was chosen does not stay`, async (page) => {
    await page.goto(`${site.url}#givens=${PUZZLE}`);
    await page.locator("main .pad").waitFor();
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      window.held = [];
      window.release = () => {
        Worker.prototype.postMessage = post;
        window.held.forEach((send) => send());
      };
      Worker.prototype.postMessage = function holding(...values) {
        window.held.push(() => post.apply(this, values));
      };
    });
    await press(page, "Solve");
    await press(page, goal);
    await press(page, "Play");
    await page.evaluate(() => window.release());
    await page.waitForTimeout(1000);
    assert.equal(await digits(page), PUZZLE);
    await seen(page, "to go.");
  });
