// A battle, skirmish by skirmish, with what the last one told.

import { entry } from "./checklist.js";
import { byId, html, redraw } from "./dom.js";
import { press } from "./question.js";
import { counter, span } from "./text.js";

// fighter is one unit. While the pairing is being changed, it is one of the question's options.
function fighter(f, camp, options) {
  const content = [
    counter(f.sign, camp.badge),
    html("span", { class: "label" }, f.name),
    f.fate && html("span", { class: "unseen" }, f.fate),
  ];
  if (!options) return html("li", { class: f.fate }, html("span", { class: "fighter" }, content));
  const held = String(Boolean(options[f.option].value));
  const attributes = { class: "fighter", "data-name": `option ${f.option}`, "aria-pressed": held };
  return html("li", {}, html("button", { ...attributes, click: press(f.option) }, content));
}

function skirmish(field, posts, i, options) {
  const post = (p, c) =>
    html("div", { class: "post" },
      html("ul", { "aria-label": field.camps[c].text }, p.fighters.map((f) => fighter(f, field.camps[c], options))),
      p.sum && html("p", { class: "sum" }, p.sum),
      p.harmless && html("p", { class: "faint" }, "cannot hit"));
  return html("li", { class: "skirmish", "aria-current": i === field.next && "step" },
    post(posts[0], 0), html("span", { class: "number" }, i + 1), post(posts[1], 1));
}

export function drawField({ field, prompt }) {
  const options = prompt.kind === "pairing" && prompt.options;
  const camp = (name, c) => html("p", {}, span(name), c === field.attacker ? " attacking" : " defending");
  const drawn = redraw("field", field && { field, options }, () => [
    html("h2", {}, field.title),
    html("div", { class: "camps" }, field.camps.map(camp)),
    html("ol", { class: "skirmishes" }, field.skirmishes.map((posts, i) => skirmish(field, posts, i, options))),
    html("ol", { class: "told" }, field.told.map((e) => entry(e))),
  ]);
  const next = byId("field").querySelector("[aria-current]");
  if (drawn && next) requestAnimationFrame(() => next.scrollIntoView({ block: "nearest" }));
}
