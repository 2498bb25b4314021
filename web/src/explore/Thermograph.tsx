import type { JSX } from "preact";

import type { Appraisal } from "../engine/protocol";
import type { Asked } from "../engine/useAnswer";

/** A loopy game has none, and shows the graph of its canonical form instead. */
export function Thermograph({ asked: { answer, latest } }: { asked: Asked<Appraisal> }): JSX.Element {
  const name = latest?.isLoopy ? "Canonical form" : "Thermograph";
  return (
    <section class={`card thermograph ${answer ? "" : "stale"}`} aria-label={name}>
      <h3 class="legend">{name}</h3>
      {latest?.figure ? (
        <div key={latest.figure} class="figure" dangerouslySetInnerHTML={{ __html: latest.figure }} />
      ) : (
        <p class="help">It is too large to draw.</p>
      )}
    </section>
  );
}
