import type { ComponentChildren } from "preact";
import { isWide } from "../../app/window";
import { inWords } from "../../parts/cells";
import { Picture, Piece } from "../../parts/Picture";
import { Overview } from "./Overview";
import type { Table } from "./table";

/** What there is to say, and beside it the selected cell's piece of the photo if that is wanted. */
export function Message(props: { table: Table; hasPiece?: boolean; children: ComponentChildren }) {
  const { pictures, selected, session } = props.table;
  // A missed clue may be anywhere, so the whole photo is needed to find it.
  const hasWhole =
    props.hasPiece &&
    pictures.value &&
    session.view.status === "multiple" &&
    !isWide.value &&
    !props.table.correctsCages;
  const hasPiece = props.hasPiece && pictures.value && !hasWhole;
  return (
    <div class="message">
      {props.table.isZoomed.value && !hasPiece && !hasWhole && <Overview table={props.table} />}
      {hasWhole && <Picture bytes={pictures.value?.flat} alt="Your photo of the grid" />}
      {hasPiece && (
        <Piece
          flat={pictures.value?.flat}
          cell={selected.value}
          side={session.view.screen.board.side}
        />
      )}
      <div class="words" role="status" tabIndex={0}>
        {props.children}
      </div>
    </div>
  );
}

export const paragraphs = (...texts: (string | null)[]) =>
  texts.map((text) => text && <p key={text}>{inWords(text)}</p>);
