import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import type { Cell, Part, Picture, State } from "../engine/protocol";
import { HEADINGS, nearest } from "./geometry";

/** What can be done with the cells of a game's boards. */
export interface Handling {
  states: State[];
  isLive(summand: number, cell: number): boolean;
  /** The classes of a cell. */
  look?(summand: number, cell: number): string;
  /** What a screen reader adds to a cell's name and state. */
  remark?(summand: number, cell: number): string;
  onPick(summand: number, cell: number): void;
  onPoint?(summand: number, cell: number | null): void;
  onType?(summand: number, cell: number, key: string): void;
  /** What is drawn over a board. */
  overlay(summand: number, part: Part): ComponentChildren;
}

export function Figure({ picture: { frame, shapes } }: { picture: Picture }): JSX.Element {
  return (
    <svg class="figure" viewBox={frame.join(" ")} aria-hidden="true" dangerouslySetInnerHTML={{ __html: shapes }} />
  );
}

/** The summands of a game, side by side. */
export function Sum({ parts, handling }: { parts: Part[]; handling: Handling }): JSX.Element {
  return (
    <div class="sum">
      {parts.length === 0 && <span class="token">nothing</span>}
      {parts.map((part, summand) => (
        <>
          {summand > 0 && <span class="plus">+</span>}
          <div class="part">
            {part.picture ? (
              <Board part={part} picture={part.picture} summand={summand} handling={handling} />
            ) : (
              <span class="token">{part.text}</span>
            )}
            {part.vars.map((line) => (
              <code>{line}</code>
            ))}
          </div>
        </>
      ))}
    </div>
  );
}

interface BoardProps {
  part: Part;
  picture: Picture;
  summand: number;
  handling: Handling;
}

/** The board is one stop for Tab, and the arrow keys go from cell to cell. */
function Board({ part, picture, summand, handling }: BoardProps): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const [visited, setVisited] = useState(0);
  const live = [...part.cells.entries()].filter(([index]) => handling.isLive(summand, index));
  const stop = live.some(([index]) => index === visited) ? visited : live[0]?.[0];

  function steer(event: KeyboardEvent, index: number, { centre }: Cell): void {
    const heading = HEADINGS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (heading) svg.current?.querySelector<SVGElement>(`[data-cell="${nearest(live, centre, heading)}"]`)?.focus();
    else if (event.key === "Enter" || event.key === " ") handling.onPick(summand, index);
    else return handling.onType?.(summand, index, event.key);
    event.preventDefault();
  }

  const target = ([index, cell]: [number, Cell]): JSX.Element => (
    <path
      key={index}
      d={cell.outline}
      class={`cell ${cell.ends ? "edge" : "vertex"} ${handling.look?.(summand, index) ?? ""}`}
      data-cell={index}
      role="button"
      tabindex={index === stop ? 0 : -1}
      aria-label={`${cell.name}: ${handling.states[cell.state]?.name ?? ""}${handling.remark?.(summand, index) ?? ""}`}
      onClick={() => handling.onPick(summand, index)}
      onKeyDown={(event) => steer(event, index, cell)}
      onFocus={() => (setVisited(index), handling.onPoint?.(summand, index))}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && handling.onPoint?.(summand, index)}
      onPointerLeave={() => handling.onPoint?.(summand, null)}
    />
  );
  // An edge of a graph runs under its ends, and one of a grid lies across their border.
  const edges = live.filter(([, cell]) => cell.ends);
  const vertices = live.filter(([, cell]) => !cell.ends);
  const [, , width, height] = picture.frame;
  return (
    <svg
      ref={svg}
      class="figure board"
      viewBox={picture.frame.join(" ")}
      style={{ "--width": width, "--ratio": width / height }}
      role="group"
      aria-label={`Board ${part.text}`}
    >
      <g aria-hidden="true" dangerouslySetInnerHTML={{ __html: picture.shapes }} />
      {(part.cells[0]?.isTile ? [...vertices, ...edges] : [...edges, ...vertices]).map(target)}
      <g class="overlay" aria-hidden="true">
        {handling.overlay(summand, part)}
      </g>
    </svg>
  );
}
