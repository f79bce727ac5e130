// Serves the built page under a sub-path, and opens it in the system's Chromium.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

export const ROOT = join(import.meta.dirname, "..", "..");
export const DIST = join(ROOT, "web", "dist");
export const PUZZLE =
  "7.5..4..2.9..3..6......7..51.3.......8.....3.......4.86..4......3..8..5.4..5..2.7";
export const SOLUTION =
  "765814392894235761321697845143928576582746139976351428658472913237189654419563287";
export const HARD =
  ".9..425.....65....6....1..3.2...6..15..3...9..1.5.....14.8........2..9....8...6.4";
export const DIAGONAL =
  ".9.....4...6.....1.8.....2.3....7.6.....6...8..82..1.7...3.85.2......61....15689.";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 }, hasTouch: false };

/** The storage of someone who chose this after their last scan. */
export const remembering = (site, goal) => ({
  cookies: [],
  origins: [
    {
      origin: new URL(site.url).origin,
      localStorage: [{ name: "sudoku-scan goal", value: String(goal) }],
    },
  ],
});

const BASE = "/some/path/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export const sample = (name) => join(ROOT, "samples", name);

export function sampleGivens(stem) {
  return readFileSync(sample(`${stem}.txt`), "utf8")
    .replace(/[^\d.]/g, "")
    .slice(0, 81);
}

export const USUAL = {
  folder: DIST,
  isDown: false,
  redirectsIndex: false,
  change: (_name, content) => content,
};

/** `change` may alter a file on its way out, and `isDown` drops every connection. */
export async function serve() {
  const site = { ...USUAL };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, "http://localhost");
    if (site.redirectsIndex && pathname.endsWith("/index.html"))
      return response.writeHead(308, { location: BASE }).end();
    const name = pathname.slice(BASE.length) || "index.html";
    if (!pathname.startsWith(BASE) || !existsSync(join(site.folder, name)))
      return response.writeHead(404).end();
    const content = await site.change(name, readFileSync(join(site.folder, name)));
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    return response
      .writeHead(200, { "content-type": type, "cache-control": "no-store" })
      .end(content);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${BASE}`, close });
}

/** The path of the first of these programs that there is. */
export function installed(...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!path) throw new Error(`${names[0]} is missing: install it, as .ci/install does`);
  return path;
}

export function launch(args = []) {
  const executablePath =
    process.env.CHROMIUM ?? installed("chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath, args });
}

/** Runs the command, which `cargo build --release` has built. */
export function command(...words) {
  const path = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "release", "sudoku-scan");
  const ran = spawnSync(path, words, { encoding: "utf8", maxBuffer: 1 << 28 });
  if (ran.error) throw ran.error;
  return ran.stdout;
}

/** Longer than the page takes two taps for one. */
const BETWEEN_TAPS_MS = 420;
const lastTap = new WeakMap();

export async function tap(locator, options) {
  const page = locator.page();
  await page.waitForTimeout(Math.max(0, (lastTap.get(page) ?? 0) + BETWEEN_TAPS_MS - Date.now()));
  await locator.click(options);
  lastTap.set(page, Date.now());
}

export const button = (page, name) => page.getByRole("button", { name }).first();
export const press = (page, name) => tap(button(page, name));
export const cell = (page, row, column) =>
  page.getByRole("gridcell", { name: `Row ${row}, column ${column},` });
export const key = (page, digit) =>
  page
    .getByRole("group", { name: "Digits" })
    .getByRole("button", { name: new RegExp(`^${digit}\\b`) });
export const choose = (page, file) => page.getByLabel("Photo or file").setInputFiles(file);
export const seen = (page, text) => page.getByText(text).first().waitFor();

/** Runs in the browser: the digits of the cells that match, with a dot for any other. */
export const digitsOf = (selector) =>
  [...document.querySelectorAll("main .cell:not(.beside *)")]
    .map((own) => (own.matches(selector) && own.querySelector(".digit")?.textContent) || ".")
    .join("");

export async function digits(page, selector = ".cell") {
  await page.locator("main .board").waitFor();
  return page.evaluate(digitsOf, selector);
}

export async function enter(page, row, column, digit) {
  await tap(cell(page, row, column));
  await key(page, digit).click();
  await cell(page, row, column).locator(".digit").getByText(String(digit)).waitFor();
}

export async function fromMenu(page, choice) {
  await press(page, /^More$/);
  await press(page, choice);
}

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return download.path();
}

/** Runs in the browser: all records of the shelf. */
export async function shelved() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open("sudoku-scan"));
  const all = await done(database.transaction("puzzles").objectStore("puzzles").getAll());
  database.close();
  return all;
}
