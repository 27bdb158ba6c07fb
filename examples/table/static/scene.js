// Draws the table for a game or a replay: the facts, the seats round it, and the cards between them.
import { $, card, element, fill, smallCards, wildIn } from "./dom.js";
import { faces, nameOf, number, terms, word } from "./language.js";

const QUIET_EVENTS = ["cards_dealt", "round_started", "round_ended", "cards_played", "card_offered", "level_set"];
const bubbles = new Map();
// The seats whose last move was made for them.
const away = new Set();

export function hear(events) {
  for (const event of events) {
    if (["round_started", "trick_won", "landlord_chosen", "hakem_chosen"].includes(event.type)) bubbles.clear();
    if (event.type === "moved") away[event.auto ? "add" : "delete"](event.seat);
    // Cards speak for themselves.
    if (event.type === "moved") bubbles.set(event.seat, event.move.cards.length || "position" in event.move ? "" : event.said);
  }
  const latest = events.filter((event) => event.version === events.at(-1).version);
  const news = latest.filter((event) => !QUIET_EVENTS.includes(event.type));
  if (events.length) fill("last", news.slice(news.length > 1 ? 1 : 0).slice(-2).map((event) => event.text).join(" "));
}

export function forget() {
  bubbles.clear();
  away.clear();
  fill("last");
}

// Puts a node where its seat is. Play goes to the right, from the bottom.
function place(node, steps, players) {
  const angle = (2 * Math.PI * steps) / players;
  const toEdge = (share) => Math.max(-1, Math.min(1, share)).toFixed(2);
  node.style.setProperty("--x", toEdge(1.5 * Math.sin(angle)));
  node.style.setProperty("--y", toEdge(2 * Math.cos(angle)));
  return node;
}

// On a phone that lies on its side, the seats stand in two columns, with the cards between them.
function placeInColumn(node, steps, players) {
  const onRight = Math.floor(players / 2);
  const turn = (steps + players) % players || players;
  node.style.setProperty("--column", turn <= onRight ? 3 : 1);
  node.style.setProperty("--row", turn <= onRight ? onRight - turn + 1 : turn - onRight);
  return node;
}

const chip = (label, ...value) => element("span", { className: "chip" }, element("small", {}, label), ...value);
const sideOf = (scene, seat) => scene.sides.find((side) => side.includes(seat));
const total = (side, counts) => side.reduce((sum, seat) => sum + counts[seat], 0);

function plate({ view, scene, names, me }, seat) {
  const side = sideOf(scene, seat);
  const badge = (term) => element("span", { className: `badge ${term}` }, terms[term]);
  const count = (label, value) => element("span", {}, `${label} `, element("b", {}, number(value)));
  const open = seat !== me && view.shown?.[seat]?.length > 0;
  const node = element(
    "div",
    { className: "seat" },
    element("div", { className: "who" }, element("bdi", {}, nameOf(names, seat)), element("span", { className: "held" }, number(view.hand_sizes[seat]))),
    element(
      "div",
      { className: "notes" },
      Number.isInteger(view.landlord) && badge(seat === view.landlord ? "landlord" : "peasant"),
      seat === view.hakem && badge("hakem"),
      seat !== me && side.includes(me) && badge("partner"),
      away.has(seat) && element("span", { className: "badge away" }, word("away")),
      scene.coins.length ? count(word("coins"), scene.coins[seat]) : !view.levels && count(word("points"), view.scores[seat]),
      view.levels && element("span", {}, `${terms.level} `, element("b", {}, scene.levels[seat])),
      view.out?.includes(seat) && element("span", { className: "badge out" }, word(`out.${view.out.indexOf(seat) + 1}`)),
      view.stakes?.[seat] > 0 && (scene.coins.length || view.doubling.some(Boolean)) && count(word("atStake"), view.stakes[seat]),
      view.captured && count(terms.captured, view.captured[seat].length),
      view.surs?.[seat] > 0 && count(terms.surs, view.surs[seat]),
    ),
    open && smallCards(view.shown[seat], wildIn(view)),
    bubbles.get(seat) && seat !== view.to_move && element("q", {}, bubbles.get(seat)),
    seat === view.to_move && element("span", { id: "timer" }),
  );
  node.dataset.seat = seat;
  node.classList.toggle("ours", side.includes(me));
  node.classList.toggle("me", seat === me);
  node.classList.toggle("across", open && names.length <= 4 && 2 * Math.abs(seat - me) === names.length);
  node.classList.toggle("turn", seat === view.to_move);
  node.classList.toggle("won", view.winners.includes(seat));
  return placeInColumn(place(node, seat - me, names.length), seat - me, names.length);
}

function middle({ view, scene, names, me, takeable = [], chosen = [], take, draw }) {
  const pile = (label, cards, className = "") =>
    element("figure", { className }, element("div", {}, ...cards), element("figcaption", {}, ...label));
  const named = (seat) => element("bdi", {}, nameOf(names, seat));
  if (view.discarded) {
    const back = (move) => Object.assign(card("", [], (click) => draw(move, click)), { ariaLabel: move.label });
    if (scene.picked?.moves.length) return [pile([named(view.source)], scene.picked.moves.map(back), "draws")];
    return [pile([], view.discarded.slice(-2).map((text) => card(text)), "done")];
  }
  if (view.offered) return [pile([terms.stock], [card(view.offered)])];
  if (view.trick) {
    const played = ([seat, text]) => place(card(text), seat - me, names.length);
    const done = !view.trick.length;
    return [element("div", { className: done ? "trick done" : "trick" }, ...(done ? view.last_trick : view.trick).map(played))];
  }
  const lying = view.table ?? view.to_beat?.cards ?? [];
  const cards = (lying.length ? lying : scene.last_capture).map((text) => {
    const node = card(text, wildIn(view), [...takeable, ...chosen].includes(text) ? () => take(text) : null);
    node.classList.toggle("takeable", takeable.includes(text));
    node.classList.toggle("chosen", chosen.includes(text));
    return node;
  });
  return [scene.to_beat ? pile([named(view.played_by), " – ", scene.to_beat], cards, "fan") : pile([], cards)];
}

function facts({ view, scene }) {
  const all = Object.values(faces);
  const pip = all.find((face) => face.suit === view.trump)?.pip;
  const mark = pip && element("b", { className: "pip" }, pip);
  if (mark) mark.dataset.suit = view.trump;
  const indexOf = (rank) => all.find((face) => face.rank === rank).index;
  return [
    scene.trump && chip(terms.trump, mark, scene.trump),
    view.rules.base > 1 && chip(word("option.base"), element("b", {}, number(view.rules.base))),
    view.stake > 0 && chip(terms.stake, element("b", {}, number(Math.round(view.stake / view.rules.base)))),
    view.wild?.length > 0 && chip(terms.wild, element("b", { className: "wild" }, view.wild.map(indexOf).join(" "))),
    view.kitty?.length > 0 && chip(terms.kitty, smallCards(view.kitty, view.wild)),
    scene.bid && chip(terms.hakem, element("b", {}, scene.bid)),
    view.phase === "discard" && view.widow?.length > 0 && chip(terms.widow, smallCards(view.widow)),
    view.level && chip(terms.level, element("b", { className: "wild" }, indexOf(view.level))),
    view.spared > 0 && chip(terms.spared, number(view.spared)),
    view.stock_size > 0 && chip(terms.stock, number(view.stock_size)),
  ];
}

function tricks({ view, scene, names, me }) {
  const sideChip = (side) =>
    element(
      "span",
      { className: side.includes(me) ? "side ours" : "side" },
      element("span", {}, ...side.map((seat) => element("bdi", {}, nameOf(names, seat)))),
      element("b", {}, number(view.taken?.[side[0]] ?? total(side, view.tricks))),
    );
  return view.tricks ? [element("small", {}, view.taken ? terms.captured : terms.tricks), ...scene.sides.map(sideChip)] : [];
}

export function drawTable(picture) {
  const { view, names } = picture;
  fill("title", word(`game.${view.game}`));
  fill("round", word("round", view.round));
  fill("facts", ...facts(picture));
  fill("tricks", ...tricks(picture));
  fill("plates", ...names.map((_, seat) => plate(picture, seat)));
  const lying = () => [...$("middle").querySelectorAll("[data-card]")];
  const before = lying().map((node) => node.dataset.card);
  fill("middle", ...middle(picture));
  for (const node of lying()) node.classList.toggle("fresh", !before.includes(node.dataset.card));
  $("felt").dataset.players = names.length;
}

export function drawHand(cards) {
  fill("hand", ...cards);
  // A long hand takes two or three rows on a narrow screen.
  const perRow = Math.ceil(cards.length / (cards.length > 22 ? 3 : cards.length > 13 ? 2 : 1));
  $("hand").classList.toggle("long", cards.length > 22);
  $("hand").style.setProperty("--wide", Math.max(cards.length - 1, 1));
  $("hand").style.setProperty("--narrow", Math.max(perRow - 1, 1));
}
