import { runJob } from "../app/jobs";
import { notifyFailure } from "../app/notices";
import type { Pictures } from "../engine/types";
import { Picture } from "../parts/Picture";
import type { Arrival } from "../storage/adding";
import { open } from "./arriving";

export function Choice(props: { arrivals: Arrival[]; flats: (Pictures["flat"] | undefined)[] }) {
  const take = (some: Arrival[]): void =>
    runJob("Adding…", (wait) => open(some, wait), notifyFailure);
  return (
    <>
      <button class="primary" onClick={() => take(props.arrivals)}>
        Keep all {props.arrivals.length}
      </button>
      <div class="choices">
        {props.arrivals.map((arrival, index) => (
          <button key={index} class="choice" onClick={() => take([arrival])}>
            <Picture bytes={props.flats[index]} alt={`Grid ${index + 1}`} />
          </button>
        ))}
      </div>
    </>
  );
}
