import { runJob } from "../app/jobs";
import { notifyFailure } from "../app/notices";
import type { Pictures } from "../engine/types";
import { Picture } from "../parts/Picture";
import type { Arrival } from "../storage/adding";
import { open } from "./arriving";
import type { Contents } from "./reading";

export function Choice(props: Contents & { flats: (Pictures["flat"] | undefined)[] }) {
  const take = (arrivals: Arrival[]): void =>
    runJob("Adding…", (wait) => open({ arrivals, remarks: [] }, wait), notifyFailure);
  return (
    <>
      {props.remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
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
