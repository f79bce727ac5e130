// Sends the camera's frames to be read and to be followed. Each of those has a worker of its own.

import { signal } from "@preact/signals";
import { follower, games, NO_TURN, scanner } from "../../engine";
import type { Cell, Found, Placement, View } from "../../engine/types";

/** About so many pixels lie along the longer side of a frame in which the grid is followed. */
const FOLLOWED_SIDE = 640;

/** The grid that is being followed. */
export interface Target {
  found: Found;
  /** Only for a settled reading. */
  views?: { solve: View; check: View };
  /** The cell that the advice is about. */
  marked?: Cell | null;
}

/** A frame, and where in it the target is. */
export interface Shot {
  frame: ImageBitmap;
  seen?: { target: Target; placement: Placement };
}

const scaled = (placement: Placement, factor: number): Placement =>
  placement.map((row) => row.map(([x, y]) => [x * factor, y * factor]));

function reduced(frame: ImageBitmap): Promise<ImageBitmap> {
  const factor = Math.round(Math.max(frame.width, frame.height) / FOLLOWED_SIDE);
  if (factor <= 1) return createImageBitmap(frame);
  const [resizeWidth, resizeHeight] = [frame.width, frame.height].map((side) =>
    Math.round(side / factor),
  );
  return createImageBitmap(frame, { resizeWidth, resizeHeight, resizeQuality: "medium" });
}

export class Live {
  readonly advice = signal("Point at the puzzle, and come close.");
  private target?: Target;
  /** A new target, with the small copy of the frame that it was read in. */
  private next?: { target: Target; small: ImageBitmap; placement: Placement };
  private isReading = false;
  private isInView = false;
  private failure?: unknown;

  /** The caller closes the frame. */
  async look(frame: ImageBitmap): Promise<Shot> {
    if (this.failure) throw this.failure;
    const small = await reduced(frame);
    const { width } = small;
    await this.changeTarget();
    const { target } = this;
    const followed = target && (await follower.follow(small));
    this.isInView = Boolean(followed);
    const wantsReading = !target?.views || !followed || followed.hasChanged;
    if (wantsReading && !this.isReading && !this.next) this.startReading(frame, small);
    else small.close();
    const placement = followed && scaled(followed.placement, frame.width / width);
    return { frame, seen: target && placement ? { target, placement } : undefined };
  }

  /** Only between two frames, or one puzzle's digits could be drawn on the place of another. */
  private async changeTarget(): Promise<void> {
    const { next } = this;
    if (!next) return;
    await follower.startFollowing(next.small, next.placement);
    next.small.close();
    [this.target, this.next] = [next.target, undefined];
  }

  private startReading(frame: ImageBitmap, small: ImageBitmap): void {
    this.isReading = true;
    void this.read(frame, small)
      .catch((error: unknown) => (this.failure = error))
      .finally(() => (this.isReading = false));
  }

  private async read(frame: ImageBitmap, small: ImageBitmap): Promise<void> {
    const scale = small.width / frame.width;
    const { found, advice, isNew } = await scanner.readFrame(frame);
    this.advice.value = advice?.text ?? this.advice.value;
    // An answer stays for as long as its grid is followed, unless another puzzle turns up.
    const staysAsItIs = advice && this.target?.views && this.isInView && !isNew;
    if (!found || staysAsItIs) return small.close();
    const views = advice ? undefined : await viewsOf(found);
    const target = { found, views, marked: advice?.cell };
    this.next = { target, small, placement: scaled(found.placement, scale) };
  }
}

async function viewsOf({ stored }: Found): Promise<Target["views"]> {
  const [solve, check] = await Promise.all([
    games.play(stored, NO_TURN, { solution: true }),
    games.play(stored, NO_TURN, { check: true }),
  ]);
  return { solve: solve.view, check: check.view };
}
