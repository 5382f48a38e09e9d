// The open question: its title, its message, its options and the place to type.

import { html, icon, redraw } from "./dom.js";
import { answer } from "./link.js";
import { recap } from "./recap.js";
import { terms } from "./terms.js";
import { badged, counter, message, span, words } from "./text.js";
import { typing } from "./typing.js";

// In letters, on a phone.
const LINE = 40;
const LONGEST_VALUE = 12;
const LONGEST_TILE = 20;

const MOST_SHORT_ROWS = 5;

export const press = (option) => () => answer({ do: "press", option });

function adjuster(option, i, by, sign, does) {
  const click = () => answer({ do: "adjust", option: i, by });
  const attributes = { class: "adjust", "data-name": `adjust ${i} ${by}`, click };
  return html("button", { ...attributes, "aria-label": `${option.label}: ${does}` }, icon(sign));
}

// pressable is the attributes of an option's own button.
function pressable(prompt, i) {
  return { class: "option", "data-name": `option ${i}`, "data-default": i === prompt.default, click: press(i) };
}

// adjusters count a number or a purchase up and down, and go to and fro through anything else.
function adjusters(option, i) {
  if (/^-?\d/.test(option.value?.text) || ["yes", "faint"].includes(option.value?.tone)) {
    return [adjuster(option, i, -1, "less", "less"), adjuster(option, i, 1, "more", "more")];
  }
  return [adjuster(option, i, -1, "back", "previous"), adjuster(option, i, 1, "next", "next")];
}

// label sets as small print any last words in brackets, or what follows the colon of a long one.
function label({ label: text, badge }) {
  const parts = text.match(/^([^()]+) (\([^()]+\))$/) || (text.length > LINE && text.match(/^(.+?:) (.+)$/));
  const [, name, detail] = parts || [text, text];
  return html("span", { class: "label" },
    badge ? badged(badge, name) : name, detail && [" ", html("span", { class: "detail" }, detail)]);
}

// crowded tells whether an option's value would squeeze its words, if it stood beside them.
function crowded({ value, about, adjusts }) {
  return value?.text.length > LONGEST_VALUE || (adjusts && about?.length > LINE);
}

function row(prompt, option, i) {
  const role = option.switch && { role: "switch", "aria-checked": String(option.value.tone === "yes") };
  const value = option.value && html("span", { class: "value" }, span(option.value));
  const below = !option.switch && crowded(option);
  const usual = i === prompt.default && !prompt.actions.some((action) => action.verb === "enter");
  return html("li", { class: [option.barred && "barred", usual && "usual"] },
    html("button", { ...pressable(prompt, i), ...role },
      html("span", { class: "words" },
        label(option),
        option.aside && [" ", html("span", { class: "aside" }, option.aside)],
        below && value,
        option.about && html("span", { class: "about" }, words(option.about))),
      option.switch ? html("span", { class: "switch" }) : !below && value),
    option.adjusts && !option.switch && adjusters(option, i));
}

// figure is a kind of unit that is being counted. A tap counts one more.
// Its other button is always there, or it would spring up under a finger that is tapping.
function figure(prompt, option, i) {
  return html("li", { class: option.value?.tone === "strong" && "counted", "--side": option.badge?.colour },
    html("button", pressable(prompt, i),
      counter(option.sign, option.badge),
      html("span", { class: "words" },
        html("span", { class: "label" }, option.label),
        html("span", { class: "value" }, option.value?.text.replace("·", "0")))),
    option.adjusts && adjuster(option, i, -1, "less", "one fewer"));
}

// tile is an option that has little to say, such as a place.
function tile(prompt, option, i) {
  return html("li", { class: option.about && "wide" },
    html("button", pressable(prompt, i),
      html("span", { class: "words" },
        label(option),
        option.value && html("span", { class: "about" }, option.value.text),
        option.about && html("span", { class: "about" }, words(option.about)))));
}

// manyAndShort tells whether some options are better as tiles, of which twice as many are in sight.
function manyAndShort(list) {
  const short = (o) => o.label.length <= LONGEST_TILE && !o.about;
  const plain = (o) => !(o.aside || o.value || o.adjusts || o.barred);
  return list.filter(short).length > MOST_SHORT_ROWS && list.every(plain);
}

function options({ prompt, field }) {
  let [draw, shape] = [row, "rows"];
  if (prompt.kind === "" && manyAndShort(prompt.options)) [draw, shape] = [tile, "tiles"];
  if (prompt.kind === "force") [draw, shape] = [figure, "figures"];
  if (prompt.kind === "place" || prompt.kind === "pairing") [draw, shape] = [tile, "tiles"];
  // A pairing's units are pressed where they stand in the battle.
  const inField = prompt.kind === "pairing" ? field.skirmishes.flat().flatMap((post) => post.fighters).length : 0;
  const items = prompt.options.map((option, i) => draw(prompt, option, i)).slice(inField);
  return items.length > 0 && html("ul", { class: ["options", shape] }, items);
}

export function drawQuestion(frame) {
  const { prompt } = frame;
  // The answers that go with the checklist are in the dock, under the thumb, and so is a rule's question.
  redraw("question", prompt.kind !== "query" && prompt, () => [
    html("div", { class: "head" },
      prompt.title && !frame.checklist && html("h2", { id: "title" }, prompt.title.replace(/: $/, "") || "Command"),
      html("p", { class: "message" }, message(prompt.message))),
    prompt.recap && recap(prompt.recap),
    !frame.checklist && [options(frame), prompt.typing && typing(prompt), terms(prompt.rows)],
  ]);
}
