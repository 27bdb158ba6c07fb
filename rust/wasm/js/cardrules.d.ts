/** Text such as "7h 9s", or an array with the text of each card, as a view has. */
export type Cards = string | readonly string[];
/** The cards of a play need no suits, and may be a play that a view or a check gave. */
export type Ranks = Cards | { readonly text: string };
/** A hand of Hokm, in which `null` is an empty slot. */
export type Slots = string | readonly (string | null)[];
/** `[seat, card]` pairs, lead first. */
export type Trick = readonly (readonly [number, string])[];
export type Notation = "rlcard" | "douzero" | "onestraw" | "botzone" | "chat";

export type Reason =
  | "no_card" | "invalid_card" | "duplicate_card" | "trick_complete" | "seat_already_played" | "not_in_hand" | "not_on_table"
  | "must_follow_suit" | "must_capture" | "invalid_capture" | "invalid_pattern" | "does_not_beat" | "ambiguous_pattern";

export type Verdict<Move> = ({ ok: true; reason: null; move: Move } | { ok: false; reason: Reason; move: null }) & {
  /** The key of its sentence in the package's catalogues. */
  key: string;
  /** That sentence's parameters, such as `{ card: "Ks", suit: "h" }`. */
  details: Record<string, string | number | string[]>;
  /** What was legal in the state that was checked. */
  readonly options: Move[];
};

export interface Picked<Move> {
  /** The legal moves that use exactly the chosen cards. Send the `text` of one to the server. */
  moves: Move[];
  /** Each further card that can join them and still be part of a legal move. */
  addable: string[];
}

export interface Pattern {
  kind: string;
  weight: number;
}

export interface Play extends Pattern {
  text: string;
  /** High to low. */
  ranks: string[];
  /** Under wild ranks: what each of `ranks` stands for. */
  stands_for?: string[];
  /** Under wild ranks: the sort of bomb, if it is one. */
  bomb?: "soft" | "hard" | "mixed" | "pure" | null;
}

export interface Rules {
  own_rank?: boolean;
  both_jokers?: boolean;
  max_repeat?: number;
  adjacent_trio?: boolean;
  twin_pairs?: boolean;
  four_with_two?: boolean;
  mixed_wilds?: boolean;
}

/** In a view these are `view.rules.rules` and `view.wild`. */
export interface DoudizhuTable {
  rules?: "open" | "classic" | "douzero" | "rlcard" | "openspiel" | "pagat" | Rules | null;
  wild?: Cards | null;
}

export interface DoudizhuMove {
  text: string;
  kind: "play" | "pass";
  cards: string[];
  play: Play | null;
  bid: null;
}

export interface GuandanPlay extends Pattern {
  text: string;
  cards: string[];
  level: string;
}

export interface GuandanMove {
  text: string;
  kind: "play" | "pass";
  cards: string[];
  play: GuandanPlay | null;
}

/** In a view this is `view.level`. */
export interface GuandanTable {
  level: string;
}

export interface HokmMove {
  text: string;
  kind: "play";
  cards: string[];
  trump: null;
}

export interface PasurMove {
  text: string;
  kind: "capture" | "lay";
  cards: string[];
  captured: string[];
}

/** Loads cardrules.wasm from its bytes, a response, a compiled module or an instance, or a promise of one. */
export function init(source: object): Promise<void>;

export const doudizhu: {
  /** Every reading of the cards. It is empty if they make no play. */
  patterns(cards: Ranks, table?: DoudizhuTable): Pattern[];
  beats(cards: Ranks, other: Ranks, table?: DoudizhuTable): boolean;
  legalPlays(hand: Ranks, toBeat?: Ranks | null, table?: DoudizhuTable): Play[];
  checkPlay(hand: Ranks, cards: Ranks | null, toBeat?: Ranks | null, table?: DoudizhuTable): Verdict<Play>;
  /** Here the cards need their suits. */
  select(hand: Cards, cards?: Cards | null, toBeat?: Ranks | null, table?: DoudizhuTable): Picked<DoudizhuMove>;
  normalize(cards: Ranks): string;
  parse(cards: string | readonly (string | number)[], notation: Notation): string[];
  toNotation(cards: Ranks, notation: "botzone"): number[];
  toNotation(cards: Ranks, notation: Exclude<Notation, "botzone">): string;
};

export const guandan: {
  patterns(cards: Ranks, table: GuandanTable): Pattern[];
  beats(cards: Ranks, other: Ranks, table: GuandanTable): boolean;
  legalPlays(hand: Cards, toBeat: Ranks | null, table: GuandanTable): GuandanPlay[];
  checkPlay(hand: Cards, cards: Ranks | null, toBeat: Ranks | null, table: GuandanTable): Verdict<GuandanPlay>;
  select(hand: Cards, cards: Cards | null, toBeat: Ranks | null, table: GuandanTable): Picked<GuandanMove>;
  parse(cards: Cards, notation: "njupt"): string[];
  toNotation(cards: Cards, notation: "njupt"): string[];
};

export const hokm: {
  legalCards(hand: Slots, leadSuit?: string | null): string[];
  checkPlay(hand: Slots, card: Cards | null, trick?: Trick | null, seat?: number | null, table?: { players?: number }): Verdict<string>;
  trickWinner(trick: Trick, trump: string): number;
  select(hand: Slots, cards?: Cards | null, trick?: Trick | null, table?: { players?: number }): Picked<HokmMove>;
};

export const pasur: {
  captureOptions(card: string, table: Cards): string[][];
  /** An empty selection lays the card down. */
  checkCapture(card: Cards | null, table: Cards, selection: Cards | null): Verdict<string[]>;
  /** `cards` may be from the hand and from the table. */
  select(hand: Cards, cards: Cards | null, table: Cards): Picked<PasurMove>;
};
