import { $, element, TITLES } from "./dom.js";
import { sit } from "./seat.js";

async function openLobby() {
  const games = await (await fetch("/games")).json();
  $("game").append(...Object.keys(games).map((name) => new Option(TITLES[name] ?? name, name)));
  $("game").onchange = () => {
    const counts = games[$("game").value];
    $("players").replaceChildren(...counts.map((count) => new Option(count, count, false, count === 4)));
    $("players").onchange();
  };
  $("players").onchange = () => {
    const seats = [...Array(Number($("players").value)).keys()].slice(1);
    const box = (seat) => element("label", {}, element("input", { type: "checkbox", value: seat }), ` Seat ${seat}`);
    $("friends").replaceChildren(element("legend", {}, "Seats for friends (bots take the rest)"), ...seats.map(box));
  };
  $("game").onchange();
  $("lobby").onsubmit = deal;
  $("lobby").hidden = false;
}

async function deal(event) {
  event.preventDefault();
  const friends = [...$("friends").querySelectorAll(":checked")].map((box) => Number(box.value));
  const body = JSON.stringify({ game: $("game").value, players: Number($("players").value), people: [0, ...friends] });
  const reply = await fetch("/tables", { method: "POST", headers: { "content-type": "application/json" }, body });
  const { tokens, error } = await reply.json();
  if (error) return $("links").replaceChildren(error);
  const link = (seat) => `${location.origin}/#${tokens[seat]}`;
  if (!friends.length) return location.assign(link(0));
  const invitation = (seat) =>
    element("label", {}, `Link for seat ${seat}`, element("input", { value: link(seat), readOnly: true }));
  $("links").replaceChildren(...friends.map(invitation), element("a", { href: link(0), target: "_blank" }, "Take your seat"));
}

onhashchange = () => location.reload();
if (location.hash) sit(location.hash.slice(1));
else openLobby();
