"use strict";
const CELL = 100; // SVG units
const WHOLE_SIDE = 64; // a larger board is shown only around the path
const WINDOW_SIDE = 16;
const PAGE = 1500; // words added to the list at a time

const byId = (id) => document.getElementById(id);
const board = JSON.parse(byId("board-data").textContent);
const entries = JSON.parse(byId("word-data").textContent).map(
  ([word, points, path, swaps = [], tiles], at) => (
    { word, points, path, swaps, tiles, lower: word.toLowerCase(), isRare: at >= (board.firstRare ?? Infinity) }
  ),
);
const isWhole = Math.max(board.rows, board.columns) <= WHOLE_SIDE;
let matches = entries;
let chosen = null;

function cellsOf({ path }) {
  return Array.from({ length: path.length / 2 }, (_, at) => [path[2 * at], path[2 * at + 1]]);
}

// The first and the end of the rows or columns to show, for a path over these ones.
function span(places, length) {
  if (isWhole) return [0, length];
  const low = places.reduce((a, b) => Math.min(a, b));
  const high = places.reduce((a, b) => Math.max(a, b));
  const size = Math.min(length, WHOLE_SIDE, Math.max(WINDOW_SIDE, high - low + 3));
  const middle = high - low < size ? (low + high + 1) / 2 : places[0];
  const first = Math.max(0, Math.min(length - size, Math.floor(middle - size / 2)));
  return [first, first + size];
}

function add(parent, name, attributes, text = "") {
  const element = document.createElementNS(byId("board").namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  parent.append(element);
}

function draw() {
  const cells = chosen ? cellsOf(chosen) : [];
  const focus = chosen ? cells : [[0, 0]];
  const [top, bottom] = span(focus.map(([row]) => row), board.rows);
  const [left, right] = span(focus.map(([, column]) => column), board.columns);
  const x = (column) => (column - left + 0.5) * CELL;
  const y = (row) => (row - top + 0.5) * CELL;
  // The first point is doubled, so that a path of one cell shows too.
  const points = (path) => [path[0], ...path].map(([row, column]) => `${x(column)},${y(row)}`);
  const [tiles, lines, letters] = [0, 1, 2].map(() => document.createDocumentFragment());

  const ownTiles = new Map(chosen?.tiles?.split(" ").map((tile, at) => [`${cells[at]}`, tile]));
  const swapped = new Map(chosen?.swaps.map(([row, column, letter]) => [`${row},${column}`, letter]));
  for (let row = top; row < bottom; row++) {
    const known = board.tiles?.[row].split(" ");
    for (let column = left; column < right; column++) {
      const tile = known?.[column] ?? ownTiles.get(`${row},${column}`) ?? "";
      if (tile === ".") continue;
      const bonus = board.bonuses[`${row},${column}`] ?? "";
      if (bonus) add(letters, "text", { class: "bonus", x: x(column) + 40, y: y(row) + 32 }, bonus.toUpperCase());
      const letter = swapped.get(`${row},${column}`);
      if (letter) add(letters, "text", { class: "replaced", x: x(column) + 40, y: y(row) - 32 }, tile);
      const kind = letter ? `${bonus} swapped` : bonus;
      add(tiles, "rect", { class: kind, x: x(column) - 46, y: y(row) - 46, width: 92, height: 92, rx: 14 });
      const size = Math.min(50, 120 / Math.max(1, [...(letter ?? tile).replace(/\p{M}/gu, "")].length));
      add(letters, "text", { x: x(column), y: y(row), "font-size": size }, letter ?? tile);
    }
  }
  if (byId("key").checked) {
    for (const entry of matches) add(lines, "polyline", { class: "key", points: points(cellsOf(entry)).join(" ") });
  }
  if (chosen) {
    add(lines, "polyline", { class: "path", points: points(cells).join(" ") });
    add(lines, "circle", { class: "start", cx: x(cells[0][1]), cy: y(cells[0][0]), r: 34 });
    const steps = new Map();
    cells.forEach((cell, at) => steps.set(`${cell}`, [cell, [...(steps.get(`${cell}`)?.[1] ?? []), at + 1]]));
    for (const [[row, column], numbers] of steps.values()) {
      add(letters, "text", { class: "step", x: x(column) - 40, y: y(row) - 32 }, numbers.join(","));
    }
  }
  byId("board").setAttribute("viewBox", `0 0 ${(right - left) * CELL} ${(bottom - top) * CELL}`);
  byId("board").replaceChildren(tiles, lines, letters);

  const what = chosen ? `${chosen.word}, from row ${cells[0][0] + 1}, column ${cells[0][1] + 1}.` : "Point at a word to see its path.";
  const where = isWhole ? "" : ` Rows ${top + 1} to ${bottom}, columns ${left + 1} to ${right}.`;
  const swaps = (chosen?.swaps ?? []).map(([row, column, letter]) => `row ${row + 1}, column ${column + 1} to ${letter}`);
  byId("caption").textContent = what + (swaps.length ? ` Swap ${swaps.join("; ")}.` : "") + where;
}

function choose(entry, button) {
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  button?.setAttribute("aria-current", "true");
  chosen = entry;
  draw();
}

function listMore(count = PAGE) {
  const list = byId("words");
  for (const entry of matches.slice(list.children.length, list.children.length + count)) {
    const button = document.createElement("button");
    const points = document.createElement("small");
    const swaps = entry.swaps.length;
    points.textContent = entry.points + (swaps ? ` · ${swaps} swap${swaps > 1 ? "s" : ""}` : "");
    button.append(entry.word, points);
    for (const event of ["pointerenter", "focus", "click"]) {
      button.addEventListener(event, () => choose(entry, button));
    }
    const item = list.appendChild(document.createElement("li"));
    item.classList.toggle("rare", entry.isRare);
    item.append(button);
  }
  const shown = list.children.length;
  byId("count").textContent = `${shown.toLocaleString()} of ${entries.length.toLocaleString()} shown`;
  byId("more").hidden = shown === matches.length;
}

function listAnew() {
  const text = byId("filter").value.trim().toLowerCase();
  matches = entries.filter(({ lower }) => lower.includes(text));
  if (byId("by-points").checked) matches.sort((one, other) => one.isRare - other.isRare || other.points - one.points);
  byId("words").replaceChildren();
  listMore();
  draw();
}

byId("filter").addEventListener("input", listAnew);
byId("by-points").addEventListener("change", listAnew);
byId("more").addEventListener("click", () => listMore());
byId("key").addEventListener("change", draw);
byId("key").checked = board.hasKey && isWhole;
byId("key-label").hidden = !byId("key").checked;
addEventListener("beforeprint", () => byId("key").checked && choose(null));
listMore();
choose(isWhole ? null : entries[0] ?? null, isWhole ? null : byId("words").querySelector("button"));
