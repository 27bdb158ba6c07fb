// The hand and its buttons. What is legal comes from the view, never from here.
import { button, card, fill } from "./dom.js";
import { faces, number, word } from "./language.js";
import { drawHand, drawTable } from "./scene.js";

let update, send, readings, hintsGiven, hinted;
let chosen = [];

// DouDizhu's moves name only ranks.
const isNamedBy = (text, name) => name === text || name === faces[text].rank;
const movesWith = (text) => update.view.legal_moves.filter((move) => move.cards.some((name) => isNamedBy(text, name)));
const takesSeveral = () => "to_beat" in update.view || update.view.legal_moves.some((move) => move.cards.length > 1);

export function takeUpdate(latest, sender) {
  const sameHand = update?.view.hand.join() === latest.view.hand.join();
  [update, send] = [latest, sender];
  if (!sameHand || !takesSeveral()) chosen = [];
  readings = hinted = null;
  hintsGiven = 0;
  draw();
}

export function offerReadings(offered) {
  readings = offered;
  draw();
}

// With `ask`, cards that have several readings are not played, and the readings come back.
function play(move, click, ask = false) {
  // A bot may have answered between the two clicks of a double click.
  if (click.detail <= 1) send({ move: move.text, version: update.view.version, ask });
}

function pick(text, click) {
  if (takesSeveral()) chosen = chosen.includes(text) ? chosen.filter((other) => other !== text) : [...chosen, text];
  else if (movesWith(text).some((move) => move.captured?.length)) chosen = [text];
  else return play({ text }, click);
  readings = hinted = null;
  draw();
}

// Any fixed order of suits would tell the rivals which cards are kept. All have seen the kitty.
function inSecretOrder({ hand, kitty = [] }) {
  const turns = new Map(hand.map((text) => [text, kitty.includes(text) ? -1 : Math.random()]));
  return [...hand].sort((one, other) => turns.get(one) - turns.get(other));
}

function hint() {
  const { hints } = update.scene;
  const left = inSecretOrder(update.view);
  const take = (name) => left.splice(left.findIndex((text) => isNamedBy(text, name)), 1)[0];
  hinted = hints[hintsGiven++ % hints.length];
  chosen = hinted.cards.map(take);
  readings = null;
  draw();
}

function playButton({ kind, cards }) {
  // A move of another kind, such as a discard, is its kind and a fixed number of cards.
  const text = (kind === "play" ? chosen : [kind, ...chosen]).join(" ");
  const label = kind === "play" ? word("play") : `${word("confirm")} ${number(chosen.length)}/${number(cards.length)}`;
  return Object.assign(button(label, (click) => play({ text }, click, true), "main"), { id: "play", disabled: !chosen.length });
}

function actions() {
  const { view, scene } = update;
  const offer = (move, className) =>
    button(move.label ?? scene.labels[move.text], (click) => play(move, click), move.text === hinted?.text ? `${className} hinted` : className);
  if (readings) return readings.map((move) => offer(move, "choice main"));
  const words = view.legal_moves.filter((move) => !move.cards.length && !("position" in move));
  const withCards = view.legal_moves.find((move) => move.cards.length);
  const captures = chosen.flatMap(movesWith).filter((move) => move.captured?.length);
  return [
    (withCards || words.length > 1) && Object.assign(button(word("hint"), hint, "quiet"), { id: "hint" }),
    ...words.map((move) => offer(move, "word")),
    ...captures.map((move) => offer(move, "choice main")),
    withCards && takesSeveral() && playButton(withCards),
  ];
}

function draw() {
  const { view, scene, table } = update;
  const judged = view.to_move === view.seat && view.phase === "play";
  const held = view.hand.map((text) => {
    const node = card(text, view.wild, (click) => pick(text, click));
    node.classList.toggle("dim", judged && !movesWith(text).length);
    node.classList.toggle("chosen", chosen.includes(text));
    return node;
  });
  drawHand(held);
  fill("actions", ...actions());
  fill("prompt", readings ? word("which") : scene.prompt);
  const takeable = (hinted ? [hinted] : chosen.flatMap(movesWith)).flatMap((move) => move.captured ?? []);
  drawTable({ view, scene, names: table.names, me: view.seat, takeable, draw: play });
}
