// Takes a puzzle in from a picture, a file or text.

import { games, scanner } from "./engine";
import type { Found, Pictures } from "./engine/types";
import { button, element, picture, sentence } from "./parts/dom";
import { notify, whileBusy } from "./parts/notices";
import { openSheet } from "./parts/sheet";
import { go, openPuzzle } from "./routes";
import { Session } from "./session";
import { putPictures } from "./storage/shelf";

const LARGEST_TEXT_BYTES = 4 << 20;
const PICTURE_NAME = /\.(jpe?g|png|webp|gif|bmp|tiff?|hei[cf]|avif|jxl|dng)$/i;
const PHOTO_TIPS = [
  "Get the whole grid in the frame, and come close.",
  "Hold the page flat, and the phone still.",
  "Turn away from glare, and keep fingers off the grid.",
];

export function showFailure(error: unknown, tips: string[] = []): void {
  const list = tips.length ? element("ul", {}, ...tips.map((tip) => element("li", {}, tip))) : "";
  openSheet("That didn't work", element("p", {}, sentence(error)), list);
}

export async function takeFile(file: File): Promise<void> {
  try {
    if (file.type === "application/pdf") {
      throw new Error(
        "this page can't open a PDF. Take a screenshot of the puzzle, and choose that",
      );
    } else if (file.type.startsWith("image/") || PICTURE_NAME.test(file.name)) {
      await takePicture(file, file.name);
    } else if (file.size > LARGEST_TEXT_BYTES) {
      throw new Error("it is no picture, and too large to be a puzzle's text");
    } else {
      await takeText(file, file.name);
    }
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    showFailure(`Can't read ${file.name}: ${message}`, message.includes("grid") ? PHOTO_TIPS : []);
  }
}

export async function takePicture(source: Blob | ImageBitmap, title: string): Promise<void> {
  const found = await whileBusy("Reading the grid…", scanner.scan(source));
  const open = async ({ stored }: Found, pictures: Promise<Pictures>): Promise<void> => {
    const id = await Session.create(stored, title);
    void putPictures(id, pictures);
    // Asks the browser not to clear the puzzles when it is short of room.
    void navigator.storage?.persist?.();
    openPuzzle(id);
  };
  const [only] = found;
  if (only && found.length === 1) return open(only, scanner.pictures(only.placement));
  const choices = found.map(async (grid, index) => {
    const pictures = scanner.pictures(grid.placement);
    const image = picture((await pictures).flat, `Grid ${index + 1}`);
    return button(image, () => void open(grid, pictures), { class: "choice" });
  });
  openSheet("Which grid?", element("div", { class: "choices" }, ...(await Promise.all(choices))));
}

/** Fails if the text holds no puzzle. Several puzzles all go on the list. */
export async function takeText(text: Blob, title: string): Promise<void> {
  const { games: found, errors } = await games.read(text);
  const [only] = found;
  if (!only) throw new Error(errors[0]);
  if (errors.length) notify(`Not all could be read: ${errors[0]}.`, { label: "OK" });
  if (found.length === 1) return openPuzzle(await Session.create(only, title));
  const created = found.map((stored, index) =>
    Session.create(stored, `${title}, puzzle ${index + 1}`),
  );
  await whileBusy("Adding the puzzles…", Promise.all(created));
  go("", true);
  notify(`Added ${found.length} puzzles.`);
}

/** A button that opens the photo library or the files, which needs no permission. */
export function fileButton(
  label: Node[] | string,
  className: string,
  attributes: Record<string, string> = {},
): HTMLElement {
  const input = element("input", { type: "file", class: "unseen", ...attributes });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) void takeFile(file);
  });
  return element("label", { class: `button ${className}` }, input, ...label);
}
