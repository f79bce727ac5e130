// What crosses between the page and the library, around the generated types.

import type * as generated from "./generated";

export type * from "./generated";
export type Help = Partial<generated.Help>;
export type View = generated.View & { screen: generated.Screen };
export type Turn =
  "undo" | "undo-play" | "redo" | { edits: generated.Edit[] } | { "take-photo": string };

export interface Played {
  stored: string;
  view: View;
  keys: string[];
  canUndo: boolean;
  canUndoPlay: boolean;
  canRedo: boolean;
  wasPlayed: boolean;
  file: string;
  fragment: string;
  cleanFragment: string;
  /** The clues alone, if they are a classic puzzle. */
  plainFile: string | null;
  /** The cells that a new photo has changed. */
  changed: generated.Square["cell"][];
}

/** How a game stands to another. */
export interface Comparison {
  /** Whether it continues the other, or the other continues it. Both hold for the same game. */
  isLater: boolean;
  isEarlier: boolean;
  /** Whether the other's position has nothing new for it. */
  knowsIt: boolean;
}

export type Corners = [number, number][];
export type Source = Blob | ImageBitmap;

export interface Found {
  stored: string;
  placement: unknown;
  /** Whether it is a printed solution. */
  isAnswer: boolean;
}

/** The JPEG pictures of a scanned puzzle. Release 0.2 stored blobs, which private WebKit refuses. */
export interface Pictures {
  photo: ArrayBuffer | Blob;
  flat: ArrayBuffer | Blob;
  placement: unknown;
}
