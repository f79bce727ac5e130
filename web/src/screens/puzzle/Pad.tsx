import { Icon } from "../../parts/Icon";
import { useLongPress } from "../../parts/long-press";
import { BLANK, type Table } from "./table";

export function Pad({ table }: { table: Table }) {
  const { board, left } = table.session.view.screen;
  const [pressing, count] = [useLongPress(), board.labels.length];
  const isPencil = table.isPencil.value && !table.isCorrecting;
  const key = (digit: string) => ({
    "aria-pressed": table.holdsDigits ? table.held.value === digit : undefined,
    ...pressing((isLong) => table.pressDigit(digit, isLong)),
  });
  const kinds = [isPencil && "pencil", count % 2 === 0 && "even", count > 9 && "long"];
  return (
    <div
      class={["pad", ...kinds].filter(Boolean).join(" ")}
      style={{ "--keys": count + 1, "--half": Math.ceil((count + 1) / 2) }}
      role="group"
      aria-label="Digits"
    >
      {board.labels.map((digit, index) => (
        <button
          key={digit}
          class={left[index] || table.isCorrecting ? "" : "used"}
          aria-label={table.isCorrecting ? digit : `${digit}, ${left[index]} left`}
          {...key(digit)}
        >
          <b>{digit}</b> {!table.isCorrecting && <small>{left[index]}</small>}
        </button>
      ))}
      <button class="erase" aria-label={table.isCorrecting ? "Blank" : "Erase"} {...key(BLANK)}>
        <Icon name="erase" />
      </button>
    </div>
  );
}
