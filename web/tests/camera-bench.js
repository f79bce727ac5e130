// Plays videos as Chromium's camera: npm run bench-camera -- FOLDER [SLOWDOWN] [NAME]
// The folder has the videos and a labels.tsv. It needs ffmpeg.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { command, launch, PHONE, press, remembering, serve } from "./harness.js";

const [folder, slowdown = "1", only = ""] = process.argv.slice(2);
const [site, work] = [await serve(), mkdtempSync(join(tmpdir(), "sudoku-scan-"))];
const rows = readFileSync(join(folder, "labels.tsv"), "utf8").trim().split("\n").slice(1);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The second at which a frame is first solved alone. */
function readAlone(rate) {
  const frames = readdirSync(work)
    .filter((name) => name.endsWith(".jpg"))
    .map((name) => join(work, name));
  for (let first = 0; first < frames.length; first += 8) {
    const lines = command(...frames.slice(first, first + 8), "--no-save", "--json")
      .trim()
      .split("\n");
    const index = lines.findIndex((line) => JSON.parse(line).status === "unique");
    if (index >= 0) return (first + index) / rate;
  }
  return null;
}

/** Runs in the browser: notes what is drawn on each frame, and how often one is read. */
function record() {
  const log = (window.log = { frames: [], readings: 0 });
  addEventListener("playing", () => (log.start = performance.now()), true);
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function noting(message, ports) {
    log.readings += Number(message.name === "readFrame");
    post.call(this, message, ports);
  };
  const draw = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function noting(picture, ...rest) {
    const time = (performance.now() - log.start) / 1000;
    const note = () => log.frames.push([time, this.canvas.ariaLabel.split(": ")[1]]);
    if (picture instanceof ImageBitmap) setTimeout(note);
    draw.call(this, picture, ...rest);
  };
}

const [delays, totals] = [[], { videos: 0, solved: 0 }];
for (const [file, , solution] of rows
  .map((row) => row.split("\t"))
  .filter(([name]) => name.includes(only))) {
  const [video, film] = [join(folder, file), join(work, "film.y4m")];
  const facts = execFileSync("ffprobe", [
    "-v",
    "error",
    "-show_entries",
    "stream=duration,nb_frames",
    "-of",
    "csv=p=0",
    video,
  ]);
  const [seconds, count] = String(facts).split(",").map(Number);
  readdirSync(work).forEach((name) => rmSync(join(work, name)));
  execFileSync("ffmpeg", [
    "-v",
    "error",
    "-i",
    video,
    "-pix_fmt",
    "yuv420p",
    film,
    "-q:v",
    "2",
    join(work, "%04d.jpg"),
  ]);
  const readable = readAlone(count / seconds);
  const browser = await launch([
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${film}`,
  ]);
  const options = {
    ...PHONE,
    permissions: ["camera"],
    serviceWorkers: "block",
    storageState: remembering(site, "solve"),
  };
  const page = await (await browser.newContext(options)).newPage();
  await page.addInitScript(record);
  await page.goto(site.url);
  await page.waitForTimeout(1000);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: Number(slowdown) });
  await press(page, "Scan a puzzle");
  await page.waitForTimeout(1000 * seconds + 200);
  const { frames, readings } = await page.evaluate(() => window.log);
  await browser.close();

  const drawn = frames.filter(([, shown]) => shown);
  const others = new Set(drawn.map(([, shown]) => shown).filter((shown) => shown !== solution));
  const isSolved = drawn.some(([, shown]) => shown === solution);
  const delay = drawn.length > 0 && readable !== null ? drawn[0][0] - readable : null;
  const gaps = frames.slice(1).map(([time], index) => time - frames[index][0]);
  delays.push(...(delay === null ? [] : [delay]));
  totals.videos += 1;
  totals.solved += Number(isSolved);
  console.log(
    `${file}: ${isSolved ? "solved" : "not solved"};`,
    ...(delay === null ? [] : [`${delay.toFixed(2)} s after the first readable frame;`]),
    `drawn on ${drawn.length} of ${frames.length} frames, ${(1 / median(gaps)).toFixed(0)} a second`,
    `of ${(count / seconds).toFixed(0)}; ${readings} readings`,
    ...[...others].map((other) => `\n  also drawn, so compare it with the video: ${other}`),
  );
}
console.log(
  `${totals.solved} of ${totals.videos} solved; median delay ${median(delays)?.toFixed(2)} s`,
);
rmSync(work, { recursive: true });
site.close();
