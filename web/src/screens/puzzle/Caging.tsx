// Saying what one cage of a killer is: its cells by touch, and its sum by a pad of its own.

import { Icon } from "../../parts/Icon";
import { Message } from "./Message";
import type { CageDraft, Table } from "./table";

const KEYS = [..."1234567890"];

function Words({ table, draft }: { table: Table; draft: CageDraft | null }) {
  const { question } = table.session.view;
  if (!draft) return <p class="quiet">Tap a cage to change it, or a cell to start one.</p>;
  const cells = draft.cells.length === 1 ? "1 cell" : `${draft.cells.length} cells`;
  return (
    <>
      <h2>{question?.about === "cage" ? question.text : "Which cells, and what sum?"}</h2>
      <p>
        <b>
          {draft.sum || "No sum"} in {cells}.
        </b>{" "}
        <span class="quiet">Tap cells to add or remove them.</span>
      </p>
    </>
  );
}

export function Caging({ table }: { table: Table }) {
  const draft = table.cage.value;
  return (
    <>
      <Message table={table} hasPiece={draft !== null}>
        <Words table={table} draft={draft} />
      </Message>
      <div class="actions answers">
        <button onClick={() => (table.isCaging.value = false)}>Digits</button>
        <button disabled={!draft} onClick={() => (table.cage.value = null)}>
          Another cage
        </button>
        <button class="primary" disabled={!draft} onClick={() => table.keepCage()}>
          Save cage
        </button>
      </div>
      <div class="pad" style={{ "--keys": KEYS.length + 1 }} role="group" aria-label="Sum">
        {KEYS.map((key) => (
          <button key={key} data-repeats disabled={!draft} onClick={() => table.write(key)}>
            <b>{key}</b>
          </button>
        ))}
        <button
          class="erase"
          aria-label="No sum"
          disabled={!draft}
          onClick={() => table.typeSum("")}
        >
          <Icon name="erase" />
        </button>
      </div>
    </>
  );
}
