// The kept puzzles, and what can be done with them unopened.

import { signal, useSignal, useSignalEffect } from "@preact/signals";
import { closeSheet, go, openSheet } from "../app/navigation";
import { capitalised, notify, notifyFailure } from "../app/notices";
import { games } from "../engine";
import { takeFiles } from "../intake";
import { FileButton, IconButton, Option, Switch } from "../parts/controls";
import { download } from "../parts/handover";
import { Thumbnail } from "../parts/Thumbnail";
import { backup } from "../storage/backup";
import { noteTime } from "../storage/clock";
import { after, type Kept, newId, stateOf } from "../storage/kept";
import * as shelf from "../storage/shelf";
import { Printing } from "./Printing";

/** From so many puzzles on, the shelf can be searched. */
const MANY = 8;

// These outlive the screen, so that Back returns to the same list at once.
const all = signal<Kept[] | null>(null);
const search = signal("");
const hidesFinished = signal(false);

function Rename({ id, title }: Kept) {
  const name = useSignal(title);
  const rename = (event: Event): void => {
    event.preventDefault();
    void shelf.change(id, (kept) => ({
      ...kept,
      title: name.value.trim() || title,
      renamed: Date.now(),
    }));
    closeSheet();
  };
  return (
    <form class="actions" onSubmit={rename}>
      <input
        aria-label="Title"
        maxLength={80}
        value={name}
        onInput={(event) => (name.value = event.currentTarget.value)}
      />
      <button>Rename</button>
    </form>
  );
}

async function restart({ id }: Kept): Promise<void> {
  await shelf.change(id, async (kept) => {
    const played = await games.play(
      kept.stored,
      { edits: [{ edit: "restart" }] },
      { difficulty: true },
    );
    noteTime(kept, 0);
    return after({ ...kept, seconds: 0, hints: 0 }, played);
  });
  go(`#puzzle=${id}`);
}

async function remove(id: string): Promise<void> {
  // Another tab may have played on since the row was drawn.
  const [kept, pictures] = await Promise.all([shelf.get(id), shelf.getPictures(id)]);
  if (!kept) return;
  await shelf.remove(id);
  const putBack = async (): Promise<void> => {
    // A restore may have brought that id back meanwhile.
    const own = (await shelf.get(id)) ? { ...kept, id: newId(), origin: kept.origin ?? id } : kept;
    await shelf.add(own);
    await shelf.putPictures(own.id, Promise.resolve(pictures));
  };
  notify(`Deleted ${kept.title}.`, { label: "Undo", run: () => putBack().catch(notifyFailure) });
}

function factsOf(kept: Kept): string {
  const { difficulty, rules } = kept.summary;
  return capitalised([difficulty, ...rules, stateOf(kept)].filter(Boolean).join(" · "));
}

function isWanted(kept: Kept): boolean {
  const text = `${kept.title} ${factsOf(kept)}`.toLowerCase();
  const words = search.value.toLowerCase().split(" ");
  return (
    words.every((word) => text.includes(word)) && !(hidesFinished.value && kept.summary.isFinished)
  );
}

function Row(kept: Kept) {
  const { isFinished, shape } = kept.summary;
  const choices = (
    <>
      <Rename {...kept} />
      <Option
        label="Restart"
        detail="Erases your entries and marks"
        run={() => restart(kept).catch(notifyFailure)}
      />
      <Option label="Delete" detail="With its photo and your entries" run={() => remove(kept.id)} />
    </>
  );
  return (
    <li>
      <button class="plain open" onClick={() => go(`#puzzle=${kept.id}`)}>
        <Thumbnail cells={shape} />
        <span>
          <strong>{kept.title}</strong>{" "}
          <small class={isFinished ? "good" : ""}>{factsOf(kept)}</small>
        </span>
      </button>
      <IconButton
        icon="more"
        label={`More for ${kept.title}`}
        run={() => openSheet(kept.title, choices)}
      />
    </li>
  );
}

async function saveBackup(): Promise<void> {
  download(await backup(), `sudoku-scan-backup-${new Date().toISOString().slice(0, 10)}.zip`);
}

async function exportClues(): Promise<void> {
  const { text, leftOut } = await games.collect(
    (await shelf.list()).toReversed().map(({ stored }) => stored),
  );
  if (text) download(text, "puzzles.sdm");
  const lost = leftOut
    ? ` It takes only classic puzzles with one solution, so ${leftOut} had to be left out.`
    : "";
  notify(`That file holds just the clues.${lost} A backup holds everything.`);
}

function Keeping() {
  return (
    <>
      <Option
        label="Save a backup"
        detail="Every puzzle with its entries, marks, undo and photo"
        run={() => saveBackup().catch(notifyFailure)}
      />
      <Option
        label="Export the clues"
        detail="Classic puzzles without your work, for other apps"
        run={() => exportClues().catch(notifyFailure)}
      />
      <FileButton accept=".zip" onFiles={takeFiles}>
        Restore a backup
      </FileButton>
    </>
  );
}

export function Shelf() {
  useSignalEffect(() => {
    const asked = shelf.changes.value;
    void shelf.list().then((listed) => asked === shelf.changes.peek() && (all.value = listed));
  });
  const count = all.value?.length ?? 0;
  const shown = count < MANY ? all.value : all.value?.filter(isWanted);
  return (
    <section class="shelf">
      <div class="bar">
        <h2>Your puzzles</h2>
        {shown && shown.length > 0 && (
          <button
            class="plain"
            onClick={() => openSheet("Print a booklet", <Printing all={shown} />)}
          >
            Print
          </button>
        )}
        <button class="plain" onClick={() => openSheet("Backup", <Keeping />)}>
          Backup
        </button>
      </div>
      {all.value?.length === 0 && (
        <p class="quiet">Puzzles that you scan are kept here, on this device.</p>
      )}
      {count > 0 && shelf.mayBeCleared.value && (
        <p class="quiet">
          <small>
            This browser may clear your puzzles after a week without use, so save a backup now and
            then. Adding the page to your home screen prevents that. On an iPhone it then starts
            empty: save a backup first, and restore it there.
          </small>
        </p>
      )}
      {count >= MANY && (
        <div class="finding">
          <input
            type="search"
            aria-label="Search your puzzles"
            placeholder="Search"
            value={search}
            onInput={(event) => (search.value = event.currentTarget.value)}
          />
          <Switch label="Unfinished" isOn={hidesFinished} />
        </div>
      )}
      {count > 0 && shown?.length === 0 && <p class="quiet">No puzzle matches.</p>}
      <ul>
        {shown?.map((kept) => (
          <Row key={kept.id} {...kept} />
        ))}
      </ul>
    </section>
  );
}
