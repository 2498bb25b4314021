// A graph that is being drawn.

import { distance } from "../board/geometry";
import type { Edit, Part, Point } from "../engine/protocol";

export const [WIDTH, HEIGHT, STEP] = [400, 280, 20];
const MOST_VERTICES = 60;

/** `origin` is the cell that it was on the board before, whose piece it keeps. */
export interface Sketch {
  vertices: { at: Point; origin: number | null }[];
  edges: { ends: [number, number]; origin: number | null }[];
  isDirected: boolean;
}

export const BLANK: Sketch = { vertices: [], edges: [], isDirected: false };

export function sketchOf(part: Part | undefined): Sketch {
  const centres = part?.cells.filter(({ ends }) => !ends).map(({ centre }) => centre) ?? [];
  if (!part || centres.length === 0 || centres.length > MOST_VERTICES) return BLANK;
  const extent = (axis: 0 | 1): Point => {
    const all = centres.map((centre) => centre[axis]);
    return [(Math.min(...all) + Math.max(...all)) / 2, Math.max(...all) - Math.min(...all)];
  };
  const [[middleX, width], [middleY, height]] = [extent(0), extent(1)];
  const scale = Math.min(5 / 3, (WIDTH - 2 * STEP) / width, (HEIGHT - 2 * STEP) / height);
  const placed = ([x, y]: Point): Point => [
    Math.round(WIDTH / 2 + (x - middleX) * scale),
    Math.round(HEIGHT / 2 + (y - middleY) * scale),
  ];
  return {
    vertices: centres.map((centre, origin) => ({ at: placed(centre), origin })),
    edges: part.cells.flatMap(({ ends }, origin) => (ends ? [{ ends, origin }] : [])),
    isDirected: part.isDirected,
  };
}

/** The nearest point of the lattice, unless a vertex other than `moving` is in the way. */
function room({ vertices }: Sketch, [x, y]: Point, moving?: number): Point | undefined {
  const snapped = (at: number, most: number): number =>
    Math.min(most - STEP, Math.max(STEP, Math.round(at / STEP) * STEP));
  const at: Point = [snapped(x, WIDTH), snapped(y, HEIGHT)];
  const isClear = vertices.every((it, index) => index === moving || distance(it.at, at) > 1.4 * STEP);
  return isClear ? at : undefined;
}

/** Without a point, the vertex goes where there is room near the middle. */
export function withVertex(sketch: Sketch, point?: Point): Sketch {
  const spiral = Array.from({ length: 400 }, (_, turn): Point => {
    const [radius, angle] = [70 + turn / 3, turn * 1.05];
    return [WIDTH / 2 + radius * Math.cos(angle), HEIGHT / 2 + radius * Math.sin(angle)];
  });
  const at = (point ? [point] : spiral).map((it) => room(sketch, it)).find(Boolean);
  if (!at || sketch.vertices.length >= MOST_VERTICES) return sketch;
  return { ...sketch, vertices: [...sketch.vertices, { at, origin: null }] };
}

export function withMoved(sketch: Sketch, vertex: number, point: Point): Sketch {
  const at = room(sketch, point, vertex);
  return { ...sketch, vertices: sketch.vertices.map((it, index) => (index === vertex && at ? { ...it, at } : it)) };
}

export function withoutVertex(sketch: Sketch, vertex: number): Sketch {
  const renumbered = (end: number): number => end - Number(end > vertex);
  const edges = sketch.edges.filter(({ ends }) => !ends.includes(vertex));
  return {
    ...sketch,
    vertices: sketch.vertices.toSpliced(vertex, 1),
    edges: edges.map(({ ends: [tail, head], origin }) => ({ ends: [renumbered(tail), renumbered(head)], origin })),
  };
}

/** Joins two vertices, or parts them if they are joined. */
export function withToggled(sketch: Sketch, tail: number, head: number): Sketch {
  const others = sketch.edges.filter(
    ({ ends: [a, b] }) => !(a === tail && b === head) && (sketch.isDirected || !(a === head && b === tail)),
  );
  return {
    ...sketch,
    edges: others.length < sketch.edges.length ? others : [...others, { ends: [tail, head], origin: null }],
  };
}

export function editOf({ vertices, edges, isDirected }: Sketch): Edit {
  const pairs = (all: number[][]): string => `[${all.map((pair) => `(${pair.join(", ")})`).join(", ")}]`;
  const parts = [vertices.length, pairs(edges.map(({ ends }) => ends)), pairs(vertices.map(({ at }) => at))];
  const origins = [...vertices, ...edges].map(({ origin }) => origin);
  return { kind: "board", expression: `${isDirected ? "digraph" : "graph"}(${parts.join(", ")})`, origins };
}
