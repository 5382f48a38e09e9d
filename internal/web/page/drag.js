// Dragging planets or areas to lie as they do on the table: by finger or mouse, or with the arrow keys.

import { byId } from "./dom.js";
import { send } from "./link.js";

const SLOP = 10; // pixels that a tap may wander
const NUDGE = 20;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let board = "";

const arranging = () => document.body.classList.contains("arranging");

// toggle has one of the board's tools switch a class of the page.
export function toggle(id, mode, switched) {
  byId(id).addEventListener("click", () => {
    byId(id).setAttribute("aria-pressed", document.body.classList.toggle(mode));
    switched?.();
  });
}

function reachByKeys(nodes) {
  for (const node of nodes) {
    if (arranging()) node.setAttribute("tabindex", 0);
    else node.removeAttribute("tabindex");
  }
}

// draggable lets each node's spot be moved. It calls lay as one moves, and keeps them all when it is put down.
export function draggable(picture, nodes, { of, spots, pitch, lay }) {
  board = of;
  const keep = () => send("drag", { of, spots });
  const grab = (spot, down) => {
    const from = { ...spot };
    const scale = picture.getScreenCTM().a / 100;
    const held = new AbortController();
    let moved = false;
    const move = (event) => {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      moved ||= Math.hypot(dx, dy) > SLOP;
      if (!moved || event.pointerId !== down.pointerId) return;
      picture.setPointerCapture(event.pointerId); // so that letting go is no tap
      spot.x = Math.round(from.x + dx / scale / pitch.x);
      spot.y = Math.round(from.y + dy / scale / pitch.y);
      lay();
    };
    const drop = () => {
      held.abort();
      if (spot.x !== from.x || spot.y !== from.y) keep();
    };
    addEventListener("pointermove", move, held);
    addEventListener("pointerup", drop, held);
    addEventListener("pointercancel", drop, held);
  };
  nodes.forEach((node, i) => {
    node.addEventListener("pointerdown", (event) => {
      // A finger on the enlarged board scrolls it.
      if (arranging() || !document.body.classList.contains("enlarged")) grab(spots[i], event);
    });
    node.addEventListener("keydown", (event) => {
      if (!arranging() || !ARROWS[event.key]) return;
      event.preventDefault();
      spots[i].x += NUDGE * ARROWS[event.key][0];
      spots[i].y += NUDGE * ARROWS[event.key][1];
      keep();
    });
  });
  reachByKeys(nodes);
}

toggle("arrange", "arranging", () => reachByKeys(byId("board").querySelectorAll(".node")));
byId("put-back").addEventListener("click", () => send("drag", { of: board }));
