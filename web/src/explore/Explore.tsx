import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Figure, type Handling, Sum } from "../board/Board";
import { TagKey, Tags, tagsOf } from "../board/Tags";
import { lanes } from "../engine/lane";
import { type Appraisal, type Drawing, EMPTY, type Game, type Move, type Start } from "../engine/protocol";
import { type Asked, useAnswer } from "../engine/useAnswer";
import { Choice } from "../ui/controls";
import { Notice, Status } from "../ui/Status";
import { stateOfKey, useBrush } from "./brush";
import { MoveValues } from "./MoveValues";
import { BoardControls, StartAsText } from "./Setup";
import { Thermograph } from "./Thermograph";
import type { Setter } from "./useStart";
import { Regions, ValueCard } from "./ValueCard";

interface Props {
  game: Game;
  start: Start;
  drawn: Asked<Drawing>;
  appraised: Asked<Appraisal>;
  setter: Setter;
}

export function Explore({ game, start, drawn, appraised, setter }: Props): JSX.Element {
  const valued = useAnswer(lanes.search, "moves", appraised.answer ? game : null);
  const [brush, setBrush] = useBrush(drawn, game.rules);
  const [areTagged, setAreTagged] = useState(true);
  const [pointed, setPointed] = useState<Move>();
  const drawing = drawn.latest;
  const states = drawing?.states ?? [];
  const hasBoard = drawing ? states.length > 0 : !/^\s*position\b/m.test(game.rules);
  // While the rules are being mended, all that was known of the last sound ones stays in view.
  const isHeld = drawn.status === "idle";
  const appraisal =
    isHeld && appraised.latest?.parts[0]?.text === drawing?.parts[0]?.text ? appraised.latest : appraised.answer;
  const moves = isHeld && appraisal ? valued.latest : valued.answer;
  const parts = appraisal?.parts.length ? appraisal.parts : drawing?.parts;
  const tagged = moves && areTagged ? tagsOf(moves) : [];

  const paint = (summand: number, cell: number, state: number): void =>
    setter.edit({ kind: "paint", summand, cell, state });
  const handling: Handling = {
    states,
    isLive: (summand, cell) => drawing?.isOnEdges === true || !parts?.[summand]?.cells[cell]?.ends,
    look: (summand, cell) => (pointed?.summand === summand && pointed.cells.includes(cell) ? "lit" : ""),
    onPick: (summand, cell) => paint(summand, cell, parts?.[summand]?.cells[cell]?.state === brush ? EMPTY : brush),
    onType(summand, cell, key) {
      const state = stateOfKey(states, key);
      if (state !== undefined) paint(summand, cell, state);
    },
    overlay: (summand, part) => <Tags part={part} tagged={tagged.filter(({ move }) => move.summand === summand)} />,
  };

  return (
    <div class="explore">
      {(drawing || appraised.status !== "idle") && <ValueCard asked={appraised} />}
      <section class="card position" aria-label="Position">
        {hasBoard && (
          <div class="toolbar">
            {states.length > 0 && (
              <Choice
                legend="Click to place"
                value={brush}
                onChange={setBrush}
                options={states.map(({ name, picture }, state) => [state, <Figure picture={picture} />, name])}
              />
            )}
            <BoardControls {...{ start, drawing, setter }} />
          </div>
        )}
        <div class={`easel ${drawn.status === "working" || drawn.answer ? "" : "stale"}`}>
          {parts && <Sum parts={parts} handling={handling} />}
          {appraisal && <Regions appraisal={appraisal} />}
        </div>
        {hasBoard && parts && <TagKey tagged={tagged} isOn={areTagged} onToggle={() => setAreTagged(!areTagged)} />}
        {!drawn.fault?.place && <Status task={drawn} doing="Setting up the board" />}
        {setter.refusal && <Notice fault={setter.refusal} />}
        {drawn.notes.map((message) => (
          <Notice fault={{ message }} isWarning />
        ))}
        <StartAsText {...{ start, drawing, setter, hasBoard }} />
      </section>
      {appraised.latest && <Thermograph asked={appraised} />}
      {(moves ?? valued.latest ?? appraised.answer) && (
        <section class={`card moves ${valued.answer ? "" : "stale"}`} aria-label="Moves">
          <Status task={valued} doing="Finding the value of each move" />
          {valued.latest && <MoveValues moves={valued.latest} onPoint={setPointed} />}
        </section>
      )}
    </div>
  );
}
