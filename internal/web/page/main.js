// The page: it draws each frame that the program sends, part by part.

import { drawBoard } from "./board.js";
import { drawChecklist } from "./checklist.js";
import { drawDock } from "./dock.js";
import { byId, html, redraw } from "./dom.js";
import { drawField } from "./field.js";
import { drawLedger } from "./ledger.js";
import { answer, follow } from "./link.js";
import { drawQuestion } from "./question.js";
import { closeStaleSheet, read, showReading } from "./sheet.js";
import { drawLessons } from "./terms.js";
import { aloud, offer, span, words } from "./text.js";
import { needsTyping } from "./typing.js";

const NOTICE_TIME = 6000;

let last = { prompt: {} };
let noticeTimer;
let listScroll = 0; // how far the checklist was scrolled when a question took its place

const glossary = () => read({ of: "glossary" });

function drawHeader({ header, prompt }) {
  document.title = header ? `${header.game} · invader` : "invader";
  redraw("header", { header, banner: prompt.banner, back: prompt.back }, () => {
    if (prompt.banner) return html("h1", {}, prompt.banner);
    if (!header) {
      return html("div", { class: ["welcome", prompt.back && "brief"] },
        html("img", { src: "icon.svg", alt: "" }),
        html("h1", {}, "invader"),
        html("p", {}, "You play the board. It plays the rest."));
    }
    return [
      html("h1", {}, header.player && span(header.player), html("span", { class: "game" }, header.game)),
      html("ul", { class: "standing" }, (header.standing ?? []).map((count) => html("li", {}, count))),
      html("button", { class: "tool", "data-name": "glossary", "aria-label": "Glossary", click: glossary }, "?"),
    ];
  });
}

function notify(text, refused) {
  clearTimeout(noticeTimer);
  byId("notice").replaceChildren();
  if (!text) return;
  byId("notice").append(html("p", { class: refused && "refusal", click: () => notify("") }, words(text)));
  if (!refused) noticeTimer = setTimeout(notify, NOTICE_TIME + 30 * text.length);
}

const say = (text) => (byId("spoken").textContent = text.replaceAll("`", ""));

// announce reads a new question out, after whatever has newly been told, and gives the focus to its usual answer.
function announce(frame, told) {
  const { title, message } = frame.prompt;
  say(`${aloud(told)} ${title} ${aloud(message)}`);
  if (document.activeElement.closest("#board, #checklist, #sheet, .small, .chip")) return;
  const firsts = ["#typing input", '.big[data-name="enter"]', "[data-default]", "#dock .message"];
  const preventScroll = !document.body.classList.contains("keyed");
  firsts.map((first) => document.querySelector(first)).find(Boolean)?.focus({ preventScroll });
}

// announceChange reads out what has changed in a form that stays open.
function announceChange(was, now) {
  const valued = ({ label, value }) => `${label}: ${value?.text ?? ""}.`;
  const lines = ({ options, message }) => [...options.filter((o) => !o.switch).map(valued), aloud(message)];
  const before = lines(was);
  const changed = lines(now).filter((line) => !before.includes(line));
  if (changed.length > 0) say(changed.join(" "));
}

function show({ frame, stale, refusal, notice, reading }) {
  const asksAnew = frame.prompt.serial !== last.prompt.serial;
  if (last.checklist) listScroll = byId("scroll").scrollTop;
  document.body.dataset.kind = frame.prompt.kind;
  document.body.classList.toggle("bare", !frame.board);
  document.body.classList.toggle("fighting", frame.field !== null);
  document.body.classList.toggle("typing", !frame.checklist && needsTyping(frame.prompt));
  offer(frame.prompt.actions);
  drawHeader(frame);
  drawBoard(frame);
  drawLessons(frame);
  drawField(frame);
  drawQuestion(frame);
  drawLedger(frame);
  drawDock(frame);
  const newlyTold = drawChecklist(frame);
  if (newlyTold) listScroll = 0;
  if (newlyTold || asksAnew) byId("scroll").scrollTop = frame.checklist ? listScroll : 0;
  if (asksAnew) {
    notify("");
    closeStaleSheet();
    announce(frame, (newlyTold ? frame.checklist : frame.field?.told) ?? []);
  } else {
    announceChange(last.prompt, frame.prompt);
  }
  if (frame.notice && frame.notice !== last.notice) notify(frame.notice);
  if (stale) notify("The game had moved on, so that did nothing. This is where it stands.");
  if (refusal || notice) notify(refusal || notice, Boolean(refusal));
  if (reading) showReading(reading);
  last = frame;
}

addEventListener("pointerdown", () => document.body.classList.remove("keyed"));
addEventListener("keydown", (event) => {
  document.body.classList.add("keyed");
  if (event.repeat && event.key === "Enter") event.preventDefault(); // a key that is held down answers once
  if (event.key === "Escape" && last.prompt.back && !byId("sheet").open) answer({ do: "back" });
});

follow(show);
