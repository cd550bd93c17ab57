// @ts-check
// The data, and the few elements that the other scripts share. Text from the
// input only ever reaches the page as text nodes.
"use strict";

/** @typedef {{state: "placed"|"default"|"nowhere"|"unknown", devices: string[], predicted: boolean}} Placement */
/** @typedef {{count: number, bytes: number, dynamic: number}} Amount */
/** @typedef {{file: string, line: number, message: string}} Note */
/** @typedef {Note & {name: string, severity: string, hint?: string, notes?: Note[]}} Finding */
/** @typedef {Amount & {from: string, to: string, in_loops: number}} Route */
/** @typedef {{findings: Finding[], devices: string[], traffic: Route[], weights: (Amount & {on: string})[], predicted: boolean}} Lint */
/** @typedef {{placement: Placement, calls: string, lastSteps: number[]}} Variant */
/** @typedef {{name: string, type: string, line: number, inside: string, origin: string, variants: Variant[], place: Placement}} Tensor */

/** @type {{file: string, first_line: number, lines: string[], lint: Lint, texts: string[], placements: Placement[], values: number[][], steps: number[][], uses: number[][]}} */
const data = JSON.parse(byId("data").textContent ?? "");

// Neighbouring devices get hues far apart, and none is the red of a mistake.
const HUES = [255, 60, 160, 320, 205, 105, 290, 135];
const deviceNumbers = new Map(data.lint.devices.map((name, i) => [name, i]));

const tensors = data.values.map(readTensor);

/** @param {number[]} row @returns {Tensor} */
function readTensor(row) {
  /** @type {Variant[]} */
  const variants = [];
  for (let at = 5; at < row.length; ) {
    const placement = data.placements[row[at]];
    const end = at + 2 + Math.max(placement.devices.length, 1);
    variants.push({ placement, calls: data.texts[row[at + 1]], lastSteps: row.slice(at + 2, end) });
    at = end;
  }
  const [name, type, , inside, origin] = row.map((text) => data.texts[text]);
  return { name, type, line: row[2], inside, origin, variants, place: variants[0].placement };
}

/** @param {string} id @returns {HTMLElement} */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag @param {string} className @param {...(Node|string)} children @returns {HTMLElement} */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} className @param {() => void} action @param {...(Node|string)} children @returns {HTMLElement} */
function button(className, action, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", action);
  return made;
}

/** @param {Placement} place @returns {string} */
function placeName(place) {
  return (place.devices.join(", ") || place.state) + (place.state === "default" ? " (default)" : "");
}

/** A tensor whose calls place it differently is on no one device, but that is no mistake.
 * @param {Tensor} tensor @returns {string} */
function tensorPlaceName(tensor) {
  return tensor.variants.length > 1 ? "by call" : placeName(tensor.place);
}

/** @param {HTMLElement} target @param {Placement} place @returns {HTMLElement} */
function paint(target, place) {
  target.classList.add("place", place.devices.length > 1 ? "several" : place.state);
  if (place.devices.length === 1) {
    target.classList.add("device");
    target.style.setProperty("--hue", String(HUES[(deviceNumbers.get(place.devices[0]) ?? 0) % HUES.length]));
  }
  return target;
}

/** @param {HTMLElement} target @param {Tensor} tensor @returns {HTMLElement} */
function paintTensor(target, tensor) {
  return paint(target, tensor.variants.length > 1 ? { state: "placed", devices: [], predicted: false } : tensor.place);
}

/** @param {string} device @returns {Placement} */
function onDevice(device) {
  return { state: "placed", devices: deviceNumbers.has(device) ? [device] : [], predicted: false };
}

/** @param {number} count @param {string} noun @returns {string} */
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function showHeader() {
  document.title = `${data.file} · affinity`;
  byId("file").textContent = data.file.split(/[\\/]/).pop() ?? "";
  byId("subtitle").textContent = counted(tensors.length, "tensor") + (data.lint.predicted ? ", predicted before compiling" : "");
  const groups = Map.groupBy(tensors, tensorPlaceName);
  /** @type {(name: string) => number} */
  const rank = (name) => deviceNumbers.get(name) ?? deviceNumbers.size;
  for (const [name, members] of [...groups].sort(([a], [b]) => rank(a) - rank(b) || a.localeCompare(b))) {
    const chip = button("badge", () => findLines(name, members.map((tensor) => tensor.line)), name, element("b", "", members.length.toLocaleString("en")));
    chip.title = "Go through these tensors";
    byId("legend").append(paintTensor(chip, members[0]));
  }
  byId("theme").addEventListener("click", () => {
    const style = document.documentElement.style;
    const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
  });
}

addEventListener("DOMContentLoaded", () => {
  showHeader();
  startPanels();
  startSource();
});
