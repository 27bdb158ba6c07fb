// The room before a match: shows the server's commitment, and only then takes this player's word.
import { $, element, fill, linkField, show } from "./dom.js";
import { nameOf, number, word } from "./language.js";

const WORD_BYTES = 12;
export const hex = (bytes) => [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
export const randomHex = (bytes) => hex(crypto.getRandomValues(new Uint8Array(bytes)));

export function invitations(token, names) {
  const friends = Object.entries(JSON.parse(localStorage[`friends ${token}`] ?? "{}"));
  return friends.map(([seat, theirs]) =>
    element("label", {}, word("invite", nameOf(names, Number(seat))), linkField(`${location.origin}/#${theirs}`)),
  );
}

export function drawRoom(token, table, people, send) {
  const { seat, names, setup, upcoming } = table;
  if ($("commitment").textContent !== upcoming.commitment) {
    $("commitment").textContent = upcoming.commitment;
    $("word").value = randomHex(WORD_BYTES);
    $("name").value = names[seat];
    fill("invitations", ...invitations(token, names));
  }
  const row = (ready, at) =>
    element("li", { className: ready ? "ready" : "" }, element("bdi", {}, nameOf(names, at)), element("small", {}, word(at === seat ? "you" : people.includes(at) ? "friend" : "bot")));
  const absent = names.map((_, at) => nameOf(names, at)).filter((_, at) => !upcoming.ready[at]);
  fill("room-title", word(`game.${setup.game}`));
  fill("terms", ...agreed(setup).map((text) => element("span", { className: "chip" }, text)));
  fill("company", ...upcoming.ready.map(row));
  fill("ready", upcoming.ready[seat] ? word("waiting", absent.join(" – ")) : word("ready"));
  $("ready").disabled = $("word").disabled = $("name").disabled = upcoming.ready[seat];
  $("room").onsubmit = (event) => {
    event.preventDefault();
    const given = { commitment: upcoming.commitment, word: $("word").value };
    // Kept to check the proof against, since the server could say anything afterwards.
    localStorage[`given ${token} ${table.match + 1}`] = JSON.stringify(given);
    send({ do: "ready", name: $("name").value, ...given });
  };
  show("room");
}

function agreed({ table, options, level, clock }) {
  const told = (value) => (Array.isArray(value) ? value.map(number).join(" / ") : typeof value === "string" ? word(`value.${value}`) : typeof value === "number" ? number(value) : value ? "✓" : "✗");
  return [
    table && word(`table.${table}`),
    ...Object.entries(options).map(([name, value]) => `${word(`option.${name}`)}: ${told(value)}`),
    `${word("level")}: ${word(`level.${level}`)}`,
    clock ? word("seconds", clock) : word("noClock"),
  ].filter(Boolean);
}
