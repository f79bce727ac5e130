import letters from "../../../models/letters.onnx?url";
import sums from "../../../models/sums.onnx?url";
import walls from "../../../models/walls.onnx?url";
import url from "../../wasm/built/scanner.wasm?url";
import { Library } from "./library";
import { serve } from "./messages";
import { jpegOf, pixelsOf } from "./pixels";
import type { Corners, Found, Pictures, Source } from "./types";

const library = new Library(url);
/** A classic puzzle needs none of these, so its scan doesn't wait for them. */
const MODELS = { letters, sums, walls };
type Model = keyof typeof MODELS;

function ask<T>({ width, height, data }: ImageData, call: object) {
  return library.call<T>({ ...call, width, height }, data);
}

async function supply(model: Model): Promise<void> {
  const response = await fetch(MODELS[model]).catch(() => Response.error());
  if (!response.ok)
    throw new Error("the reader is not complete; check the connection, and try again");
  await library.call({ model }, new Uint8Array(await response.arrayBuffer()));
}

async function scan(pixels: ImageData): Promise<Found[]> {
  const [{ found, missed }] = await ask<{ found: Found[]; missed: Model[] }>(pixels, {
    call: "scan",
  });
  if (missed.length === 0) return found;
  await Promise.all(missed.map(supply));
  return scan(pixels);
}

async function draw(pixels: ImageData, call: object): Promise<Blob> {
  const [[width], bytes] = await ask<[number, number]>(pixels, call);
  return jpegOf(new ImageData(new Uint8ClampedArray(bytes.buffer), width));
}

const functions = {
  async locate(frame: ImageBitmap): Promise<Corners | null> {
    return (await ask<Corners | null>(await pixelsOf(frame), { call: "locate" }))[0];
  },
  async scan(source: Source): Promise<Found[]> {
    return scan(await pixelsOf(source));
  },
  /** For each grid of a scan. They come later, so that the grid is on screen sooner. */
  async pictures(source: Source, placements: unknown[]): Promise<Pictures[]> {
    const pixels = await pixelsOf(source);
    const photo = await (await jpegOf(pixels)).arrayBuffer();
    const flatten = async (placement: unknown): Promise<Pictures> => {
      const flat = await draw(pixels, { call: "flatten", placement });
      return { photo, flat: await flat.arrayBuffer(), placement };
    };
    return Promise.all(placements.map(flatten));
  },
  async solutionOn({ photo, placement }: Pictures, stored: string): Promise<Blob> {
    const call = { call: "mark", placement, stored, help: { solution: true } };
    return draw(await pixelsOf(new Blob([photo])), call);
  },
};

export type Scanner = typeof functions;
serve(functions);
// Scanning nothing loads the models, and fails.
scan(new ImageData(64, 64))
  .catch(() => Promise.all((Object.keys(MODELS) as Model[]).map(supply)))
  .catch(() => {});
