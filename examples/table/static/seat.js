// One seat's connection and controls. What is legal comes from the view, never from here.
import { $, card, element, SUITS, withSymbols } from "./dom.js";
import { drawTable, tell } from "./scene.js";

const UNKNOWN_SEAT = 4404;
let socket, view, people, readings, hints, chosen = [];

export function sit(token) {
  $("table").hidden = false;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/seat`);
  socket.onopen = () => socket.send(token);
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => {
    $("notice").textContent = code === UNKNOWN_SEAT ? "This link is for no seat." : "Reconnecting…";
    if (code !== UNKNOWN_SEAT) setTimeout(sit, 700, token);
  };
}

function receive(message) {
  const { refused, error } = message;
  // The second click of a double click was for a version that is gone.
  if (refused?.reason === "stale_version") return;
  $("notice").textContent = withSymbols(error ?? refused?.message ?? "");
  readings = refused?.reason === "ambiguous_pattern" ? refused.options : null;
  if (message.view) {
    tell(message.events.filter((event) => event.version > (view?.version ?? -1)), message.view);
    ({ view, people } = message);
    chosen = chosen.filter((text) => view.hand.includes(text) && view.game === "doudizhu");
    hints = 0;
  }
  if (view) draw();
}

function send(move, click) {
  // A bot may have answered between the two clicks of a double click.
  if (click.detail > 1 || socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify({ move, version: view.version }));
}

const isNamedBy = (text, name) => name === text || name === text[0];
const movesWith = (text) => view.legal_moves.filter((move) => move.cards.some((name) => isNamedBy(text, name)));
const takesSeveral = () => view.game === "doudizhu" || view.phase === "discard";

function pick(text, click) {
  if (takesSeveral()) chosen = chosen.includes(text) ? chosen.filter((other) => other !== text) : [...chosen, text];
  else if (movesWith(text).some((move) => move.captured?.length)) chosen = [text];
  else return send(text, click);
  draw();
}

function hint(plays) {
  const left = [...view.hand];
  const take = (name) => left.splice(left.findIndex((text) => isNamedBy(text, name)), 1)[0];
  chosen = plays[hints++ % plays.length].cards.map(take);
  draw();
}

function actions() {
  const button = (label, onclick) => element("button", { onclick }, label);
  const offer = (move, label = move.text) => button(withSymbols(label), (click) => send(move.text, click));
  const word = (move) => offer(move, move.text.replace(/^trump (.)$/, (_, suit) => `trump ${SUITS[suit]}`));
  const words = view.legal_moves.filter((move) => !move.cards.length && move.kind !== "draw").map(word);
  const plays = view.legal_moves.filter((move) => move.cards.length);
  if (readings) return readings.map((move) => offer(move, move.play.kind.replaceAll("_", " "))).concat(words);
  if (!plays.length) return words;
  if (!takesSeveral()) return chosen.flatMap(movesWith).map((move) => offer(move, `Take ${move.captured.join(" ")}`));
  const verb = view.phase === "discard" ? "discard " : "";
  const go = button(verb || "play", (click) => send(verb + chosen.join(" "), click));
  go.disabled = !chosen.length;
  return [go, button("hint", () => hint(plays)), ...words];
}

function draw() {
  const mine = view.to_move === view.seat;
  const judged = mine && view.phase === "play";
  const held = view.hand.map((text) => {
    const node = card(text, (click) => pick(text, click));
    node.classList.toggle("dim", judged && !movesWith(text).length);
    node.classList.toggle("chosen", chosen.includes(text));
    return node;
  });
  $("hand").replaceChildren(...held);
  $("actions").replaceChildren(...actions());
  drawTable(view, people, chosen.flatMap(movesWith).flatMap((move) => move.captured ?? []), send);
  Object.assign($("table").dataset, { version: view.version, mine });
}
