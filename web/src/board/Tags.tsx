import type { JSX } from "preact";

import { EMPTY, type Part, type Player, type Point, type ValuedMove } from "../engine/protocol";
import { capitalised, PLAYERS } from "../ui/words";
import { TOUCHING_DISTANCE } from "./geometry";

const HEIGHT = 10;
const FONT = 6.6;
const WIDEST = 33;

interface Tagged {
  move: ValuedMove;
  player: Player | "either";
}

/** Where both players have the same moves, each is tagged once. */
export function tagsOf(moves: Record<Player, ValuedMove[]>): Tagged[] {
  const shown = (player: Player): ValuedMove[] => moves[player].filter(({ isShown }) => isShown);
  const digest = (player: Player): string => JSON.stringify(shown(player).map((it) => [it.site, it.value, it.wins]));
  if (digest("left") === digest("right")) return shown("left").map((move) => ({ move, player: "either" }));
  return PLAYERS.flatMap((player) => shown(player).map((move) => ({ move, player })));
}

/** The value that each move leaves, written where the move is made. */
export function Tags({ part, tagged }: { part: Part; tagged: Tagged[] }): JSX.Element {
  const sites = tagged.map(({ move }) => move.site.join());
  return (
    <>
      {tagged.map(({ move, player }, index) => {
        const [first, second] = move.site.map((cell) => part.cells[cell]);
        if (!first) return null;
        const [x, y] = second ? between(first.centre, second.centre, first.isTile) : first.centre;
        const isShared = sites.indexOf(sites[index] ?? "") !== sites.lastIndexOf(sites[index] ?? "");
        const hasPiece = !second && !first.ends && first.state !== EMPTY;
        const aside = hasPiece ? 12 : isShared ? 6.2 : 0;
        return (
          <Tag
            key={`${player} ${move.site} ${move.tag}`}
            at={[x, y + (player === "left" ? -aside : aside)]}
            {...{ move, player }}
          />
        );
      })}
    </>
  );
}

/** The midpoint of two cells; or a point beside the first, if they are joined round the back of a grid. */
function between([x, y]: Point, [otherX, otherY]: Point, isTile: boolean): Point {
  const [dx, dy] = [otherX - x, otherY - y];
  const share = isTile && Math.hypot(dx, dy) > TOUCHING_DISTANCE && dx * dy === 0 ? -18 / Math.hypot(dx, dy) : 0.5;
  return [x + dx * share, y + dy * share];
}

function Tag({ at, move, player }: Tagged & { at: Point }): JSX.Element {
  const length = [...move.tag].reduce((sum, letter) => sum + ("{|},/".includes(letter) ? 0.4 : 0.66) * FONT, 0);
  const width = Math.min(WIDEST, Math.max(length + 6, 14));
  return (
    <g class={`tag ${player} ${move.wins ? "wins" : ""}`} transform={`translate(${at.join()})`}>
      <rect x={-width / 2} y={-HEIGHT / 2} width={width} height={HEIGHT} rx={player === "right" ? HEIGHT / 2 : 1.5} />
      <text y={FONT * 0.35} font-size={FONT * Math.min(1, (WIDEST - 3) / length)}>
        {move.tag}
      </text>
    </g>
  );
}

/** What the tags mean, with a switch for them. */
export function TagKey({ tagged, isOn, onToggle }: { tagged: Tagged[]; isOn: boolean; onToggle(): void }): JSX.Element {
  return (
    <p class="key">
      <label class="check">
        <input type="checkbox" checked={isOn} onChange={onToggle} />
        Value after a move by
      </label>
      {tagged[0]?.player === "either" ? (
        <span class="sample either">either</span>
      ) : (
        PLAYERS.map((player) => <span class={`sample ${player}`}>{capitalised(player)}</span>)
      )}
      <span class="sample either wins">filled if it wins</span>
      {tagged.some(({ move }) => move.tag.startsWith("≈")) && <span>≈ is the mean of a long value</span>}
    </p>
  );
}
