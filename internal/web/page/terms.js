// Words with what they mean: the guide, the glossary, a lesson, or the invader's combat rows.

import { html, redraw } from "./dom.js";

// lines gives a line to each row of a table, which starts with its roll in brackets, and to what follows the last.
function lines(text) {
  if (!text.startsWith("[")) return text;
  const line = (part) => html("span", { class: part.startsWith("[") ? "row" : "faint" }, part, " ");
  return text.match(/\[?[^[.]+\.?/g).map((part) => line(part.trim()));
}

export function terms(list) {
  const term = ({ title, text }) => html("p", {}, html("b", {}, `${title}: `), lines(text));
  return list?.length > 0 && html("div", { class: "terms" }, list.map(term));
}

export function drawLessons({ lessons }) {
  redraw("lessons", lessons?.length > 0 && lessons, () => terms(lessons));
}
