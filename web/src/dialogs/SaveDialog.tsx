import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { lanes } from "../engine/lane";
import type { FigureFormat, FigureKind } from "../engine/protocol";
import { useAnswer } from "../engine/useAnswer";
import { Button, Dialog } from "../ui/controls";
import { Status } from "../ui/Status";
import { download } from "../work/files";
import { gameOf, type Work } from "../work/work";

const FIGURES: [FigureKind, string][] = [
  ["board", "The board, with its value"],
  ["thermograph", "The thermograph"],
  ["tree", "The tree of options"],
];

export function SaveDialog({ work, onClose }: { work: Work; onClose(): void }): JSX.Element {
  const [wanted, setWanted] = useState<{ figure: FigureKind; format: FigureFormat }>();
  const asked = useAnswer(lanes.dialogs, "figure", wanted ? { ...gameOf(work), ...wanted } : null);
  useEffect(() => {
    if (!wanted || !asked.answer) return;
    download(`${work.name}-${wanted.figure}.${wanted.format === "svg" ? "svg" : "tex"}`, asked.answer);
    setWanted(undefined);
  }, [wanted, asked.answer, work.name]);

  return (
    <Dialog title="Save" onClose={onClose}>
      <div class="saving" role="group" aria-label="The rules">
        <span>The rules</span>
        <Button label={`${work.name}.game`} icon="save" onClick={() => download(`${work.name}.game`, work.rules)} />
      </div>
      {FIGURES.map(([figure, label]) => (
        <div class="saving" role="group" aria-label={label}>
          <span>{label}</span>
          <Button label="SVG" icon="save" onClick={() => setWanted({ figure, format: "svg" })} />
          <Button label="TikZ" icon="save" onClick={() => setWanted({ figure, format: "tikz" })} />
        </div>
      ))}
      <Status task={asked} doing="Drawing" />
    </Dialog>
  );
}
