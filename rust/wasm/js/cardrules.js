// The rule checks of cardrules. Every answer comes from the Rust core, in cardrules.wasm.

const LONGEST_REQUEST = 1 << 20;
// A function takes only so many arguments.
const UNITS_AT_ONCE = 8192;
const HALF_OF_A_CHARACTER = /([\ud800-\udbff][\udc00-\udfff])|[\ud800-\udfff]/g;

let core;

export async function init(source) {
  const given = await source;
  const bytes = typeof given?.arrayBuffer === "function" ? await bodyOf(given) : given;
  const loaded = bytes?.exports || bytes?.instance ? bytes : await WebAssembly.instantiate(bytes, {});
  const { exports } = loaded.instance ?? loaded;
  if (!exports.cardrules_answer) throw new Error("that is not cardrules.wasm");
  core = exports;
}

function bodyOf(response) {
  if (response.ok === false) throw new Error(`cardrules.wasm was not fetched: status ${response.status}`);
  return response.arrayBuffer();
}

// JSON would pass these on as null, or leave them out, and so as "nothing to beat" or "no card".
function checked(key, value) {
  if (["function", "symbol"].includes(typeof value) || (typeof value === "number" && !isFinite(value))) {
    throw new TypeError(`a rule check cannot take this ${typeof value}`);
  }
  return typeof value === "string" ? value.replace(HALF_OF_A_CHARACTER, (_, whole) => whole ?? "\ufffd") : value;
}

function send(request) {
  if (!core) throw new Error("await init(...) before the first rule check");
  if (request.length > LONGEST_REQUEST) throw new RangeError("that is too long to be cards");
  // The memory may have grown since the last call, which moves it.
  const place = (length) => {
    const start = core.cardrules_place() >>> 0;
    return new Uint16Array(core.memory.buffer, start, length);
  };
  core.cardrules_reserve(request.length);
  const room = place(request.length);
  for (let at = 0; at < request.length; at++) room[at] = request.charCodeAt(at);
  const units = place(core.cardrules_answer());
  let reply = "";
  for (let at = 0; at < units.length; at += UNITS_AT_ONCE) reply += String.fromCharCode.apply(null, units.subarray(at, at + UNITS_AT_ONCE));
  const { value, error } = JSON.parse(reply);
  if (error !== undefined) throw new Error(error);
  return value;
}

const requestFor = (name, given) => JSON.stringify([name, given], checked);
const call = (name, given) => send(requestFor(name, given));
// An empty slot of a hand is skipped.
const filled = (hand) => (Array.isArray(hand) ? hand.filter((card) => card !== null && card !== undefined) : hand);

// A hand with wild cards has thousands of options, so they wait until they are asked for.
function verdictOf(game, given) {
  const request = requestFor(`${game}.optionsOf`, given);
  let options;
  return Object.defineProperty(call(`${game}.checkPlay`, given), "options", {
    configurable: true,
    enumerable: true,
    get: () => options ?? (options = send(request)),
  });
}

export const doudizhu = {
  patterns: (cards, table = {}) => call("doudizhu.patterns", { cards, table }),
  beats: (cards, other, table = {}) => call("doudizhu.beats", { cards, other, table }),
  legalPlays: (hand, toBeat, table = {}) => call("doudizhu.legalPlays", { hand, to_beat: toBeat, table }),
  checkPlay: (hand, cards, toBeat, table = {}) => verdictOf("doudizhu", { hand, cards, to_beat: toBeat, table }),
  select: (hand, cards, toBeat, table = {}) => call("doudizhu.select", { hand, cards, to_beat: toBeat, table }),
  normalize: (cards) => call("doudizhu.normalize", { cards }),
  parse: (cards, notation) => call("doudizhu.parse", { cards, notation }),
  toNotation: (cards, notation) => call("doudizhu.toNotation", { cards, notation }),
};

export const guandan = {
  patterns: (cards, table = {}) => call("guandan.patterns", { cards, table }),
  beats: (cards, other, table = {}) => call("guandan.beats", { cards, to_beat: other, table }),
  legalPlays: (hand, toBeat, table = {}) => call("guandan.legalPlays", { hand, to_beat: toBeat, table }),
  checkPlay: (hand, cards, toBeat, table = {}) => verdictOf("guandan", { hand, cards, to_beat: toBeat, table }),
  select: (hand, cards, toBeat, table = {}) => call("guandan.select", { hand, cards, to_beat: toBeat, table }),
  parse: (cards, notation) => call("guandan.parse", { cards, notation }),
  toNotation: (cards, notation) => call("guandan.toNotation", { cards, notation }),
};

export const hokm = {
  legalCards: (hand, leadSuit) => call("hokm.legalCards", { hand: filled(hand), suit: leadSuit }),
  checkPlay: (hand, card, trick, seat, table = {}) => call("hokm.checkPlay", { hand: filled(hand), cards: card, trick: trick ?? [], seat, table }),
  trickWinner: (trick, trump) => call("hokm.trickWinner", { trick, trump }),
  select: (hand, cards, trick, table = {}) => call("hokm.select", { hand: filled(hand), cards, trick: trick ?? [], table }),
};

export const pasur = {
  captureOptions: (card, table) => call("pasur.captureOptions", { card, table }),
  checkCapture: (card, table, selection) => call("pasur.checkCapture", { card, table, selection }),
  select: (hand, cards, table) => call("pasur.select", { hand, cards, table }),
};
