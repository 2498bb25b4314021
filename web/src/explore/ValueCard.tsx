import type { JSX } from "preact";

import type { Appraisal } from "../engine/protocol";
import type { Asked } from "../engine/useAnswer";
import { Status } from "../ui/Status";
import { useSettled } from "../ui/useSettled";
import { capitalised } from "../ui/words";

const MOST_REGIONS = 26;
/** A value of more characters counts as long. */
const LONGEST_SHORT = 60;
/** For so long, the last value stays in view while the next is being found. */
const SLOW_MS = 450;

export function ValueCard({ asked }: { asked: Asked<Appraisal> }): JSX.Element | null {
  const isSlow = useSettled(asked.status === "working" ? asked.key : undefined, SLOW_MS) === asked.key;
  const appraisal = asked.status === "idle" || (asked.status === "working" && !isSlow) ? asked.latest : asked.answer;
  if (!appraisal) {
    return (
      <section class="card value-card waiting" aria-label="Value">
        <Status task={asked} doing="Finding the value" />
      </section>
    );
  }
  const { value, outcome, winner, meaning, facts } = appraisal;
  const text = value ?? "A value too long to write out";
  const isLong = text.length > LONGEST_SHORT;
  return (
    <section class={`card value-card ${asked.answer ? "" : "stale"}`} aria-label="Value" aria-busy={!asked.answer}>
      <div class={`value ${isLong ? "long" : ""}`} aria-live="polite">
        <span class="legend">Value</span>
        <output key={text} style={{ "--length": text.length }} tabindex={isLong ? 0 : undefined}>
          {text}
        </output>
      </div>
      <div class="verdict">
        <p class={`winner outcome-${outcome}`} aria-live="polite">
          {capitalised(winner)}
        </p>
        <p>{capitalised(meaning)}</p>
      </div>
      <dl class="facts">
        {facts.map(([name, fact]) => (
          <div>
            <dt>{name}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The independent parts of a game, as a sum. */
export function Regions({ appraisal: { regions, value } }: { appraisal: Appraisal }): JSX.Element | null {
  if (regions.length === 0) return null;
  return (
    <p class="regions">
      <span class="legend">{regions.length} independent parts</span>
      {regions.slice(0, MOST_REGIONS).map(({ mark, value }, index) => (
        <>
          {index > 0 && " + "}
          <span class="region">
            {mark && (
              <svg class="figure" viewBox="0 0 16 16" role="img" aria-label={`region ${mark[0]}`}>
                <rect width="16" height="16" rx="4" fill={mark[1]} />
                <text x="8" y="11.5" font-size="11" text-anchor="middle" fill="currentColor">
                  {mark[0]}
                </text>
              </svg>
            )}
            {value}
          </span>
        </>
      ))}
      {regions.length > MOST_REGIONS && " + …"}
      {value !== null && value.length <= LONGEST_SHORT && ` = ${value}`}
    </p>
  );
}
