// One server and one browser for a file of tests, and a fresh profile for each test.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, PHONE, remembering, serve, USUAL } from "./harness.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
/** Some calls to the browser have no time limit of their own. */
const LONGEST_TEST = 600_000;

export async function fixture(args) {
  const [site, browser] = await Promise.all([serve(), launch(args)]);
  after(async () => {
    await browser.close();
    site.close();
  });
  const scenario = (name, run, { goal = "play", ...options } = {}) =>
    test(name, { timeout: LONGEST_TEST }, async () => {
      const [context, faults] = [
        await browser.newContext({
          ...PHONE,
          serviceWorkers: "block",
          storageState: remembering(site, goal),
          ...options,
        }),
        [],
      ];
      context.setDefaultTimeout(30_000);
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on(
        "console",
        (line) => line.text().includes("Content Security Policy") && faults.push(line.text()),
      );
      context.on(
        "request",
        (request) =>
          request.url().startsWith("http") &&
          !request.url().startsWith(site.url) &&
          faults.push(request.url()),
      );
      try {
        await run(await context.newPage(), context);
        assert.deepEqual(faults, []);
      } catch (error) {
        const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, `failed ${name}.png`);
        if (path) await context.pages()[0].screenshot({ path });
        throw error;
      } finally {
        Object.assign(site, USUAL);
        await context.close();
      }
    });
  return { site, scenario };
}

/** The window's size, and its safe areas. */
const SCREENS = [
  [320, 568, { top: 20 }],
  [360, 640, { top: 24, bottom: 16 }],
  [390, 844, { top: 59, bottom: 34 }],
  [740, 360, { left: 47, right: 47, bottom: 21 }],
];

/** Runs in the browser: what is outside the safe area, covered, cut off or too small to press. */
function misfits({ top = 0, right = 0, bottom = 0, left = 0 }) {
  const root = document.querySelector("dialog") ?? document.querySelector("#app");
  const faultOf = (own) => {
    if (own.closest(".home, .sheet-body, .words, .zoomed .frame"))
      own.scrollIntoView({ block: "nearest" });
    const box = own.getBoundingClientRect();
    if (box.width === 0) return "";
    const room = [
      box.top - top,
      innerWidth - right - box.right,
      innerHeight - bottom - box.bottom,
      box.left - left,
    ];
    if (Math.min(...room) < -1) return "is outside";
    const corners = [
      [box.left + 4, box.top + box.height / 2],
      [box.right - 4, box.top + box.height / 2],
      [box.left + box.width / 2, box.top + 2],
      [box.left + box.width / 2, box.bottom - 2],
    ];
    if (!corners.every((point) => own.contains(document.elementFromPoint(...point))))
      return "is covered";
    if (own.scrollHeight > own.clientHeight + 2 && own.matches(".words, .notice p"))
      return "is cut off";
    if (own.scrollWidth > own.clientWidth + 2 && own.matches("button, .button"))
      return "is too narrow";
    return Math.min(box.width, box.height) < 24 && own.matches("button") ? "is too small" : "";
  };
  const needed = [
    ...root.querySelectorAll("button, .button, textarea, .words, .notice p, .frame, .piece"),
  ];
  const found = needed.map((own) => [
    faultOf(own),
    own.className,
    own.ariaLabel ?? own.textContent.slice(0, 40),
  ]);
  root.querySelector(".home, .sheet-body")?.scrollTo(0, 0);
  return found.filter(([fault]) => fault).map((words) => words.join(": "));
}

/** Checks a state for access, and its fit on each screen. With SCREENSHOTS set to a folder, saves pictures. */
export async function inspect(page, name) {
  const [tools, faults] = [await page.context().newCDPSession(page), []];
  for (const [width, height, insets] of SCREENS) {
    await tools.send("Emulation.setSafeAreaInsetsOverride", {
      insets: { top: 0, right: 0, bottom: 0, left: 0, ...insets },
    });
    await page.setViewportSize({ width, height });
    await page.emulateMedia({
      colorScheme: width === 360 ? "dark" : "light",
      reducedMotion: "reduce",
    });
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${width}.png`) });
    faults.push(...(await page.evaluate(misfits, insets)).map((fault) => `${width}: ${fault}`));
    if (width !== 360 && width !== 390) continue;
    await page.evaluate(`window.axe || void function () { ${AXE} }.call(window)`);
    // A zoomed board's edge cuts through a cell's marks, and axe then misses some in its label.
    const enabled = (await page.locator(".zoomed").count()) === 0;
    const { violations } = await page.evaluate((options) => window.axe.run(options), {
      preload: false,
      resultTypes: ["violations"],
      rules: { "label-content-name-mismatch": { enabled } },
    });
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    faults.push(...serious.map(({ id, nodes }) => `${width}: ${id}: ${nodes[0].html}`));
  }
  await tools.send("Emulation.setSafeAreaInsetsOverride", { insets: {} });
  await page.setViewportSize(PHONE.viewport);
  assert.deepEqual(faults, [], name);
}
