import type { Cell, Point } from "../engine/protocol";

export const HEADINGS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Tiles whose centres are further apart do not touch, though a grid that wraps round may join them. */
export const TOUCHING_DISTANCE = 60;

export function distance([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.hypot(x - otherX, y - otherY);
}

/** The cell that comes next in a direction, where going aside counts double. */
export function nearest(cells: [number, Cell][], [x, y]: Point, [east, south]: Point): number | undefined {
  const ahead = cells.flatMap(([index, { centre }]) => {
    const [dx, dy] = [centre[0] - x, centre[1] - y];
    const along = dx * east + dy * south;
    return along > 0.5 ? [{ index, cost: along + 2 * Math.abs(dx * south - dy * east) }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.index;
}
