// Playing on, with as much help as is asked for.

import { go } from "../../app/navigation";
import { sentence } from "../../app/notices";
import { Tool } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { Message, paragraphs } from "./Message";
import { Pad } from "./Pad";
import type { Table } from "./table";

export function clock(seconds: number): string {
  return new Date(seconds * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^(00:)?0?/, "");
}

export function Finished({ table }: { table: Table }) {
  const { seconds, kept, played } = table.session;
  const { hints = 0, summary } = kept.value;
  const figures = { Time: clock(seconds), Hints: hints, Level: summary.difficulty };
  return (
    <>
      <div class="finish" role="status">
        <h2>
          <Icon name="tick" />
          Finished. Well done!
        </h2>
        <dl>
          {Object.entries(figures).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div class="actions">
        <button disabled={!played.value.canUndoPlay} onClick={() => table.undo()}>
          Undo
        </button>
        <button class="primary" onClick={() => go("")}>
          Your puzzles
        </button>
      </div>
    </>
  );
}

function News({ table }: { table: Table }) {
  const { session, square } = table;
  const { status, unclear, screen } = session.view;
  const isUnclear = unclear.includes(table.selected.value);
  const isBlamed = square?.look === "wrong" && square.is_pictured;
  const advice = table.holdsDigits ? "Tap a digit, then its cells." : "Tap a cell, then a digit.";
  const cageFact = screen.cage_facts[square?.cage ?? -1];
  // What the reading changed is news only until play begins.
  const hasNews = screen.notes.length > 0 && !(cageFact && session.played.value.canUndoPlay);
  if (status !== "unique")
    return (
      <Message table={table}>
        <p>
          {sentence(screen.reason)}{" "}
          <button class="plain link" onClick={() => session.setCorrecting(true)}>
            Correct it
          </button>
        </p>
      </Message>
    );
  return (
    <Message table={table} hasPiece={isBlamed || square?.look === "doubtful"}>
      {paragraphs(screen.progress)}
      {isBlamed && <p class="quiet">If it was misread, tap the digit that you wrote.</p>}
      {isUnclear && (
        <p>
          <strong>What did you write in this cell?</strong>
        </p>
      )}
      {!screen.progress &&
        !isUnclear &&
        (hasNews ? (
          paragraphs(...screen.notes)
        ) : (
          <p class="quiet">{cageFact ?? `${screen.remaining} to go. ${advice}`}</p>
        ))}
    </Message>
  );
}

export function Playing({ table }: { table: Table }) {
  const { session, isPencil } = table;
  const { canUndoPlay, canRedo } = session.played.value;
  return (
    <>
      <News table={table} />
      <div class="tools">
        <Tool icon="undo" label="Undo" repeats isDisabled={!canUndoPlay} run={() => table.undo()} />
        <Tool icon="redo" label="Redo" repeats isDisabled={!canRedo} run={() => table.redo()} />
        <Tool
          icon="pencil"
          label="Pencil"
          isOn={isPencil.value}
          run={() => (isPencil.value = !isPencil.value)}
        />
        <Tool icon="marks" label="Mark all" run={() => session.edit({ edit: "mark-all" })} />
        <Tool icon="tick" label="Check" run={() => session.ask({ check: true })} />
        <Tool icon="hint" label="Hint" run={() => session.ask({ hint: "where" })} />
      </div>
      <Pad table={table} />
    </>
  );
}
