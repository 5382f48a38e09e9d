// The board: its nodes and links in one picture, and what a tap on a place does.

import { byId, redraw, refill, svg } from "./dom.js";
import { draggable, toggle } from "./drag.js";
import { press } from "./question.js";
import { planet, PLANET, winding } from "./planet.js";
import { read, showOptions } from "./sheet.js";
import { site, SITE } from "./site.js";

// The board lies over the panel, on a screen that has little height to spare.
const squat = matchMedia("(5/9 < aspect-ratio <= 1), (aspect-ratio > 1) and (width < 34rem)");

let latest;
let ringed = "";

// tapOn is the attributes of a place. While the question's options stand for places, a tap chooses among
// those; at any other time, it asks what is there and what can be done there.
function tapOn(place, { prompt }) {
  const asked = prompt.options.some((option) => option.places);
  const dims = prompt.kind === "place" || (asked && prompt.options.every((option) => option.places));
  const here = [...prompt.options.keys()].filter((i) => prompt.options[i].places?.includes(place.id));
  const states = dims ? [here.length > 0 ? "offered" : "withheld"] : [(place.changed || place.battle) && "changed"];
  if (!dims && here.some((i) => prompt.options[i].value)) states.push("chosen");
  const attributes = { class: ["place", ...states], "data-name": place.id, "aria-label": place.says };
  if (here.length === 0 && (asked || !prompt.looks)) return { ...attributes, role: "img" };
  const click = () => {
    if (here.length === 0) read({ of: "place", place: place.id });
    else if (here.length === 1) press(here[0])();
    else showOptions(prompt, here);
  };
  const keydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    click();
  };
  return { ...attributes, role: "button", tabindex: 0, click, keydown };
}

// bend is how far a link bows out, so as not to seem to end at a node that it only passes.
function bend(from, to, others, reach) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const detour = (n) => Math.hypot(n.x - from.x, n.y - from.y) + Math.hypot(n.x - to.x, n.y - to.y) - length;
  return others.some((n) => detour(n) < reach / 4) ? 2.2 * reach : 0;
}

// facing is where a link leaves a node: a tall one has it level with the other end, if it can.
const facing = (node, other) => ({ x: node.x, y: Math.max(node.y - node.tall, Math.min(other.y, node.y + node.tall)) });

function link({ from, to, barred, carrier }, centres, reach) {
  const [a, b] = [facing(centres[from], centres[to]), facing(centres[to], centres[from])];
  const others = centres.filter((_, i) => i !== from && i !== to);
  const out = bend(a, b, others, reach) / (Math.hypot(b.x - a.x, b.y - a.y) || 1);
  const pull = { x: (a.x + b.x) / 2 + (b.y - a.y) * out, y: (a.y + b.y) / 2 - (b.x - a.x) * out };
  const d = `M${a.x} ${a.y}Q${pull.x} ${pull.y} ${b.x} ${b.y}`;
  const middle = { x: (a.x + b.x + 2 * pull.x) / 4, y: (a.y + b.y + 2 * pull.y) / 4 };
  return svg("g", { class: ["link", barred && "barred", carrier && "carried"], "--side": carrier?.colour },
    svg("path", { d }), svg("path", { d, class: "lane" }),
    carrier && svg("circle", { cx: middle.x, cy: middle.y, r: 13 }),
    (barred || carrier) && svg("text", middle, barred ? "✕" : carrier.emblem));
}

// fillNodes draws only those that have changed, as a whole crowded board is slow to draw.
function fillNodes(elements, frame) {
  const { board, prompt } = frame;
  const asked = prompt.options.some((option) => option.places) && prompt.options;
  board.nodes.forEach((node, i) => {
    const draw = () => (node.planet ? planet : site)(node, (place) => tapOn(place, frame));
    const shown = [node, asked, prompt.kind === "place", prompt.looks];
    if (refill(elements[i], shown, draw)) elements[i].setAttribute("aria-label", node.says);
  });
}

function picture(frame) {
  const { board } = frame;
  const shape = board.nodes[0].planet ? PLANET : SITE;
  const centreOf = (spot, i) => ({
    x: (spot.x * shape.pitch.x) / 100,
    y: (spot.y * shape.pitch.y) / 100,
    tall: (((board.nodes[i].site?.rows ?? 1) - 1) * shape.pitch.y) / 2,
  });
  const given = board.moved || shape === SITE;
  const spots = given ? board.nodes.map(({ x, y }) => ({ x, y })) : winding(board.nodes.length, squat.matches);
  const links = svg("g", { "aria-hidden": "true" });
  const nodes = board.nodes.map((node) => svg("g", { class: "node", role: "group", "data-name": `node ${node.id}` }));
  fillNodes(nodes, frame);
  const lay = () => {
    const centres = spots.map(centreOf);
    nodes.forEach((node, i) => node.setAttribute("transform", `translate(${centres[i].x} ${centres[i].y})`));
    links.replaceChildren(...(board.links ?? []).map((l) => link(l, centres, shape.half.y)));
  };
  lay();
  const span = (axis) => {
    const all = spots.map(centreOf).flatMap((c) => (axis === "x" ? [c.x] : [c.y - c.tall, c.y + c.tall]));
    return [Math.min(...all) - shape.half[axis], Math.max(...all) - Math.min(...all) + 2 * shape.half[axis]];
  };
  const [[left, width], [top, height]] = [span("x"), span("y")];
  const whole = svg("svg", { viewBox: `${left} ${top} ${width} ${height}`, role: "group", "aria-label": "The board" },
    links, nodes);
  byId("table").style.setProperty("--shape", width / height);
  byId("table").style.setProperty("--across", width);
  draggable(whole, nodes, { of: board.of, spots, pitch: shape.pitch, lay });
  return whole;
}

// pointAt rings the places of the first step that is not ticked.
function pointAt(checklist) {
  const places = checklist?.find((e) => e.role === "step" && !e.done)?.places ?? [];
  for (const place of byId("board").querySelectorAll(".place")) {
    place.classList.toggle("in-hand", places.includes(place.dataset.name));
  }
  if (places.length > 0 && places.join() !== ringed) showWhatMatters();
  ringed = places.join();
}

// showWhatMatters scrolls the enlarged board to the step in hand, or else to what is asked for or has changed.
function showWhatMatters() {
  const places = [".in-hand", ".offered", ".changed"].map((state) => byId("board").querySelector(state));
  const node = places.find(Boolean)?.closest(".node");
  if (!node || !document.body.classList.contains("enlarged")) return;
  const [there, view] = [node, byId("board")].map((element) => element.getBoundingClientRect());
  const off = (start, length) => there[start] - view[start] + (there[length] - view[length]) / 2;
  byId("board").scrollBy(off("x", "width"), off("y", "height"));
}

export function drawBoard(frame) {
  const { board } = frame;
  const scrolled = document.body.classList.contains("enlarged") && [byId("board").scrollLeft, byId("board").scrollTop];
  latest = frame;
  const spots = board?.nodes.map(({ x, y, site }) => [x, y, site?.rows]);
  redraw("board", board && [board.of, board.moved, board.links, spots, squat.matches], () => picture(frame));
  if (board) fillNodes(byId("board").querySelectorAll(".node"), frame);
  if (scrolled) byId("board").scrollTo(...scrolled);
  byId("table").classList.toggle("tiled", Boolean(board?.nodes[0].site));
  byId("put-back").hidden = !board?.moved;
  pointAt(frame.checklist);
}

squat.addEventListener("change", () => latest && drawBoard(latest));
toggle("enlarge", "enlarged", showWhatMatters);
