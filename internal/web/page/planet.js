// A planet: a disc cut into its areas, with each path's line waiting on an orbit around it, front first.

import { svg } from "./dom.js";

// The room that one takes: from centre to centre, and from its centre to its edge.
export const PLANET = { pitch: { x: 288, y: 288 }, half: { x: 148, y: 146 } };

const DISC = 104;
const ORBIT = 124;
const COUNTER = 13;
const NAME_ARC = 84; // degrees at the top of the orbit

// at is a point by its distance, and its angle in degrees clockwise from the top.
function at(radius, angle) {
  const radians = (angle * Math.PI) / 180;
  return { x: +(radius * Math.sin(radians)).toFixed(1), y: +(-radius * Math.cos(radians)).toFixed(1) };
}

function arc(radius, from, to) {
  const [a, b] = [at(radius, from), at(radius, to)];
  return `M${a.x} ${a.y}A${radius} ${radius} 0 ${to - from > 180 ? 1 : 0} 1 ${b.x} ${b.y}`;
}

const shifted = ({ x, y }, scale = 1) => `translate(${x} ${y}) scale(${scale})`;

// counter is a figure, or with none the room for one.
function counter(figure, point, scale) {
  if (!figure) return svg("circle", { class: "room", r: COUNTER - 7, transform: shifted(point, scale) });
  return svg("g", { class: "figure", transform: shifted(point, scale) },
    svg("title", {}, figure.name), svg("circle", { r: COUNTER }), svg("text", {}, figure.sign));
}

// garrison is an area's figures and its room for more, in one or two rows that are no wider than width.
function garrison(area, width) {
  if (area.unlisted) return svg("text", { class: "emblem", y: 2 }, area.side.emblem);
  const slots = Math.max(area.limit, area.units.length);
  const step = 2 * COUNTER + 1;
  const across = slots * step <= width ? slots : Math.ceil(slots / 2);
  const scale = Math.min(1, width / (across * step));
  return Array.from({ length: slots }, (_, i) => {
    const row = Math.floor(i / across);
    const inRow = Math.min(across, slots - row * across);
    const point = { x: ((i % across) - (inRow - 1) / 2) * step * scale, y: row * (step - 1) * scale };
    return counter(area.units[i], point, scale);
  });
}

// flags is what else stands in an area, along its rim.
function flags(area, angle) {
  const sign = (name, text, colour) => svg("g", { class: ["flag", name], "--side": colour },
    svg("circle", { r: 13 }), svg("text", {}, text));
  const all = [
    area.base && svg("path", { class: "base", d: "M-12 11V-2L0-14 12-2V11Z", "--side": area.base.colour }),
    area.battle && sign("battle", "!"),
    ...(area.aimed ?? []).map((side) => sign("aim", "◎", side.colour)),
    area.captive && sign("captive", "⚑"),
    area.stale && sign("stale", "?"),
  ].filter(Boolean);
  return all.map((flag, i) => svg("g", { transform: shifted(at(DISC - 8, angle + 15 * i)) }, flag));
}

function sector(area, i, count, tapOn) {
  const sweep = 360 / count;
  const from = i * sweep - (count === 4 ? 90 : sweep / 2 + (count === 3 ? 60 : 0));
  // An outline lies a little within its sector, so that the next one does not cover it.
  const outline = (name, inset) => {
    if (count === 1) return svg("circle", { class: name, r: DISC - inset });
    const apex = at(inset / Math.sin((sweep * Math.PI) / 360), from + sweep / 2);
    const margin = inset * 0.57; // in degrees at the rim
    const rim = arc(DISC - inset, from + margin, from + sweep - margin);
    return svg("path", { class: name, d: `${rim}L${apex.x} ${apex.y}Z` });
  };
  const middle = at([0, 60, 62, 64][count - 1] ?? 70, from + sweep / 2);
  const scale = Math.min(1, 4.2 / count);
  const width = [170, 112, 58, 58][count - 1] ?? 58;
  const rows = area.unlisted || area.limit * (2 * COUNTER + 1) <= width ? 1 : 2;
  const layer = { flying: "↑", ground: "↓" }[area.admits];
  const attributes = tapOn(area);
  attributes.class.push("area", (area.side || area.base) && "held", area.spent);
  return svg("g", { ...attributes, "--side": (area.side ?? area.base)?.colour },
    outline("ground", 0),
    outline("lit", 4),
    svg("g", { transform: shifted({ x: middle.x, y: middle.y + (rows === 1 ? 11 : -2) * scale }, scale) },
      svg("text", { class: "caption", y: -23 },
        svg("tspan", { class: ["yield", `resource-${area.resource}`] }, area.yield), layer),
      garrison(area, width)),
    svg("text", { class: "number", ...at(count === 1 ? 80 : 8 + 3 * count, from + sweep / 2) }, area.number),
    flags(area, from + 11));
}

function orbit(path, i, count, tapOn) {
  const sweep = Math.min(150, (360 - NAME_ARC) / count);
  const from = 180 - (count * sweep) / 2 + i * sweep + 9;
  const to = from + sweep - 18;
  const step = Math.min(13, (to - from - 2) / Math.max(1, path.units.length));
  const attributes = tapOn(path);
  attributes.class.push("path", path.side && "held", path.active && "active");
  return svg("g", { ...attributes, "--side": path.side?.colour },
    svg("path", { class: "lit", d: arc(ORBIT, from, to) }),
    svg("path", { class: "ground", d: arc(ORBIT, from, to) }),
    svg("path", { class: "track", d: arc(ORBIT, from, to) }),
    path.units.map((unit, n) => counter(unit, at(ORBIT, from + 15 + n * step), 1)).reverse(),
    svg("g", { class: "gate", transform: shifted(at(ORBIT, from)) },
      svg("path", { d: "M-14-13H14V9L0 22-14 9Z", transform: `rotate(${from})` }),
      svg("text", {}, path.number)));
}

// operation is a tag in one of the two lower corners.
function operation(o, i) {
  const width = 18 + 9 * o.name.length;
  const point = { x: (i % 2 === 0 ? 1 : -1) * (PLANET.pitch.x / 2 - 2 - width / 2), y: 132 - 26 * Math.floor(i / 2) };
  const tag = { class: "operation", role: "img", "aria-label": o.says, "--side": o.side.colour };
  return svg("g", { ...tag, transform: shifted(point) },
    svg("rect", { x: -width / 2, y: -12, width, height: 24, rx: 12 }), svg("text", {}, o.name));
}

// winding lays planets in a row that winds to and fro, so that those with a route between them are mostly
// neighbours. A low row is a wide one, which leaves room under it for the checklist.
export function winding(count, low) {
  if (count === 3 && !low) return [{ x: 0, y: 0 }, { x: 50, y: 86 }, { x: 100, y: 0 }];
  const across = Math.max(Math.ceil(Math.sqrt(count)), low && count !== 4 ? 3 : 1);
  return Array.from({ length: count }, (_, i) => {
    const [column, row] = [i % across, Math.floor(i / across)];
    return { x: 100 * (row % 2 === 0 ? column : across - 1 - column), y: 100 * row };
  });
}

// planet draws a node around its centre. tapOn gives the attributes of each place.
export function planet(node, tapOn) {
  const { areas, paths, operations } = node.planet;
  const id = `name-${node.id}`;
  const sectors = areas.map((area, i) => sector(area, i, areas.length, tapOn));
  return [
    svg("circle", { class: "halo", r: DISC + 3 }),
    svg("path", { id, class: "baseline", d: arc(ORBIT - 2, -80, 80) }),
    svg("text", { class: "name", "aria-hidden": "true", "--letters": node.name.length },
      svg("textPath", { href: `#${id}`, startOffset: "50%" }, node.name)),
    sectors,
    paths.map((path, i) => orbit(path, i, paths.length, tapOn)),
    operations.map(operation),
  ];
}
