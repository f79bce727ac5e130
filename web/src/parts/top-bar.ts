import { goHome } from "../routes";
import { button, type Child, element } from "./dom";
import { icon } from "./icons";

export function topBar(title: string, ...rest: Child[]): HTMLElement {
  const back = button(icon("back"), goHome, { class: "plain", "aria-label": "Back" });
  return element("header", { class: "bar top" }, back, element("h1", {}, title), ...rest);
}
