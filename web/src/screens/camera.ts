// The live camera: outlines the grid, and takes the picture once that holds still.

import { scanner } from "../engine";
import type { Corners } from "../engine/types";
import { fileButton, takePicture } from "../intake";
import { button, element, sentence, shape } from "../parts/dom";
import { icon } from "../parts/icons";
import { topBar } from "../parts/top-bar";

/** Pixels along the longer side of a frame that is searched for the grid. */
const SEARCHED_SIDE = 640;
/** The grid is steady if, for this long, no corner moves by more than this share of the frame. */
const STEADY_MS = 600;
const STEADY_DRIFT = 0.025;
const PAUSE_MS = 60;
/** How long the reason for a failed capture stays, before the next try. */
const FAILURE_MS = 2000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

function isNear(corners: Corners, others: Corners): boolean {
  const isClose = ([x, y]: [number, number]): boolean =>
    others.some(([a, b]) => Math.hypot(x - a, y - b) < STEADY_DRIFT * SEARCHED_SIDE);
  return corners.every(isClose);
}

class Viewfinder {
  readonly video = element("video", { playsinline: "", "aria-label": "Camera" });
  readonly polygon = shape("polygon");
  readonly outline = shape("svg", { "aria-hidden": "true" }, this.polygon);
  readonly status = element("p", { role: "status" }, "Starting the camera…");
  isAsked = false;
  private steady = { corners: [] as Corners, since: 0 };

  async run(signal: AbortSignal): Promise<void> {
    const wanted = { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1440 } };
    const stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
    try {
      Object.assign(this.video, { srcObject: stream, muted: true });
      await this.video.play();
      while (!signal.aborted) await this.look(signal);
    } finally {
      stream.getTracks().forEach((track) => track.stop());
    }
  }

  private async look(signal: AbortSignal): Promise<void> {
    // The choice among several grids may be open.
    if (document.querySelector("dialog")) return pause(PAUSE_MS);
    const { videoWidth, videoHeight } = this.video;
    const scale = SEARCHED_SIDE / Math.max(videoWidth, videoHeight);
    const size = {
      resizeWidth: Math.round(videoWidth * scale),
      resizeHeight: Math.round(videoHeight * scale),
    };
    const corners = await scanner.locate(
      await createImageBitmap(this.video, { ...size, resizeQuality: "medium" }),
    );
    this.outline.setAttribute("viewBox", `0 0 ${size.resizeWidth} ${size.resizeHeight}`);
    this.polygon.setAttribute("points", corners?.join(" ") ?? "");
    this.say(corners ? "Hold still…" : "Point at the puzzle, and come close.");
    if (!corners || !isNear(corners, this.steady.corners))
      this.steady = { corners: corners ?? [], since: performance.now() };
    const isSteady = performance.now() - this.steady.since > STEADY_MS;
    return (isSteady || this.isAsked) && !signal.aborted ? this.capture() : pause(PAUSE_MS);
  }

  private async capture(): Promise<void> {
    try {
      await takePicture(await createImageBitmap(this.video), "From the camera");
    } catch (error) {
      this.say(sentence(error));
      await pause(FAILURE_MS);
    }
    [this.isAsked, this.steady.corners] = [false, []];
  }

  say(text: string): void {
    if (this.status.textContent !== text) this.status.textContent = text;
  }
}

export function cameraScreen(signal: AbortSignal): HTMLElement {
  const finder = new Viewfinder();
  const shutter = button([icon("camera"), "Take it now"], () => (finder.isAsked = true), {
    class: "primary",
    "data-first": "",
  });
  const stage = element("div", { class: "stage" }, finder.video, finder.outline);
  finder.run(signal).catch((error: unknown) => {
    const isRefused = error instanceof DOMException && error.name === "NotAllowedError";
    finder.say(
      `${isRefused ? "The camera is not allowed for this page" : "The camera can't be used here"}. A photo works just as well.`,
    );
    stage.replaceChildren(icon("camera"));
    shutter.replaceWith(
      fileButton("Take a photo", "primary", { accept: "image/*", capture: "environment" }),
    );
  });
  const actions = element(
    "div",
    { class: "actions" },
    fileButton("Choose a photo", "", { accept: "image/*" }),
    shutter,
  );
  return element(
    "div",
    { class: "camera" },
    topBar("Scan a puzzle"),
    stage,
    finder.status,
    actions,
  );
}
