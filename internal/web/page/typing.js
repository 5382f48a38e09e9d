// Answers that are typed: a total, a number, a combat card or a line. A draft stays on its own page.

import { html, icon } from "./dom.js";
import { answer, ask } from "./link.js";
import { span } from "./text.js";

const MOST_TOTALS = 24; // that get a button each
const MOST_ENDINGS = 24;
const LONGEST = 2000;

let draft = { serial: -1, text: "" };

const type = (text) => answer({ do: "type", text });

function totals({ low, high }) {
  const total = (n) => html("button", { "data-name": `total ${n}`, click: () => type(String(n)) }, n);
  return html("div", { class: "keypad totals" }, Array.from({ length: high - low + 1 }, (_, i) => total(low + i)));
}

// keypad is for a card, so that no keyboard covers the battle.
function keypad(input, write) {
  const key = (sign) => html("button", { type: "button", click: () => write(input.value + sign) }, sign);
  const erase = { type: "button", "aria-label": "Erase", click: () => write(input.value.slice(0, -1)) };
  return html("div", { class: "keypad" }, [..."123456/7890+-"].map(key), html("button", erase, icon("erase")));
}

// hints follows a draft with what the program says of it, and the ways in which it can go on.
function hints(input, write) {
  const hint = html("p", { class: "hint", "aria-live": "polite" });
  const endings = html("div", { class: "endings" });
  const ending = (line) => {
    const click = () => {
      write(line.endsWith("=") ? line : `${line} `);
      input.focus();
    };
    return html("button", { class: "chip", type: "button", click }, line.match(/[^ ,=]*=?$/)[0]);
  };
  const refresh = async () => {
    const text = input.value;
    const reply = await ask("hint", { text });
    if (!reply || text !== input.value) return;
    hint.replaceChildren(...(reply.hint ?? []).map(span));
    endings.replaceChildren(...(reply.endings ?? []).slice(0, MOST_ENDINGS).map(ending));
  };
  input.addEventListener("input", refresh);
  refresh();
  return [hint, endings];
}

// needsTyping tells whether a prompt takes a text, and not just a few numbers that each get a button.
export function needsTyping({ typing }) {
  return typing !== null && (typing.high === typing.low || typing.high - typing.low >= MOST_TOTALS);
}

// typing is a prompt's form, which the dock's big button sends.
export function typing(prompt) {
  const { low, high } = prompt.typing;
  if (!needsTyping(prompt)) return totals(prompt.typing);
  if (draft.serial !== prompt.serial) draft = { serial: prompt.serial, text: prompt.typing.draft };
  const numeric = high > low;
  const isCard = prompt.kind === "card";
  const example = (numeric && `${low} to ${high}`) || (isCard && "Attack and health");
  const input = html("input", {
    "data-name": "typed", "aria-label": example || prompt.title.replace(/: $/, "") || "Command", placeholder: example,
    value: draft.text, maxlength: LONGEST, inputmode: (isCard && "none") || (numeric && low >= 0 && "numeric"),
    autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false", enterkeyhint: "go",
    input: () => (draft.text = input.value),
    focus: () => input.setSelectionRange(input.value.length, input.value.length),
  });
  const write = (text) => {
    input.value = text;
    input.dispatchEvent(new Event("input"));
  };
  const submit = (event) => {
    event.preventDefault();
    const accepts = input.value === "" && prompt.actions.some((action) => action.verb === "enter");
    return accepts ? answer({ do: "act", verb: "enter" }) : type(input.value);
  };
  return html("form", { id: "typing", submit },
    input, prompt.typing.hints && hints(input, write), isCard && keypad(input, write));
}
