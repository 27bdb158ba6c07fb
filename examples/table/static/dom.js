// The small pieces that every screen is built from.
import { faces, terms } from "./language.js";

export const $ = (id) => document.getElementById(id);

// Children are nodes or plain text, never markup. Those that are false or missing are left out.
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export const fill = (id, ...children) => $(id).replaceChildren(...children.filter(Boolean));
export const button = (label, onclick, className = "") => element("button", { type: "button", onclick, className }, label);
export const linkField = (value) => element("input", { value, readOnly: true, dir: "ltr", onfocus: ({ target }) => target.select() });

export function show(screen) {
  for (const node of document.querySelectorAll(".screen")) node.hidden = node.id !== screen;
}

// A card face up, or face down if it has no text. `wild` lists the ranks or cards to mark.
export function card(text, wild = [], onclick = null) {
  const node = element(onclick ? "button" : "span", { className: "card", onclick });
  if (!text) {
    node.classList.add("back");
    return node;
  }
  const { name, rank, suit, index, pip } = faces[text];
  const isWild = wild.includes(rank) || wild.includes(text);
  node.classList.toggle("wild", isWild);
  node.classList.toggle("suitless", !suit);
  node.title = node.ariaLabel = isWild ? `${name} – ${terms.wild}` : name;
  Object.assign(node.dataset, { card: text, suit: suit ?? "", pip: pip || "♛" });
  node.append(element("b", {}, suit ? index : [...index].join("\n")), element("i", {}, pip));
  return node;
}

// In Guandan the hearts of the level are wild.
export const wildIn = (view) => view.wild ?? (view.level ? [`${view.level}h`] : []);

export const smallCards = (texts, wild) => element("span", { className: "small" }, ...texts.map((text) => card(text, wild)));
