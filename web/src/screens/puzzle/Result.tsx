// What a scan was for: its solution, or a check of its entries. Or the choice between those and play.

import { runJob, type Wait } from "../../app/jobs";
import { openSheet } from "../../app/navigation";
import { notifyFailure } from "../../app/notices";
import { isWide } from "../../app/window";
import { documents } from "../../engine";
import { Goals } from "../../parts/controls";
import { fileName, PictureOffer } from "../../parts/handover";
import { Message, paragraphs } from "./Message";
import type { Table } from "./table";

export function Result({ table }: { table: Table }) {
  const { session, goal, showsPaper } = table;
  const [{ screen, solution }, pictures] = [session.view, table.pictures.value];
  const drawOnPhoto = async (wait: Wait): Promise<void> => {
    const { stored, title } = session.kept.value;
    const jpeg = pictures && (await wait(documents.solutionOn(pictures, stored)));
    if (jpeg)
      openSheet(
        "On your photo",
        <PictureOffer jpeg={jpeg} name={`${fileName(title)} solved.jpg`} />,
      );
  };
  return (
    <>
      <Message table={table}>
        {goal.value === null && <h2>What would you like to do?</h2>}
        {solution && <h2>This is the solution.</h2>}
        {paragraphs(screen.progress, ...screen.notes)}
      </Message>
      {pictures && goal.value !== null && (
        <div class="actions">
          {!isWide.value && (
            <button onClick={() => (showsPaper.value = !showsPaper.value)}>
              {showsPaper.value ? "Clean grid" : "My photo"}
            </button>
          )}
          {solution && (
            <button onClick={() => runJob("Drawing…", drawOnPhoto, notifyFailure)}>
              Save the picture
            </button>
          )}
        </div>
      )}
      <Goals goal={goal} />
    </>
  );
}
