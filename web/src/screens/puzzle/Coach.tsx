// A hint or an explanation. While it shows, there is no pad.

import { useSignal } from "@preact/signals";
import { closeSheet, openSheet } from "../../app/navigation";
import { capitalised, notifyFailure } from "../../app/notices";
import { games } from "../../engine";
import type { HintLevel, Step, View } from "../../engine/types";
import { Board } from "../../parts/Board";
import { IconButton, Option } from "../../parts/controls";
import { Pointing, tagsIn } from "../../parts/Pointing";
import { Message, paragraphs } from "./Message";
import type { Table } from "./table";

const NEXT_LEVEL: Partial<Record<HintLevel, [string, HintLevel]>> = {
  where: ["Show how", "how"],
  how: ["Show it all", "step"],
};

export const wordsOf = (step: Step, beat: number): string => step.walk[beat]?.text ?? step.text;

function Example({ view }: { view: View }) {
  const [beat, step] = [useSignal(0), view.steps?.[0]];
  const [count, text] = [step?.walk.length ?? 0, step ? wordsOf(step, beat.value) : ""];
  return (
    <>
      <p>{view.screen.why}</p>
      <div class="example">
        <Board view={view} beat={beat.value} tags={tagsIn(text)} />
      </div>
      <p role="status">
        <strong>For example: </strong>
        <Pointing text={text} />
      </p>
      {count > 1 && (
        <button data-repeats onClick={() => (beat.value = (beat.value + 1) % count)}>
          {beat.value + 1 < count ? "And then?" : "Once more"}
        </button>
      )}
    </>
  );
}

async function showExample(technique: string): Promise<void> {
  const view = await games.example(technique);
  openSheet(capitalised(view.screen.technique ?? ""), <Example view={view} />);
}

function listSteps({ session }: Table): void {
  const { chapters } = session.view.screen;
  const hard = chapters.find((chapter) => chapter.is_hard_part);
  const jump = (screen: number) => () => session.ask({ explain: true, screen });
  openSheet(
    "From here to the end",
    <>
      {hard && (
        <Option
          label="Jump to the hard part"
          detail={capitalised(hard.title)}
          run={jump(hard.first)}
        />
      )}
      {chapters.map(({ title, first }) => (
        <Option
          key={first}
          label={capitalised(title)}
          detail={`Step ${first + 1}`}
          run={jump(first)}
        />
      ))}
    </>,
  );
}

function apply({ session }: Table, step: Step): void {
  if (step.placed || session.view.screen.keeps_candidates) return session.applyHint();
  const agree = (): void => {
    closeSheet();
    session.applyHint();
  };
  openSheet(
    "Fill in all candidates?",
    <>
      <p>
        This step removes candidates. To show that, every empty cell first gets pencil marks for the
        digits that can go there. Your own marks stay.
      </p>
      <div class="actions">
        <button onClick={closeSheet}>Not now</button>
        <button class="primary" onClick={agree}>
          Fill them in
        </button>
      </div>
    </>,
  );
}

export function Coach({ table }: { table: Table }) {
  const { session, beat } = table;
  const [{ steps = [], screen }, { hint, explain, screen: asked }] = [
    session.view,
    session.help.value,
  ];
  const index = asked ?? 0;
  const [step, next] = [steps[index], hint && NEXT_LEVEL[hint]];
  if (!step) return null;
  const isWithin = (by: number): boolean => step.walk[beat.value + by] !== undefined;
  const turn = (by: number) => ({
    repeats: true,
    isDisabled: !isWithin(by) && !steps[index + by],
    run: () =>
      isWithin(by) ? (beat.value += by) : session.ask({ explain: true, screen: index + by }),
  });
  const { technique } = step;
  const counts = [
    explain && `${index + 1} of ${steps.length}`,
    step.walk.length > 0 && `link ${beat.value + 1} of ${step.walk.length}`,
  ];
  return (
    <>
      <Message table={table}>
        {technique && (
          <div class="heading">
            <h2>{capitalised(screen.technique ?? "")}</h2>
            <small>{counts.filter(Boolean).join(" · ")}</small>
            <button class="plain link" onClick={() => showExample(technique).catch(notifyFailure)}>
              Example
            </button>
          </div>
        )}
        {index === 0 && beat.value === 0 && paragraphs(screen.progress)}
        <p class="said">
          <Pointing text={wordsOf(step, beat.value)} />
        </p>
        <p class="quiet why">{screen.why}</p>
      </Message>
      <div class="actions">
        <button onClick={() => session.ask({})}>Hide</button>
        {explain && <IconButton icon="list" label="All steps" run={() => listSteps(table)} />}
        {(explain || step.walk.length > 0) && (
          <>
            <IconButton icon="back" label="Previous" {...turn(-1)} />
            <IconButton icon="next" label="Next" {...turn(1)} />
          </>
        )}
        {next && (
          <button class="primary" onClick={() => session.ask({ hint: next[1] })}>
            {next[0]}
          </button>
        )}
        {hint === "step" && (
          <button class="primary" onClick={() => apply(table, step)}>
            Apply
          </button>
        )}
      </div>
    </>
  );
}
