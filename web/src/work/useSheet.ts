import { useCallback, useEffect, useRef, useState } from "preact/hooks";

import col from "../../../rulesets/col.game?raw";
import type { Fault } from "../engine/protocol";
import { fragmentOf, readFragment } from "./link";
import { keep, keyOf, newId, newSheet, type Sheet, sheets } from "./storage";
import { workOn } from "./work";

export const OPENING = workOn({ name: "col", rules: col });

const NOT_KEPT: Fault = {
  message: "this browser will not keep your work",
  help: "the address of this page holds it; you can also save the rules as a file",
};

export interface OpenSheet {
  sheet?: Sheet;
  /** Counts the sheets that have been opened. */
  opened: number;
  notice?: Fault;
  dismiss(): void;
  open(sheet: Sheet): void;
  change(change: (sheet: Sheet) => Partial<Sheet>): void;
}

/** What this tab was working on; or else its link's work; or else the latest. */
async function arrive(): Promise<{ sheet: Sheet; fault?: Fault }> {
  const kept = sheets();
  const own = kept.find(({ id }) => id === history.state);
  if (own) return { sheet: own };
  const linked = location.hash.length > 1 ? await readFragment(location.hash) : { fault: undefined };
  if ("work" in linked) return { sheet: newSheet(linked.work) };
  return { sheet: kept[0] ?? newSheet(OPENING), fault: linked.fault };
}

/** The work in this tab. The browser keeps each change at once, and the address is always a link to it. */
export function useSheet(): OpenSheet {
  const [{ sheet, opened }, setShown] = useState<{ sheet?: Sheet; opened: number }>({ opened: 0 });
  const [notice, setNotice] = useState<Fault>();
  const current = useRef<Sheet | undefined>(undefined);

  const show = useCallback((sheet: Sheet, isOther: boolean) => {
    if (history.state !== sheet.id) history.replaceState(sheet.id, "");
    current.current = sheet;
    setShown(({ opened }) => ({ sheet, opened: opened + Number(isOther) }));
  }, []);

  const change = useCallback<OpenSheet["change"]>(
    (change) => {
      if (!current.current) return;
      const changed = { ...current.current, ...change(current.current), changed: Date.now() };
      if (!keep(changed)) setNotice(NOT_KEPT);
      show(changed, false);
    },
    [show],
  );

  useEffect(() => {
    const load = (): void => void arrive().then(({ sheet, fault }) => (setNotice(fault), show(sheet, true)));
    // If another tab changes this sheet, the two go their own ways.
    const part = ({ key }: StorageEvent): void => {
      if (current.current && key === keyOf(current.current.id)) show({ ...current.current, id: newId() }, false);
    };
    load();
    addEventListener("popstate", load);
    addEventListener("storage", part);
    return () => (removeEventListener("popstate", load), removeEventListener("storage", part));
  }, [show]);

  useEffect(() => {
    if (!sheet) return;
    const write = async (): Promise<void> => {
      const fragment = await fragmentOf(sheet.work);
      if (current.current === sheet && history.state === sheet.id) history.replaceState(sheet.id, "", fragment ?? "#");
    };
    // Safari allows a hundred changes of address in thirty seconds.
    const timer = setTimeout(write, 350);
    return () => clearTimeout(timer);
  }, [sheet]);

  const open = (sheet: Sheet): void =>
    void fragmentOf(sheet.work).then((fragment) => {
      history.pushState(sheet.id, "", fragment ?? "#");
      setNotice(undefined);
      show(sheet, true);
    });

  return { sheet, opened, notice, dismiss: () => setNotice(undefined), open, change };
}
