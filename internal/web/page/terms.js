// Words with what they mean: the guide, the glossary, a lesson, or the invader's combat rows.

import { html, redraw } from "./dom.js";

export function terms(list) {
  const term = ({ title, text }) => html("p", {}, html("b", {}, `${title}: `), text);
  return list?.length > 0 && html("div", { class: "terms" }, list.map(term));
}

export function drawLessons({ lessons }) {
  redraw("lessons", lessons?.length > 0 && lessons, () => terms(lessons));
}
