// Short messages over any screen.

import { button, element } from "./dom";

const SHOWN_MS = 5000;

function add(text: string, className: string): HTMLElement {
  const notices = document.querySelector("#notices");
  const same = [...(notices?.children ?? [])].find(
    (other) => other.firstChild?.textContent === text,
  );
  same?.remove();
  const notice = element("div", { class: className }, element("span", {}, text));
  notices?.append(notice);
  return notice;
}

/** With an action, the notice stays until that is taken. */
export function notify(text: string, action?: { label: string; run?: () => void }): void {
  const notice = add(text, "notice");
  const act = (): void => {
    notice.remove();
    action?.run?.();
  };
  if (action) notice.append(button(action.label, act));
  else setTimeout(act, SHOWN_MS);
}

export function whileBusy<T>(text: string, work: Promise<T>): Promise<T> {
  const notice = add(text, "notice busy");
  return work.finally(() => notice.remove());
}
