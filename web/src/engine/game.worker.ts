import url from "../../wasm/built/game.wasm?url";
import { Library } from "./library";
import { serve } from "./messages";
import type { Comparison, Help, Played, Turn, View } from "./types";

const library = new Library(url);
const ask = async <T>(call: object, bytes?: Uint8Array): Promise<T> =>
  (await library.call<T>(call, bytes))[0];
const ALWAYS: Help = { hide_unclear: true, one_step: true, from_here: true, screen: 0 };

const functions = {
  read: async (text: Blob) =>
    ask<{ games: string[]; errors: string[] }>(
      { call: "read" },
      new Uint8Array(await text.arrayBuffer()),
    ),
  play: (stored: string, turn: Turn, help: Help) =>
    ask<Played>({ call: "play", stored, turn, help: { ...ALWAYS, ...help } }),
  shown: (stored: string, keys: string[]) => ask<boolean[]>({ call: "shown", stored, keys }),
  compare: (own: string, other: string) => ask<Comparison>({ call: "compare", own, other }),
  example: (technique: string) => ask<View>({ call: "example", technique, help: ALWAYS }),
  collect: (stored: string[]) =>
    ask<{ text: string; leftOut: number }>({ call: "collect", stored }),
};

export type Games = typeof functions;
serve(functions);
// Starts the download. A failure shows when the library is needed.
functions.collect([]).catch(() => {});
