import type { ComponentChildren, JSX } from "preact";

import type { Table } from "../engine/protocol";
import { capitalised, Name, opponent } from "../ui/words";
import type { PlayState } from "../work/work";

/** Whose turn it is, or who has won. */
export function Headline({ table, play }: { table: Table; play: PlayState }): JSX.Element {
  return (
    <div class={`headline ${table.winner ? `over ${table.winner}` : ""}`} role="status">
      <h2>{heading(table, play)}</h2>
      <p class="help">{detail(table, play)}</p>
    </div>
  );
}

function heading({ winner, mover }: Table, { you }: PlayState): ComponentChildren {
  if (winner && you === "both") return `${capitalised(winner)} wins.`;
  if (winner) return winner === you ? "You win!" : "You lose.";
  const name = <Name player={mover} />;
  return you === opponent(mover) ? [name, " is thinking…"] : ["Your move, ", name];
}

function detail({ winner, mover, history, isOutright, isLoopy }: Table, { misere }: PlayState): string {
  const last = history.at(-1);
  if (isOutright) return `${capitalised(opponent(mover))} has met the winning condition.`;
  if (winner) return `${capitalised(mover)} cannot move, so ${capitalised(winner)} wins.`;
  if (last) return `${capitalised(last.player)} played ${last.phrase}.`;
  const draws = isLoopy ? ", and endless play is a draw" : "";
  return `The engine plays perfectly. Whoever cannot move ${misere ? "wins" : "loses"}${draws}.`;
}
