import { signal, type Signal } from "@preact/signals";

/** What the user wants from a scan. */
export type Goal = "solve" | "check" | "play";

/** It starts as the first value. Where storage is blocked, it lasts as long as the tab. */
function setting<T>(name: string, values: [T, ...T[]]): Signal<T> {
  const [key, value] = [`sudoku-scan ${name}`, signal(values[0])];
  try {
    value.value = values.find((own) => String(own) === localStorage.getItem(key)) ?? values[0];
    value.subscribe((own) => localStorage.setItem(key, String(own)));
  } catch {}
  return value;
}

export const showsClashes = setting("clashes", [true, false]);
export const isDigitFirst = setting("digit first", [false, true]);
export const lastGoal = setting<Goal | null>("goal", [null, "solve", "check", "play"]);
