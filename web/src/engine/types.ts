// What the library takes and gives; web/wasm is the other side.

export type Look =
  | "given"
  | "entry"
  | "filled"
  | "corrected"
  | "doubtful"
  | "differing"
  | "wrong"
  | "hinted"
  | "blank";
export type Rung = "where" | "how" | "digit";

export interface Help {
  solution?: boolean;
  check?: boolean;
  hint?: Rung;
  explain?: boolean;
}

export type Edit =
  | { edit: "set" | "enter"; cell: string; digit: string | null }
  | { edit: "set-given" | "set-entry" | "mark"; cell: string; digit: string }
  | { edit: "reveal"; cell: string }
  | { edit: "confirm" }
  | { edit: "rules"; rules: string }
  | { edit: "join"; cell: string; other: string };

export type Turn = "undo" | "redo" | { edits: Edit[] };

export interface Contents {
  digit: string | null;
  marks: string;
}

export interface ShownCell extends Contents {
  name: string;
  look: Look;
  isGiven: boolean;
  region: number;
  isShaded: boolean;
}

export interface Candidate {
  cell: string;
  digit: string;
}

export interface Place {
  cells: string[];
  digit: string;
}

export interface Step {
  text: string;
  name: string | null;
  why: string | null;
  focus: string[];
  placed: Candidate | null;
  eliminated: Candidate[];
  pattern: Candidate[];
  links: { from: Place; to: Place; strong: boolean }[];
  position: Contents[] | null;
}

export interface View {
  status: string;
  cells: ShownCell[];
  rules: string[];
  suggestedRules: string | null;
  reason: string;
  leads: string[];
  notes: string[];
  progress: string | null;
  retake: string | null;
  difficulty: string | null;
  remaining: number;
  isFinished: boolean;
  steps: Step[];
}

export interface Played {
  stored: string;
  view: View;
  canUndo: boolean;
  canRedo: boolean;
  file: string;
  fragment: string;
}

export type Corners = [number, number][];

export interface Found {
  stored: string;
  placement: unknown;
}

/** The pictures that go with a scanned puzzle. */
export interface Pictures {
  photo: Blob;
  flat: Blob;
  placement: unknown;
}
