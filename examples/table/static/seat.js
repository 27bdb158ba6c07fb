// One seat's connection, and which of its screens is up.
import { takeAnswer, takeUpdate } from "./controls.js";
import { $, button, card, element, fill, show, smallCards, wildIn } from "./dom.js";
import { complaint, lang, number, word } from "./language.js";
import { drawResults, earlierMatch, showReplayLink } from "./results.js";
import { drawRoom, invitations } from "./room.js";
import { drawHand, drawTable, forget, hear } from "./scene.js";

const UNKNOWN_SEAT = 4404;
const RETRY_MS = 700;
const TICK_MS = 200;
const HURRY_SECONDS = 5;
const LAST_PLAY_MS = 1500;
let token, socket, update, deadline, wantsRematch;
// Many events come in several messages, of which the last has the view.
const unheard = [];
// What comes in while a round's last play is on show.
let heldBack;

export function sit(seatToken) {
  token = seatToken;
  $("more").onclick = () => {
    $("sure").hidden = true;
    fill("links", ...invitations(token, update.table.names));
    fill("earlier");
    send({ do: "earlier", before: update.table.earlier });
    $("drawer").showModal();
  };
  $("resign").onclick = () => ($("sure").hidden = false);
  $("sure").onclick = () => send({ do: "resign" });
  $("share").onclick = () => send({ do: "share" });
  $("proof").ontoggle = () => $("proof").open && send({ do: "share" });
  $("rematch").onclick = () => {
    wantsRematch = true;
    enterRoom();
  };
  $("last-results").onclick = openResults;
  setInterval(tick, TICK_MS);
  connect();
}

function connect() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/seat?lang=${lang}`);
  socket.onopen = () => {
    unheard.length = 0;
    socket.send(token);
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => {
    fill("notice", word(code === UNKNOWN_SEAT ? "noSeat" : "reconnecting"));
    if (code !== UNKNOWN_SEAT) setTimeout(connect, RETRY_MS);
  };
}

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function receive(message) {
  if (heldBack) return heldBack.push(message);
  // The second click of a double click was for a version that is gone.
  if (message.stale || message.refused?.reason === "stale_version") return;
  fill("notice", message.retry ? word("busy") : message.error ? complaint(message) : message.text);
  if (message.readings || "version" in message) takeAnswer(message);
  if (message.earlier) showEarlier(message.earlier);
  if (message.events) unheard.push(...message.events);
  if (message.replay) showReplayLink(message.replay);
  if (!message.table) return;
  const last = message.ended ?? (message.view?.to_move === null && message.view.resigned === null && message);
  const isNews = last && update?.table.match === message.table.match && update.view?.to_move !== null && update.view?.version < last.view.version;
  if (isNews) showLastPlay(last, message);
  else advance(message);
}

// The results would hide the trick or play that decided the round.
function showLastPlay({ view, scene }, latest) {
  heldBack = [];
  hear(unheard.filter((event) => event.version <= view.version));
  drawTable({ view, scene, names: latest.table.names, me: view.seat });
  drawHand(view.hand.map((text) => card(text, wildIn(view))));
  fill("actions");
  fill("prompt");
  Object.assign($("table").dataset, { mine: false, lastPlay: true });
  setTimeout(() => {
    const waiting = heldBack;
    heldBack = null;
    $("table").dataset.lastPlay = false;
    advance(latest);
    waiting.forEach(receive);
  }, LAST_PLAY_MS);
}

function showEarlier(matches) {
  $("older")?.remove();
  const before = matches[0]?.place;
  const older = before > 0 && Object.assign(button(word("more"), () => send({ do: "earlier", before }), "quiet"), { id: "older" });
  $("earlier").prepend(...[older, ...matches.map(earlierMatch)].filter(Boolean));
}

function enterRoom() {
  $("results").close();
  // A friend may never take up the rematch, and the last match's proof must stay in reach.
  $("last-results").hidden = !update.view;
  drawRoom(token, update.table, update.people, send);
}

function advance(latest) {
  const { view, table, scene } = latest;
  const before = update?.table.match === table.match ? update.view : null;
  const events = unheard.splice(0).filter((event) => event.version > (before?.version ?? -1));
  update = latest;
  if (!before) startAfresh();
  if (!view || wantsRematch || table.upcoming?.ready[table.seat]) return enterRoom();
  hear(events);
  $("log").prepend(...events.map((event) => element("li", {}, event.text)).reverse());
  deadline = table.seconds_left === null ? null : performance.now() + 1000 * table.seconds_left;
  takeUpdate(latest, send);
  fill("unseen", smallCards(scene.unseen, wildIn(view)));
  const over = view.to_move === null;
  $("resign").hidden = over;
  if (over) fill("actions", button(word("results"), openResults, "main"));
  const keen = latest.people.filter((seat) => table.upcoming?.ready[seat]).length;
  fill("rematch", word("rematch"), keen > 0 && ` ${number(keen)}/${number(latest.people.length)}`);
  Object.assign($("table").dataset, { version: view.version, match: table.match, mine: view.to_move === view.seat });
  show("table");
  tick();
  if (over ? before?.to_move !== null : before && view.round > before.round) openResults();
}

function startAfresh() {
  wantsRematch = false;
  forget();
  fill("log");
  $("results").close();
}

function openResults() {
  fill("replay-link");
  fill("record");
  $("proof").open = false;
  drawResults(token, update);
  $("drawer").close();
  if (!$("results").open) $("results").showModal();
}

function tick() {
  if (!deadline || !$("timer")) return;
  const seconds = Math.max(Math.ceil((deadline - performance.now()) / 1000), 0);
  fill("timer", number(seconds));
  $("timer").classList.toggle("hurry", seconds <= HURRY_SECONDS);
}
