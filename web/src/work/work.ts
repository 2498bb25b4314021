import * as v from "valibot";

import type { RulesFile, Game } from "../engine/protocol";

/** Of links and of what the browser keeps. A change that an earlier page could not read needs a new one. */
export const VERSION = 1;

export const TABS = ["explore", "play", "why"] as const;

const Player = v.picklist(["left", "right"]);
const Index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31));
const Text = v.optional(v.nullable(v.string()), null);

/** All that a link holds. */
export const Work = v.object({
  name: v.pipe(v.string(), v.transform(identifier)),
  rules: v.pipe(v.string(), v.transform(plainLines)),
  board: Text,
  position: Text,
  tab: v.optional(v.picklist(TABS), "explore"),
  play: v.optional(
    v.object({
      you: v.optional(v.picklist(["left", "right", "both"]), "left"),
      first: v.optional(Player, "left"),
      misere: v.optional(v.boolean(), false),
      moves: v.optional(v.array(v.tuple([Index, v.string(), Index])), []),
    }),
    {},
  ),
});

export type Work = v.InferOutput<typeof Work>;
export type PlayState = Work["play"];

export function workOn({ name, rules }: RulesFile): Work {
  return v.parse(Work, { name, rules });
}

export function gameOf({ name, rules, board, position }: Work): Game {
  return { name, rules, board, position };
}

/** A name by which an expression can call the rules. */
export function identifier(name: string): string {
  const word = [...name.replace(/\.game$/i, "").replace(/[^\p{L}\d_]+/gu, "_")].slice(0, 40).join("");
  return /^\p{L}/u.test(word) ? word : `my_game${word}`.slice(0, 40);
}

/** The editor and the engine must count the same characters. */
function plainLines(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}
