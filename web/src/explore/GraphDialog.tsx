import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { distance, HEADINGS } from "../board/geometry";
import type { Edit, Part, Point } from "../engine/protocol";
import { Button, Dialog } from "../ui/controls";
import {
  BLANK,
  editOf,
  HEIGHT,
  sketchOf,
  STEP,
  WIDTH,
  withMoved,
  withoutVertex,
  withToggled,
  withVertex,
} from "./sketch";

const RADIUS = 12;

interface Props {
  part: Part | undefined;
  onDone(edit: Edit): void;
  onClose(): void;
}

export function GraphDialog({ part, onDone, onClose }: Props): JSX.Element {
  const [sketch, setSketch] = useState(() => sketchOf(part));
  const [chosen, setChosen] = useState<number>();
  const svg = useRef<SVGSVGElement>(null);
  const drag = useRef<{ from: Point; hasMoved: boolean } | undefined>(undefined);

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return [x, y];
  }

  function pick(vertex: number): void {
    if (chosen !== undefined && chosen !== vertex) setSketch(withToggled(sketch, chosen, vertex));
    setChosen(chosen === undefined ? vertex : undefined);
  }

  function add(point?: Point): void {
    const grown = withVertex(sketch, point);
    setSketch(chosen === undefined || grown === sketch ? grown : withToggled(grown, chosen, sketch.vertices.length));
    setChosen(undefined);
  }

  function remove(vertex: number): void {
    setSketch(withoutVertex(sketch, vertex));
    setChosen(undefined);
  }

  function follow(event: PointerEvent, vertex: number): void {
    const point = pointOf(event);
    if (!drag.current) return;
    drag.current.hasMoved ||= distance(point, drag.current.from) > RADIUS;
    if (drag.current.hasMoved) setSketch(withMoved(sketch, vertex, point));
  }

  function press(event: KeyboardEvent, vertex: number, [x, y]: Point): void {
    const heading = HEADINGS[event.key];
    if (heading) setSketch(withMoved(sketch, vertex, [x + heading[0] * STEP, y + heading[1] * STEP]));
    else if (event.key === "Enter" || event.key === " ") pick(vertex);
    else if (event.key === "Delete" || event.key === "Backspace") remove(vertex);
    else return;
    event.preventDefault();
  }

  const joined = (vertex: number): string =>
    sketch.edges.flatMap(({ ends: [a, b] }) => (a === vertex ? [b] : b === vertex ? [a] : [])).join(", ") || "none";

  return (
    <Dialog title="Draw a graph" onClose={onClose}>
      <p class="help">
        Click the paper to add a vertex, and drag one to move it. Click two vertices to join them, or to part them.
      </p>
      <svg ref={svg} class="sketch" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="group" aria-label="The graph">
        <pattern id="dots" x={STEP / 2} y={STEP / 2} width={STEP} height={STEP} patternUnits="userSpaceOnUse">
          <circle cx={STEP / 2} cy={STEP / 2} r="0.8" />
        </pattern>
        <marker id="head" viewBox="0 0 8 8" refX="18" refY="4" markerWidth="6" markerHeight="6" orient="auto">
          <path d="M0 0 8 4 0 8z" />
        </marker>
        <rect width={WIDTH} height={HEIGHT} fill="url(#dots)" onClick={(event) => add(pointOf(event))} />
        {sketch.edges.map(({ ends }) => (
          <polyline
            points={ends.map((end) => sketch.vertices[end]?.at.join()).join(" ")}
            marker-end={sketch.isDirected ? "url(#head)" : undefined}
          />
        ))}
        {sketch.vertices.map(({ at }, vertex) => (
          <g
            transform={`translate(${at.join()})`}
            role="button"
            tabindex={0}
            aria-label={`Vertex ${vertex}, joined to ${joined(vertex)}`}
            aria-pressed={vertex === chosen}
            onKeyDown={(event) => press(event, vertex, at)}
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              drag.current = { from: pointOf(event), hasMoved: false };
            }}
            onPointerMove={(event) => follow(event, vertex)}
            onPointerUp={() => drag.current?.hasMoved === false && pick(vertex)}
            onLostPointerCapture={() => (drag.current = undefined)}
          >
            <circle r={RADIUS} />
            <text y="4">{vertex}</text>
          </g>
        ))}
      </svg>
      <div class="toolbar">
        <Button label="Add a vertex" icon="plus" onClick={() => add()} />
        <Button
          label="Delete it"
          disabled={chosen === undefined}
          onClick={() => chosen !== undefined && remove(chosen)}
        />
        <Button label="Start afresh" onClick={() => (setSketch(BLANK), setChosen(undefined))} />
        <label class="check">
          <input
            type="checkbox"
            checked={sketch.isDirected}
            onChange={() => setSketch({ ...sketch, isDirected: !sketch.isDirected })}
          />
          Arrows
        </label>
        <div class="group">
          <Button
            label="Use this graph"
            look="primary"
            disabled={sketch.vertices.length === 0}
            onClick={() => (onDone(editOf(sketch)), onClose())}
          />
        </div>
      </div>
    </Dialog>
  );
}
