import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { Calculator } from "./Calculator";
import { RulesPanel } from "./editor/RulesPanel";
import { lanes } from "./engine/lane";
import type { Bundled, Problem } from "./engine/protocol";
import { useAnswer } from "./engine/useAnswer";
import { Explore } from "./explore/Explore";
import { useStart } from "./explore/useStart";
import { ValueCard } from "./explore/ValueCard";
import { Play } from "./play/Play";
import { Tabs } from "./ui/controls";
import { Status } from "./ui/Status";
import { useSettled } from "./ui/useSettled";
import { capitalised } from "./ui/words";
import { Why } from "./Why";
import type { Sheet } from "./work/storage";
import type { OpenSheet } from "./work/useSheet";
import { gameOf, TABS, type Work } from "./work/work";

/** The pause in typing after which the rules are read. */
const TYPING_MS = 100;

interface Props {
  sheet: Sheet;
  gallery: Bundled[];
  onChange: OpenSheet["change"];
}

/** The rules, beside all that follows from them. */
export function Workbench({ sheet: { work, lines }, gallery, onChange }: Props): JSX.Element {
  const update = (change: Partial<Work>): void => onChange(({ work }) => ({ work: { ...work, ...change } }));
  // A game in progress belongs to its rules and its start.
  const restart = (change: Partial<Work>): void =>
    onChange(({ work }) => ({ work: { ...work, ...change, play: { ...work.play, moves: [] } } }));

  const rules = useSettled(work.rules, TYPING_MS);
  const game = { ...gameOf(work), rules };
  const analysed = useAnswer(lanes.editor, "problems", { name: work.name, rules });
  const isSound = analysed.answer?.every(({ isWarning }) => isWarning) === true;
  const drawn = useAnswer(lanes.board, "draw", isSound ? game : null);
  // A board may be too large to draw, and still have a value.
  const isSetUp = drawn.answer !== undefined || drawn.fault?.message.includes("to draw") === true;
  const appraised = useAnswer(lanes.search, "appraise", isSetUp && work.tab !== "play" ? game : null);
  const checked = useAnswer(lanes.dialogs, "check", appraised.answer ? game : null);
  const setter = useStart(game, isSound, restart);

  const fault = drawn.fault ?? appraised.fault;
  const findings = useMemo(() => {
    const warnings = checked.answer?.warnings.map((warning) => ({ ...warning, isWarning: true }));
    const problems: Problem[] | undefined = analysed.fault ? [analysed.fault] : analysed.answer;
    const isNew = (it: Problem): boolean =>
      !problems?.some((old) => old.message === it.message && old.place?.from === it.place?.from);
    return (
      problems && {
        rules,
        problems: [...(fault?.place ? [fault] : []), ...problems, ...(warnings?.filter(isNew) ?? [])],
      }
    );
  }, [rules, analysed.answer, analysed.fault, fault, checked.answer]);

  const isWaiting = useSettled(analysed.status === "done" && (!isSound || Boolean(drawn.fault?.place)), 500, false);

  return (
    <main>
      <RulesPanel
        file={work}
        {...{ findings, gallery }}
        remarks={checked.answer?.remarks}
        onChange={(change) => ("rules" in change ? restart : update)(change)}
      />
      <div class="stage">
        <nav>
          <Tabs names={TABS} value={work.tab} onChange={(tab) => update({ tab })} />
          <p class="help" role="status">
            {isWaiting ? "This waits until the rules are mended." : drawn.latest?.heading}
          </p>
        </nav>
        <div role="tabpanel" aria-label={capitalised(work.tab)}>
          {work.tab === "explore" && <Explore game={game} start={work} {...{ drawn, appraised, setter }} />}
          {work.tab === "play" && (
            <Play game={isSound ? game : null} play={work.play} onChange={(play) => update({ play })} />
          )}
          {work.tab === "why" && (
            <>
              {drawn.fault ? <Status task={drawn} doing="" /> : <ValueCard asked={appraised} />}
              {appraised.answer && <Why game={game} />}
            </>
          )}
        </div>
      </div>
      <Calculator
        file={{ name: work.name, rules: work.rules }}
        lines={lines}
        onChange={(lines) => onChange(() => ({ lines }))}
      />
    </main>
  );
}
