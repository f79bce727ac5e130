// Long work that the user has started. There is one job at a time, and it ends with its screen.

import { effect, signal } from "@preact/signals";
import { fragment, sheet } from "./navigation";

export const job = signal<{ label: string; controller: AbortController } | null>(null);

/** Gives a promise's value, unless the job was cancelled meanwhile: then the job goes no further. */
export type Wait = <T>(promise: Promise<T>) => Promise<T>;

export function cancelJob(): void {
  job.peek()?.controller.abort();
  job.value = null;
}

export function showProgress(label: string): void {
  job.value &&= { ...job.value, label };
}

export function runJob(
  label: string,
  work: (wait: Wait) => Promise<void>,
  onFailure: (error: unknown) => void,
): void {
  cancelJob();
  const controller = new AbortController();
  job.value = { label, controller };
  const wait: Wait = (promise) => promise.finally(() => controller.signal.throwIfAborted());
  void work(wait)
    .catch((error: unknown) => controller.signal.aborted || onFailure(error))
    .finally(() => controller.signal.aborted || cancelJob());
}

effect(() => {
  void [fragment.value, sheet.value];
  cancelJob();
});
