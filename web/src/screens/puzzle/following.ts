// Keeps the table in step with time, keys, the library's questions, new photos and other tabs.

import { untracked, useComputed, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { go } from "../../app/navigation";
import { notify, notifyFailure } from "../../app/notices";
import type { Cell, View } from "../../engine/types";
import { news, scanned } from "../../intake/arriving";
import { placeOf } from "../../parts/cells";
import * as shelf from "../../storage/shelf";
import { finishCorrecting } from "./Correcting";
import { press } from "./keys";
import type { Table } from "./table";

/** Where a turn has written, unless that includes the selected cell or is all over the board. */
function changedCell(before: View, after: View, selected: Cell): Cell | undefined {
  const { side, squares } = after.screen.board;
  const cells = squares.map(({ cell }) => cell);
  const isEntered = (cell: Cell): boolean => {
    const [row, column] = placeOf(cell);
    return (
      before.entries[(row - 1) * side + column - 1] !== after.entries[(row - 1) * side + column - 1]
    );
  };
  const entered = cells.filter(isEntered);
  const changed =
    entered.length > 0 ? entered : cells.filter((cell) => before.marks[cell] !== after.marks[cell]);
  const struck = before.steps?.[0]?.eliminated[0]?.cell;
  if (struck && changed.includes(struck)) return struck;
  return changed.includes(selected) || changed.length > side ? undefined : changed[0];
}

function useTurns(table: Table): void {
  const { session } = table;
  useEffect(() => {
    let before = session.view;
    return session.played.subscribe(({ view }) => {
      const asked = view.question?.cell ?? view.mistakes?.[0] ?? view.lost_marks?.[0];
      const unclear =
        session.help.peek().hint && view.steps?.length === 0 ? view.unclear[0] : undefined;
      const changed = session.isTurnUnseen
        ? changedCell(before, view, table.selected.peek())
        : undefined;
      table.select(asked ?? unclear ?? changed ?? table.selected.peek());
      before = view;
      table.beat.value = 0;
      table.cage.value = null;
      const cage = view.question?.about === "cage" ? view.question.cell : null;
      if (view.status === "uncertain") table.isCaging.value = cage !== null;
      if (cage) table.takeCage(cage);
    });
  }, [table]);
}

function useClockAndKeys(table: Table): void {
  const { session } = table;
  useEffect(() => {
    const tick = (): void => {
      if (!document.hidden && !table.isCorrecting && table.isWritable)
        session.unsavedSeconds.value += 1;
    };
    const [timer, leaving] = [setInterval(tick, 1000), new AbortController()];
    addEventListener("keydown", (event) => press(event, table) && event.preventDefault(), leaving);
    document.addEventListener("visibilitychange", () => session.saveTime(), leaving);
    return () => {
      clearInterval(timer);
      leaving.abort();
      session.saveTime();
    };
  }, [table]);
}

function useGoal(table: Table): void {
  const { session, goal } = table;
  const isCorrecting = useComputed(() => table.isCorrecting);
  useSignalEffect(() => {
    if (scanned.value !== session.kept.peek().id) return;
    scanned.value = null;
    table.arrive();
  });
  useSignalEffect(() => {
    if (table.isOnItsWay.value && session.view.status === "unique")
      if (table.isCorrecting) untracked(() => finishCorrecting(table).catch(notifyFailure));
      else table.isOnItsWay.value = false;
  });
  useSignalEffect(() => {
    const isWriting = goal.value === "play" || isCorrecting.value;
    table.showsPaper.value = !isWriting;
    if (isWriting) session.hideSolutionAndCheck();
  });
  useSignalEffect(() => {
    const [solution, check] = [goal.value === "solve", goal.value === "check"];
    const help = session.help.value;
    const isShown =
      Boolean(help.solution) === solution && Boolean(help.check) === check && !help.hint;
    if (goal.value !== "play" && !isCorrecting.value && !isShown) session.ask({ solution, check });
  });
}

export function useSurroundings(table: Table): void {
  const { session } = table;
  useTurns(table);
  useClockAndKeys(table);
  useGoal(table);
  useSignalEffect(() => {
    if (shelf.changedElsewhere.value?.id === session.kept.peek().id) session.refresh();
  });
  // A new photo may arrive while its game is open.
  useSignalEffect(() => {
    if (!news.value) return;
    session.refresh();
    void shelf.getPictures(session.kept.peek().id).then((own) => (table.pictures.value = own));
  });
  useSignalEffect(() => {
    if (!session.isDeleted.value) return;
    notify("That puzzle was deleted in another tab.");
    go("");
  });
}
