export const $ = (id) => document.getElementById(id);

// Children are nodes or plain text, never markup.
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const TITLES = { doudizhu: "DouDizhu", hokm: "Hokm", pasur: "Pasur", joker: "Joker" };
export const SUITS = { c: "♣", d: "♦", h: "♥", s: "♠" };

export const withSymbols = (text) =>
  text.replace(/\b([2-9TJQKA])([cdhs])\b/g, (_, rank, suit) => rank.replace("T", "10") + SUITS[suit]);

// A card face up, or face down if it has no text.
export function card(text, onclick) {
  const node = element(onclick ? "button" : "span", { className: "card", onclick });
  if (!text) {
    node.classList.add("back");
    return node;
  }
  const suit = SUITS[text[1]];
  node.dataset.card = text;
  node.classList.toggle("red", text === "BJ" || "dh".includes(text[1]));
  node.append(element("b", {}, suit ? text[0].replace("T", "10") : text), element("i", {}, suit ?? "★"));
  return node;
}
