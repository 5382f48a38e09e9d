// The look back on a finished game: a bar for each round, and a few notes.

import { html } from "./dom.js";

function chart({ title, bars, goal, low, high, aloud }) {
  const share = (value) => `${(100 * (value - low)) / (high - low)}%`;
  const bar = ({ round, value, turning }) =>
    html("div", { class: ["bar", turning && "turning"], "--share": share(value) },
      html("b", {}, value), html("span", {}, round));
  return html("div", { class: "chart", role: "img", "aria-label": aloud },
    html("p", {}, title, " by round", goal > 0 && html("span", {}, `goal ${goal}`)),
    html("div", { class: "bars" }, goal > 0 && html("hr", { "--share": share(goal) }), bars.map(bar)));
}

export function recap(shown) {
  return html("div", { class: "recap" },
    shown.bars && chart(shown),
    shown.notes && html("dl", {}, shown.notes.map((note) => [html("dt", {}, note.label), html("dd", {}, note.text)])));
}
