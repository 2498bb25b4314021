// What the engine is asked, and what it answers. `web/engine/src` is the other side.

export type Player = "left" | "right";

export interface RulesFile {
  name: string;
  rules: string;
}

/** What is null comes from the file. */
export interface Start {
  board: string | null;
  position: string | null;
}

export type Game = RulesFile & Start;

export interface Place {
  from: number;
  to: number;
}

export interface Fault {
  message: string;
  help?: string | null;
  label?: string | null;
  place?: Place | null;
  isOutOfMemory?: boolean;
}

export interface Problem extends Fault {
  isWarning?: boolean;
  fix?: { title: string; place: Place; text: string } | null;
}

export interface Meaning {
  name: string;
  usage: string;
  description: string;
  examples: string[];
}

export interface Word {
  place: Place;
  meanings: Meaning[];
}

export interface Bundled extends RulesFile {
  description: string;
}

export type Point = [x: number, y: number];

export interface Picture {
  /** SVG, in which the engine has escaped every text. */
  shapes: string;
  frame: [x: number, y: number, width: number, height: number];
}

/** The states that every ruleset has. */
export const [EMPTY, BLOCKED] = [0, 1];

/** A vertex, or an edge if it has `ends`. */
export interface Cell {
  name: string;
  /** An index into the `states` of the drawing. */
  state: number;
  centre: Point;
  outline: string;
  isTile: boolean;
  ends: [number, number] | null;
}

/** One summand of a game. */
export interface Part {
  text: string;
  picture: Picture | null;
  cells: Cell[];
  vars: string[];
  grid: [rows: number, columns: number] | null;
  isDirected: boolean;
}

export interface State {
  name: string;
  character: string;
  picture: Picture;
}

export interface Drawing {
  heading: string;
  position: string;
  parts: Part[];
  states: State[];
  usualState: number;
  isOnEdges: boolean;
}

export type Edit =
  | { kind: "paint"; summand: number; cell: number; state: number }
  | { kind: "clear" }
  | { kind: "resize"; rows: number; columns: number }
  | { kind: "board"; expression: string; origins?: (number | null)[] };

export interface Region {
  summand: number;
  value: string;
  mark: [letter: string, tint: string] | null;
}

export interface Appraisal {
  value: string | null;
  outcome: string;
  winner: string;
  meaning: string;
  facts: [string, string][];
  isLoopy: boolean;
  regions: Region[];
  parts: Part[];
  figure: string | null;
}

export interface Move {
  name: string;
  phrase: string;
  leaves: string | null;
  summand: number;
  cells: number[];
  site: number[];
  blocked: number[];
}

export interface ValuedMove extends Move {
  value: string;
  tag: string;
  wins: boolean;
  isShown: boolean;
}

export type MoveKey = [summand: number, label: string, earlierAlike: number];

export interface Match {
  first: Player;
  misere: boolean;
  moves: MoveKey[];
}

export interface Turn extends Move {
  key: MoveKey;
  player: Player;
}

/** A game in progress. */
export interface Table {
  drawing: Drawing;
  history: Turn[];
  mover: Player;
  moves: Turn[];
  winner: Player | null;
  /** Whether the last move has met a winning condition. */
  isOutright: boolean;
  isLoopy: boolean;
}

export interface Advice {
  key: MoveKey | null;
  /** Null for a guess. */
  verdict: "win" | "draw" | "loss" | null;
}

export type Step = [Player, number];
export type FigureKind = "board" | "thermograph" | "tree";
export type FigureFormat = "svg" | "tikz";

/** For each question, its details and its answer. */
interface Exchanges {
  gallery: [RulesFile, Bundled[]];
  decode: [RulesFile & { bytes: number[] }, { Ok: string } | { Err: string }];
  problems: [RulesFile, Problem[]];
  describe: [RulesFile & { offset: number }, Word | null];
  complete: [RulesFile & { offset: number }, Word];
  /** A text that changes just when the start that the file gives does. */
  home: [RulesFile, string | null];
  draw: [Game, Drawing];
  edit: [Game & { edit: Edit }, Start];
  appraise: [Game, Appraisal];
  moves: [Game, Record<Player, ValuedMove[]>];
  check: [Game, { warnings: Fault[]; remarks: string[] }];
  explain: [Game & { path: Step[] }, string];
  table: [Game & { play: Match }, Table];
  advise: [Game & { play: Match; seconds: number }, Advice];
  figure: [Game & { figure: FigureKind; format: FigureFormat }, string];
  calculate: [RulesFile & { earlier: string[]; line: string }, { shown: string[]; declares: boolean }];
  run: [RulesFile, { shown: string[]; held: number }];
}

export type Question = keyof Exchanges;
export type Details<Q extends Question> = Exchanges[Q][0];
export type Answer<Q extends Question> = Exchanges[Q][1];

export interface Progress {
  positions: number;
  /** The first moves that have their values, and how many there are. Both are 0 in a search for the winner. */
  done: number;
  of: number;
}

export type Reply<A = unknown> = ({ answer: A } | { fault: Fault }) & {
  notes: string[];
  /** Whether the engine has to be replaced. */
  isSpent?: boolean;
};
