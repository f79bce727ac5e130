import { signal } from "@preact/signals";
import { fragment } from "./navigation";

/** A notice that is younger than this was meant for the screen that follows it. */
const FRESH_MS = 2000;

export interface Notice {
  text: string;
  since: number;
  action?: { label: string; run: () => void };
}

export const notice = signal<Notice | null>(null);

export function notify(text: string, action?: Notice["action"]): void {
  notice.value = { text, action, since: Date.now() };
}

/** It stays through every screen, until it is dismissed. */
export function warn(text: string): void {
  notice.value = { text, since: Infinity };
}

export function endWarning(): void {
  if (notice.peek()?.since === Infinity) notice.value = null;
}

fragment.subscribe(() => {
  if (Date.now() - (notice.peek()?.since ?? 0) > FRESH_MS) notice.value = null;
});

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export const sentence = (cause: unknown): string =>
  capitalised(causeOf(cause)).replace(/([^.!?])$/, "$1.");

export function notifyFailure(error: unknown): void {
  notify(sentence(error));
}

export const counted = (count: number, one: string, many: string): string =>
  count === 1 ? `1 ${one}` : `${count} ${many}`;
