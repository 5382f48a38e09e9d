// The open question: its title, its message, its options and the place to type.

import { html, icon, redraw } from "./dom.js";
import { answer } from "./link.js";
import { recap } from "./recap.js";
import { terms } from "./terms.js";
import { badged, counter, span, words } from "./text.js";
import { typing } from "./typing.js";

export const press = (option) => () => answer({ do: "press", option });

function adjuster(option, i, by, name, label) {
  const click = () => answer({ do: "adjust", option: i, by });
  const attributes = { class: "adjust", "data-name": `${name} ${i}`, "aria-label": `${option.label}: ${label}`, click };
  return html("button", attributes, icon(name));
}

// pressable is the attributes of an option's own button.
function pressable(prompt, i) {
  return { class: "option", "data-name": `option ${i}`, "data-default": i === prompt.default, click: press(i) };
}

function row(prompt, option, i) {
  const role = option.switch && { role: "switch", "aria-checked": String(option.value.tone === "yes") };
  const value = option.value && html("span", { class: "value" }, span(option.value));
  const usual = i === prompt.default && !prompt.actions.some((action) => action.verb === "enter");
  return html("li", { class: [option.barred && "barred", usual && "usual"] },
    html("button", { ...pressable(prompt, i), ...role },
      html("span", { class: "words" },
        html("span", { class: "label" }, option.badge ? badged(option.badge, option.label) : option.label),
        option.aside && html("span", { class: "aside" }, option.aside),
        option.about && html("span", { class: "about" }, words(option.about))),
      option.switch ? html("span", { class: "switch" }) : value),
    option.adjusts && !option.switch && [
      adjuster(option, i, -1, "back", "less"),
      adjuster(option, i, 1, "next", "more"),
    ]);
}

// figure is a kind of unit that is being counted. A tap counts one more.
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
        html("span", { class: "label" }, option.label),
        option.value && html("span", { class: "about" }, option.value.text),
        option.about && html("span", { class: "about" }, words(option.about)))));
}

function options({ prompt, field }) {
  let [draw, shape] = [row, "rows"];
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
    prompt.title && !frame.checklist && html("h2", { id: "title" }, prompt.title.replace(/: $/, "") || "Command"),
    html("p", { class: "message" }, prompt.message.map(span)),
    prompt.recap && recap(prompt.recap),
    !frame.checklist && [options(frame), prompt.typing && typing(prompt), terms(prompt.rows)],
  ]);
}
