/** Where the clues and the entries are, without their digits. */
export function Thumbnail({ cells }: { cells: string }) {
  const side = Math.sqrt(cells.length);
  const square = (at: number): string =>
    `M${(at % side) + 0.1} ${Math.floor(at / side) + 0.1}h.8v.8h-.8z`;
  const squares = (kind: string): string =>
    cells.replace(/./g, (cell, at: number) => (cell === kind ? square(at) : ""));
  return (
    <svg class="thumbnail" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <path class="empty" d={squares(".")} />
      <path class="given" d={squares("g")} />
      <path class="entry" d={squares("e")} />
    </svg>
  );
}
