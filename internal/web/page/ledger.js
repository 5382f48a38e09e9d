// What lies beside the board: the invaders' buildings, counters, decks and modifiers.

import { html, redraw } from "./dom.js";
import { counter, span } from "./text.js";

function tally(t) {
  const pip = (_, i) => html("i", { class: i < t.value && "full" });
  const gauge = { class: "gauge", role: "img", "aria-label": `${t.value} of ${t.most}` };
  return html("li", { class: ["tally", t.changed && "changed", t.dire && "dire"] },
    html("span", {}, t.name),
    t.most ? html("span", gauge, Array.from({ length: t.most }, pip)) : html("b", {}, t.text));
}

function group(name, tallies, colour) {
  return html("section", { "--side": colour },
    name && html("h2", {}, name),
    html("ul", {}, tallies.length > 0 ? tallies.map(tally) : html("li", { class: "faint" }, "none")));
}

function side({ name, notes, holdings }) {
  return group([span(name), notes && html("small", {}, notes.join(", "))], holdings, name.badge.colour);
}

function key(signs) {
  const line = (s) =>
    html("li", { class: "tally" },
      counter(s.symbol, s), html("p", {}, html("b", {}, s.name), s.about && `: ${s.about}`));
  return signs.length > 0 && html("section", { class: "key" }, html("h2", {}, "Key"), html("ul", {}, signs.map(line)));
}

// The counters that have no owner are the game's gauges, and stay in sight under any board.
export function drawLedger({ ledger, field, board }) {
  redraw("gauges", board && ledger?.tallies, () => html("ul", {}, ledger.tallies.map(tally)));
  redraw("ledger", !field && ledger, () => [
    ledger.modifiers?.map((text) => html("p", { class: "strong" }, text)),
    !board && ledger.tallies && group(null, ledger.tallies),
    ledger.sides.map(side),
    ledger.groups?.map((g) => group(g.name, g.tallies)),
    key(ledger.key),
  ]);
}
