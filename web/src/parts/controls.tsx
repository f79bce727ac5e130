// The controls that several screens use.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { closeSheet, go } from "../app/navigation";
import { type Goal, lastGoal } from "../app/settings";
import { Icon, type IconName } from "./Icon";

interface Action {
  icon: IconName;
  label: string;
  run: () => void;
  isOn?: boolean;
  isDisabled?: boolean;
  /** Whether quick taps each count. */
  repeats?: boolean;
}

const attributesOf = ({ run, isOn, isDisabled, repeats }: Action) => ({
  onClick: run,
  "aria-pressed": isOn,
  disabled: isDisabled,
  "data-repeats": repeats,
});

export function IconButton(action: Action) {
  return (
    <button class="plain square" aria-label={action.label} {...attributesOf(action)}>
      <Icon name={action.icon} />
    </button>
  );
}

export function Tool(action: Action) {
  return (
    <button class="plain tool" {...attributesOf(action)}>
      <Icon name={action.icon} />
      {action.label}
    </button>
  );
}

export function TopBar(props: {
  title: string;
  facts?: ComponentChildren;
  children?: ComponentChildren;
}) {
  return (
    <header class="bar">
      <IconButton icon="back" label="Back" run={() => go("")} />
      <div class="titles">
        <h1>{props.title}</h1>
        {props.facts && <small class="facts">{props.facts}</small>}
      </div>
      {props.children}
    </header>
  );
}

/** One of a sheet's choices, which closes it. */
export function Option({
  label,
  detail,
  run,
}: {
  label: string;
  detail?: string;
  run: () => void;
}) {
  const choose = (): void => {
    closeSheet();
    run();
  };
  return (
    <button class="plain option" onClick={choose}>
      <strong>{label}</strong> {detail && <small>{detail}</small>}
    </button>
  );
}

export function Switch({ label, isOn }: { label: string; isOn: Signal<boolean> }) {
  return (
    <label class="check">
      {label}
      <input type="checkbox" checked={isOn.value} onChange={() => (isOn.value = !isOn.value)} />
    </label>
  );
}

/** Opens the photo library or the files, which needs no permission. */
export function FileButton(props: {
  onFiles: (files: File[]) => void;
  onOpen?: () => void;
  class?: string;
  accept?: string;
  capture?: "environment";
  children: ComponentChildren;
}) {
  const take = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) props.onFiles(files);
  };
  return (
    <label class={`button ${props.class ?? ""}`}>
      <input
        type="file"
        multiple={!props.capture}
        accept={props.accept}
        capture={props.capture}
        onClick={props.onOpen}
        onChange={(event) => take(event.currentTarget)}
      />
      {props.children}
    </label>
  );
}

const GOALS: [Goal, string][] = [
  ["solve", "Solve"],
  ["check", "Check"],
  ["play", "Play"],
];

/** The three things to do with a scan. The page remembers the last one. */
export function Goals({ goal }: { goal: Signal<Goal | null> }) {
  return (
    <div class="switch goals" role="group" aria-label="What to do with the puzzle">
      {GOALS.map(([own, label]) => (
        <button
          key={own}
          aria-pressed={goal.value === own}
          onClick={() => (goal.value = lastGoal.value = own)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
