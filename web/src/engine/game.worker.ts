import url from "../../wasm/built/game.wasm?url";
import textUrl from "../../wasm/built/text.wasm?url";
import { Library } from "./library";
import { serve } from "./messages";
import type { Comparison, Help, Played, Turn, View } from "./types";

const [library, reader] = [new Library(url), new Library(textUrl)];
const ask = async <T>(call: object): Promise<T> => (await library.call<T>(call))[0];
const ALWAYS: Help = { hide_unclear: true, one_step: true, from_here: true, screen: 0 };

const functions = {
  async read(text: Blob) {
    const bytes = new Uint8Array(await text.arrayBuffer());
    return (await reader.call<{ games: string[]; errors: string[] }>("read", bytes))[0];
  },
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
