// Scan, play, reload, save, share and offline, in Firefox and WebKit.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { digitsOf, installed, sampleGivens, serve } from "./harness.js";

/** Tries until there is a value. */
async function until(attempt) {
  for (let tries = 0; tries < 300; tries += 1) {
    const value = await attempt().catch(() => null);
    if (value) return value;
    await pause(200);
  }
  throw new Error(`never came true: ${attempt}`);
}

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: installed("firefox-esr", "firefox"),
  });
  const page = await browser.newPage();
  return {
    go: (url) => page.goto(url),
    run: (code) => page.evaluate(code),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Its sessions are private, like a private window. */
async function webkit() {
  const port = await freePort();
  const env = {
    ...process.env,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
  };
  const words = ["-a", "dbus-run-session", installed("WebKitWebDriver"), `--port=${port}`];
  const driver = spawn("xvfb-run", words, { env, detached: true, stdio: "ignore" });
  const send = async (path, body) => {
    const reply = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(value.message);
    return value;
  };
  const close = () => process.kill(-driver.pid);
  const { sessionId } = await until(() => send("", { capabilities: {} })).catch((error) => {
    close();
    throw error;
  });
  const go = (url) => send(`/${sessionId}/url`, { url });
  return {
    go,
    run: (code) => send(`/${sessionId}/execute/sync`, { script: `return ${code}`, args: [] }),
    close,
  };
}

for (const start of [firefox, webkit]) {
  test(`${start.name} scans, plays, reloads, saves, shares and works offline`, async (context) => {
    const site = await serve();
    context.after(site.close);
    const { go, run, close } = await start();
    context.after(close);
    const shows = (text) => until(() => run(`document.body.innerText.includes("${text}")`));
    const press = (name) =>
      until(() =>
        run(
          `[...document.querySelectorAll("button")].find((own) => (own.ariaLabel ?? own.textContent).includes("${name}")).click() ?? true`,
        ),
      );
    const digits = (selector) => until(() => run(`(${digitsOf})("${selector}")`));
    const reload = async () => {
      await run("(window.isOld = true, location.reload())");
      await until(() => run("!window.isOld"));
    };

    await go(site.url);
    await shows("Ready to use offline");
    site.isDown = true;
    await reload();
    await press("Try a sample");
    assert.equal(await digits(".clue"), sampleGivens("half-finished"));
    await press("Play");
    const before = await digits(".cell");
    await press("3, ");
    const played = before.replace(".", "3");
    await until(async () => (await digits(".cell")) === played);
    assert.ok(
      await run(`document.querySelector(".labels span").getBoundingClientRect().width > 0`),
    );
    await pause(1000);
    await reload();
    assert.equal(await digits(".cell"), played);
    // A wide window shows the photo beside the board anyway.
    if (await run(`!document.querySelector(".beside")`)) await press("My paper");
    await until(() => run(`document.querySelector(".board img").naturalWidth > 0`));
    assert.doesNotMatch(await run("document.body.innerText"), /Storage is/);

    // A driver can't see downloads, so the file is taken just before the browser would save it.
    await run(
      `void (URL.createObjectURL = (blob) => ((window.saved = blob), "#"), HTMLAnchorElement.prototype.click = () => {})`,
    );
    await press("More");
    await press("Save as a text file");
    await run("void window.saved.text().then((text) => (window.text = text))");
    assert.equal(
      (await until(() => run("window.text"))).split("[State]")[1].replace(/\s/g, ""),
      played,
    );
    await pause(500);
    await press("More");
    await press("Share my position");
    const shared = await until(() => run(`document.querySelector("dialog input").value`));
    await press("Close");
    await pause(500);
    await press("Back");
    await press("Backup");
    await press("Save a backup");
    await until(() =>
      run(`window.saved.type !== "text/plain" && window.saved.type !== "image/jpeg"`),
    );
    await run(
      `void document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer: { files: [window.saved], getData: () => "" } }))`,
    );
    await shows("1 puzzle is on your shelf");
    await go(shared);
    assert.equal(await digits(".cell"), played);
  });
}
