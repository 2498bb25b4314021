import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { lanes } from "../engine/lane";
import type { Advice, Game, MoveKey } from "../engine/protocol";
import { useAnswer } from "../engine/useAnswer";
import { Button, Choice } from "../ui/controls";
import { Notice, Status } from "../ui/Status";
import { capitalised, Name, PLAYERS } from "../ui/words";
import type { PlayState } from "../work/work";
import { Arena } from "./Arena";
import { Headline } from "./Headline";

/** After so long without a perfect move, the engine guesses one. */
const THINKING_SECONDS = 5;
/** The engine waits so long before it moves, so that the two moves can be told apart. */
const PAUSE_MS = 500;

const HINTS = {
  win: "You can win. Play",
  draw: "You cannot force a win, but you can hold the draw. Play",
  loss: "Every move loses to perfect play. Your best chance is to play",
  guess: "The game is too large to solve in time, so this is a guess: play",
};

interface Props {
  /** Null while the rules have mistakes. */
  game: Game | null;
  play: PlayState;
  onChange(play: PlayState): void;
}

export function Play({ game, play, onChange }: Props): JSX.Element {
  const asked = useAnswer(lanes.board, "table", game && { ...game, play });
  const [hintAt, setHintAt] = useState<string | null>(null);
  const [guesses, setGuesses] = useState<string[]>([]);
  const table = asked.latest;
  const isOn = asked.answer?.winner === null;
  const isYours = (player: string): boolean => play.you === "both" || play.you === player;
  const isYourTurn = table !== undefined && isOn && isYours(table.mover);
  const wantsAdvice = game && isOn && (!isYourTurn || hintAt === asked.key);
  const advised = useAnswer(lanes.search, "advise", wantsAdvice ? { ...game, play, seconds: THINKING_SECONDS } : null);
  const advice = advised.answer;
  const keys = table?.history.map(({ key }) => key) ?? [];
  const move = (key: MoveKey): void => onChange({ ...play, moves: [...keys, key] });

  const answer = useRef<(advice: Advice) => void>(() => {});
  answer.current = ({ key, verdict }) => {
    if (verdict === null) setGuesses([...guesses, JSON.stringify([...keys, key])]);
    if (key) move(key);
  };
  useEffect(() => {
    if (isYourTurn || !advice) return;
    const timer = setTimeout(() => answer.current(advice), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isYourTurn, advice]);

  const hint = isYourTurn
    ? table.moves.find(({ key }) => JSON.stringify(key) === JSON.stringify(advice?.key))
    : undefined;
  const lastOfYours = table?.history.findLastIndex(({ player }) => isYours(player)) ?? -1;
  const restart = (change: Partial<PlayState>): void => onChange({ ...play, ...change, moves: [] });
  const sides = PLAYERS.map((player): [typeof player, string] => [player, capitalised(player)]);

  return (
    <div class="play">
      <section class={`card match ${asked.status === "working" || asked.answer ? "" : "stale"}`} aria-label="The game">
        {table && (
          <>
            <Headline table={table} play={play} />
            <Arena table={table} isYourTurn={isYourTurn} hint={hint} onMove={({ key }) => move(key)} />
          </>
        )}
      </section>
      <section class="card sidelines" aria-label="Help and settings">
        <div class="toolbar">
          <Button label="Hint" icon="hint" disabled={!isYourTurn} onClick={() => setHintAt(asked.key)} />
          <Button
            label="Undo"
            icon="undo"
            disabled={lastOfYours < 0}
            onClick={() => onChange({ ...play, moves: keys.slice(0, lastOfYours) })}
          />
          <Button
            label="New game"
            icon="restart"
            look={table?.winner ? "primary" : undefined}
            onClick={() => restart({})}
          />
        </div>
        <p class="hint" role="status">
          {hint && advice && `${HINTS[advice.verdict ?? "guess"]} ${hint.phrase}.`}
        </p>
        <Status task={asked} doing="Listing the moves" />
        <Status task={advised} doing="Looking for a perfect move" />
        {asked.answer && keys.length < play.moves.length && (
          <Notice
            isWarning
            fault={{
              message: `move ${keys.length + 1} of this game cannot be made`,
              help: "it goes on from the move before",
            }}
          />
        )}
        <div class="toolbar">
          <Choice<PlayState["you"]>
            legend="You play"
            options={[...sides, ["both", "Both"]]}
            value={play.you}
            onChange={(you) => onChange({ ...play, you })}
          />
          <Choice legend="First to move" options={sides} value={play.first} onChange={(first) => restart({ first })} />
          <label class="check">
            <input type="checkbox" checked={play.misere} onChange={() => restart({ misere: !play.misere })} />
            Misère: whoever cannot move wins
          </label>
        </div>
        <ol class="history" aria-label="Moves so far">
          {table?.history.map(({ player, phrase }, turn) => (
            <li>
              <Name player={player} /> {phrase}
              {guesses.length > 0 && guesses.includes(JSON.stringify(keys.slice(0, turn + 1))) && <em> (a guess)</em>}
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
