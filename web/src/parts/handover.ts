// Hands a file or a link to the user, or to another app.

import { button, element, picture } from "./dom";
import { notify } from "./notices";
import { openSheet } from "./sheet";

/** Long enough for any download to have started. */
const LINK_LIFE_MS = 60_000;

export function download(content: BlobPart, name: string, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

function shareButton(data: ShareData): HTMLElement | "" {
  // Closing the system's dialog counts as a failure, but is none.
  return navigator.canShare?.(data)
    ? button("Share", () => void navigator.share(data).catch(() => {}))
    : "";
}

export function offerLink(url: string): void {
  const field = element("input", { readonly: "", value: url, "aria-label": "Link" });
  const copy = async (): Promise<void> => {
    field.select();
    await navigator.clipboard.writeText(url);
    note.textContent = "Copied.";
  };
  const note = element(
    "p",
    { role: "status" },
    "The link holds the clues, your entries and the rules, but not the photo.",
  );
  const tryCopy = (): void =>
    void copy().catch(() => (note.textContent = "Copy the selected link by hand."));
  openSheet(
    "Share a link",
    note,
    field,
    element(
      "div",
      { class: "actions" },
      button("Copy", tryCopy, { class: "primary" }),
      shareButton({ url }),
    ),
  );
}

export function offerPicture(jpeg: Blob): void {
  const file = new File([jpeg], "sudoku-solution.jpg", { type: jpeg.type });
  const save = (): void => {
    download(file, file.name, file.type);
    notify("Saved the picture.");
  };
  const actions = element(
    "div",
    { class: "actions" },
    button("Save", save, { class: "primary" }),
    shareButton({ files: [file] }),
  );
  openSheet("On your photo", picture(jpeg, "Your photo, with the solution drawn in"), actions);
}
