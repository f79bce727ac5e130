import url from "../../wasm/built/documents.wasm?url";
import { Library } from "./library";
import { serve } from "./messages";
import { imageOf, jpegOf, pixelsOf } from "./pixels";
import type { Booklet, DrawnPage, Pictures } from "./types";

const library = new Library(url);

const functions = {
  /** Gives the number of its pages. */
  async open(pdf: Blob): Promise<number> {
    return (await library.call<number>("open", new Uint8Array(await pdf.arrayBuffer())))[0];
  },
  async draw(page: number): Promise<DrawnPage> {
    const reply = await library.call<{ width: number; loss: unknown }>({ draw: page });
    return { number: page, pixels: imageOf(reply), loss: reply[0].loss };
  },
  async booklet(booklet: Booklet): Promise<{ count: number; pdf: Blob }> {
    const [count, bytes] = await library.call<number>({ booklet });
    return { count, pdf: new Blob([bytes]) };
  },
  async solutionOn({ photo, placement }: Pictures, stored: string): Promise<Blob> {
    const { width, height, data } = await pixelsOf(new Blob([photo]));
    return jpegOf(
      imageOf(await library.call({ solve: { width, height, placement, stored } }, data)),
    );
  },
};

export type Documents = typeof functions;
serve(functions);
