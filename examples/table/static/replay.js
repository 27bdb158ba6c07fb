// Steps through a shared match, with every hand face up.
import { $, button, card, element, fill, show, wildIn } from "./dom.js";
import { lang, word } from "./language.js";
import { drawHand, drawTable, forget, hear } from "./scene.js";

const NOT_FOUND = 404;

export async function openReplay(key) {
  const reply = await fetch(`/replays/${encodeURIComponent(key)}?lang=${lang}`);
  if (!reply.ok) return fill("notice", word(reply.status === NOT_FOUND ? "noReplay" : "busy"));
  const { names, frames } = await reply.json();
  const slider = element("input", { id: "step", type: "range", max: frames.length - 1, value: 0, ariaLabel: word("watch") });

  function draw() {
    const { view, scene, events } = frames[slider.valueAsNumber];
    forget();
    hear(events);
    drawTable({ view, scene, names, me: 0 });
    drawHand(view.shown[0].map((text) => card(text, wildIn(view))));
    fill("prompt", events.find((event) => event.type === "round_ended")?.text.split("\n")[0]);
    $("table").dataset.version = slider.value;
  }

  const stepBy = (steps) => () => {
    slider.valueAsNumber += steps;
    draw();
  };
  slider.oninput = draw;
  fill("actions", button(word("back"), stepBy(-1), "quiet"), slider, button(word("next"), stepBy(1), "main"));
  $("more").replaceWith(element("a", { href: "/" }, word("newTable")));
  draw();
  show("table");
}
