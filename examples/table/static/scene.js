// Draws the seats, the middle of the table and the story so far.
import { $, card, element, SUITS, TITLES, withSymbols } from "./dom.js";

const lastWords = new Map();
let lastRound = "";

const count = (number, noun) => `${number}\u00a0${noun}${number === 1 ? "" : "s"}`;
const named = (text, view) => withSymbols(text).replaceAll(`Seat ${view.seat}`, "You");

export function tell(events, view) {
  for (const event of events) {
    if (event.type === "round_started") lastWords.clear();
    if (event.type === "moved") lastWords.set(event.seat, withSymbols(event.move.text));
    if (event.type === "round_ended") lastRound = named(event.text, view);
    // The last round's score stays up until this seat has moved in the next.
    if (event.type === "moved" && event.seat === view.seat) lastRound = "";
    $("log").prepend(`${named(event.text, view)}\n`);
  }
  const news = events.filter((event) => event.version === view.version && !/dealt|round/.test(event.type));
  // These tell the move better than its bare text does.
  if (news.some((event) => ["cards_played", "card_drawn"].includes(event.type))) news.shift();
  if (events.length) $("last").textContent = news.map((event) => named(event.text, view)).join(" — ");
}

function plate(view, people, seat) {
  const name = seat === view.seat ? "You" : `Seat ${seat}${people.includes(seat) ? "" : " (bot)"}`;
  const notes = [
    count(view.scores[seat], "point"),
    seat === view.landlord && "landlord",
    seat === view.hakem && "Hakem",
    view.tricks && count(view.tricks[seat], "trick"),
    view.captured && `${view.captured[seat].length} taken`,
    view.surs?.[seat] && count(view.surs[seat], "sur"),
    seat !== view.seat && count(view.hand_sizes[seat], "card"),
  ];
  const backs = Array.from({ length: seat === view.seat ? 0 : view.hand_sizes[seat] }, () => card());
  return element(
    "div",
    { className: `seat ${seat === view.to_move ? "turn" : ""} ${view.winners.includes(seat) ? "won" : ""}` },
    element("b", {}, seat === view.seat && seat === view.to_move ? "Your turn" : name),
    element("div", { className: "backs" }, ...backs),
    element("small", {}, notes.filter(Boolean).join(" · ")),
    element("q", {}, lastWords.get(seat) ?? ""),
  );
}

function middle(view, takeable, send) {
  const who = (seat) => (seat === view.seat ? "You" : `Seat ${seat}`);
  const pile = (label, cards, className = "") =>
    element("figure", { className }, element("div", {}, ...cards), element("figcaption", {}, label));
  if (view.game === "joker") {
    const draws = view.legal_moves.map((move) => card("", (click) => send(move.text, click)));
    draws.forEach((node, at) => (node.ariaLabel = `Draw card ${at + 1}`));
    if (draws.length) return [pile(`Draw from seat ${view.source}`, draws)];
    return view.discarded.length ? [pile("Last pair", view.discarded.slice(-2).map((text) => card(text)))] : [];
  }
  if (view.offered) return [pile("Top of the stock", [card(view.offered)])];
  if (view.trick) {
    const done = !view.trick.length;
    return (done ? view.last_trick : view.trick).map(([seat, text]) => pile(who(seat), [card(text)], done ? "done" : ""));
  }
  const cards = view.table.map((text) => card(text));
  cards.forEach((node) => node.classList.toggle("takeable", takeable.includes(node.dataset.card)));
  return [pile(view.to_beat ? `${who(view.played_by)}: ${view.to_beat.kind.replaceAll("_", " ")}` : "", cards)];
}

export function drawTable(view, people, takeable, send) {
  const seats = view.scores.map((_, step) => plate(view, people, (view.seat + step) % view.scores.length));
  const facts = [
    `round ${view.round}`,
    view.trump && `trump ${SUITS[view.trump] ?? view.trump}`,
    view.stake && `stake ${view.stake}`,
    view.kitty?.length && `kitty ${withSymbols(view.kitty.join(" "))}`,
    view.stock_size && `stock ${view.stock_size}`,
  ];
  $("title").textContent = TITLES[view.game] ?? view.game;
  $("facts").textContent = facts.filter(Boolean).join(" · ");
  $("me").replaceChildren(seats[0]);
  $("others").replaceChildren(...seats.slice(1));
  const score = lastRound ? [element("pre", { id: "score" }, lastRound)] : [];
  $("middle").replaceChildren(...middle(view, takeable, send), ...score);
}
