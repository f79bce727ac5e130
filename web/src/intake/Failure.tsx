// Why something could not be read, with the ways on.

import { takeFiles } from ".";
import { fragment, go, openSheet } from "../app/navigation";
import { causeOf, sentence } from "../app/notices";
import type { Source } from "../engine/types";
import { FileButton } from "../parts/controls";
import { Crop } from "./Crop";

export function showFailure(error: unknown, picture?: Source): void {
  const mayCrop = picture && /found|no sudoku|killer|samurai/.test(causeOf(error));
  const isCamera = fragment.value === "#camera";
  openSheet(
    "That didn't work",
    <>
      <p>{sentence(error)}</p>
      <div class="actions">
        <FileButton class="primary" onFiles={takeFiles} accept={isCamera ? "image/*" : undefined}>
          Try another
        </FileButton>
        {mayCrop && (
          <button onClick={() => openSheet("Frame the grid", <Crop source={picture} />)}>
            Crop
          </button>
        )}
        <button onClick={() => go("#type")}>Type it</button>
      </div>
    </>,
  );
}
