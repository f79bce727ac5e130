// A hint, an explanation or the solution. While it shows, there is no pad.

import { useSignal } from "@preact/signals";
import { openSheet } from "../../app/navigation";
import { capitalised, notifyFailure } from "../../app/notices";
import { games } from "../../engine";
import type { HintLevel, Step, View } from "../../engine/types";
import { Board } from "../../parts/Board";
import { IconButton, Option } from "../../parts/controls";
import { Message, paragraphs } from "./Message";
import type { Table } from "./table";

const NEXT_RUNG: Partial<Record<HintLevel, [string, HintLevel]>> = {
  where: ["Show how", "how"],
  how: ["Show it all", "step"],
};

const wordsOf = (step: Step, beat: number): string => step.walk[beat]?.text ?? step.text;

function Example({ view }: { view: View }) {
  const [beat, step] = [useSignal(0), view.steps?.[0]];
  const count = step?.walk.length ?? 0;
  return (
    <>
      <p>{view.screen.why}</p>
      <div class="example">
        <Board view={view} beat={beat.value} />
      </div>
      <p role="status">
        <strong>For example: </strong>
        {step && wordsOf(step, beat.value)}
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

export function Coach({ table }: { table: Table }) {
  const { session, beat } = table;
  const [{ steps = [], screen }, { hint, explain, screen: asked }] = [
    session.view,
    session.help.value,
  ];
  const index = asked ?? 0;
  const [step, rung] = [steps[index], hint && NEXT_RUNG[hint]];
  const hide = <button onClick={() => session.ask({})}>Hide</button>;
  if (!step)
    return (
      <>
        <Message table={table}>
          {paragraphs("This is the solution. Your entries stay as they are.", screen.progress)}
        </Message>
        <div class="actions">{hide}</div>
      </>
    );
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
        <p class="said">{wordsOf(step, beat.value)}</p>
        <p class="quiet why">{screen.why}</p>
      </Message>
      <div class="actions">
        {hide}
        {explain && <IconButton icon="list" label="All steps" run={() => listSteps(table)} />}
        {(explain || step.walk.length > 0) && (
          <>
            <IconButton icon="back" label="Previous" {...turn(-1)} />
            <IconButton icon="next" label="Next" {...turn(1)} />
          </>
        )}
        {rung && (
          <button class="primary" onClick={() => session.ask({ hint: rung[1] })}>
            {rung[0]}
          </button>
        )}
        {hint === "step" && (
          <button class="primary" onClick={() => session.applyHint()}>
            Apply
          </button>
        )}
      </div>
    </>
  );
}
