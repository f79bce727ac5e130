import { runJob, type Wait } from "../../app/jobs";
import { openSheet } from "../../app/navigation";
import { notify, notifyFailure } from "../../app/notices";
import { isDigitFirst, showsClashes } from "../../app/settings";
import { games, NO_TURN } from "../../engine";
import { nameOf } from "../../parts/cells";
import { Option, Switch } from "../../parts/controls";
import { download, fileName, LinkOffer } from "../../parts/handover";
import type { Table } from "./table";

export function Menu({ table }: { table: Table }) {
  const { session, square } = table;
  const { stored, file, plainFile, fragment, cleanFragment, view } = session.played.value;
  const name = fileName(session.kept.value.title);
  const rate = async (wait: Wait): Promise<void> => {
    const whole = await wait(games.play(stored, NO_TURN, { explain: true, from_here: false }));
    notify(`${whole.view.screen.rating} A newspaper may rate it differently.`);
  };
  const explain = (): void => {
    table.goal.value = "play";
    session.ask({ explain: true });
  };
  const share = (link: string, holds: string) => () =>
    openSheet("Share a link", <LinkOffer fragment={link} holds={holds} />);
  return (
    <>
      {view.status === "unique" && !table.isCorrecting && (
        <>
          <h3>Help</h3>
          {square && !square.is_given && !session.isCovered && table.isWritable && (
            <Option
              label="Reveal this cell"
              detail={`Writes the right digit in ${nameOf(square.cell)}`}
              run={() => session.reveal(square.cell)}
            />
          )}
          <Option label="Explain it all" detail="Step by step, from where you are" run={explain} />
          <Option
            label={`Why is it ${session.kept.value.summary.difficulty}?`}
            detail="Names its hardest technique"
            run={() => runJob("Working it through…", rate, notifyFailure)}
          />
        </>
      )}
      {!table.isCorrecting && (
        <Option
          label="Correct clues and rules"
          detail="If something was misread"
          run={() => session.setCorrecting(true)}
        />
      )}
      <h3>Share and save</h3>
      <Option
        label="Share the puzzle"
        detail="A link with just the clues"
        run={share(cleanFragment, "The link holds the clues and the rules.")}
      />
      <Option
        label="Share my position"
        detail="A link with your entries and marks"
        run={share(
          fragment,
          "The link holds the clues, the rules, and your entries and marks, but not the photo.",
        )}
      />
      <Option
        label="Save as a text file"
        detail="With your entries and marks, for this page or the command"
        run={() => download(file, `${name}.txt`, "text/plain")}
      />
      {plainFile && view.status === "unique" && (
        <Option
          label="Save for other programs"
          detail="Just the clues, in nine rows"
          run={() => download(plainFile, `${name} clues.txt`, "text/plain")}
        />
      )}
      <h3>Settings</h3>
      <Switch label="Show clashes" isOn={showsClashes} />
      <Switch label="Digit first, then its cells" isOn={isDigitFirst} />
    </>
  );
}
