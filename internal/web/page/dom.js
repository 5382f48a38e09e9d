// Making elements. Text only ever goes in as text, so nothing that a pack says can become markup.

export const byId = (id) => document.getElementById(id);

// fill gives an element its attributes and children. A function is a listener, a name that
// starts with -- is a style variable, and whatever is false, null or undefined is left out.
function fill(element, attributes, children) {
  const given = (value) => value !== false && value !== null && value !== undefined;
  for (const [name, value] of Object.entries(attributes).filter(([, value]) => given(value))) {
    if (typeof value === "function") {
      element.addEventListener(name, value);
    } else if (name.startsWith("--")) {
      element.style.setProperty(name, value);
    } else if (name === "class") {
      element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    } else {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  element.append(...children.flat(Infinity).filter(given));
  return element;
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const icons = {
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  less: "M6 12h12",
  more: "M6 12h12M12 6v12",
  erase: "M9 5h11v14H9l-6-7zM12 9l5 6M17 9l-5 6",
};

export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: icons[name] }));

const drawnFrom = new WeakMap();

// redraw refills a part of the page, and hides it if it has nothing to show.
export function redraw(id, shown, draw) {
  const drawn = refill(byId(id), shown, draw);
  if (drawn) byId(id).hidden = !byId(id).hasChildNodes();
  return drawn;
}

// refill fills a region afresh if what it shows has changed, and tells whether it did.
// The focus stays on the element that has the same data-name.
export function refill(region, shown, draw) {
  const source = JSON.stringify(shown);
  if (drawnFrom.get(region) === source) return false;
  drawnFrom.set(region, source);
  const focused = region.contains(document.activeElement) && document.activeElement.dataset.name;
  region.replaceChildren();
  fill(region, {}, shown ? [draw()] : []);
  if (focused) region.querySelector(`[data-name="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  return true;
}
