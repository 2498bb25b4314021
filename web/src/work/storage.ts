// What this browser keeps: each piece of work under a key of its own, so that one never replaces another.

import * as v from "valibot";

import { VERSION, Work } from "./work";

const PREFIX = `cgtlang.v${VERSION}.`;

const Line = v.object({ line: v.string(), shown: v.array(v.string()), declares: v.boolean() });
const Sheet = v.object({ id: v.string(), changed: v.number(), work: Work, lines: v.array(Line) });

/** An expression that was calculated, with what it showed. */
export type Line = v.InferOutput<typeof Line>;
/** A piece of work, with the calculator's lines. */
export type Sheet = v.InferOutput<typeof Sheet>;

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function newSheet(work: Work): Sheet {
  return { id: newId(), changed: Date.now(), work, lines: [] };
}

export function keyOf(id: string): string {
  return PREFIX + id;
}

/** The latest first. */
export function sheets(): Sheet[] {
  const read = (key: string): Sheet[] => attempt(() => [v.parse(Sheet, JSON.parse(localStorage[key] as string))]) ?? [];
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
  return keys.flatMap(read).sort((a, b) => b.changed - a.changed);
}

/** Whether the browser took it. */
export function keep(sheet: Sheet): boolean {
  return attempt(() => (localStorage.setItem(keyOf(sheet.id), JSON.stringify(sheet)), true)) ?? false;
}

export function discard(id: string): void {
  attempt(() => localStorage.removeItem(keyOf(id)));
}

/** Storage can be forbidden, full, or hold what another program wrote. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
