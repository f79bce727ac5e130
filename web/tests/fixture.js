// One server and one browser for a file of tests, and a fresh profile for each test.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, PHONE, serve } from "./harness.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function fixture(args) {
  const [site, browser] = await Promise.all([serve(), launch(args)]);
  after(async () => {
    await browser.close();
    site.close();
  });
  const scenario = (name, run, options = {}) =>
    test(name, async () => {
      const [context, faults] = [
        await browser.newContext({ ...PHONE, serviceWorkers: "block", ...options }),
        [],
      ];
      context.setDefaultTimeout(60_000);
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
      } finally {
        Object.assign(site, { isDown: false, change: (_name, content) => content });
        await context.close();
      }
    });
  return { site, scenario };
}

/** Checks a state for access and overflow. With SCREENSHOTS set to a folder, saves a picture of it. */
export async function inspect(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({
      path: join(process.env.SCREENSHOTS, `${name}.png`),
      animations: "disabled",
    });
  await page.evaluate(AXE);
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    `${name} overflows`,
  );
}
