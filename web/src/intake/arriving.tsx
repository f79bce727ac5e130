// Shelves what was read, says what became of it, and opens it.

import { signal } from "@preact/signals";
import type { Wait } from "../app/jobs";
import { go, openSheet } from "../app/navigation";
import { notify, notifyFailure, warn } from "../app/notices";
import { games, NO_TURN } from "../engine";
import type { Cell } from "../engine/types";
import { Thumbnail } from "../parts/Thumbnail";
import { type Arrival, continueWithPhoto, shelve, type Shelved } from "../storage/adding";
import { type Kept, stateOf } from "../storage/kept";
import * as shelf from "../storage/shelf";

/** The cells that a new photo has changed, which are lit for as long as the game stays so. */
export const news = signal<{ stored: string; cells: Cell[] } | null>(null);

const counted = (count: number, one: string, many: string): string =>
  count === 1 ? `1 ${one}` : `${count} ${many}`;

/** It shows no digit, since either game may be solved. */
function TwoGames({ own, other }: { own: Kept; other: Kept }) {
  const choice = (label: string, kept: Kept) => (
    <button class="game" onClick={() => go(`#puzzle=${kept.id}`)}>
      <Thumbnail cells={kept.summary.shape} />
      <strong>{label}</strong> <small>{stateOf(kept)}</small>
    </button>
  );
  return (
    <>
      <p>You already have a game of this puzzle. Both are on your shelf.</p>
      <div class="two-games">
        {choice("My game", own)}
        {choice("The new one", other)}
      </div>
    </>
  );
}

function show({ kept, beside, changed }: Shelved): void {
  if (beside) {
    go("");
    return openSheet("Which game?", <TwoGames own={beside} other={kept} />);
  }
  if (changed) {
    news.value = { stored: kept.stored, cells: changed };
    const cells = counted(changed.length, "cell", "cells");
    notify(
      changed.length > 0
        ? `The new photo changed ${cells}. Undo takes that back.`
        : "Nothing has changed on paper, so your game goes on.",
    );
  }
  go(`#puzzle=${kept.id}`);
}

/** `damaged` names the games that could not be read. */
export async function open(arrivals: Arrival[], wait: Wait, damaged: string[] = []): Promise<void> {
  const all = await wait(shelve(arrivals));
  if (all[0] && all.length === 1 && arrivals[0]?.from !== "backup") return show(all[0]);
  const ids = [...new Set(all.map(({ kept }) => kept.id))];
  const stored = (await wait(Promise.all(ids.map(shelf.isStored)))).filter(Boolean).length;
  const doubled = all.filter(({ beside }) => beside).length;
  const isWhole = stored === ids.length;
  const sentences = [
    isWhole
      ? `${counted(stored, "puzzle is", "puzzles are")} on your shelf.`
      : `Only ${stored} of ${ids.length} could be stored, since storage is full or blocked. The rest last only in this tab.`,
    doubled > 0 && `${counted(doubled, "differs", "differ")} from your own game, so both are kept.`,
    damaged.length > 0 &&
      `Damaged, and left out: ${damaged.slice(0, 3).join("; ")}${damaged.length > 3 ? `, and ${damaged.length - 3} more` : ""}.`,
  ];
  (isWhole ? notify : warn)(sentences.filter(Boolean).join(" "));
  go("");
}

/** A photo that needed answers may only then turn out to show a game that is on the shelf. */
export async function joinEarlierGame(kept: Kept): Promise<void> {
  const [{ wasPlayed }, pictures] = await Promise.all([
    games.play(kept.stored, NO_TURN, {}),
    shelf.getPictures(kept.id),
  ]);
  if (wasPlayed || !pictures || kept.seconds || kept.renamed) return;
  const arrival: Arrival = { kept, from: "photo", pictures: Promise.resolve(pictures) };
  const joined = await continueWithPhoto(arrival, await shelf.list()).catch(notifyFailure);
  if (!joined) return;
  await shelf.remove(kept.id);
  show(joined);
}
