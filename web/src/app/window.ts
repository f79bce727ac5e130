import { signal, type ReadonlySignal } from "@preact/signals";

function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

/** Whether there is room for the photo beside the board. */
export const isWide = matching("(min-width: 960px) and (min-aspect-ratio: 4/3)");
/** There, pictures come from files rather than from the camera. */
export const isLaptop = matching("(min-width: 720px) and (pointer: fine)");
