// What crosses between the page and the library, around the generated types.

import type * as generated from "./generated";

export type * from "./generated";
export type Help = Partial<generated.Help>;
export type View = generated.View & { screen: generated.Screen };
export type Turn =
  | "undo"
  | "undo-play"
  | "redo"
  | { edits: generated.Edit[] }
  | { "take-photo": string }
  | { "add-photo": string };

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

export type Point = [number, number];
/** The crossings of a grid's lines in a picture, row by row. */
export type Placement = Point[][];
export type Source = Blob | ImageBitmap;

export interface Found {
  stored: string;
  placement: Placement;
  page: number | null;
}

/** Of a picture, or of all pages of a PDF. */
export interface Results {
  found: Found[];
  failures: { page: number | null; reason: string }[];
  /** How many printed solutions were left out. */
  leftOut: number;
}

export interface DrawnPage {
  number: number;
  pixels: ImageData;
  loss: unknown;
}

export interface FrameReading {
  found: Found | null;
  /** There is none once the reading is settled. */
  advice: { text: string; cell: generated.Cell | null } | null;
  isNew: boolean;
}

export interface Followed {
  placement: Placement;
  hasChanged: boolean;
}

export interface Booklet {
  /** Each stored game with its title. */
  games: [string, string][];
  title: string;
  isLetter: boolean;
  hasAnswers: boolean;
}

/** The JPEG pictures of a scanned puzzle. Release 0.2 stored blobs, which private WebKit refuses. */
export interface Pictures {
  photo: ArrayBuffer | Blob;
  flat: ArrayBuffer | Blob;
  placement: unknown;
}
