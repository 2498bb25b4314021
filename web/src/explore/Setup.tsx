import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Drawing, Start } from "../engine/protocol";
import { Button, CODE_FIELD, Stepper } from "../ui/controls";
import { FAMILIES, familyOf, member } from "./families";
import { GraphDialog } from "./GraphDialog";
import { OWN_START, type Setter } from "./useStart";

const LARGEST_SIDE = 30;

interface Props {
  start: Start;
  drawing: Drawing | undefined;
  setter: Setter;
}

/** The controls that choose a board and its size. */
export function BoardControls({ start, drawing, setter }: Props): JSX.Element {
  const [isDrawing, setIsDrawing] = useState(false);
  const part = drawing?.parts.length === 1 ? drawing.parts[0] : undefined;
  const [family, values = []] = familyOf(start.board) ?? [];
  const grid = part?.grid;
  const choose = (expression: string): void => setter.edit({ kind: "board", expression });
  const resize = (rows: number, columns: number): void => setter.edit({ kind: "resize", rows, columns });
  return (
    <>
      <label class="field">
        <span class="legend">Board</span>
        <select
          value={family?.name ?? (grid ? "grid" : "")}
          onChange={({ currentTarget: { value } }) => FAMILIES.forEach((it) => it.name === value && choose(member(it)))}
        >
          <option value="" hidden>
            Choose…
          </option>
          {FAMILIES.map(({ name, label }) => (
            <option value={name}>{label}</option>
          ))}
        </select>
      </label>
      {grid ? (
        <>
          <Stepper
            noun="rows"
            value={grid[0]}
            least={1}
            most={LARGEST_SIDE}
            onChange={(rows) => resize(rows, grid[1])}
          />
          <Stepper
            noun="columns"
            value={grid[1]}
            least={1}
            most={LARGEST_SIDE}
            onChange={(it) => resize(grid[0], it)}
          />
        </>
      ) : (
        family?.sizes.map(([noun, least], index) => (
          <Stepper
            {...{ noun, least }}
            value={values[index] ?? least}
            most={LARGEST_SIDE}
            onChange={(value) => choose(member(family, values.with(index, value)))}
          />
        ))
      )}
      <Button label="Draw a graph" icon="draw" look="bare" onClick={() => setIsDrawing(true)} />
      {isDrawing && <GraphDialog part={part} onClose={() => setIsDrawing(false)} onDone={setter.edit} />}
    </>
  );
}

/** The position and the board as the command takes them. */
export function StartAsText({ start, drawing, setter, hasBoard }: Props & { hasBoard: boolean }): JSX.Element {
  const setBoard = (expression: string): void =>
    expression.trim() ? setter.edit({ kind: "board", expression }) : setter.set(OWN_START);
  return (
    <div class="toolbar">
      <TextField
        legend="Position"
        value={start.position ?? drawing?.position ?? ""}
        hint={hasBoard ? "L..|..R" : "3 + 4"}
        onCommit={(text) => setter.set({ board: start.board, position: text.trim() ? text : null })}
      />
      {hasBoard && <TextField legend="On any board" value={start.board ?? ""} hint="0-1, 1-2" onCommit={setBoard} />}
      <div class="group">
        <Button label="Undo the last change" icon="undo" look="bare" disabled={!setter.canUndo} onClick={setter.undo} />
        {hasBoard && <Button label="Clear" disabled={!drawing} onClick={() => setter.edit({ kind: "clear" })} />}
        <Button
          label="Reset"
          disabled={(start.board ?? start.position) === null}
          onClick={() => setter.set(OWN_START)}
        />
      </div>
    </div>
  );
}

interface TextProps {
  legend: string;
  value: string;
  hint: string;
  onCommit(text: string): void;
}

/** What is typed counts on Enter, or on leaving the field. */
function TextField({ legend, value, hint, onCommit }: TextProps): JSX.Element {
  // A draft is kept while it is being typed, and then until there is a value other than the one that it was to replace.
  const [draft, setDraft] = useState<{ text: string; replaces?: string }>();
  if (draft && (draft.replaces ?? value) !== value) setDraft(undefined);
  return (
    <label class="field stretched">
      <span class="legend">{legend}</span>
      <input
        {...CODE_FIELD}
        value={draft?.text ?? value}
        placeholder={hint}
        // A late answer must not put text where the person is about to type.
        onFocus={() => setDraft((draft) => draft ?? { text: value })}
        onInput={({ currentTarget }) => setDraft({ text: currentTarget.value })}
        onChange={({ currentTarget: { value: text } }) => (setDraft({ text, replaces: value }), onCommit(text))}
        onBlur={() => setDraft((draft) => (draft?.replaces === undefined ? undefined : draft))}
      />
    </label>
  );
}
