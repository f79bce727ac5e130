// Measures the built page: npm run bench -- [FOLDER of 12-megapixel photos] [labels.tsv]

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import {
  choose,
  command,
  digits,
  DIST,
  key,
  launch,
  PHONE,
  press,
  remembering,
  ROOT,
  serve,
} from "./harness.js";

const ROUNDS = 5;
const [folder = join(ROOT, "samples"), labels] = process.argv.slice(2);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const files = readdirSync(DIST, { recursive: true }).filter((name) => name.includes("."));
const gzipped = (name) => gzipSync(readFileSync(join(DIST, name)), { level: 9 }).length;
const megabytes = (names) => (names.reduce((sum, name) => sum + gzipped(name), 0) / 1e6).toFixed(3);
const needed = files.filter(
  (name) => /\.(html|js|css|wasm|svg)$/.test(name) && !/documents|text-/.test(name),
);
console.log(`Gzipped, for a first classic scan: ${megabytes(needed)} MB`);
console.log(`Gzipped, everything that is kept for offline use: ${megabytes(files)} MB`);

const [site, browser] = await Promise.all([serve(), launch()]);
const page = await (
  await browser.newContext({ ...PHONE, storageState: remembering(site, "play") })
).newPage();
await page.addInitScript(() => {
  const marks = (window.marks = { longTasks: [] });
  new PerformanceObserver((list) =>
    marks.longTasks.push(...list.getEntries().map((e) => e.duration)),
  ).observe({ type: "longtask" });
  addEventListener("change", () => (marks.chosen = performance.now()), true);
  const painted = () =>
    requestAnimationFrame(() =>
      setTimeout(() => marks.onShown?.(performance.now() - marks.chosen)),
    );
  const isOfTheBoard = ({ target, addedNodes }) =>
    target.parentElement?.closest(".board") ||
    [...addedNodes].some((node) => node.querySelector?.(".board"));
  new MutationObserver((changes) => changes.some(isOfTheBoard) && painted()).observe(document, {
    childList: true,
    characterData: true,
    subtree: true,
  });
  marks.wait = () => void (marks.shown = new Promise((resolve) => (marks.onShown = resolve)));
});
await page.goto(site.url);
await page.waitForTimeout(2000);
await page.evaluate(() => (window.marks.longTasks.length = 0));

async function timeOnPage(photo) {
  await page.evaluate(() => window.marks.wait());
  await choose(page, photo);
  const time = await page.evaluate(() => window.marks.shown);
  await press(page, "Back");
  await page.waitForTimeout(700);
  return time;
}

for (const name of readdirSync(folder).filter((file) => file.endsWith(".jpg"))) {
  const [photo, times] = [join(folder, name), [[], []]];
  await timeOnPage(photo);
  for (let round = 0; round < ROUNDS; round += 1) {
    times[0].push(await timeOnPage(photo));
    const start = performance.now();
    command(photo, "--no-save", "-j1");
    times[1].push(performance.now() - start);
  }
  const [ours, theirs] = times.map(median);
  console.log(
    `${name}: ${ours.toFixed(0)} ms, ${(ours / theirs).toFixed(2)} times the command on one thread`,
  );
}
const longTasks = await page.evaluate(() => window.marks.longTasks);
console.log(`Main thread tasks over 50 ms: ${longTasks.length} ${longTasks.join(" ")}`);

async function slowedTaps() {
  await choose(page, join(ROOT, "samples", "newspaper.jpg"));
  await press(page, "Mark all");
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(() =>
    addEventListener("pointerup", (event) => (window.marks.chosen = event.timeStamp), true),
  );
  await page.waitForTimeout(1000);
  const times = [];
  for (let round = 0; round < 40; round += 1) {
    await page.evaluate(() => window.marks.wait());
    await key(page, 1 + (round % 9)).click();
    times.push(await page.evaluate(() => window.marks.shown));
    await page.waitForTimeout(300);
  }
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  console.log(
    `A tap at a quarter of the speed: median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)}`,
  );
}
await slowedTaps();

/** The clues of a picture that the page calls unique, or else null. */
async function sureClues(path) {
  await page.evaluate(() => document.querySelector("dialog")?.close());
  if (await page.locator(".board").count()) await page.evaluate(() => history.back());
  await choose(page, path);
  await page.locator(".board, dialog").waitFor();
  if (await page.locator(".choice").count()) return "several";
  const isSure = /easy|medium|hard|expert/i.test(
    (await page.locator(".facts").allTextContents()).join(),
  );
  return isSure ? digits(page, ".clue") : null;
}

if (labels) {
  const rows = readFileSync(labels, "utf8")
    .split("\n")
    .map((line) => line.split("\t"));
  const counts = {
    pictures: 0,
    "solved by the command": 0,
    "solved on the page": 0,
    "offered a choice": 0,
    different: 0,
  };
  for (const [file] of rows.filter(
    ([name, , use]) => use === "dev" && /\.(jpe?g|png|webp|gif|bmp)$/i.test(name),
  )) {
    const path = join(dirname(labels), file);
    const [expected, clues] = [
      JSON.parse(command(path, "--no-save", "--json")).solution,
      await sureClues(path),
    ];
    const solution = clues?.length === 81 ? JSON.parse(command(clues, "--json")).solution : null;
    const hits = [true, expected, solution, clues === "several", solution && solution !== expected];
    Object.keys(counts).forEach((name, index) => (counts[name] += Number(Boolean(hits[index]))));
    if (solution !== expected && clues !== "several")
      console.log(`${file}: ${solution} on the page, ${expected} by the command`);
  }
  console.log(counts);
}
await browser.close();
site.close();
