// Builds elements. Strings always become text, never markup.

export type Child = Node | string;
type Attributes = Record<string, string | number>;

function filled<T extends Element>(made: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return filled(document.createElement(tag), attributes, children);
}

export function shape(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(
  label: Child | Child[],
  run: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, ...[label].flat());
  made.addEventListener("click", run);
  return made;
}

export function picture(blob: Blob, alt: string): HTMLImageElement {
  const image = element("img", { src: URL.createObjectURL(blob), alt });
  image.addEventListener("load", () => URL.revokeObjectURL(image.src));
  return image;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The library's messages are clauses. */
export function sentence(clause: unknown): string {
  return `${capitalised(clause instanceof Error ? clause.message : String(clause))}.`;
}

/** Keeps the keyboard's place, if the new children have a control with the same text. */
export function refill(parent: Element, ...children: Child[]): void {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...children);
  if (!focused) return;
  const controls = [...parent.querySelectorAll<HTMLElement>("button:enabled")];
  (controls.find((control) => control.textContent === focused.textContent) ?? controls[0])?.focus();
}
