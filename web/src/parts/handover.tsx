// Hands a file or a link to the user, or to another app.

import { useSignal } from "@preact/signals";
import { Picture } from "./Picture";

/** Long enough for any download to have started. */
const LINK_LIFE_MS = 60_000;

/** A title, as far as every system allows it in the name of a file. */
export const fileName = (title: string): string =>
  title.replace(/[^\p{L}\p{M}\p{N}()]+/gu, " ").trim() || "Sudoku";

export function download(content: BlobPart, name: string, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

function ShareButton(data: ShareData) {
  // Closing the system's dialog counts as a failure, but is none.
  const share = (): void => void navigator.share(data).catch(() => {});
  return navigator.canShare?.(data) ? <button onClick={share}>Share</button> : null;
}

export function LinkOffer({ fragment, holds }: { fragment: string; holds: string }) {
  const [url, note] = [new URL(fragment, location.href).href, useSignal(holds)];
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(url);
    note.value = "Copied.";
  };
  return (
    <>
      <p role="status">{note}</p>
      <input
        readOnly
        value={url}
        aria-label="Link"
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="actions">
        <button
          class="primary"
          onClick={() => copy().catch(() => (note.value = "Copy the link by hand."))}
        >
          Copy
        </button>
        <ShareButton url={url} />
      </div>
    </>
  );
}

export function PictureOffer({ jpeg, name }: { jpeg: Blob; name: string }) {
  const file = new File([jpeg], name, { type: jpeg.type });
  return (
    <>
      <Picture bytes={jpeg} alt="Your photo, with the solution drawn in" />
      <div class="actions">
        <button class="primary" onClick={() => download(file, file.name, file.type)}>
          Save
        </button>
        <ShareButton files={[file]} />
      </div>
    </>
  );
}
