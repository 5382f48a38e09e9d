// The dock: what lies under the thumb. Undo, the big button and the menu never move.

import { html, icon, redraw } from "./dom.js";
import { answer } from "./link.js";
import { press } from "./question.js";
import { showMenu } from "./sheet.js";
import { act, message } from "./text.js";
import { needsTyping, typing } from "./typing.js";

const BIG = ["enter", "yes", "no"];

// apart tells whether an action has a button of its own in the dock's last row.
const apart = (action) => action.verb === "undo" || BIG.includes(action.verb);

function small(name, label, click, enabled = true) {
  return html("button", { class: "small", "data-name": name, disabled: !enabled, click }, icon(name), label);
}

function big({ prompt }) {
  const button = ({ verb, label }) => html("button", { class: "big", "data-name": verb, click: act(verb) }, label);
  if (needsTyping(prompt)) {
    const label = { card: "Play it", query: "Answer" }[prompt.kind] ?? "Do it";
    return html("button", { class: "big", "data-name": "enter", form: "typing" }, label);
  }
  const answers = prompt.actions.filter((action) => BIG.includes(action.verb));
  return answers.length > 0 ? answers.map(button) : html("span", { class: "gap" });
}

// chips is the actions that are often needed. Away from the checklist it has the others too, if there is room.
function chips({ prompt, checklist, readings }) {
  const chip = ({ verb, label, brief }) => {
    const looks = ["chip", !brief && readings && "seldom"];
    return html("button", { class: looks, "data-name": verb, title: label, click: act(verb) }, brief || label);
  };
  const actions = prompt.actions.filter((action) => !apart(action) && (action.brief || !checklist));
  return actions.length > 0 && html("div", { class: "chips" }, actions.map(chip));
}

// moves is the options of a question that goes with the checklist: the player's own actions.
function moves({ options }) {
  const move = (option, i) =>
    html("button", { class: ["move", option.barred && "barred"], "data-name": `option ${i}`, click: press(i) },
      html("span", { class: "label" }, option.label),
      option.value && html("span", { class: "about" }, option.value.text));
  return options.length > 0 && html("div", { class: ["moves", options.length === 4 && "four"] }, options.map(move));
}

export function drawDock(frame) {
  const { prompt, checklist, readings } = frame;
  const canUndo = prompt.actions.some((action) => action.verb === "undo");
  const needed = readings || prompt.back || prompt.typing || prompt.actions.length > 0;
  const asks = prompt.kind === "query"; // nothing stands between a rule's question and its answers
  redraw("dock", needed && { prompt, readings }, () => [
    asks && [chips(frame), html("p", { class: "message", tabindex: -1 }, message(prompt.message))],
    checklist && prompt.title && html("h2", {}, prompt.title),
    checklist && [prompt.typing && typing(prompt), moves(prompt)],
    !asks && chips(frame),
    html("div", { class: "thumb" },
      readings && small("undo", "Undo", act("undo"), canUndo),
      prompt.back && small("back", "Back", () => answer({ do: "back" })),
      big(frame),
      readings && small("menu", "More", () => showMenu(readings, prompt.actions.filter((action) => !apart(action))))),
  ]);
}
