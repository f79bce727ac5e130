// The live camera: outlines the grid, takes one picture once that holds still, and stops.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { job } from "../app/jobs";
import { scanner } from "../engine";
import type { Corners } from "../engine/types";
import { takeFile, takePicture } from "../intake";
import { FileButton, TopBar } from "../parts/controls";
import { Icon } from "../parts/Icon";

/** Pixels along the longer side of a frame that is searched for the grid. */
const SEARCHED_SIDE = 640;
/** The grid is steady if, for this long, no corner moves by more than this share of the frame. */
const STEADY_MS = 600;
const STEADY_DRIFT = 0.025;
const PAUSE_MS = 60;
const WANTED = { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1440 } };

interface Sighting {
  corners: Corners | null;
  size: [number, number];
}

function isNear(corners: Corners, others: Corners): boolean {
  const isClose = ([x, y]: [number, number]): boolean =>
    others.some(([a, b]) => Math.hypot(x - a, y - b) < STEADY_DRIFT * SEARCHED_SIDE);
  return corners.every(isClose);
}

async function look(video: HTMLVideoElement): Promise<Sighting> {
  const scale = SEARCHED_SIDE / Math.max(video.videoWidth, video.videoHeight);
  const [resizeWidth, resizeHeight] = [
    Math.round(video.videoWidth * scale),
    Math.round(video.videoHeight * scale),
  ];
  const frame = await createImageBitmap(video, {
    resizeWidth,
    resizeHeight,
    resizeQuality: "medium",
  });
  const corners = await scanner.locate(frame).finally(() => frame.close());
  return { corners, size: [resizeWidth, resizeHeight] };
}

/** Yields what it sees, and whether that is steady. The camera is on until the loop is left. */
async function* watch(video: HTMLVideoElement): AsyncGenerator<[Sighting, boolean]> {
  const stream = await navigator.mediaDevices.getUserMedia({ video: WANTED });
  let steady = { corners: [] as Corners, since: 0 };
  try {
    await Object.assign(video, { srcObject: stream, muted: true }).play();
    while (stream.active) {
      const sighting = await look(video);
      if (!sighting.corners || !isNear(sighting.corners, steady.corners))
        steady = { corners: sighting.corners ?? [], since: performance.now() };
      yield [sighting, performance.now() - steady.since > STEADY_MS];
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  } finally {
    stream.getTracks().forEach((track) => track.stop());
  }
}

function refusal(error: unknown): string {
  const isDenied = error instanceof DOMException && error.name === "NotAllowedError";
  return `The camera ${isDenied ? "is not allowed for this page" : "can't be used here"}. A photo works just as well.`;
}

function Viewfinder({ stop }: { stop: (reason: string) => void }) {
  const [video, isAsked] = [useRef<HTMLVideoElement>(null), useSignal(false)];
  const seen = useSignal<Sighting | null>(null);
  useEffect(() => {
    let isLeft = false;
    const run = async (shown: HTMLVideoElement): Promise<string> => {
      for await (const [sighting, isSteady] of watch(shown)) {
        seen.value = sighting;
        const frame = isSteady || isAsked.value ? await createImageBitmap(shown) : null;
        if (isLeft || job.value) return "The camera is off.";
        if (!frame) continue;
        takePicture(frame);
        return "The camera took a picture, and is off.";
      }
      return "The camera has stopped; another app may be using it.";
    };
    if (video.current)
      void run(video.current)
        .catch(refusal)
        .then((reason) => isLeft || stop(reason));
    return () => void (isLeft = true);
  }, []);
  const advice = seen.value?.corners ? "Hold still…" : "Point at the puzzle, and come close.";
  return (
    <>
      <div class="stage">
        <video ref={video} playsInline aria-label="Camera" />
        <svg viewBox={`0 0 ${seen.value?.size.join(" ") ?? "1 1"}`} aria-hidden="true">
          <polygon points={seen.value?.corners?.join(" ") ?? ""} />
        </svg>
      </div>
      <p role="status">{seen.value ? advice : "Starting the camera…"}</p>
      <button class="primary" onClick={() => (isAsked.value = true)}>
        Take it now
      </button>
    </>
  );
}

export function Camera() {
  const stopped = useSignal("");
  const stop = (reason = "The camera is off."): void => void (stopped.value = reason);
  const choose = (file: File): void => {
    stop();
    takeFile(file);
  };
  return (
    <div class="camera">
      <TopBar title="Scan a puzzle" />
      {stopped.value ? (
        <>
          <div class="stage">
            <Icon name="camera" />
          </div>
          <p role="status">{stopped}</p>
          <button
            class="primary"
            disabled={job.value !== null}
            onClick={() => (stopped.value = "")}
          >
            Scan again
          </button>
        </>
      ) : (
        <Viewfinder stop={stop} />
      )}
      <FileButton accept="image/*" onOpen={() => stop()} onFile={choose}>
        Choose a photo
      </FileButton>
    </div>
  );
}
