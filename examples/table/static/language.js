// The chosen language: the page's words in it, its numbers, and the server's glossary.
import { LANGUAGES, WORDS } from "./words.js";

const codes = Object.keys(LANGUAGES);
export const lang = [localStorage.lang, navigator.language.slice(0, 2), "en"].find((code) => codes.includes(code));
export const { terms, faces } = await (await fetch(`/glossary?lang=${lang}`)).json();

export const number = new Intl.NumberFormat(lang, { useGrouping: false }).format;
export const signed = new Intl.NumberFormat(lang, { useGrouping: false, signDisplay: "exceptZero" }).format;

export function word(key, filling) {
  const text = WORDS[key]?.[codes.indexOf(lang)] ?? key.split(".").at(-1).replaceAll("_", " ");
  // The isolates keep a name that runs the other way from reordering its sentence.
  return text.replace("{}", () => (typeof filling === "number" ? number(filling) : `\u2068${filling}\u2069`));
}

export const nameOf = (names, seat) => names[seat] || word("seat", seat + 1);

// The server's own text is English, and meant for whoever writes a client.
export function complaint({ error, cause = "other", options = [] }) {
  const named = options.map((name) => word(`option.${name}`)).join(" – ");
  return [word(`error.${cause}`), named, lang === "en" && cause === "options" && `(${error})`].filter(Boolean).join(" ");
}

export function translatePage() {
  Object.assign(document.documentElement, { lang, dir: lang === "fa" ? "rtl" : "ltr" });
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
  for (const menu of document.querySelectorAll("select.language")) {
    menu.append(...codes.map((code) => new Option(LANGUAGES[code], code, false, code === lang)));
    menu.ariaLabel = word("language");
    menu.onchange = () => {
      localStorage.lang = menu.value;
      location.reload();
    };
  }
}
