import url from "../../wasm/built/scanner.wasm?url";
import { Library } from "./library";
import { serve } from "./messages";
import { jpegOf, pixelsOf } from "./pixels";
import type { Corners, Found, Help, Pictures } from "./types";

const library = new Library(url);
let lastScanned: { pixels: ImageData; photo?: Promise<Blob> } = { pixels: new ImageData(64, 64) };

function ask<T>({ width, height, data }: ImageData, call: object) {
  return library.call<T>({ ...call, width, height }, data);
}

async function draw(pixels: ImageData, call: object): Promise<Blob> {
  const [[width], bytes] = await ask<[number, number]>(pixels, call);
  return jpegOf(new ImageData(new Uint8ClampedArray(bytes.buffer), width));
}

const functions = {
  async locate(frame: ImageBitmap): Promise<Corners | null> {
    return (await ask<Corners | null>(await pixelsOf(frame), { call: "locate" }))[0];
  },
  async scan(picture: Blob | ImageBitmap): Promise<Found[]> {
    const pixels = await pixelsOf(picture);
    const [found] = await ask<Found[]>(pixels, { call: "scan" });
    lastScanned = { pixels };
    return found;
  },
  /** For a grid of the last scan. They come later, so that the grid is on screen sooner. */
  async pictures(placement: unknown): Promise<Pictures> {
    const scanned = lastScanned;
    const flat = await draw(scanned.pixels, { call: "flatten", placement });
    return { flat, photo: await (scanned.photo ??= jpegOf(scanned.pixels)), placement };
  },
  async mark({ photo, placement }: Pictures, stored: string, help: Help): Promise<Blob> {
    return draw(await pixelsOf(photo), { call: "mark", placement, stored, help });
  },
};

export type Scanner = typeof functions;
serve(functions);
// Scanning nothing loads the models, and fails.
ask(lastScanned.pixels, { call: "scan" }).catch(() => {});
