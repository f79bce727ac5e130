// The ways in, and the shelf.

import { useLayoutEffect, useRef } from "preact/hooks";
import sampleUrl from "../../../samples/half-finished.jpg";
import { go } from "../app/navigation";
import { hasUpdate, isOfflineReady, update } from "../app/offline";
import { takeFile, takePicture } from "../intake";
import { FileButton } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Shelf } from "./Shelf";

let scrolled = 0;

export function Home() {
  const home = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => home.current?.scrollTo(0, scrolled), []);
  const scanning = (
    <>
      <Icon name="camera" />
      Scan a puzzle
    </>
  );
  return (
    <div class="home" ref={home} onScroll={(event) => (scrolled = event.currentTarget.scrollTop)}>
      <header>
        <img src="./icon.svg" alt="" />
        <h1>Sudoku Scan</h1>
        <p>Check your pencil, get a nudge, or play on. Your photo never leaves this device.</p>
      </header>
      <div class="ways">
        {/* Over plain HTTP there is no live camera, but a file input can still take a photo. */}
        {navigator.mediaDevices ? (
          <button class="primary" onClick={() => go("#camera")}>
            {scanning}
          </button>
        ) : (
          <FileButton class="primary" accept="image/*" capture="environment" onFile={takeFile}>
            {scanning}
          </FileButton>
        )}
        <FileButton onFile={takeFile}>
          <Icon name="photo" />
          Photo or file
        </FileButton>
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
