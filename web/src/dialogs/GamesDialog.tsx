import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { Figure } from "../board/Board";
import { lanes } from "../engine/lane";
import type { Bundled, Fault, Game } from "../engine/protocol";
import { useAnswer } from "../engine/useAnswer";
import { Button, Dialog } from "../ui/controls";
import { Notice } from "../ui/Status";
import { Prose, title } from "../ui/words";
import { readRules } from "../work/files";
import { discard, newSheet, type Sheet, sheets } from "../work/storage";
import { workOn } from "../work/work";

const CLASSICS = ["col", "snort", "domineering", "hackenbush", "clobber", "amazons", "toads_and_frogs", "nim"];

interface Props {
  gallery: Bundled[];
  onOpen(sheet: Sheet): void;
  onClose(): void;
}

export function GamesDialog({ gallery, onOpen, onClose }: Props): JSX.Element {
  const [query, setQuery] = useState("");
  const [kept, setKept] = useState(sheets);
  const [fault, setFault] = useState<Fault>();
  const picker = useRef<HTMLInputElement>(null);
  const words = plain(query).split(" ").filter(Boolean);
  const fits = (text: string): boolean => words.every((word) => plain(text).includes(word));
  const rank = ({ name }: Bundled): number =>
    words.length > 0
      ? Number(plain(name) !== words.join(" ")) + Number(!fits(name))
      : [...CLASSICS, name].indexOf(name);
  const found = gallery.filter(({ name, rules }) => fits(`${name} ${rules}`)).sort((a, b) => rank(a) - rank(b));
  const own = kept.filter(({ work }) => fits(`${work.name} ${work.rules}`));
  const open = (sheet: Sheet): void => (onOpen(sheet), onClose());

  async function read(file: File | undefined): Promise<void> {
    const result = file && (await readRules(file));
    if (result && "work" in result) open(newSheet(result.work));
    else setFault(result?.fault);
  }

  return (
    <Dialog title="Games" isWide onClose={onClose}>
      <form
        class="toolbar"
        onSubmit={(event) => (event.preventDefault(), found[0] && open(newSheet(workOn(found[0]))))}
      >
        <input
          type="search"
          class="stretched"
          aria-label="Search the games"
          placeholder={`Search ${gallery.length} games: try heap, domino or loopy`}
          autofocus
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        <Button label="Open a file" onClick={() => picker.current?.click()} />
      </form>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => void read(currentTarget.files?.[0])} />
      {fault && <Notice fault={fault} />}
      <div class="shelves">
        {own.length > 0 && <h3 class="legend">Your work, kept in this browser</h3>}
        <ul class="own">
          {own.map((sheet) => (
            <li key={sheet.id}>
              <button type="button" onClick={() => open(sheet)}>
                <strong>{sheet.work.name}.game</strong>
                <span class="help">
                  {new Date(sheet.changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
                </span>
              </button>
              <Button
                label={`Delete ${sheet.work.name}.game`}
                icon="close"
                look="bare"
                onClick={() =>
                  confirm(`Delete ${sheet.work.name}.game from this browser?`) && (discard(sheet.id), setKept(sheets()))
                }
              />
            </li>
          ))}
        </ul>
        <h3 class="legend" aria-live="polite">
          {found.length === 0 ? "No bundled game has those words" : "Bundled games"}
        </h3>
        <ul class="bundled">
          {found.map((bundled) => (
            <li key={bundled.name}>
              <button type="button" onClick={() => open(newSheet(workOn(bundled)))}>
                <Thumbnail game={{ name: bundled.name, rules: bundled.rules, board: null, position: null }} />
                <strong>{title(bundled.name)}</strong>
                <span class="help">
                  <Prose text={bundled.description} />
                </span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

/** A game's start, drawn when it comes into view. */
function Thumbnail({ game }: { game: Game }): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  const [isSeen, setIsSeen] = useState(false);
  const parts = useAnswer(lanes.dialogs, "draw", isSeen ? game : null).answer?.parts;
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.some((it) => it.isIntersecting) && setIsSeen(true));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return (
    <span class="thumbnail" ref={frame} aria-hidden="true">
      {parts?.map(({ picture, text }) => (picture ? <Figure picture={picture} /> : <span class="token">{text}</span>))}
    </span>
  );
}

/** Without accents, capitals or punctuation: Kōnane is konane, and Dawson's is dawsons. */
function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ");
}
