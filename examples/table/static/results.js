// The screen after a round or a match: points, the cards left, the replay link and the deal's proof.
import { $, element, fill, linkField, smallCards } from "./dom.js";
import { nameOf, number, signed, word } from "./language.js";
import { hex } from "./room.js";

export function drawResults(token, { view, scene, table }) {
  const over = view.to_move === null;
  // After a resignation that paid nothing, the last finished round is old news.
  const result = view.resigned === null || view.last_round?.resigned === view.resigned ? view.last_round : null;
  const row = (score, seat) =>
    element(
      "li",
      { className: view.winners.includes(seat) ? "won" : "" },
      element("bdi", {}, nameOf(table.names, seat)),
      element("bdi", { className: result?.points[seat] < 0 ? "loss" : "gain" }, result && signed(result.points[seat])),
      element("bdi", { className: "total" }, number(score)),
      result?.hands[seat]?.length > 0 && smallCards(result.hands[seat], over ? view.wild : []),
    );
  fill("verdict", over ? word(view.winners.includes(view.seat) ? "won" : view.round > 1 ? "over" : "roundOver") : word("round", view.round - 1));
  fill("ending", scene.ending.join(" "));
  fill("breakdown", result && scene.result);
  fill("scores", ...(scene.coins.length ? scene.coins : view.scores).map(row));
  fill("go-on", word(over ? "close" : "goOn"));
  $("rematch").hidden = !over;
  $("proof").hidden = !table.proof?.secret;
  if (table.proof?.secret) drawProof(token, table);
}

const watchLink = (key) => element("a", { href: `/#replay=${key}`, target: "_blank" }, word("watch"));
const recordLink = (key) => element("a", { href: `/replays/${key}/match.json`, download: "match.json" }, word("record"));
const command = ({ commitment, secret, words }) => `cardrules verify match.json --commitment ${commitment} --secret ${secret} --word ${words.join(" ")}`;

export function showReplayLink(key) {
  const link = watchLink(key);
  fill("replay-link", linkField(link.href), link);
  fill("record", recordLink(key));
}

export const earlierMatch = ({ replay, proof, place }) =>
  element(
    "details",
    {},
    element("summary", {}, word("match", place + 1)),
    element("p", {}, watchLink(replay), " – ", recordLink(replay)),
    proof && element("code", { dir: "ltr" }, command(proof)),
  );

async function drawProof(token, { proof, seat, match }) {
  const given = JSON.parse(localStorage[`given ${token} ${match}`] ?? "null");
  fill("command", command(proof));
  const outcome = await checkProof(proof, given, seat);
  fill("checked", word(outcome));
  $("proof").dataset.outcome = outcome;
  if (outcome === "proofFails") $("proof").open = true;
}

async function checkProof({ commitment, secret, words, fault }, given, seat) {
  if (fault) return "proofFails";
  // The word may have been given in another browser. And a page that came over plain HTTP
  // from another machine is given no SHA-256.
  if (!given || !crypto.subtle) return "proofUnchecked";
  const bytes = Uint8Array.from(secret.match(/../g), (pair) => parseInt(pair, 16));
  const hash = hex(await crypto.subtle.digest("SHA-256", bytes));
  return hash === given.commitment && hash === commitment && words[seat] === given.word ? "proofFits" : "proofFails";
}
