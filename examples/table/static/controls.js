// The hand and its buttons. What is legal comes from the server's answers, never from here.
import { $, button, card, fill, wildIn } from "./dom.js";
import { faces, number, word } from "./language.js";
import { drawHand, drawTable } from "./scene.js";

let update, send, readings, hintsGiven, hinted;
// A second copy of a card is told from the first by a mark after its text.
let chosen = [];
// What the server says of `chosen`, once it has answered.
let picked = null;

const SECOND_COPY = "'";
const keyed = (hand) => hand.map((text, place) => (hand.indexOf(text) < place ? text + SECOND_COPY : text));
const textOf = (key) => key.replace(SECOND_COPY, "");
const isMyTurn = () => update.view.to_move === update.view.seat;
const takesSeveral = () => "to_beat" in update.view || Boolean(update.scene.asked);
const captures = () => "captured" in update.view;

export function takeUpdate(latest, sender) {
  const sameHand = update?.view.hand.join() === latest.view.hand.join();
  [update, send] = [latest, sender];
  hintsGiven = 0;
  choose(sameHand && takesSeveral() ? chosen : []);
}

function ask(question) {
  $("table").dataset.asking = true;
  send({ ...question, version: update.view.version });
}

export function takeAnswer({ version, picked: answer, hint, readings: offered }) {
  if (offered) readings = offered;
  else if (version !== update.view.version) return;
  if (hint) return showHint(hint);
  // An answer may be for cards that have since been changed.
  if (answer && answer.cards.join() !== chosen.map(textOf).join()) return;
  if (answer) picked = answer;
  $("table").dataset.asking = false;
  // A card that takes nothing is laid down by one tap.
  if (answer && captures() && chosen.length === 1 && answer.moves.length && !hinted) return play(answer.moves[0]);
  draw();
}

function choose(cards, hint = null) {
  [chosen, hinted, readings] = [cards, hint, null];
  picked = cards.length ? null : update.scene.picked;
  $("table").dataset.asking = false;
  if (cards.length && isMyTurn()) ask({ do: "select", cards: cards.map(textOf) });
  draw();
}

// With `ask`, cards that have several readings are not played, and the readings come back.
function play(move, click = null, ask = false) {
  // A bot may have answered between the two clicks of a double click.
  if (!(click?.detail > 1)) send({ move: move.text, version: update.view.version, ask });
}

const toggled = (text) => (chosen.includes(text) ? chosen.filter((other) => other !== text) : [...chosen, text]);

function pickFromHand(text, click) {
  if (takesSeveral()) choose(toggled(text));
  else if (!captures() || !isMyTurn()) play({ text }, click);
  else if (click.detail <= 1) choose([text]);
}

// Any fixed order of suits would tell the rivals which cards are kept. All have seen the kitty.
function inSecretOrder({ hand, kitty = [] }) {
  const turns = new Map(keyed(hand).map((key) => [key, kitty.includes(key) ? -1 : Math.random()]));
  return keyed(hand).sort((one, other) => turns.get(one) - turns.get(other));
}

function showHint(hint) {
  const left = inSecretOrder(update.view);
  // DouDizhu's moves name only ranks.
  const take = (name) => left.splice(left.map(textOf).findIndex((text) => name === text || name === faces[text].rank), 1)[0];
  choose([...hint.cards.map(take), ...(hint.captured ?? [])], hint);
}

function playButton() {
  const { asked } = update.scene;
  const text = (asked ? [asked.kind, ...chosen] : chosen).map(textOf).join(" ");
  const label = asked ? `${word("confirm")} ${number(chosen.length)}/${number(asked.count)}` : word("play");
  return Object.assign(button(label, (click) => play({ text }, click, true), "main"), { id: "play", disabled: !chosen.length });
}

function actions() {
  const { view, scene } = update;
  const offer = (move, className) => button(move.label, (click) => play(move, click), move.text === hinted?.text ? `${className} hinted` : className);
  if (readings) return readings.map((move) => offer(move, "choice main"));
  // Joker's draws are made on the table.
  const words = view.discarded ? [] : scene.picked.moves;
  const hasCards = scene.picked.addable.length > 0;
  const capture = captures() && chosen.length > 0 && (picked?.moves[0] ?? picked?.whole);
  const hint = () => ask({ do: "hint", number: hintsGiven++ });
  return [
    (hasCards || words.length > 1) && Object.assign(button(word("hint"), hint, "quiet"), { id: "hint" }),
    ...words.map((move) => offer(move, "word")),
    capture && offer(capture, "choice main"),
    hasCards && takesSeveral() && playButton(),
  ];
}

function draw() {
  const { view, scene, table } = update;
  // Where one card is played, a tap on another takes its place.
  const { addable } = (takesSeveral() && picked) || scene.picked;
  const held = keyed(view.hand).map((key) => {
    const node = card(textOf(key), wildIn(view), (click) => pickFromHand(key, click));
    const isPicking = isMyTurn() && (view.phase === "play" || Boolean(scene.asked));
    node.classList.toggle("dim", isPicking && !addable.includes(textOf(key)) && !chosen.includes(key));
    node.classList.toggle("chosen", chosen.includes(key));
    return node;
  });
  drawHand(held);
  fill("actions", ...actions());
  fill("prompt", readings ? word("which") : scene.prompt);
  const takeable = captures() && chosen.length ? (picked?.addable ?? []) : [];
  drawTable({ view, scene, names: table.names, me: view.seat, takeable, chosen, take: (text) => choose(toggled(text)), draw: play });
}
