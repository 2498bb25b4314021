import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { Diagnostic } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { type JSX, render } from "preact";

import { lanes } from "../engine/lane";
import type { Meaning, Problem } from "../engine/protocol";
import { capitalised, Prose } from "../ui/words";

/** Hover and completion, for the file that has this name at the time. */
export function assistance(name: () => string): Extension {
  async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
    const reply = await lanes.editor.ask("complete", { name: name(), rules: state.doc.toString(), offset: pos });
    if (!("answer" in reply) || (!explicit && pos - reply.answer.place.from < 2)) return null;
    const options = reply.answer.meanings.map((meaning, index, all) => ({
      label: meaning.name,
      boost: 1 - index / all.length,
      info: () => element(<Description meaning={meaning} />),
    }));
    // After a whole word, Enter must begin a new line.
    const typed = state.sliceDoc(reply.answer.place.from, pos);
    if (!explicit && options.some(({ label }) => label === typed)) return null;
    return { from: reply.answer.place.from, options };
  }

  async function describe({ state }: EditorView, offset: number): Promise<Tooltip | null> {
    const reply = await lanes.editor.ask("describe", { name: name(), rules: state.doc.toString(), offset });
    const word = "answer" in reply ? reply.answer : null;
    const meaning = word?.meanings[0];
    if (!word || !meaning) return null;
    return {
      pos: word.place.from,
      end: word.place.to,
      create: () => ({ dom: element(<Description meaning={meaning} />) }),
    };
  }

  return [autocompletion({ override: [complete], icons: false }), hoverTooltip(describe)];
}

export function diagnostic(problem: Problem, length: number): Diagnostic[] {
  const { place, message, help, isWarning, fix } = problem;
  if (!place) return [];
  const words = (
    <div class="description">
      <strong>
        <Prose text={capitalised(message)} />
      </strong>
      {[problem.label, help].map(
        (line) =>
          line && (
            <p>
              <Prose text={capitalised(line)} />
            </p>
          ),
      )}
    </div>
  );
  return [
    {
      from: Math.min(place.from, length),
      to: Math.min(place.to, length),
      severity: isWarning ? "warning" : "error",
      message,
      renderMessage: () => element(words),
      actions: fix
        ? [{ name: fix.title.replaceAll("`", ""), apply: (view, from) => mend(view, fix, from - place.from) }]
        : [],
    },
  ];
}

/** `shift` is how far the place has moved since the fix was found. */
export function mend(view: EditorView, { place, text }: NonNullable<Problem["fix"]>, shift = 0): void {
  const moved = (at: number): number => (at === 0 ? 0 : Math.min(at + shift, view.state.doc.length));
  const [from, to] = [moved(place.from), moved(place.to)];
  view.dispatch({ changes: { from, to, insert: text }, selection: { anchor: from + text.length } });
  view.focus();
}

function Description({ meaning: { usage, description, examples } }: { meaning: Meaning }): JSX.Element {
  return (
    <div class="description">
      <pre>{usage}</pre>
      <p>
        <Prose text={description} />
      </p>
      {examples.map((example) => (
        <pre class="example">{example}</pre>
      ))}
    </div>
  );
}

function element(content: JSX.Element): HTMLElement {
  const holder = document.createElement("div");
  render(content, holder);
  return holder;
}
