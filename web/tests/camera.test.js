import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fixture, inspect } from "./fixture.js";
import { command, digits, press, sample, sampleGivens, seen, shelved, tap } from "./harness.js";

// Chromium plays a file of JPEG frames as its camera.
const film = join(mkdtempSync(join(tmpdir(), "sudoku-scan-")), "camera.mjpeg");
writeFileSync(film, Buffer.concat(Array(10).fill(readFileSync(sample("newspaper.jpg")))));
const { site, scenario } = await fixture([
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${film}`,
]);
const ALLOWED = { permissions: ["camera"] };
const solutionOf = (stem) => JSON.parse(command(sampleGivens(stem), "--json")).solution;
const drawn = (page, stem) => page.getByRole("img", { name: `The solution: ${solutionOf(stem)}` });

/** Runs in the browser: a camera with a torch, which shows whatever `window.show` was last given. */
function fakeCamera() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 800 });
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: "#ccc" });
  let picture;
  window.show = async (bytes) =>
    (picture = await createImageBitmap(new Blob([new Uint8Array(bytes)])));
  setInterval(() => {
    context.fillRect(0, 0, 600, 800);
    if (picture)
      context.drawImage(
        picture,
        9 * Math.sin(Date.now() / 300),
        0,
        600,
        (600 * picture.height) / picture.width,
      );
  }, 33);
  navigator.mediaDevices.getUserMedia = async () => {
    window.stream = canvas.captureStream();
    const applyConstraints = async ({ advanced }) => void (window.torch = advanced[0].torch);
    Object.assign(window.stream.getTracks()[0], {
      getCapabilities: () => ({ torch: true }),
      applyConstraints,
    });
    return window.stream;
  };
  window.readings = 0;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function counting(message, ports) {
    window.readings += Number(message.name === "readFrame");
    post.call(this, message, ports);
  };
}

const show = (page, name) =>
  page.evaluate((bytes) => void window.show(bytes), [...readFileSync(sample(name))]);

scenario(
  "with Solve remembered, one tap shows the answer, and another keeps it",
  async (page) => {
    await page.addInitScript(fakeCamera);
    await page.goto(site.url);
    await show(page, "half-finished.jpg");
    await press(page, "Scan a puzzle");
    await drawn(page, "half-finished").waitFor();
    await inspect(page, "live-solve");
    await press(page, "Check");
    await seen(page, /Row \d, column \d is wrong/);
    assert.equal(await drawn(page, "half-finished").count(), 0);
    await inspect(page, "live-check");
    await tap(page.getByLabel("Camera"));
    await page.locator(".paper .wrong").waitFor();
    assert.equal(await digits(page, ".clue"), sampleGivens("half-finished"));
  },
  { ...ALLOWED, goal: "solve" },
);

scenario(
  "before any choice, the camera takes the puzzle and shows no solution",
  async (page) => {
    await page.goto(`${site.url}#camera`);
    await seen(page, "What would you like to do?");
    assert.deepEqual(
      [await digits(page, ".clue"), await page.locator(".filled").count()],
      [sampleGivens("newspaper"), 0],
    );
  },
  { ...ALLOWED, goal: null },
);

scenario(
  "a settled answer is not read again, and goes when the page is turned",
  async (page) => {
    await page.addInitScript(fakeCamera);
    await page.goto(`${site.url}#camera`);
    await seen(page, "Point at the puzzle");
    await press(page, "Torch");
    await page.waitForFunction(() => window.torch);
    await inspect(page, "camera");
    await show(page, "book.jpg");
    await drawn(page, "book").waitFor();
    await page.waitForTimeout(1000);
    const readings = await page.evaluate(() => window.readings);
    await page.waitForTimeout(2000);
    assert.equal(await page.evaluate(() => window.readings), readings);
    await show(page, "newspaper.jpg");
    await drawn(page, "newspaper").waitFor();
    await page.evaluate(() => window.stream.getTracks()[0].stop());
    await seen(page, "The camera has stopped");
  },
  { goal: "solve" },
);

scenario(
  "a photo that is chosen wins over the camera",
  async (page) => {
    await page.goto(`${site.url}#camera`);
    await page.getByLabel("Choose a photo").setInputFiles(sample("book.jpg"));
    assert.equal(await digits(page, ".clue"), sampleGivens("book"));
    await page.waitForTimeout(1500);
    assert.equal((await page.evaluate(shelved)).length, 1);
  },
  ALLOWED,
);

scenario("a refused camera says how to allow it, and a photo still works", async (page) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await page.goto(`${site.url}#camera`);
  await seen(page, "To allow it");
  await inspect(page, "no-camera");
  await page.getByLabel("Choose a photo").setInputFiles(sample("book.jpg"));
  assert.equal(await digits(page, ".clue"), sampleGivens("book"));
});
