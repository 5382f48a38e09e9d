// An area of a pack's own map: a tile with its name, its pieces, and the figures that stand in it.

import { svg } from "./dom.js";

// The room that one takes: from centre to centre, and from its centre to its edge.
export const SITE = { pitch: { x: 134, y: 98 }, half: { x: 65, y: 48 } };

const WIDTH = 116;
const HEIGHT = 80;
const MOST_PIPS = 3; // more of one kind are a number

// An item is a drawing about its own centre, with the width that it needs.

function pips({ symbol, colour, count }) {
  const chip = (text, width) => ({
    width,
    drawing: svg("g", { class: "piece", "--side": colour },
      svg("rect", { x: 1 - width / 2, y: -14, width: width - 2, height: 28, rx: 7 }), svg("text", {}, text)),
  });
  if (count > MOST_PIPS || count < 0) return [chip(`${symbol}${count}`, 18 + 12 * `${symbol}${count}`.length)];
  return Array.from({ length: count }, () => chip(symbol, 30));
}

function pawn({ name, symbol, colour }) {
  const drawing = svg("g", { class: "figure pawn", "--side": colour },
    svg("title", {}, name), svg("circle", { r: 17 }), svg("text", {}, symbol));
  return { width: 36, drawing };
}

// row sets items side by side, smaller if they would not fit.
function row(items, y, most) {
  const total = items.reduce((sum, item) => sum + item.width, 0);
  let x = -total / 2;
  const placed = items.map(({ width, drawing }) => {
    x += width;
    return svg("g", { transform: `translate(${x - width / 2} 0)` }, drawing);
  });
  return svg("g", { transform: `translate(0 ${y}) scale(${Math.min(most, (WIDTH - 18) / total)})` }, placed);
}

// contents is a row of pieces and a row of figures. A figure that is alone has room to show what it carries.
function contents({ pieces, figures }) {
  const carried = figures.length === 1 ? figures[0].carries.flatMap(pips) : [];
  const rows = [pieces.flatMap(pips), [...figures.map(pawn), ...carried]].filter((items) => items.length > 0);
  if (rows.length === 1) return row(rows[0], 14, 1.1);
  return rows.map((items, i) => row(items, 25 * i - 1, 0.74));
}

// site draws a node around its centre. tapOn gives the attributes of its place.
export function site(node, tapOn) {
  const { rows, colour, tags, changed } = node.site;
  const height = HEIGHT + (rows - 1) * SITE.pitch.y;
  const tile = (name) => svg("rect", { class: name, x: -WIDTH / 2, y: -height / 2, width: WIDTH, height, rx: 14 });
  const marked = tags.filter((tag) => tag.symbol);
  const tint = colour ?? marked[0]?.colour;
  const attributes = tapOn({ id: node.id, says: node.says, changed });
  attributes.class.push("site", tint && "tinted");
  const mark = (tag, i) =>
    svg("text", { class: "tag", x: WIDTH / 2 - 16 - 22 * i, y: 25, "--side": tag.colour }, tag.symbol);
  return svg("g", { ...attributes, "--side": tint },
    tile("ground"),
    tile("lit"),
    marked.map(mark),
    svg("text", { class: "title", y: -24, "--letters": node.name.length }, node.name),
    contents(node.site));
}
