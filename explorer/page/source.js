// @ts-check
// The view of the source. Only the rows in view exist, so a model's size does not slow it.

const ROW_HEIGHT = 22;
const SPARE_ROWS = 20;
const NARROWEST_BADGE = 8;
const WIDEST_BADGE = 22;
/** Browsers limit an element's height. A longer text moves faster than the scroll bar does. */
const TALLEST_EXTENT = 15_000_000;

const reading = {
  line: 0,
  /** Which of the line's marks and names the keyboard points at. */
  pointed: 0,
  chosen: -1,
  /** Where the pane was scrolled to when its rows were drawn. */
  drawnAt: 0,
  /** What the marked lines have in common, as an address. */
  sought: "",
  /** @type {number[]} */
  marked: [],
  /** @type {Set<number>} */
  isMarked: new Set(),
};

const guessedLines = lazy(() => new Set(data.guessed));
const tensorsByLine = lazy(() => Map.groupBy(data.tensors.keys(), (id) => data.tensors[id][2]));

/** What a click or Enter can open in a line: its finding, its move, and each name.
 * @param {number} line @returns {(() => Address)[]} */
function targetsIn(line) {
  const stay = { ...withoutSelection(here), line: String(line), column: undefined };
  const finding = findingsByLine().get(line)?.[0];
  const move = movesByLine().get(line)?.[0];
  return [
    ...(finding ? [() => ({ ...stay, finding: String(finding.id) })] : []),
    ...(move ? [() => ({ ...stay, move: String(move.id) })] : []),
    ...mentionsIn(line).map(({ target }) => () => (target < 0 ? lineAddress(-target) : { ...stay, value: tensorNames()[target] })),
  ];
}

/** @param {number} line @returns {HTMLElement} */
function drawRow(line) {
  let count = 0;
  /** Numbers an element as targetsIn does.
   * @type {(target: HTMLElement) => HTMLElement} */
  const numbered = (target) => {
    target.dataset.target = String(count);
    target.classList.toggle("pointed", line === reading.line && count === reading.pointed);
    count++;
    return target;
  };
  const findings = findingsByLine().get(line);
  const moves = movesByLine().get(line);
  const flag = findings
    ? numbered(titled(element("span", `flag ${findings.every(isNote) ? "note" : "warning"}`, findings.every(isNote) ? "i" : "!"), findings[0].message))
    : guessedLines().has(line) ? titled(element("span", "flag", "?"), "This op's syntax was guessed") : element("span", "flag");
  const traffic = moves ? numbered(titled(element("span", "flag move", "⇄"), `${data.routes[moves[0].route].name}: ${amountText(total(moves))}`)) : element("span", "flag");
  const places = [...new Set((tensorsByLine().get(line) ?? []).flatMap(placesOf))];
  const gutter = element("span", "gutter", element("span", "number", String(line)), flag, traffic, element("span", "where", places.length > 0 ? placeBadge(places) : ""));

  const text = lineText(line);
  const code = element("span", "code");
  let done = 0;
  for (const { start, end, target } of mentionsIn(line)) {
    const name = numbered(element("span", target < 0 ? "symbol" : "tensor", text.slice(start, end)));
    if (target >= 0) {
      const own = placesOf(target);
      titled(paint(name, own), own.map((place) => place.text).join(" | ")).classList.toggle("chosen", target === reading.chosen);
    }
    code.append(text.slice(done, start), name);
    done = end;
  }
  code.append(text.slice(done));
  const row = element("div", "row", gutter, code);
  row.dataset.line = String(line);
  row.classList.toggle("current", line === reading.line);
  row.classList.toggle("found", reading.isMarked.has(line));
  return row;
}

/** How many pixels of text pass for each one that is scrolled.
 * @returns {number} */
function scrollRate() {
  const [height, visible] = [data.lines.length * ROW_HEIGHT, byId("source").clientHeight];
  return height > TALLEST_EXTENT ? (height - visible) / (TALLEST_EXTENT - visible) : 1;
}

function drawRows() {
  const pane = byId("source");
  reading.drawnAt = pane.scrollTop;
  const top = pane.scrollTop * scrollRate();
  const first = Math.max(Math.floor(top / ROW_HEIGHT) - SPARE_ROWS, 0);
  const count = Math.min(Math.ceil(pane.clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS, data.lines.length - first);
  byId("rows").style.top = `${pane.scrollTop + first * ROW_HEIGHT - top}px`;
  byId("rows").replaceChildren(...Array.from({ length: count }, (_, i) => drawRow(data.first_line + first + i)));
}

function onSourceScroll() {
  const moved = Math.abs(byId("source").scrollTop - reading.drawnAt);
  if (moved > (scrollRate() === 1 ? (SPARE_ROWS / 2) * ROW_HEIGHT : 0)) drawRows();
  noteSoon();
}

/** The lines that the address marks: by their text, their op, or their tensors' place.
 * @returns {number[]} */
function linesSought() {
  if (here.q) return linesWith(here.q.toLowerCase());
  if (here.op) return [...new Set(data.ops.find(({ name }) => name === here.op)?.lines)];
  if (!here.on) return [];
  const places = new Set(data.places.filter((place) => namesOfPlace(place).includes(here.on ?? "")));
  const lines = [...tensorsByLine()].filter(([, ids]) => ids.some((id) => placesOf(id).some((place) => places.has(place))));
  return lines.map(([line]) => line).sort((a, b) => a - b);
}

/** A place goes by its entry in the legend, and by the name of each lane that it belongs to.
 * @param {Place} place @returns {string[]} */
function namesOfPlace({ legend, state }) {
  return [legend, ...legend.replace(" (default)", "").split(", "), state === "default" || state === "nowhere" ? "(unplaced)" : `(${state})`];
}

/** @param {Scroll | undefined} scroll where the pane was, if this is a return */
function showSource(scroll) {
  prepareSource();
  const pane = byId("source");
  const sought = spellAddress({ view: "", q: here.q, op: here.op, on: here.on });
  if (sought !== reading.sought) {
    reading.sought = sought;
    reading.marked = linesSought();
    reading.isMarked = new Set(reading.marked);
  }
  reading.chosen = tensorNamed(here.value);
  const implied = data.tensors[reading.chosen]?.[2] ?? data.moves[Number(here.move)]?.line ?? data.findings[Number(here.finding)]?.line ?? reading.marked[0];
  const line = Math.max(Math.min(Math.trunc(Number(here.line)) || implied || 0, lastLine), data.first_line);
  const isStep = Math.abs(line - reading.line) === 1;
  if (line !== reading.line) reading.pointed = Math.max(targetsIn(line).findIndex((target) => isSameSelection(target(), here)), 0);
  reading.line = line;
  showMatches();

  const rate = scrollRate();
  const top = (line - data.first_line) * ROW_HEIGHT;
  const lowest = top + ROW_HEIGHT - pane.clientHeight;
  const at = pane.scrollTop * rate;
  if (scroll) pane.scrollTop = scroll.top;
  else if (at > top || at < lowest) pane.scrollTop = (isStep ? Math.min(Math.max(at, lowest), top) : top - pane.clientHeight / 3) / rate;
  drawRows();
  if (scroll) pane.scrollLeft = scroll.left;
  else scrollSideways();
}

/** Shows the line from its start, unless what matters in it would then be out of view. */
function scrollSideways() {
  const row = byId("rows").querySelector(".current");
  if (!row) return;
  const code = /** @type {HTMLElement} */ (row.lastElementChild);
  const name = code.querySelector(".pointed.chosen") ?? code.querySelector(".chosen");
  const { left, width } = code.getBoundingClientRect();
  if (here.column !== undefined) bringIntoView(((Number(here.column) || 0) * width) / Math.max(lineText(reading.line).length, 1));
  else bringIntoView(name ? name.getBoundingClientRect().right - left : 0);
}

/** @param {number} x in pixels from the start of the text */
function bringIntoView(x) {
  const pane = byId("source");
  const room = pane.clientWidth - (pane.querySelector(".gutter")?.clientWidth ?? 0);
  const margin = room / 8;
  if (x < room - margin) pane.scrollLeft = 0;
  else if (x < pane.scrollLeft + margin || x > pane.scrollLeft + room - margin) pane.scrollLeft = x - room / 3;
}

function showMatches() {
  const sought = here.q ?? here.op ?? here.on;
  const place = reading.marked.indexOf(reading.line);
  const count = place === NONE ? counted(reading.marked.length, "line") : `${commas(place + 1)} of ${commas(reading.marked.length)}`;
  /** @type {(by: number, sign: string, title: string) => HTMLElement} */
  const step = (by, sign, title) => titled(link("chip", nextMatch(by), sign), title);
  byId("matches").replaceChildren(...(sought === undefined ? [] : [
    count, step(-1, "↑", "The previous one (N)"), step(1, "↓", "The next one (n)"),
    titled(link("chip", { ...here, q: undefined, op: undefined, on: undefined }, sought, element("b", "", "×")), "Take the marks off"),
  ]));
}

/** @param {number} by 1 or -1 @returns {Address} */
function nextMatch(by) {
  const { marked, line } = reading;
  const next = (by > 0 ? marked.find((other) => other > line) ?? marked.at(0) : marked.findLast((other) => other < line) ?? marked.at(-1)) ?? line;
  return { ...here, line: String(next), column: here.q ? String(lineText(next).toLowerCase().indexOf(here.q.toLowerCase())) : undefined };
}

/** @param {MouseEvent} event */
function onSourceClick(event) {
  const clicked = /** @type {HTMLElement} */ (event.target);
  const line = Number(/** @type {HTMLElement | null} */ (clicked.closest(".row"))?.dataset.line);
  if (!line || !getSelection()?.isCollapsed) return;
  if (clicked.dataset.target !== undefined) {
    reading.line = line;
    reading.pointed = Number(clicked.dataset.target);
    go(targetsIn(line)[reading.pointed]());
  } else if (clicked.closest(".gutter")) {
    go({ ...here, line: String(line), column: undefined });
  }
}

/** @param {KeyboardEvent} event */
function onSourceKey(event) {
  const page = Math.floor(byId("source").clientHeight / ROW_HEIGHT);
  const targets = targetsIn(reading.line);
  /** @type {(line: number) => void} */
  const moveTo = (line) => amend({ ...here, line: String(Math.max(Math.min(line, lastLine), data.first_line)), column: undefined });
  /** @type {(by: number) => void} */
  const point = (by) => {
    reading.pointed = Math.max(Math.min(reading.pointed + by, targets.length - 1), 0);
    drawRows();
    const name = byId("rows").querySelector(".code > .pointed");
    bringIntoView(name?.parentElement ? name.getBoundingClientRect().right - name.parentElement.getBoundingClientRect().left : 0);
  };
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowDown: () => moveTo(reading.line + 1),
    ArrowUp: () => moveTo(reading.line - 1),
    PageDown: () => moveTo(reading.line + page),
    PageUp: () => moveTo(reading.line - page),
    Home: () => moveTo(data.first_line),
    End: () => moveTo(lastLine),
    ArrowRight: () => point(1),
    ArrowLeft: () => point(-1),
    Enter: () => targets.length > 0 && go(targets[reading.pointed]()),
  };
  runKey(actions, event);
}

function drawLegend() {
  /** @type {Map<string, {place: Place, count: number}>} */
  const entries = new Map();
  for (const id of data.tensors.keys()) {
    for (const place of placesOf(id)) {
      const entry = entries.get(place.legend) ?? { place, count: 0 };
      entry.count++;
      entries.set(place.legend, entry);
    }
  }
  const chips = sortedRows([...entries.values()], ({ place }) => (place.tone === NONE ? Infinity : place.tone), false).map(({ place, count }) =>
    titled(paint(link("badge item", { view: "source", on: place.legend }, place.legend, element("b", "", commas(count))), [place]), "Mark these tensors"));
  byId("legend").replaceChildren(...chips);
}

const prepareSource = lazy(() => {
  const pane = byId("source");
  const widest = Math.max(most(data.places.map(({ text }) => text.length)), NARROWEST_BADGE);
  pane.style.setProperty("--digits", `${String(lastLine).length}ch`);
  pane.style.setProperty("--badges", `${Math.min(widest, WIDEST_BADGE) + 2}ch`);
  byId("extent").style.height = `${Math.min(data.lines.length * ROW_HEIGHT, TALLEST_EXTENT)}px`;
  pane.addEventListener("scroll", onSourceScroll);
  pane.addEventListener("click", onSourceClick);
  pane.addEventListener("keydown", onSourceKey);
  addEventListener("resize", () => here.view === "source" && drawRows());
  drawLegend();
  return true;
});
