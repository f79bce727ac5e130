// An open puzzle: the board, and below it whatever there is to say and to press.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { go, openSheet } from "../../app/navigation";
import { capitalised, notifyFailure } from "../../app/notices";
import { showsClashes } from "../../app/settings";
import { isWide } from "../../app/window";
import { news, scanned } from "../../intake/arriving";
import { Board } from "../../parts/Board";
import { IconButton, TopBar } from "../../parts/controls";
import { tagsIn } from "../../parts/Pointing";
import * as shelf from "../../storage/shelf";
import { Coach, wordsOf } from "./Coach";
import { Correcting } from "./Correcting";
import { useSurroundings } from "./following";
import { Menu } from "./Menu";
import { clock, Finished, Playing } from "./Playing";
import { Result } from "./Result";
import { Session } from "./session";
import { MOST_UNZOOMED, Table } from "./table";
import { useZoom } from "./zoom";

function Facts({ table: { session, goal } }: { table: Table }) {
  const { summary, isMending: isCorrecting } = session.kept.value;
  const facts = [
    summary.difficulty,
    ...summary.rules,
    isCorrecting ? "checking the clues" : goal.value === "play" && clock(session.seconds),
  ];
  return <>{capitalised(facts.filter(Boolean).join(" · "))}</>;
}

function panelOf({ isCorrecting, goal, session }: Table) {
  if (isCorrecting) return Correcting;
  if (goal.value !== "play") return Result;
  if (session.view.steps?.length) return Coach;
  return session.view.finished ? Finished : Playing;
}

function Puzzle({ table }: { table: Table }) {
  useSurroundings(table);
  const { session, showsPaper, isZoomed, isCorrecting } = table;
  const [{ view }, frame] = [session, useZoom(table)];
  const flat = table.pictures.value?.flat;
  const [Panel, hasPhotoBeside] = [panelOf(table), isWide.value && flat];
  const changed = news.value?.stored === session.kept.value.stored ? news.value.cells : undefined;
  const isInHand = Panel === Playing || Panel === Correcting;
  const kinds = [
    isCorrecting && "correcting",
    Panel === Finished && "finished",
    isZoomed.value && "zoomed",
    hasPhotoBeside && "with-photo",
  ];
  const index = session.help.value.screen ?? 0;
  const step = view.steps?.[index];
  const board = {
    view,
    step: index,
    beat: table.beat.value,
    tags: step && tagsIn(wordsOf(step, table.beat.value)),
    selected: isInHand && !table.correctsCages ? table.selected.value : undefined,
    chosen: table.correctsCages ? table.cage.value?.cells : changed,
    lit: Panel === Playing ? (table.holdsDigits && table.held.value) || table.square?.digit : null,
    showsClashes: showsClashes.value && Panel !== Result,
    onPress: isInHand ? table.pressCell.bind(table) : undefined,
  };
  return (
    <div class={["puzzle", ...kinds].filter(Boolean).join(" ")}>
      <TopBar title={session.kept.value.title} facts={<Facts table={table} />}>
        {view.screen.board.side > MOST_UNZOOMED && (
          <IconButton
            icon="zoom"
            label="Zoom"
            isOn={isZoomed.value}
            run={() => (isZoomed.value = !isZoomed.value)}
          />
        )}
        {flat && !hasPhotoBeside && Panel !== Result && (
          <IconButton
            icon="photo"
            label="My paper"
            isOn={showsPaper.value}
            run={() => (showsPaper.value = !showsPaper.value)}
          />
        )}
        {Panel === Playing && view.status === "unique" && (
          <button class="plain solve" onClick={() => (table.goal.value = "solve")}>
            Solve
          </button>
        )}
        <IconButton
          icon="more"
          label="More"
          run={() => openSheet("This puzzle", <Menu table={table} />)}
        />
      </TopBar>
      <div class="frame" {...frame}>
        <Board {...board} paper={showsPaper.value && !hasPhotoBeside ? flat : undefined} />
      </div>
      {hasPhotoBeside && (
        <div class="beside" aria-hidden="true">
          <Board {...board} paper={flat} isCopy />
        </div>
      )}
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
      const opened = new Table(await Session.open(id));
      if (scanned.peek() === id) opened.arrive();
      table.value = opened;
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
