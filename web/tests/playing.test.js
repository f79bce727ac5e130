import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fixture, inspect } from "./fixture.js";
import {
  askFor,
  cell,
  command,
  DIAGONAL,
  digits,
  enter,
  HARD,
  press,
  PUZZLE,
  seen,
  SOLUTION,
} from "./harness.js";

const { site, scenario } = await fixture();
const open = (page, givens) => page.goto(`${site.url}#givens=${givens}`);

scenario("a typed puzzle is played by keyboard to a finish that is noticed", async (page) => {
  await page.goto(site.url);
  await inspect(page, "home-empty");
  await press(page, "Type or paste");
  await page.getByRole("textbox").fill(PUZZLE);
  await press(page, "Read it");
  await cell(page, 1, 2).click();
  for (const key of ["p", "1", "6", "p"]) await page.keyboard.press(key);
  await page.getByRole("gridcell", { name: "marks 1 6" }).waitFor();
  await page.keyboard.press("Control+z");
  await page.getByRole("gridcell", { name: /marks 1$/ }).waitFor();
  await page.keyboard.press("Home");
  for (const [index, digit] of [...SOLUTION].entries()) {
    const keys = [digit, ...(index % 9 < 8 ? ["ArrowRight"] : ["ArrowDown", "Home"])];
    for (const key of keys) await page.keyboard.press(key);
  }
  await seen(page, "Finished");
  await inspect(page, "finished");
});

scenario("help comes one rung at a time", async (page) => {
  await open(page, PUZZLE);
  await press(page, "Help");
  await inspect(page, "help");
  await press(page, "Give me a hint");
  await seen(page, "Look at the");
  assert.doesNotMatch(await page.locator(".message").textContent(), /\d/);
  await inspect(page, "hint-where");
  await press(page, "Show how");
  await seen(page, "A digit can be placed");
  assert.deepEqual([await digits(page), await page.locator(".marks").count()], [PUZZLE, 0]);
  await press(page, "Show the digit");
  await press(page, "Write it in");
  await seen(page, "56 to go");
  await cell(page, 1, 2).click();
  await askFor(page, "Reveal this cell");
  await cell(page, 1, 2).getByText("6").waitFor();
  await askFor(page, "Show the solution");
  await seen(page, "This is the solution");
  assert.equal(await digits(page), SOLUTION);
  await inspect(page, "solution");
});

for (const [name, options] of Object.entries({
  phone: {},
  "tall-dark": { viewport: { width: 390, height: 844 }, colorScheme: "dark" },
  landscape: { viewport: { width: 640, height: 360 } },
  desktop: { viewport: { width: 1280, height: 800 } },
})) {
  scenario(
    `an explanation shows its links, on ${name}`,
    async (page) => {
      await open(page, HARD);
      await seen(page, "expert");
      await enter(page, 1, 1, 8);
      await inspect(page, `play-${name}`);
      await askFor(page, "Explain it all");
      for (let step = 1; (await page.locator("path.link").count()) === 0; step += 1) {
        await seen(page, `(${step} of`);
        await press(page, "Next");
      }
      assert.ok(
        (await page.locator(".out").count()) > 0 && (await page.locator(".pattern").count()) > 0,
      );
      await inspect(page, `explain-${name}`);
    },
    options,
  );
}

scenario("a damaged link can be mended", async (page) => {
  await open(page, PUZZLE.slice(0, -1));
  await seen(page, "cut short");
  await inspect(page, "damaged-link");
  await page.getByRole("textbox").fill(`${await page.getByRole("textbox").inputValue()}7`);
  await press(page, "Read it");
  assert.equal(await digits(page), PUZZLE);
});

scenario("suggested rules take one tap, and a region can be mended", async (page) => {
  await open(page, DIAGONAL);
  await press(page, "Use diagonal rules");
  await seen(page, "exactly one solution under diagonal rules");
  await inspect(page, "diagonal");
  await open(page, PUZZLE);
  await press(page, "More");
  await press(page, "Mend clues and rules");
  await press(page, "Rules");
  await page.getByLabel("Jigsaw").check();
  await press(page, "Close");
  await cell(page, 1, 4).click();
  await press(page, "Join the region on the left");
  await seen(page, "nine regions");
  await inspect(page, "jigsaw");
  await press(page, "Join the region on the right");
  await seen(page, "exactly one solution");
});

scenario("the link, the file and the collection hold the position", async (page) => {
  await open(page, PUZZLE);
  await enter(page, 1, 2, 1);
  await press(page, "More");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save as a text file"),
  ]);
  assert.deepEqual(JSON.parse(command(await file.path(), "--check", "--json")).mistakes, ["r1c2"]);
  await press(page, "More");
  await press(page, "Share a link");
  const link = await page.getByRole("textbox").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  assert.equal(await digits(page), `71${PUZZLE.slice(2)}`);
  await press(page, "Back");
  const [collection] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Export all"),
  ]);
  assert.equal(readFileSync(await collection.path(), "utf8"), `${PUZZLE.replaceAll(".", "0")}\n`);
  await inspect(page, "home");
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
  await page.evaluate(transfer, ["drop", HARD]);
  await seen(page, "dropped.txt");
  assert.equal(await digits(page), HARD);
});
