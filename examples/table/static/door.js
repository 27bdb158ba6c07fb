// Gets from an address to a seat. A token stays in this browser's storage, out of the address bar.
import { $, fill, show } from "./dom.js";
import { word } from "./language.js";
import { post } from "./requests.js";
import { randomHex } from "./room.js";
import { sit } from "./seat.js";

const NONCE_BYTES = 24;
const NAME_BYTES = 6;
const REFUSALS = { 404: "noSeat", 409: "usedInvitation" };

// Gives an address that leads to the token's seat in this browser alone.
export function keep(token) {
  const address = `seat=${randomHex(NAME_BYTES)}`;
  localStorage[`token ${address}`] = token;
  return `/#${address}`;
}

export function enter(address) {
  const token = localStorage[`token ${address}`];
  if (token) sit(token);
  else if (address.startsWith("invitation=")) offerSeat(address);
  else if (address.startsWith("seat=")) turnAway("otherBrowser");
  // Whoever sent such a link has the token too, and could watch the hand.
  else if (address.startsWith("private.")) turnAway("noSeat");
  else {
    // The links of earlier releases hold the token itself.
    history.replaceState(null, "", keep(address));
    sit(address);
  }
}

// It waits for a press, since some link previewers run a page's scripts.
function offerSeat(address) {
  fill("welcome", word("invited"));
  $("door").onsubmit = (event) => {
    event.preventDefault();
    accept(address);
  };
  show("door");
}

async function accept(address) {
  // Stored before it is sent, so that asking again after a lost reply gets the same token.
  localStorage[`nonce ${address}`] ??= randomHex(NONCE_BYTES);
  $("accept").disabled = true;
  const { status, token } = await post("/seats", { invitation: address.slice("invitation=".length), nonce: localStorage[`nonce ${address}`] });
  if (token) return sit((localStorage[`token ${address}`] = token));
  if (status in REFUSALS) return turnAway(REFUSALS[status]);
  fill("notice", word("busy"));
  $("accept").disabled = false;
}

function turnAway(why) {
  fill("notice");
  fill("welcome", word(why));
  $("accept").hidden = true;
  show("door");
}
