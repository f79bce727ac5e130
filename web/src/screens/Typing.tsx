// A puzzle from the keyboard: as text, or cell by cell.

import { cancelJob } from "../app/jobs";
import { openSheet } from "../app/navigation";
import { draft, takeText } from "../intake";
import { Option, TopBar } from "../parts/controls";

const SIDES = [4, 6, 8, 10, 12, 16];

function EmptyGrids() {
  const start = (shape: string, cells: string) => () => takeText(`#givens=${cells}&shape=${shape}`);
  return (
    <>
      {SIDES.map((side) => (
        <Option
          key={side}
          label={`${side} × ${side}`}
          run={start(`${side}x${side}`, ".".repeat(side * side))}
        />
      ))}
      <Option
        label="Samurai"
        detail="Five overlapping grids"
        run={start("samurai", ".".repeat(21 * 21))}
      />
    </>
  );
}

export function Typing() {
  const edit = (text: string): void => {
    cancelJob();
    draft.value = { text, fault: "" };
  };
  return (
    <div class="typing">
      <TopBar title="Type or paste" />
      <label for="text">
        Type the rows, with a dot or 0 for an empty cell. Or paste a link from a sudoku site.
      </label>
      <textarea
        id="text"
        spellcheck={false}
        autocapitalize="off"
        aria-describedby="fault"
        value={draft.value.text}
        onInput={(event) => edit(event.currentTarget.value)}
      />
      <p id="fault" class="fault" role="alert">
        {draft.value.fault}
      </p>
      <div class="actions">
        <button onClick={() => takeText(`#givens=${"0".repeat(81)}`)}>Empty grid</button>
        <button onClick={() => openSheet("An empty grid", <EmptyGrids />)}>Other size</button>
        <button class="primary" onClick={() => takeText(draft.value.text)}>
          Read it
        </button>
      </div>
    </div>
  );
}
