import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import type { RulesFile, Place, Problem } from "../engine/protocol";
import { Button } from "../ui/controls";
import { Notice } from "../ui/Status";
import { useSettled } from "../ui/useSettled";
import { assistance, diagnostic, mend } from "./assistance";
import { language } from "./language";

/** A word that is half typed is not yet a mistake. */
const TACT_MS = 500;
const MOST_LISTED = 20;

/** The problems of one text. */
export interface Findings {
  rules: string;
  problems: Problem[];
}

interface Props {
  /** Only the first rules are read: from then on the editor has them. */
  file: RulesFile;
  findings: Findings | undefined;
  /** A word to draw the eye to, until the first change. */
  spotlight?: Place;
  onChange(rules: string): void;
}

export function Editor(props: Props): JSX.Element {
  const { file, findings } = props;
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const { file, spotlight } = latest.current;
    const lit = Decoration.set(
      spotlight ? Decoration.mark({ class: "spotlight" }).range(spotlight.from, spotlight.to) : [],
    );
    const editor: EditorView = new EditorView({
      parent: holder.current ?? undefined,
      doc: file.rules,
      extensions: [
        [lineNumbers(), highlightSpecialChars(), history(), indentOnInput(), bracketMatching(), closeBrackets()],
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
        language,
        assistance(() => latest.current.file.name),
        placeholder("Say what a move is. The cheat sheet below shows how."),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Rules" }),
        EditorView.decorations.compute(["doc"], ({ doc }) =>
          spotlight && doc.toString() === file.rules ? lit : Decoration.none,
        ),
        EditorView.updateListener.of(
          ({ docChanged, state }) => docChanged && latest.current.onChange(state.doc.toString()),
        ),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  const settled = useSettled(findings, findings?.problems.length === 0 ? 0 : TACT_MS);
  const lastShown = useRef(settled);
  const shown = (lastShown.current = settled ?? lastShown.current);
  const isCurrent = shown?.rules === file.rules;

  useEffect(() => {
    if (!view.current || !shown || !isCurrent) return;
    const diagnostics = shown.problems.flatMap((problem) => diagnostic(problem, shown.rules.length));
    view.current.dispatch(setDiagnostics(view.current.state, diagnostics));
  }, [shown, isCurrent]);

  function select({ from, to }: Place): void {
    view.current?.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.current?.focus();
  }

  return (
    <>
      <div class="editor" ref={holder} />
      <div class="problems" role="group" aria-label="Problems">
        {shown?.problems.slice(0, MOST_LISTED).map(({ place, fix, isWarning, ...fault }) => (
          <Notice fault={fault} isWarning={isWarning}>
            <div class="actions">
              {fix && (
                <Button
                  label={fix.title.replaceAll("`", "")}
                  icon="check"
                  disabled={!isCurrent}
                  onClick={() => view.current && mend(view.current, fix)}
                />
              )}
              {place && (
                <Button
                  label={`Line ${shown.rules.slice(0, place.from).split("\n").length}`}
                  disabled={!isCurrent}
                  onClick={() => select(place)}
                />
              )}
            </div>
          </Notice>
        ))}
      </div>
    </>
  );
}
