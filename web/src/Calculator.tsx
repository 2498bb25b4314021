import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { lanes } from "./engine/lane";
import type { Details, RulesFile } from "./engine/protocol";
import { useAnswer } from "./engine/useAnswer";
import { Button, CODE_FIELD } from "./ui/controls";
import { Status } from "./ui/Status";
import type { Line } from "./work/storage";

const EXAMPLES = ["{2|0} + {1|-1}", "temperature(snort(cycle(5)))", "[kayles(n) for n in 1..8]"];
const LONGEST_SHOWN = 20_000;

interface Props {
  file: RulesFile;
  lines: Line[];
  onChange(lines: Line[]): void;
}

/** A line for any expression, in which the rules can be called by their name. */
export function Calculator({ file, lines, onChange }: Props): JSX.Element {
  const [text, setText] = useState("");
  const [entered, setEntered] = useState<(Details<"calculate"> & { attempt: number }) | null>(null);
  const [running, setRunning] = useState<RulesFile | null>(null);
  const asked = useAnswer(lanes.calculator, "calculate", entered);
  const run = useAnswer(lanes.calculator, "run", running?.rules === file.rules ? running : null);
  const log = useRef<HTMLDivElement>(null);

  function enter(line: string): void {
    const earlier = lines.filter(({ declares }) => declares).map(({ line }) => line);
    setText(line);
    if (line.trim()) setEntered({ ...file, earlier, line, attempt: performance.now() });
  }

  useEffect(() => {
    if (!entered || !asked.answer) return;
    onChange([...lines, { line: entered.line, declares: asked.answer.declares, shown: abridged(asked.answer.shown) }]);
    setText((text) => (text === entered.line ? "" : text));
    setEntered(null);
  }, [entered, asked.answer, lines, onChange]);
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines, run.answer]);

  function recall(event: KeyboardEvent): void {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    const typed = [...new Set(lines.map(({ line }) => line).toReversed())];
    const line = typed[typed.indexOf(text) + (event.key === "ArrowUp" ? 1 : -1)];
    if (text === "" || typed.includes(text)) setText(line ?? (event.key === "ArrowUp" ? text : ""));
    event.preventDefault();
  }

  return (
    <section class="card calculator" aria-label="Calculator">
      <header>
        <h2 class="legend">Calculate</h2>
        {/^\s*(show|expect)\b/m.test(file.rules) && <Button label="Run the file" onClick={() => setRunning(file)} />}
        {lines.length > 0 && <Button label="Clear the results" icon="close" look="bare" onClick={() => onChange([])} />}
      </header>
      <div class="log" ref={log} role="log">
        {lines.map(({ line, shown }) => (
          <Entry line={line} shown={shown} />
        ))}
        {run.answer && (
          <Entry
            line={`${file.name}.game`}
            shown={[...abridged(run.answer.shown), `Expectations that held: ${run.answer.held}`]}
          />
        )}
      </div>
      <Status task={asked} doing="Calculating" />
      <Status task={run} doing="Running" />
      <form onSubmit={(event) => (event.preventDefault(), enter(text))}>
        <input
          {...CODE_FIELD}
          aria-label="Expression"
          placeholder={`Any expression, such as ${file.name}() + *`}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={recall}
        />
        <button class="button" aria-label="Calculate">
          =
        </button>
      </form>
      {lines.length === 0 && (
        <div class="examples">
          {EXAMPLES.map((example) => (
            <Button label={example} onClick={() => enter(example)} />
          ))}
        </div>
      )}
    </section>
  );
}

function Entry({ line, shown }: { line: string; shown: string[] }): JSX.Element {
  return (
    <div>
      <code>{line}</code>
      {shown.length > 0 && <pre class="result">{shown.join("\n")}</pre>}
    </div>
  );
}

function abridged(shown: string[]): string[] {
  const all = shown.join("\n");
  return all.length > LONGEST_SHOWN ? [all.slice(0, LONGEST_SHOWN), "… and more than can be shown"] : shown;
}
