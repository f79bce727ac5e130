// The library, in several workers, so that play goes on while a scan runs, and the camera's answer
// stays in place while a frame is read.

import type { Documents } from "./documents.worker";
import type { Games } from "./game.worker";
import { connect } from "./messages";
import type { Scanner } from "./scanner.worker";
import type { Turn } from "./types";

const startScanner = (): Worker => new Worker(new URL("scanner.worker.ts", import.meta.url));

export const games = connect<Games>(() => new Worker(new URL("game.worker.ts", import.meta.url)));
export const scanner = connect<Scanner>(startScanner);
export const follower =
  connect<Pick<Scanner, "restartCamera" | "startFollowing" | "follow">>(startScanner);
export const documents = connect<Documents>(
  () => new Worker(new URL("documents.worker.ts", import.meta.url)),
);
export const NO_TURN: Turn = { edits: [] };

// These start the downloads. A failure shows when the library is needed.
// An example also warms up the code that makes a view.
games.example("hidden-single").catch(() => {});
scanner.prepare().catch(() => {});
