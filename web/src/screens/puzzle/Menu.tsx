import { runJob, type Wait } from "../../app/jobs";
import { openSheet } from "../../app/navigation";
import { notify, notifyFailure } from "../../app/notices";
import { isDigitFirst, showsClashes } from "../../app/settings";
import { games, NO_TURN, scanner } from "../../engine";
import { Option, Switch } from "../../parts/controls";
import { download, fileName, LinkOffer, PictureOffer } from "../../parts/handover";
import type { Table } from "./table";

export function Menu({ table }: { table: Table }) {
  const { session, square } = table;
  const [{ stored, file, plainFile, fragment, cleanFragment, view }, pictures] = [
    session.played.value,
    table.pictures.value,
  ];
  const name = fileName(session.kept.value.title);
  const drawOnPhoto = async (wait: Wait): Promise<void> => {
    const jpeg = pictures && (await wait(scanner.solutionOn(pictures, stored)));
    if (jpeg) openSheet("On your photo", <PictureOffer jpeg={jpeg} name={`${name} solved.jpg`} />);
  };
  const rate = async (wait: Wait): Promise<void> => {
    const whole = await wait(games.play(stored, NO_TURN, { explain: true, from_here: false }));
    notify(`${whole.view.screen.rating} A paper's own label often differs.`);
  };
  const share = (link: string, holds: string) => () =>
    openSheet("Share a link", <LinkOffer fragment={link} holds={holds} />);
  return (
    <>
      {view.status === "unique" && !table.isMending && (
        <>
          {square && !square.is_given && !session.isCovered && (
            <Option
              label="Reveal this cell"
              detail={`Writes in ${square.cell}`}
              run={() => session.reveal(square.cell)}
            />
          )}
          <Option
            label="Explain it all"
            detail="Step by step, from where you are"
            run={() => session.ask({ explain: true })}
          />
          <Option
            label="Show the solution"
            detail="Your entries stay as they are"
            run={() => session.ask({ solution: true })}
          />
          <Option
            label={`Why is it ${session.kept.value.summary.difficulty}?`}
            detail="Names its hardest technique"
            run={() => runJob("Working it through…", rate, notifyFailure)}
          />
          {pictures && (
            <Option
              label="Draw it on my photo"
              detail="The solution, to save or share"
              run={() => runJob("Drawing…", drawOnPhoto, notifyFailure)}
            />
          )}
        </>
      )}
      {!table.isMending && (
        <Option
          label="Correct clues and rules"
          detail="If something was misread"
          run={() => session.setMending(true)}
        />
      )}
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
      <Switch label="Show clashes" isOn={showsClashes} />
      <Switch label="Digit first, then its cells" isOn={isDigitFirst} />
    </>
  );
}
