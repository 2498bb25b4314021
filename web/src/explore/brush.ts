// Which state a click or a key puts in a cell.

import { useState } from "preact/hooks";

import { type Drawing, EMPTY, type State } from "../engine/protocol";
import type { Asked } from "../engine/useAnswer";

/** The state that a click places: the one that was chosen, or else the usual one for these rules. */
export function useBrush({ answer, latest }: Asked<Drawing>, rules: string): [number, (state: number) => void] {
  const [chosen, setChosen] = useState<number>();
  const [usual, setUsual] = useState<{ rules: string; state: number }>();
  // The brush must not change as the position does.
  if (answer && usual?.rules !== rules) setUsual({ rules, state: answer.usualState });
  return [chosen !== undefined && latest?.states[chosen] ? chosen : (usual?.state ?? EMPTY), setChosen];
}

export function stateOfKey(states: State[], key: string): number | undefined {
  if (key === "Delete" || key === "Backspace") return EMPTY;
  const characters = states.map(({ character }) => character);
  return [key, key.toUpperCase()].map((it) => characters.indexOf(it)).find((state) => state >= 0);
}
