// An open puzzle: the board, and below it whatever there is to say and to press.

import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { go, openSheet } from "../../app/navigation";
import { capitalised, notify, notifyFailure } from "../../app/notices";
import { showsClashes } from "../../app/settings";
import { news } from "../../intake/arriving";
import { Board } from "../../parts/Board";
import { IconButton, TopBar } from "../../parts/controls";
import * as shelf from "../../storage/shelf";
import { Coach } from "./Coach";
import { press } from "./keys";
import { Mending } from "./Mending";
import { Menu } from "./Menu";
import { clock, Finished, Playing } from "./Playing";
import { Session } from "./session";
import { MOST_UNZOOMED, Table } from "./table";
import { useZoom } from "./zoom";

/** Keeps the table in step with time, keys, the library's questions and other tabs. */
function useSurroundings(table: Table): void {
  const { session } = table;
  useEffect(() => {
    const tick = (): void => {
      if (!document.hidden && !table.isMending && !session.view.finished)
        session.unsavedSeconds.value += 1;
    };
    const [timer, leaving] = [setInterval(tick, 1000), new AbortController()];
    addEventListener("keydown", (event) => press(event, table) && event.preventDefault(), leaving);
    document.addEventListener("visibilitychange", () => session.saveTime(), leaving);
    const stopFollowing = session.played.subscribe(({ view }) => {
      const asked = view.question?.cell;
      const cell = asked ?? view.mistakes?.[0] ?? view.lost_marks?.[0];
      const unclear =
        session.help.peek().hint && view.steps?.length === 0 ? view.unclear[0] : undefined;
      table.select(cell ?? unclear ?? table.selected.peek());
      table.beat.value = 0;
      table.cage.value = null;
      const cage = view.question?.about === "cage" ? view.question.cell : null;
      if (view.status === "uncertain") table.isCaging.value = cage !== null;
      if (cage) table.takeCage(cage);
    });
    return () => {
      clearInterval(timer);
      leaving.abort();
      stopFollowing();
      session.saveTime();
    };
  }, [table]);
  useSignalEffect(() => {
    if (shelf.changedElsewhere.value?.id === session.kept.peek().id) session.refresh();
  });
  // A new photo may arrive while its game is open.
  useSignalEffect(() => {
    if (news.value) session.refresh();
  });
  useSignalEffect(() => {
    if (!session.isDeleted.value) return;
    notify("That puzzle was deleted in another tab.");
    go("");
  });
}

function Facts({ session }: { session: Session }) {
  const { summary, isMending } = session.kept.value;
  const facts = [
    summary.difficulty,
    ...summary.rules,
    isMending ? "checking the clues" : clock(session.seconds),
  ];
  return <>{capitalised(facts.filter(Boolean).join(" · "))}</>;
}

function Puzzle({ table }: { table: Table }) {
  useSurroundings(table);
  const { session, showsPaper, isZoomed, isMending } = table;
  const [{ view, isCovered }, frame] = [session, useZoom(table)];
  const flat = table.pictures.value?.flat;
  const Panel = isMending ? Mending : isCovered ? Coach : view.finished ? Finished : Playing;
  const changed = news.value?.stored === session.kept.value.stored ? news.value.cells : undefined;
  const isInHand = Panel === Playing || Panel === Mending;
  const kinds = [
    isMending && "mending",
    Panel === Finished && "finished",
    isZoomed.value && "zoomed",
  ];
  return (
    <div class={["puzzle", ...kinds].filter(Boolean).join(" ")}>
      <TopBar title={session.kept.value.title} facts={<Facts session={session} />}>
        {view.screen.board.side > MOST_UNZOOMED && (
          <IconButton
            icon="zoom"
            label="Zoom"
            isOn={isZoomed.value}
            run={() => (isZoomed.value = !isZoomed.value)}
          />
        )}
        {flat && (
          <IconButton
            icon="photo"
            label="My paper"
            isOn={showsPaper.value}
            run={() => (showsPaper.value = !showsPaper.value)}
          />
        )}
        <IconButton
          icon="more"
          label="More"
          run={() => openSheet("This puzzle", <Menu table={table} />)}
        />
      </TopBar>
      <div class="frame" {...frame}>
        <Board
          view={view}
          step={session.help.value.screen ?? 0}
          beat={table.beat.value}
          selected={isInHand && !table.mendsCages ? table.selected.value : undefined}
          chosen={table.mendsCages ? table.cage.value?.cells : changed}
          lit={
            Panel === Playing
              ? (table.holdsDigits && table.held.value) || table.square?.digit
              : null
          }
          showsClashes={showsClashes.value}
          paper={showsPaper.value ? flat : undefined}
          onPress={isInHand ? (cell, isLong) => table.pressCell(cell, isLong) : undefined}
        />
      </div>
      <div class="panel">
        <Panel table={table} />
      </div>
    </div>
  );
}

export function PuzzleScreen({ id }: { id: string }) {
  const table = useSignal<Table | null>(null);
  useEffect(() => {
    let isLeft = false;
    const open = async (): Promise<void> => {
      const opened = (table.value = new Table(await Session.open(id)));
      opened.pictures.value = await shelf.getPictures(id);
    };
    open().catch((error: unknown) => {
      notifyFailure(error);
      if (!isLeft) go("");
    });
    return () => void (isLeft = true);
  }, [id]);
  return table.value && <Puzzle table={table.value} />;
}
