import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { GamesDialog } from "./dialogs/GamesDialog";
import { SaveDialog } from "./dialogs/SaveDialog";
import { ShareDialog } from "./dialogs/ShareDialog";
import { lanes } from "./engine/lane";
import { useAnswer } from "./engine/useAnswer";
import { Button } from "./ui/controls";
import { Notice } from "./ui/Status";
import { useThemeSwitch } from "./ui/useThemeSwitch";
import { newSheet } from "./work/storage";
import { useSheet } from "./work/useSheet";
import { workOn } from "./work/work";
import { Workbench } from "./Workbench";

const BLANK = { name: "my_game", rules: "" };

export function App(): JSX.Element {
  const { sheet, opened, notice, dismiss, open, change } = useSheet();
  const gallery = useAnswer(lanes.editor, "gallery", BLANK).answer ?? [];
  const [dialog, setDialog] = useState<"games" | "share" | "save">();
  const [isPresenting, setIsPresenting] = useState(false);
  const switchTheme = useThemeSwitch();
  const close = (): void => setDialog(undefined);

  useEffect(() => void document.documentElement.classList.toggle("presenting", isPresenting), [isPresenting]);
  useEffect(() => void (document.title = `${sheet?.work.name ?? "col"}.game · cgtlang playground`), [sheet?.work.name]);

  return (
    <>
      <header class="masthead">
        <h1>
          <svg viewBox="0 0 26 26" aria-hidden="true">
            <path class="left" d="M2 24 13 11" />
            <path class="right" d="M24 24 13 11" />
            <path d="M13 11V2" />
          </svg>
          cgtlang <span>playground</span>
        </h1>
        <Button label="Games" icon="games" onClick={() => setDialog("games")} />
        <Button label="New" icon="plus" look="shy" onClick={() => open(newSheet(workOn(BLANK)))} />
        <div class="group">
          <Button
            label="Hide the rules, to project"
            icon="present"
            look="bare"
            isPressed={isPresenting}
            onClick={() => setIsPresenting(!isPresenting)}
          />
          <Button label="Light or dark" icon="theme" look="bare" onClick={switchTheme} />
          <Button label="Save" icon="save" look="shy" onClick={() => setDialog("save")} />
          <Button label="Share" icon="link" look="primary shy" onClick={() => setDialog("share")} />
        </div>
      </header>
      {notice && (
        <Notice fault={notice}>
          <Button label="Dismiss" icon="close" look="bare" onClick={dismiss} />
        </Notice>
      )}
      {sheet && <Workbench key={opened} sheet={sheet} gallery={gallery} onChange={change} />}
      {dialog === "games" && <GamesDialog gallery={gallery} onOpen={open} onClose={close} />}
      {dialog === "share" && sheet && <ShareDialog work={sheet.work} onClose={close} />}
      {dialog === "save" && sheet && <SaveDialog work={sheet.work} onClose={close} />}
    </>
  );
}
