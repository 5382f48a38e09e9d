// The dialogue's words: spans, badges, and the verbs that a text names in backquotes.

import { html } from "./dom.js";
import { answer } from "./link.js";

const known = new Map(); // the last action that each verb has stood for
let offered = [];

export function offer(actions) {
  offered = actions;
  for (const action of actions) known.set(action.verb, action);
}

export const act = (verb) => () => answer({ do: "act", verb });

// labelOf is what an action's button says: the big one has room for its whole label.
function labelOf(verb) {
  const { brief, label } = known.get(verb) ?? {};
  return (verb !== "enter" && brief) || label || verb;
}

// verb is an action within a sentence, which can be pressed there if it is on offer.
function verb(name) {
  if (!offered.some((action) => action.verb === name)) return html("b", {}, labelOf(name));
  return html("button", { class: "verb", type: "button", click: act(name) }, labelOf(name));
}

export function words(text) {
  // The button for `end` says "the game" itself.
  return text.replace("`end` the game", "`end`").split(/`([^`]+)`/).map((part, i) => {
    if (i % 2 === 0) return part;
    return known.has(part) ? verb(part) : html("code", {}, part);
  });
}

export function badged(badge, ...content) {
  const emblem = html("span", { "aria-hidden": "true" }, badge.emblem, " ");
  return html("span", { class: "badged", "--side": badge.colour }, emblem, content);
}

export function span(s) {
  if (s.badge) return badged(s.badge, s.text);
  if (s.tone === "verb") return verb(s.text);
  if (s.tone === "break") return html("span", { class: "break" });
  return html("span", { class: s.tone }, words(s.text));
}

// message is a prompt's spans. A full stop after a button is left out, as it could wrap to a line of its own.
export function message(spans) {
  return spans.filter((s, i) => s.text !== "." || spans[i - 1]?.tone !== "verb").map(span);
}

// aloud is some spans or entries as plain text, for a screen reader.
export const aloud = (parts) => parts.map((part) => (part.tone === "verb" ? labelOf(part.text) : part.text)).join(" ");

// counter is a figure as it stands on the board.
export function counter(sign, badge) {
  return html("span", { class: "counter", "--side": badge?.colour, "aria-hidden": "true" }, sign);
}
