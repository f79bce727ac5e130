import sums from "../../../models/sums.onnx?url";
import walls from "../../../models/walls.onnx?url";
import url from "../../wasm/built/scanner.wasm?url";
import { Library } from "./library";
import { serve } from "./messages";
import { contextOf, imageOf, jpegOf, pixelsOf } from "./pixels";
import type {
  DrawnPage,
  Followed,
  FrameReading,
  Pictures,
  Placement,
  Results,
  Source,
} from "./types";

const library = new Library(url);
/** A classic puzzle needs none of these, so its scan doesn't wait for them. */
const MODELS = { sums, walls };
type Model = keyof typeof MODELS;

async function supply(model: Model): Promise<void> {
  const response = await fetch(MODELS[model]).catch(() => Response.error());
  if (!response.ok)
    throw new Error("the reader is not complete; check the connection, and try again");
  await library.call({ supply: model }, new Uint8Array(await response.arrayBuffer()));
}

function call<T>({ width, height, data }: ImageData, task: object | string) {
  return library.call<T>({ onPixels: [width, height, task] }, data);
}

/** A task that has missed a model is done again with it. */
async function ask<T>(pixels: ImageData, task: object | string): Promise<T> {
  const [value] = await call<T & { missed?: Model[] }>(pixels, task);
  if (!value?.missed) return value;
  await Promise.all(value.missed.map(supply));
  return ask(pixels, task);
}

/** Nine rows with a 1 in each, for the reader to warm up on. */
function practiceGrid(): ImageData {
  const context = Object.assign(contextOf(300, 300), {
    fillStyle: "white",
    font: "20px sans-serif",
  });
  context.fillRect(0, 0, 300, 300);
  context.fillStyle = "black";
  for (let line = 0; line <= 9; line += 1) {
    context.fillRect(15, 15 + 30 * line, 271, 1);
    context.fillRect(15 + 30 * line, 15, 1, 271);
    context.fillText("1", 24 + 30 * ((3 * line + Math.floor(line / 3)) % 9), 37 + 30 * line);
  }
  return context.getImageData(0, 0, 300, 300);
}

const functions = {
  /** A browser's first scan takes five times as long as the next. Then the other models are fetched. */
  async prepare(): Promise<void> {
    await ask(practiceGrid(), "scan");
    await Promise.all((Object.keys(MODELS) as Model[]).map(supply));
  },
  scan: async (source: Source) => ask<Results>(await pixelsOf(source), "scan"),
  /** Gives a small copy of the page, for the pictures of its grids. */
  async addPage({ number, pixels, loss }: DrawnPage): Promise<Blob> {
    await ask(pixels, { addPage: [number, loss] });
    return jpegOf(pixels);
  },
  closeBook: async () => (await library.call<Results>("closeBook"))[0],
  /** For each grid of a scan. They come later, so that the grid is on screen sooner. */
  async pictures(source: Source, placements: Placement[]): Promise<Pictures[]> {
    const pixels = await pixelsOf(source);
    const photo = await (await jpegOf(pixels)).arrayBuffer();
    const flatten = async (placement: Placement): Promise<Pictures> => {
      const flat = await jpegOf(imageOf(await call(pixels, { flatten: placement })));
      return { photo, flat: await flat.arrayBuffer(), placement };
    };
    return Promise.all(placements.map(flatten));
  },
  restartCamera: async () => void (await library.call("restart")),
  readFrame: async (frame: ImageBitmap) => ask<FrameReading>(await pixelsOf(frame), "readFrame"),
  startFollowing: async (frame: ImageBitmap, placement: Placement) =>
    ask<null>(await pixelsOf(frame), { startFollowing: placement }),
  follow: async (frame: ImageBitmap) => ask<Followed | null>(await pixelsOf(frame), "follow"),
};

export type Scanner = typeof functions;
serve(functions);
