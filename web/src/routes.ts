// The address names the screen, so that reloading and going back work.

export function go(fragment: string, isReplacing = false): void {
  const url = location.pathname + location.search + fragment;
  if (isReplacing) history.replaceState(history.state, "", url);
  else history.pushState("within", "", url);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function goHome(): void {
  if (history.state === "within") history.back();
  else go("", true);
}

/** From the list this adds a step to go back from; any other screen makes way. */
export function openPuzzle(id: string): void {
  go(`#puzzle=${id}`, location.hash !== "");
}
