import type { JSX } from "preact";

import { distance, TOUCHING_DISTANCE } from "../board/geometry";
import { BLOCKED, type Part, type Point, type Turn } from "../engine/protocol";

/** Who blocked which cells, and on which turn: a blocked pair looks like a domino. */
export function Traces({ part, history }: { part: Part; history: Turn[] }): JSX.Element {
  const lastBlocker = new Map(history.flatMap(({ blocked }, turn) => blocked.map((cell) => [cell, turn])));
  const isBlockedBy = (cell: number, turn: number): boolean =>
    lastBlocker.get(cell) === turn && part.cells[cell]?.state === BLOCKED && !part.cells[cell].ends;
  const at = (cell: number): Point => part.cells[cell]?.centre ?? [0, 0];
  const isTiled = part.cells[0]?.isTile;
  return (
    <>
      {history.map(({ blocked, player }, turn) => {
        const cells = blocked.filter((cell) => isBlockedBy(cell, turn));
        const [first] = cells.map(at);
        if (!first) return null;
        const links = part.cells.flatMap(({ ends }) => (ends?.every((end) => cells.includes(end)) ? [ends] : []));
        const short = links.filter(([a, b]) => !isTiled || distance(at(a), at(b)) < TOUCHING_DISTANCE);
        const shape = [...cells.map((cell) => `M${at(cell)}h0`), ...short.map(([a, b]) => `M${at(a)}L${at(b)}`)];
        return (
          <g key={turn} class={`trace ${player} ${isTiled ? "tiled" : ""}`}>
            {isTiled && cells.map((cell) => <path class="ground" d={part.cells[cell]?.outline} />)}
            <g class={turn === history.length - 1 ? "fresh" : ""}>
              <path class="rim" d={shape.join("")} />
              <path class="face" d={shape.join("")} />
              <text x={first[0]} y={first[1] + 3.5}>
                {turn + 1}
              </text>
            </g>
          </g>
        );
      })}
    </>
  );
}
