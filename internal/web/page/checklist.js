// The checklist, with its ticks and its reasons. The log and a battle use its entries too.

import { byId, html, redraw } from "./dom.js";
import { send } from "./link.js";
import { badged, words } from "./text.js";

let listed = ""; // the texts that are on the page

// entry draws one, with a box to tick if it is given that.
export function entry(e, box) {
  const reasons = html("ul", { class: "reasons", hidden: true });
  const toggle = (event) => {
    reasons.replaceChildren(...e.why.map((why) => html("li", {}, why)));
    reasons.hidden = !reasons.hidden;
    event.currentTarget.setAttribute("aria-expanded", !reasons.hidden);
    reasons.scrollIntoView({ block: "nearest" });
  };
  const why = { class: "why", "aria-expanded": "false", "aria-label": `Why: ${e.text}`, click: toggle };
  const text = e.role === "heading" && e.badge && !e.alarm ? badged(e.badge, words(e.text)) : words(e.text);
  return html("li", { class: ["entry", e.role, e.alarm && "alarm"], "--side": e.badge?.colour },
    html(box ? "label" : "p", {}, box, html("span", {}, text)),
    e.why && html("button", why, html("span", {}, "?")),
    reasons);
}

function tickBox(i) {
  const change = async ({ target }) => {
    const outcome = await send("tick", { entry: i, done: target.checked });
    if (!outcome) target.checked = !target.checked;
  };
  return html("input", { type: "checkbox", "data-entry": i, change });
}

// drawChecklist tells whether the list is a new one. Ticks alone leave it as it is scrolled and unfolded.
export function drawChecklist({ checklist }) {
  const texts = checklist && checklist.map((e) => e.text);
  redraw("checklist", texts, () => html("ol", {}, checklist.map((e, i) => entry(e, e.role === "step" && tickBox(i)))));
  for (const box of byId("checklist").querySelectorAll("input")) {
    box.checked = Boolean(checklist[box.dataset.entry].done);
  }
  requestAnimationFrame(pointBelow);
  if (!texts || texts.join() === listed) return false;
  listed = texts.join();
  return true;
}

// stepsBelow is what must be read, and lies under the foot of the list's window.
function stepsBelow() {
  const foot = byId("scroll").getBoundingClientRect().bottom;
  const weighty = byId("checklist").querySelectorAll(".step, .news, .alarm");
  return [...weighty].filter((step) => step.getBoundingClientRect().bottom > foot + 8);
}

function pointBelow() {
  const count = stepsBelow().length;
  byId("more").hidden = count === 0;
  byId("more").textContent = `↓ ${count} more`;
}

byId("scroll").addEventListener("scroll", pointBelow, { passive: true });
// The pointer takes its room from the window that is observed, so it waits for the next frame.
new ResizeObserver(() => requestAnimationFrame(pointBelow)).observe(byId("scroll"));
byId("more").addEventListener("click", () => stepsBelow()[0]?.scrollIntoView({ block: "start" }));
