// @ts-check
// The source pane and its search. Only the rows in view exist, so a model's size does not slow it.

const ROW_HEIGHT = 22;
const SPARE_ROWS = 20;
const NARROWEST_BADGE = 10;
const WIDEST_BADGE = 18;
const NAME = /%[\w$.-]+(?:#\d+)?|@(?:[\w$.]+|"(?:[^"\\]|\\.)*")/g;

const definedAt = Map.groupBy(tensors, (tensor) => tensor.line);
const globals = new Map(tensors.filter((tensor) => tensor.name.startsWith("@")).map((tensor) => [tensor.name, tensor]));
const flaggedLines = new Set(data.lint.findings.map((finding) => finding.line));
const lastLine = data.first_line + data.lines.length - 1;

const view = {
  line: data.first_line,
  /** Which of the line's tensors the keyboard points at. */
  pointed: 0,
  /** @type {Tensor | undefined} */
  chosen: undefined,
  /** Where the pane was scrolled to when its rows were drawn. */
  drawnAt: 0,
  /** What the lines in found have in common. */
  sought: "",
  /** @type {number[]} */
  found: [],
  /** @type {Set<number>} */
  isFound: new Set(),
};

/** @param {number} line @returns {string} */
function lineText(line) {
  return data.lines[line - data.first_line] ?? "";
}

/** The tensors that a line names, each with where it does. An op may go on over a few lines.
 * @param {number} line @returns {{tensor: Tensor, start: number, end: number}[]} */
function mentions(line) {
  const used = [0, 1, 2, 3].flatMap((back) => data.uses[line - data.first_line - back] ?? []).map((value) => tensors[value]);
  const near = [...(definedAt.get(line) ?? []), ...used];
  return [...lineText(line).matchAll(NAME)].flatMap(({ 0: name, index }) => {
    const tensor = near.find((t) => t.name === name) ?? near.find((t) => t.name.startsWith(name + "#")) ?? globals.get(name);
    return tensor ? [{ tensor, start: index, end: index + name.length }] : [];
  });
}

/** @param {number} line @returns {HTMLElement} */
function gutter(line) {
  const flag = element("span", "flag", flaggedLines.has(line) ? "!" : "");
  if (flaggedLines.has(line)) flag.addEventListener("click", () => showFindingAt(line));
  const defined = definedAt.get(line) ?? [];
  const where = element("span", "where");
  if (defined.length > 0) {
    const names = [...new Set(defined.map(tensorPlaceName))];
    const badge = element("span", "badge", names.join(" | "));
    badge.title = names.join(" | ");
    where.append(names.length === 1 ? paintTensor(badge, defined[0]) : paint(badge, onDevice("")));
  }
  return element("span", "gutter", element("span", "number", String(line)), flag, where);
}

/** @param {number} line @returns {HTMLElement} */
function row(line) {
  const text = lineText(line);
  const code = element("span", "");
  let at = 0;
  mentions(line).forEach(({ tensor, start, end }, i) => {
    const name = paintTensor(element("span", "tensor", text.slice(start, end)), tensor);
    name.title = `${tensorPlaceName(tensor)} · ${tensor.type}`;
    name.classList.toggle("chosen", tensor === view.chosen);
    name.classList.toggle("pointed", line === view.line && i === view.pointed);
    name.addEventListener("click", () => choose(tensor, line, i));
    code.append(text.slice(at, start), name);
    at = end;
  });
  code.append(text.slice(at));
  const made = element("div", "row", gutter(line), code);
  made.classList.toggle("current", line === view.line);
  made.classList.toggle("found", view.isFound.has(line));
  return made;
}

function drawRows() {
  const pane = byId("source");
  view.drawnAt = pane.scrollTop;
  const first = Math.max(Math.floor(pane.scrollTop / ROW_HEIGHT) - SPARE_ROWS, 0);
  const count = Math.min(Math.ceil(pane.clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS, data.lines.length - first);
  byId("rows").style.top = `${first * ROW_HEIGHT}px`;
  byId("rows").replaceChildren(...Array.from({ length: count }, (_, i) => row(data.first_line + first + i)));
}

/** @param {number} line */
function goToLine(line) {
  const pane = byId("source");
  const isStep = Math.abs(line - view.line) === 1;
  view.line = Math.max(Math.min(line, lastLine), data.first_line);
  view.pointed = 0;
  const top = (view.line - data.first_line) * ROW_HEIGHT;
  const lowest = top + ROW_HEIGHT - pane.clientHeight;
  if (pane.scrollTop > top || pane.scrollTop < lowest) {
    pane.scrollTop = isStep ? Math.min(Math.max(pane.scrollTop, lowest), top) : top - pane.clientHeight / 2;
  }
  drawRows();
}

/** @param {Tensor} tensor @param {number} line @param {number} pointed */
function choose(tensor, line, pointed) {
  Object.assign(view, { chosen: tensor, line, pointed });
  drawRows();
  showWhy(tensor);
}

/** Marks lines and goes to the first from here, or to the next if they are already marked.
 * @param {string} sought @param {number[]} lines */
function findLines(sought, lines) {
  const isAgain = sought === view.sought;
  view.sought = sought;
  view.isFound = new Set(lines);
  view.found = [...view.isFound].sort((a, b) => a - b);
  goToMatch(view.found.findIndex((line) => line >= view.line + (isAgain ? 1 : 0)));
}

/** @param {number} place in view.found, or -1 to start over */
function goToMatch(place) {
  const count = view.found.length;
  place = Math.max(place, 0);
  byId("matches").textContent = view.sought === "" ? "" : count === 0 ? "no match" : `${place + 1} of ${count}`;
  goToLine(view.found[place] ?? view.line);
}

function search() {
  const sought = /** @type {HTMLInputElement} */ (byId("search")).value.toLowerCase();
  const lines = sought === "" ? [] : data.lines.flatMap((text, i) => (text.toLowerCase().includes(sought) ? [data.first_line + i] : []));
  findLines(sought && `text ${sought}`, lines);
}

/** @param {KeyboardEvent} event */
function onSearchKey(event) {
  if (event.key !== "Enter") return;
  if (!event.shiftKey) return search();
  const before = view.found.findLastIndex((line) => line < view.line);
  goToMatch(before < 0 ? view.found.length - 1 : before);
}

/** @param {KeyboardEvent} event */
function onSourceKey(event) {
  const page = Math.floor(byId("source").clientHeight / ROW_HEIGHT);
  const named = mentions(view.line);
  /** @type {(by: number) => void} */
  const point = (by) => {
    view.pointed = Math.max(Math.min(view.pointed + by, named.length - 1), 0);
    drawRows();
    document.querySelector(".pointed")?.scrollIntoView({ block: "nearest", inline: "center" });
  };
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowDown: () => goToLine(view.line + 1),
    ArrowUp: () => goToLine(view.line - 1),
    PageDown: () => goToLine(view.line + page),
    PageUp: () => goToLine(view.line - page),
    Home: () => goToLine(data.first_line),
    End: () => goToLine(lastLine),
    ArrowRight: () => point(1),
    ArrowLeft: () => point(-1),
    Enter: () => named.length > 0 && choose(named[view.pointed].tensor, view.line, view.pointed),
  };
  if (Object.hasOwn(actions, event.key) && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    actions[event.key]();
  }
}

/** @param {KeyboardEvent} event */
function onPageKey(event) {
  const next = event.key === "Escape" ? "source" : event.key === "/" && event.target !== byId("search") ? "search" : "";
  if (next !== "") {
    event.preventDefault();
    byId(next).focus();
  }
}

function startSource() {
  const pane = byId("source");
  const widest = data.lint.devices.reduce((most, name) => Math.max(most, name.length), NARROWEST_BADGE);
  pane.style.setProperty("--digits", `${String(lastLine).length}ch`);
  pane.style.setProperty("--badges", `${Math.min(widest, WIDEST_BADGE) + 2}ch`);
  byId("extent").style.height = `${data.lines.length * ROW_HEIGHT}px`;
  pane.addEventListener("scroll", () => Math.abs(pane.scrollTop - view.drawnAt) > (SPARE_ROWS / 2) * ROW_HEIGHT && drawRows());
  pane.addEventListener("keydown", onSourceKey);
  byId("search").addEventListener("input", search);
  byId("search").addEventListener("keydown", onSearchKey);
  addEventListener("keydown", onPageKey);
  addEventListener("resize", drawRows);
  drawRows();
}
