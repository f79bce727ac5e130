// The ways in, and the shelf.

import { useLayoutEffect, useRef } from "preact/hooks";
import sampleUrl from "../../../samples/half-finished.jpg";
import { go } from "../app/navigation";
import { hasUpdate, isOfflineReady, update } from "../app/offline";
import { lastGoal } from "../app/settings";
import { isLaptop } from "../app/window";
import { takeFiles, takePicture } from "../intake";
import { FileButton } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Shelf } from "./Shelf";

let scrolled = 0;

const PROMISES = {
  solve: "and see its solution",
  check: "and check your work",
  play: "and play it here",
};

function Scan({ isMain }: { isMain: boolean }) {
  const kind = isMain ? "primary" : "";
  const label = (
    <>
      <Icon name="camera" />
      <span>
        Scan a puzzle{" "}
        {isMain && (
          <small>{lastGoal.value ? PROMISES[lastGoal.value] : "to solve, check or play it"}</small>
        )}
      </span>
    </>
  );
  // Over plain HTTP there is no live camera, but a file input can still take a photo.
  return navigator.mediaDevices ? (
    <button class={kind} onClick={() => go("#camera")}>
      {label}
    </button>
  ) : (
    <FileButton class={kind} accept="image/*" capture="environment" onFiles={takeFiles}>
      {label}
    </FileButton>
  );
}

function Files({ isMain }: { isMain: boolean }) {
  return (
    <FileButton class={isMain ? "primary" : ""} onFiles={takeFiles}>
      <Icon name="photo" />
      <span>
        Photo or file{" "}
        {isMain && <small>Choose pictures or a PDF, or drop or paste them here</small>}
      </span>
    </FileButton>
  );
}

export function Home() {
  const home = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => home.current?.scrollTo(0, scrolled), []);
  const [Main, Other] = isLaptop.value ? [Files, Scan] : [Scan, Files];
  return (
    <div class="home" ref={home} onScroll={(event) => (scrolled = event.currentTarget.scrollTop)}>
      <header>
        <img src="./icon.svg" alt="" />
        <h1>Sudoku Scan</h1>
        <p>
          Solve a sudoku from a photo, check your work, or play on with hints. Your photo never
          leaves this device.
        </p>
      </header>
      <div class="ways">
        <Main isMain />
        <Other isMain={false} />
        <button onClick={() => go("#type")}>
          <Icon name="keyboard" />
          Type or paste
        </button>
        <button onClick={() => takePicture(fetch(sampleUrl).then((reply) => reply.blob()))}>
          <Icon name="grid" />
          Try a sample
        </button>
      </div>
      {hasUpdate.value && (
        <div class="card">
          <p>A new version is ready. Your puzzles stay.</p>
          <button onClick={update}>Update</button>
        </div>
      )}
      <Shelf />
      {isOfflineReady.value && (
        <p class="ready">
          <Icon name="tick" />
          Ready to use offline
        </p>
      )}
    </div>
  );
}
