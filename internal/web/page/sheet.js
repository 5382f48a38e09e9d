// The sheet that slides over the page: the menu, a place, or something to read. Only this page sees it.

import { entry } from "./checklist.js";
import { byId, html, icon } from "./dom.js";
import { answer, ask, settle } from "./link.js";
import { terms } from "./terms.js";
import { span } from "./text.js";

const sheet = byId("sheet");
let answers = false; // it has buttons for the open question, and so must close with that

function open(title, ...content) {
  const close = html("button", { class: "tool", "aria-label": "Close", click: () => sheet.close() }, icon("close"));
  sheet.replaceChildren(
    html("header", {}, html("h2", { id: "sheet-title" }, title), close),
    html("div", { class: "leaf", tabindex: 0, autofocus: true }, content));
  if (sheet.open) sheet.querySelector(".leaf").focus();
  else sheet.showModal();
  settle();
}

export function closeStaleSheet() {
  if (answers) sheet.close();
}

// buttons is a list of them, each from a label, a name, what it does and any small print.
function buttons(shape, list) {
  const button = ([label, name, click, about]) =>
    html("li", {},
      html("button", { class: "option", "data-name": name, click },
        html("span", { class: "words" },
          html("span", { class: "label" }, label),
          about && html("span", { class: "about" }, about))));
  return list.length > 0 && html("ul", { class: ["options", shape] }, list.map(button));
}

const answering = (request) => () => {
  sheet.close();
  answer(request);
};

export async function read(heading) {
  document.body.classList.add("answering");
  const reading = await ask("read", heading);
  document.body.classList.remove("answering");
  if (reading) showReading(reading);
}

const leadingTo = (heading) => [heading.title, heading.of, () => read(heading), heading.about];

export function showMenu(readings, actions) {
  answers = true;
  open("More",
    buttons("tiles", [
      ...readings.map(leadingTo),
      ["Options", "options", answering({ do: "options" })],
      ["Type a command", "command", answering({ do: "command" })],
    ]),
    buttons("rows", actions.map(({ verb, label }) => [label, verb, answering({ do: "act", verb })])));
}

// showOptions offers some of a question's options, by their numbers.
export function showOptions({ title, options }, numbers) {
  answers = true;
  const button = (i) => [options[i].label, `option ${i}`, answering({ do: "press", option: i }), options[i].about];
  open(title, buttons("rows", numbers.map(button)));
}

function table({ title, head, rows, chances }) {
  const cell = (text, i) => {
    if (i === 0) return html("th", { scope: "row" }, text);
    return html("td", { "--chance": chances && `${text.replace(/\D/g, "")}%` }, text);
  };
  return html("div", { class: "grid", tabindex: 0, role: "group", "aria-label": title },
    html("table", { class: chances && "chances" },
      html("thead", {}, html("tr", {}, head.map((text) => html("th", { scope: "col" }, text)))),
      html("tbody", {}, rows.map((row) => html("tr", {}, row.map(cell))))));
}

function line(l) {
  const bar = l.share !== undefined && html("span", { class: "bar", "--share": `${l.share}%` });
  return l.text !== "" && html("p", { class: [l.badge && "name", bar && "measured"] }, bar, span(l));
}

function section(s) {
  return html("section", {},
    s.title && html("h3", {}, s.title),
    s.rows && table(s),
    terms(s.terms),
    s.lines?.map(line),
    s.entries && html("ol", {}, s.entries.map((e) => entry(e))));
}

export function showReading({ title, sections, further, done, actions, place, token }) {
  const there = ({ verb, label, brief }) => [label, verb, answering({ do: "act-at", verb, place, token }), brief];
  const choices = (actions ?? []).map(there);
  const same = sheet.open && byId("sheet-title").textContent === title;
  const scrolled = same ? sheet.querySelector(".leaf").scrollTop : 0;
  answers = choices.length > 0;
  const close = done && html("button", { class: "big", "data-name": "done", click: () => sheet.close() }, done);
  const leads = (further ?? []).map(leadingTo);
  open(title, sections?.map(section), buttons("rows", choices), buttons("tiles", leads), close);
  sheet.querySelector(".leaf").scrollTop = scrolled;
}

sheet.addEventListener("click", (event) => {
  const onBackdrop = event.target === sheet;
  if (onBackdrop && !document.body.classList.contains("settling")) sheet.close();
});
