// A dialog that rises from the bottom, within a thumb's reach.

import { button, type Child, element } from "./dom";
import { icon } from "./icons";

export function closeSheet(): void {
  document.querySelector("dialog")?.close();
  document.querySelector("dialog")?.remove();
}

export function openSheet(title: string, ...content: Child[]): void {
  closeSheet();
  const close = button(icon("close"), closeSheet, { class: "plain", "aria-label": "Close" });
  const head = element("div", { class: "bar" }, element("h2", { id: "sheet-title" }, title), close);
  const sheet = element(
    "dialog",
    { "aria-labelledby": "sheet-title" },
    element("div", { class: "sheet" }, head, ...content),
  );
  sheet.addEventListener("click", ({ target }) => target === sheet && closeSheet());
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
}

export function option(label: string, detail: string, run: () => void): HTMLButtonElement {
  const choose = (): void => {
    closeSheet();
    run();
  };
  return button([element("strong", {}, label), element("small", {}, detail)], choose, {
    class: "option",
  });
}
