// Shelves what was read, says what became of it, and opens it.

import { signal } from "@preact/signals";
import type { Wait } from "../app/jobs";
import { go, openSheet } from "../app/navigation";
import { counted, notify, notifyFailure, warn } from "../app/notices";
import { games, NO_TURN } from "../engine";
import type { Cell } from "../engine/types";
import { Thumbnail } from "../parts/Thumbnail";
import { type Arrival, continueWithPhoto, shelve, type Shelved } from "../storage/adding";
import { type Kept, stateOf } from "../storage/kept";
import * as shelf from "../storage/shelf";
import type { Contents } from "./reading";

/** The cells that a new photo has changed, which are lit for as long as the game stays so. */
export const news = signal<{ stored: string; cells: Cell[] } | null>(null);

/** The game that has just come from a picture, until its screen has noticed. */
export const scanned = signal<string | null>(null);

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

function show({ kept, beside, changed, isCombined }: Shelved, from: Arrival["from"]): void {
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
  if (isCombined) {
    news.value = { stored: kept.stored, cells: [] };
    notify("This puzzle is now read from both of your photos.");
  }
  if (from === "photo") scanned.value = kept.id;
  go(`#puzzle=${kept.id}`);
}

export async function open({ arrivals, remarks }: Contents, wait: Wait): Promise<void> {
  const [all, from] = [await wait(shelve(arrivals)), arrivals[0]?.from];
  if (all[0] && all.length === 1 && from && from !== "backup") {
    show(all[0], from);
    return remarks.length > 0 ? notify(remarks.join(" ")) : undefined;
  }
  const ids = [...new Set(all.map(({ kept }) => kept.id))];
  const stored = (await wait(Promise.all(ids.map(shelf.isStored)))).filter(Boolean).length;
  const doubled = all.filter(({ beside }) => beside).length;
  const isWhole = stored === ids.length;
  const sentences = [
    isWhole
      ? `${counted(stored, "puzzle is", "puzzles are")} on your shelf.`
      : `Only ${stored} of ${ids.length} could be stored, since storage is full or blocked. The others are lost when you close this tab.`,
    doubled > 0 && `${counted(doubled, "differs", "differ")} from your own game, so both are kept.`,
    ...remarks,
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
  show(joined, "photo");
}
