// @ts-check
// Addresses and history. All that the page shows follows from its address, such as
// #source?line=12&value=@main:%25x, so a link is enough to change it, and Back to undo that.

/** @typedef {{view: string} & Record<string, string | undefined>} Address */
/** @typedef {{top: number, left: number}} Scroll */

/** These parts of an address say what is explained beside the view. */
const SELECTIONS = ["value", "move", "finding", "peak"];
/** Browsers limit how often an address may change, so a run of keys or scrolls is noted after a pause. */
const NOTING_DELAY = 350;

/** @type {Address} */
let here = { view: "" };
let noting = 0;

/** @param {string} hash @returns {Address} */
function parseAddress(hash) {
  const [, view = "", query = ""] = /^#?([^?]*)\??(.*)$/.exec(hash) ?? [];
  return { ...Object.fromEntries(new URLSearchParams(query)), view: Object.hasOwn(views(), view) ? view : "overview" };
}

/** @param {Address} address @returns {string} */
function spellAddress({ view, ...parts }) {
  const pairs = Object.keys(parts).sort().flatMap((key) => {
    const value = parts[key];
    return value === undefined ? [] : [`${key}=${encodeURIComponent(value.toWellFormed()).replace(/%40|%3A|%24|%2C/g, decodeURIComponent)}`];
  });
  return `#${view}${pairs.length > 0 ? "?" : ""}${pairs.join("&")}`;
}

/** @param {Address} address @returns {Address} */
function withoutSelection(address) {
  return { ...address, ...Object.fromEntries(SELECTIONS.map((key) => [key, undefined])) };
}

/** @param {Address} address @returns {Record<string, string | undefined>} */
function selectionOf(address) {
  return Object.fromEntries(SELECTIONS.map((key) => [key, address[key]]));
}

/** This view, with something else explained.
 * @param {string} key @param {string | number} id @returns {Address} */
function selecting(key, id) {
  return { ...withoutSelection(here), [key]: String(id) };
}

/** @param {number} id @returns {Address} */
function tensorAddress(id) {
  return { view: "source", line: String(data.tensors[id][2]), value: tensorNames()[id] };
}

/** @param {number} line @returns {Address} */
function lineAddress(line) {
  return { view: "source", line: String(line) };
}

/** Goes to a new entry of the history.
 * @param {Address} address */
function go(address) {
  noteNow();
  if (spellAddress(address) !== spellAddress(here)) history.pushState(null, "", spellAddress(address));
  show(address);
}

/** Changes the current entry, for steps too small to go back through one by one.
 * @param {Address} address */
function amend(address) {
  show(address);
  noteSoon();
}

function noteSoon() {
  clearTimeout(noting);
  noting = setTimeout(noteNow, NOTING_DELAY);
}

function noteNow() {
  clearTimeout(noting);
  const pane = currentPane();
  history.replaceState({ top: pane.scrollTop, left: pane.scrollLeft }, "", spellAddress(here));
}

function showLocation() {
  clearTimeout(noting);
  show(parseAddress(location.hash), history.state ?? undefined);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const target = /** @type {Element} */ (event.target);
  // A click anywhere in a row of a list is one on its link, unless it ends a selection of text.
  const anchor = target.closest("a") ?? (getSelection()?.isCollapsed ? target.closest("tr.linked")?.querySelector("a.item") : null);
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  /** @type {HTMLElement} */ (anchor).focus({ preventScroll: true });
  go(parseAddress(anchor.getAttribute("href") ?? ""));
}
