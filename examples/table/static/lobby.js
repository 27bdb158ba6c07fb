// The form that opens a table. Its games, tables, options and levels all come from the server.
import { $, element, fill, show } from "./dom.js";
import { keep } from "./door.js";
import { complaint, number, word } from "./language.js";
import { post } from "./requests.js";

const BAD_REQUEST = 400;
const CLOCKS = [0, 15, 30, 60];
const PURSES = [1000, 10000, 100, 0];
const USUAL_PLAYERS = { hokm: 4, joker: 4 };
let games;

const gameName = () => $("lobby").elements.game.value;
const hasCoins = () => "purses" in games[gameName()].options;
const tableOptions = () => games[gameName()].tables[$("preset").value] ?? {};

export async function openLobby() {
  const choices = await (await fetch("/lobby")).json();
  games = choices.games;
  const tile = (value, at) =>
    element("label", {}, element("input", { type: "radio", name: "game", value, checked: !at, onchange: chooseGame }), word(`game.${value}`));
  fill("games", ...Object.keys(games).map(tile));
  fill("level", ...choices.levels.map((level) => new Option(word(`level.${level}`), level)));
  $("level").value = choices.levels.at(-1);
  fill("clock", ...CLOCKS.map((seconds) => new Option(seconds ? word("seconds", seconds) : word("noClock"), seconds)));
  fill("purse", ...PURSES.map((coins) => new Option(coins ? number(coins) : word("noCoins"), coins)));
  $("preset").onchange = chooseTable;
  $("players").onchange = listSeats;
  $("lobby").onsubmit = openTable;
  chooseGame();
  show("lobby");
}

function chooseGame() {
  const { players, tables } = games[gameName()];
  fill("players", ...players.map((count) => new Option(number(count), count, false, count === USUAL_PLAYERS[gameName()])));
  fill("preset", new Option(word("usual"), ""), ...Object.keys(tables).map((name) => new Option(word(`table.${name}`), name)));
  $("preset").parentNode.hidden = !Object.keys(tables).length;
  $("players").disabled = false;
  $("purse").parentNode.hidden = !hasCoins();
  chooseTable();
}

function chooseTable() {
  const { players } = tableOptions();
  if (players) $("players").value = players;
  else if ($("players").disabled) $("players").selectedIndex = 0;
  $("players").disabled = Boolean(players);
  const { purses, ...houseRules } = games[gameName()].options;
  const fields = Object.entries(houseRules).map(([name, schema]) =>
    element("label", {}, word(`option.${name}`), optionField(name, schema, tableOptions()[name] ?? tableOptions().rules?.[name] ?? schema.default)),
  );
  fill("options", ...fields);
  listSeats();
}

// A field that is left alone is not sent, so the table's own value holds.
function optionField(name, schema, usual) {
  if (schema.type === "boolean") return element("input", { name, type: "checkbox", defaultChecked: usual });
  if (!schema.enum) return element("input", { name, type: "number", min: schema.minimum, max: schema.maximum, placeholder: usual ? number(usual) : "" });
  const values = schema.enum.filter(Boolean).map((value) => new Option(Number.isInteger(value) ? number(value) : word(`value.${value}`), value));
  return element("select", { name }, new Option(word("usual"), ""), ...values);
}

function chosenOptions() {
  const chosen = {};
  for (const field of $("options").querySelectorAll("[name]")) {
    if (field.type === "checkbox") {
      if (field.checked !== field.defaultChecked) chosen[field.name] = field.checked;
    } else if (field.value) chosen[field.name] = /^\d+$/.test(field.value) || field.type === "number" ? Number(field.value) : field.value;
  }
  const purse = hasCoins() && Number($("purse").value);
  if (purse) chosen.purses = [...$("seats").children].map(() => purse);
  return chosen;
}

function listSeats() {
  const rows = Array.from({ length: Number($("players").value) }, (_, seat) => $("seats").children[seat] ?? seatRow(seat));
  fill("seats", ...rows);
}

function seatRow(seat) {
  const name = element("input", { maxLength: 16, dir: "auto", ariaLabel: seat ? word("seat", seat + 1) : word("yourName") });
  name.placeholder = name.ariaLabel;
  name.value = seat ? word("botNames").split(" ")[seat - 1] : (localStorage.name ?? "");
  const who = seat ? [new Option(word("bot"), "bot"), new Option(word("friend"), "person")] : [new Option(word("you"), "person")];
  const onchange = ({ target }) => (name.value = target.value === "bot" ? word("botNames").split(" ")[seat - 1] : "");
  return element("div", {}, name, element("select", { disabled: !seat, ariaLabel: word("players"), onchange }, ...who));
}

async function openTable(event) {
  event.preventDefault();
  const rows = [...$("seats").children];
  const request = {
    game: gameName(),
    players: rows.length,
    people: [...rows.keys()].filter((seat) => rows[seat].querySelector("select").value === "person"),
    names: rows.map((row) => row.querySelector("input").value),
    table: $("preset").value,
    options: chosenOptions(),
    level: $("level").value,
    clock: Number($("clock").value),
    proof: true,
  };
  const { status, tokens, invitations, ...refusal } = await post("/tables", request);
  if (!tokens) return fill("refusal", word("notOpened"), " ", status === BAD_REQUEST ? complaint(refusal) : word("busy"));
  const friends = Object.entries(invitations).map(([seat, code]) => [seat, `invitation=${code}`]);
  localStorage.name = request.names[0];
  localStorage[`friends ${tokens[0]}`] = JSON.stringify(Object.fromEntries(friends));
  location.assign(keep(tokens[0]));
}
