import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Bundled, RulesFile, Place } from "../engine/protocol";
import { Icon } from "../ui/Icon";
import { title } from "../ui/words";
import { OPENING } from "../work/useSheet";
import { identifier } from "../work/work";
import { CheatSheet } from "./CheatSheet";
import { Editor, type Findings } from "./Editor";

const FIRST_WORD = OPENING.rules.indexOf("mine");
const SPOTLIGHT: Place = { from: FIRST_WORD, to: FIRST_WORD + "mine".length };

interface Props {
  file: RulesFile;
  findings: Findings | undefined;
  gallery: Bundled[];
  remarks: string[] | undefined;
  onChange(file: Partial<RulesFile>): void;
}

export function RulesPanel({ file, findings, gallery, remarks, onChange }: Props): JSX.Element {
  const [first] = useState(file.rules);
  const twin = gallery.find(({ rules }) => bare(rules) === bare(file.rules));
  const isRenamed = twin && twin.name !== file.name;
  return (
    <section class="card rules" aria-label="The rules">
      <header>
        <label class="file-name">
          <input
            aria-label="Name of the rules"
            value={file.name}
            style={{ "--length": [...file.name].length }}
            spellcheck={false}
            onChange={({ currentTarget }) =>
              onChange({ name: (currentTarget.value = identifier(currentTarget.value)) })
            }
          />
          .game
        </label>
        <p class="tip" role="status">
          {isRenamed ? (
            <span class="discovery">
              <Icon name="check" /> That is {title(twin.name)}!
            </span>
          ) : (
            first === OPENING.rules &&
            file.rules.startsWith(first.slice(0, SPOTLIGHT.from)) &&
            file.rules.endsWith(first.slice(SPOTLIGHT.to)) && (
              <span>
                Try it: change <code class="spotlight">mine</code> to <code>theirs</code>
              </span>
            )
          )}
        </p>
      </header>
      <Editor
        file={file}
        findings={findings}
        spotlight={first === OPENING.rules ? SPOTLIGHT : undefined}
        onChange={(rules) => onChange({ rules })}
      />
      <CheatSheet isOpen={first === ""} />
      <details class="fold derived">
        <summary>What the compiler derived</summary>
        <ul>{remarks?.map((remark) => <li>{remark}</li>) ?? <li>That is known once the position has a value.</li>}</ul>
      </details>
    </section>
  );
}

/** Rules without their comments and their spaces. */
function bare(rules: string): string {
  return rules.replace(/("[^"]*")|#.*|\s/g, "$1");
}
