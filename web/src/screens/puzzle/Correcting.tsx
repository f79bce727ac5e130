// Settling what the puzzle is: one question at a time while cells are in doubt, and the rules.

import { openSheet } from "../../app/navigation";
import { notifyFailure, sentence } from "../../app/notices";
import type { Edit } from "../../engine/types";
import { takeFiles } from "../../intake";
import { joinEarlierGame } from "../../intake/arriving";
import { beside } from "../../parts/cells";
import { FileButton, Tool } from "../../parts/controls";
import { Caging } from "./Caging";
import { Message, paragraphs } from "./Message";
import { Pad } from "./Pad";
import { BLANK, type Table } from "./table";

const RULES: Record<string, string> = {
  diagonal: "Diagonal: both long diagonals hold every digit",
  hyper: "Hyper: four shaded windows hold every digit",
  jigsaw: "Jigsaw: irregular regions replace the boxes",
};
const SIDES: [string, string, [number, number]][] = [
  ["←", "on the left", [0, -1]],
  ["↑", "above", [-1, 0]],
  ["↓", "below", [1, 0]],
  ["→", "on the right", [0, 1]],
];

function Rules({ table }: { table: Table }) {
  const { rules, screen } = table.session.view;
  const toggle = (name: string): void => {
    const isAdded = !rules.includes(name);
    const names = isAdded ? [...rules, name] : rules.filter((other) => other !== name);
    // Without a photo to read regions from, a jigsaw starts from the boxes.
    const needsRegions = name === "jigsaw" && isAdded && !table.pictures.value;
    const regions: Edit[] = needsRegions ? [{ edit: "join", cell: "r1c1", other: "r1c1" }] : [];
    table.session.edit(...regions, { edit: "rules", rules: names.join(",") || "classic" });
  };
  const names = screen.possible_rules.filter((name) => name in RULES);
  if (names.length === 0) return <p>This shape has no further rules.</p>;
  return (
    <>
      {names.map((name) => (
        <label key={name} class="check">
          {RULES[name]}
          <input type="checkbox" checked={rules.includes(name)} onChange={() => toggle(name)} />
        </label>
      ))}
    </>
  );
}

function Verdict({ table }: { table: Table }) {
  const { status, screen, question, suggested_rules: offered } = table.session.view;
  const need = screen.asks_for_region
    ? "Which region is this cell in?"
    : "Please compare every cell";
  if (status === "uncertain")
    return (
      <>
        <h2>{question?.text ?? need}</h2>
        <p class="quiet">
          {sentence(screen.reason)}{" "}
          {table.pictures.value && screen.retake && (
            <FileButton class="plain link" accept="image/*" onFiles={takeFiles}>
              Add a photo
            </FileButton>
          )}
        </p>
      </>
    );
  if (status === "multiple" && table.isQuiet.value)
    return <p class="quiet">Tap a cell, then its clue.</p>;
  return (
    <>
      <p class={status === "unique" ? "good" : "fault"}>{sentence(screen.reason)}</p>
      {offered ? (
        <button
          class="primary offer"
          onClick={() => table.session.edit({ edit: "rules", rules: offered.join(",") })}
        >
          Use {offered.join(" and ")} rules, which give one solution
        </button>
      ) : (
        paragraphs(...screen.leads, ...screen.notes)
      )}
    </>
  );
}

function Choices({ table }: { table: Table }) {
  return (
    <div class="actions answers">
      {table.session.view.screen.choices.map(({ label, edit }) => (
        <button key={label} class="primary" onClick={() => table.session.edit(edit)}>
          {label}
        </button>
      ))}
    </div>
  );
}

function Answers({ table }: { table: Table }) {
  const { session, square, selected } = table;
  const { rules, status, screen, question } = session.view;
  const digit = square?.digit;
  const role = (label: string, isEntry: boolean) => {
    const choose = (): void => {
      table.saidIsEntry.value = isEntry;
      if (digit && status !== "uncertain") table.write(digit);
    };
    return (
      <button aria-pressed={table.isEntry === isEntry} onClick={choose}>
        {label}
      </button>
    );
  };
  const join = ([arrow, side, step]: (typeof SIDES)[number]) => {
    const [cell, other] = [selected.value, beside(selected.value, step)];
    return (
      <button
        key={side}
        aria-label={`Join the region ${side}`}
        disabled={!table.squareAt(other)}
        onClick={() => session.edit({ edit: "join", cell, other })}
      >
        {arrow}
      </button>
    );
  };
  const isAsked = status === "uncertain" && !screen.asks_for_region;
  const mayHaveCages = screen.possible_rules.includes("killer") && !rules.includes("jigsaw");
  return (
    <div class="actions answers">
      <div class="switch" role="group" aria-label="This cell holds">
        {role("Clue", false)}
        {role("My entry", true)}
        {mayHaveCages && (!isAsked || question?.about === "cage") && (
          <button onClick={() => (table.isCaging.value = true)}>Cages</button>
        )}
      </div>
      {rules.includes("jigsaw") && !isAsked && (
        <div class="switch" role="group" aria-label="Join a region">
          {SIDES.map(join)}
        </div>
      )}
      {isAsked && digit && !screen.unseen.includes(selected.value) && (
        <button class="primary" onClick={() => table.write(digit)}>
          It is {digit}
        </button>
      )}
      {isAsked && <button onClick={() => table.write(BLANK)}>Empty</button>}
    </div>
  );
}

/** A cage that is still in hand is saved first, and may leave more to correct. */
export async function finishCorrecting(table: Table): Promise<void> {
  const { session } = table;
  table.isOnItsWay.value = false;
  if (table.hasUnsavedCage) table.keepCage();
  await session.settled();
  if (session.view.status !== "unique" || table.hasUnsavedCage) return;
  await session.setCorrecting(false);
  await joinEarlierGame(session.kept.value);
}

export function Correcting({ table }: { table: Table }) {
  const { session } = table;
  const { canUndo, canRedo, view } = session.played.value;
  const { question, screen } = view;
  const isAtQuestion = [null, table.selected.value].includes(question?.cell ?? null);
  const hasChoices = screen.choices.length > 0 && question?.about !== "cage" && isAtQuestion;
  const hasUnseen = screen.unseen.some((cell) => view.uncertain.includes(cell));
  return (
    <>
      {table.correctsCages ? (
        <Caging table={table} />
      ) : (
        <>
          <Message table={table} hasPiece>
            <Verdict table={table} />
          </Message>
          {hasChoices ? <Choices table={table} /> : <Answers table={table} />}
          <Pad table={table} />
        </>
      )}
      <div class="tools inline">
        <Tool icon="undo" label="Undo" repeats isDisabled={!canUndo} run={() => table.undo()} />
        <Tool icon="redo" label="Redo" repeats isDisabled={!canRedo} run={() => table.redo()} />
        <Tool icon="grid" label="Rules" run={() => openSheet("Rules", <Rules table={table} />)} />
        {view.status === "uncertain" ? (
          <Tool
            icon="tick"
            label="All right"
            isDisabled={hasUnseen}
            run={() => session.edit({ edit: "confirm" })}
          />
        ) : view.status === "unique" ? (
          <button class="primary" onClick={() => finishCorrecting(table).catch(notifyFailure)}>
            {table.goal.value === "play" ? "Play" : "Done"}
          </button>
        ) : (
          <Tool
            icon="tick"
            label="Check"
            isDisabled={!table.isQuiet.value}
            run={() => (table.isQuiet.value = table.isCaging.value = false)}
          />
        )}
      </div>
    </>
  );
}
