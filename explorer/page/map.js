// @ts-check
// The map: a lane for each device or axis, against the program, with the moves between the lanes and memory below.
//
// Neighbouring sections share a column, so that each column has room for a mark for each route.
// Where it has room for more, as after a click on its name, each move is a mark of its own.

const HEADER_HEIGHT = 46;
const NARROWEST_COLUMN = 94;
const COLUMN_PADDING = 7;
/** The least and the most room for one mark. */
const NARROWEST_MARK = 6.5;
const WIDEST_MARK = 20;
/** The width of a letter of a label, which is in a monospaced font. */
const LETTER_WIDTH = 6.7;
/** Each kind of collective has a tone, and is named in the legend. */
const COLLECTIVES = ["all-gather", "all-reduce", "reduce-scatter", "all-to-all", "collective-permute", "collective-broadcast"];

/** @typedef {Span & {x: number, width: number, start: number, end: number}} MapColumn */
/** @typedef {{route: Route, amount: Amount, address: Address, title: string, x: number, room: number}} Mark */
/** @typedef {{columns: MapColumn[], left: number, width: number, lanes: number[], laneHeight: number}} Layout */

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...Child} children @returns {SVGElement} */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children.filter(Boolean));
  return made;
}

/** @param {string} className @param {Address} address @param {string} title @param {...Child} children @returns {SVGElement} */
function shapeLink(className, address, title, ...children) {
  return shape("a", { class: className, href: spellAddress(address), tabindex: -1 }, shape("title", {}, title), ...children);
}

/** @param {string} text @param {number} width @returns {string} */
function fitted(text, width) {
  const letters = Math.floor(width / LETTER_WIDTH);
  return text.length <= letters ? text : letters < 3 ? "" : `${text.slice(0, letters - 1)}…`;
}

/** The map is drawn when its width is known, and again when that changes.
 * @param {Span} span @returns {HTMLElement} */
function mapOf(span) {
  const holder = element("div", "map roving");
  const kinds = [...new Set(data.routes.map((route) => route.kind))].filter((kind) => kind !== "transfer").sort();
  let drawnWidth = 0;
  const observer = new ResizeObserver(() => requestAnimationFrame(draw));
  const draw = () => {
    if (!holder.isConnected) return observer.disconnect();
    if (holder.clientWidth === drawnWidth || holder.clientWidth === 0) return;
    drawnWidth = holder.clientWidth;
    const refocus = keepFocus(holder);
    holder.replaceChildren(drawMap(span, drawnWidth));
    startRoving();
    markChosen();
    refocus();
  };
  observer.observe(holder);
  afterDrawing.push(draw);
  return element("div", "", holder, element("div", "kinds", ...kinds.map((kind) => element("span", "", tint(element("i", ""), kindTone(kind)), kind))));
}

/** Kinds take their tones after those of the axes.
 * @param {string} kind @returns {number} */
function kindTone(kind) {
  return data.lanes.length + Math.max(COLLECTIVES.indexOf(kind), 0);
}

/** @param {Span} span @param {number} width @returns {SVGElement} */
function drawMap(span, width) {
  const moves = movesIn(span, data.moves);
  const inRoutes = new Set(data.routes.flatMap((route) => route.lanes));
  const lanes = data.lanes.flatMap((lane, i) => (inRoutes.has(i) || lane.kind === (data.sharded ? "axis" : "device") ? [i] : []));
  const left = Math.min(Math.max(most(data.lanes.map(({ name }) => name.length + 4)) * LETTER_WIDTH, 140), width / 3);
  const routes = new Set(moves.map((move) => move.route)).size;
  const columns = columnsOf(span, left, width - left, Math.max(NARROWEST_COLUMN, routes * NARROWEST_MARK + 2 * COLUMN_PADDING));
  const laneHeight = data.sharded ? 72 : Math.max(Math.min(220 / lanes.length, 60), 18);
  const layout = { columns, left, width, lanes, laneHeight };

  const marks = columns.flatMap((column) => marksOf(column, movesIn(column, moves)));
  const largest = most(marks.map(({ amount }) => least(amount)));
  const memory = drawMemory(layout, HEADER_HEIGHT + lanes.length * laneHeight);
  return shape("svg", { width, height: memory.bottom, role: "group", "aria-label": "The devices or axes against the program" },
    marks.length === 0 ? "" : shape("text", { class: "figure", x: 0, y: HEADER_HEIGHT - 10 }, `largest ${data.sharded ? "bar" : "arrow"} ${size(largest)}`),
    shape("g", {}, ...drawHeaders(layout, span)), drawLanes(layout),
    shape("g", {}, ...marks.map((mark) => (mark.route.kind === "transfer" ? drawArrow : drawBar)(layout, mark, least(mark.amount) / largest))),
    ...memory.shapes);
}

/** A column stays within one function, unless there are more functions than columns.
 * @param {Span} span @param {number} left @param {number} width @param {number} narrowest @returns {MapColumn[]} */
function columnsOf({ first, last }, left, width, narrowest) {
  const room = Math.max(Math.floor(width / narrowest), 1);
  /** @type {Span[]} */
  let functions = [];
  for (let i = first; i <= last; i++) {
    if (i === first || data.sections[i].function !== data.sections[i - 1].function) functions.push({ first: i, last: i });
    functions[functions.length - 1].last = i;
  }
  if (functions.length > room) functions = [{ first, last }];
  /** @type {(each: number) => Span[]} */
  const cut = (each) => functions.flatMap((run) => Array.from({ length: Math.ceil((run.last - run.first + 1) / each) },
    (_, i) => ({ first: run.first + i * each, last: Math.min(run.first + (i + 1) * each - 1, run.last) })));
  let each = Math.ceil((last - first + 1) / room);
  while (cut(each).length > room) each++;
  const spans = cut(each);
  return spans.map((span, i) => ({
    ...span, x: left + (i * width) / spans.length, width: width / spans.length, start: data.sections[span.first].start, end: data.sections[span.last].end,
  }));
}

/** @param {MapColumn} column @param {Move[]} moves @returns {Mark[]} */
function marksOf(column, moves) {
  const width = column.width - 2 * COLUMN_PADDING;
  const groups = moves.length * NARROWEST_MARK <= width ? moves.map((move) => [move]) : [...Map.groupBy(moves, (move) => move.route).values()];
  // Collectives are compared from column to column, so their order is always the same. Transfers keep the program's.
  if (data.sharded && groups.length < moves.length) groups.sort(([a], [b]) => a.route - b.route);
  const room = Math.min(width / groups.length, WIDEST_MARK);
  // A lone move stands above the memory of its moment. Marks for routes are in the middle.
  const wanted = groups.map(([move], i) => (groups.length === moves.length
    ? (column.width * (move.moment + 0.5 - column.start)) / (column.end - column.start)
    : column.width / 2 + (i - (groups.length - 1) / 2) * room));
  const offsets = spreadOut(wanted, room, COLUMN_PADDING + room / 2, column.width - COLUMN_PADDING - room / 2);
  return groups.map((group, i) => {
    const [route, amount] = [data.routes[group[0].route], total(group)];
    const isAlone = group.length === 1;
    return {
      route, amount, room, x: column.x + offsets[i],
      address: isAlone ? selecting("move", group[0].id) : { view: "traffic", route: route.name, span: spanText(column) },
      title: `${route.name}, ${isAlone ? `line ${group[0].line}\n${data.texts[group[0].reason]}` : spanName(column)}\n${amountDetails(amount)}`,
    };
  });
}

/** Moves rising numbers until they are some way apart, and within bounds.
 * @param {number[]} wanted @param {number} gap @param {number} low @param {number} high @returns {number[]} */
function spreadOut(wanted, gap, low, high) {
  const spread = [...wanted];
  for (let i = 0; i < spread.length; i++) spread[i] = Math.max(spread[i], i === 0 ? low : spread[i - 1] + gap);
  for (let i = spread.length - 1; i >= 0; i--) spread[i] = Math.min(spread[i], i === spread.length - 1 ? high : spread[i + 1] - gap);
  return spread;
}

/** @param {Layout} layout @param {Span} span @returns {SVGElement[]} */
function drawHeaders({ columns }, span) {
  /** @type {(part: Span, x: number, y: number, width: number, className: string, name: string) => SVGElement} */
  const heading = (part, x, y, width, className, name) => {
    const isAll = part.first === span.first && part.last === span.last;
    const address = isAll ? lineAddress(data.sections[part.first].line) : { view: "overview", span: spanText(part) };
    // A range of lines that does not fit is known by its start.
    const label = name.length * LETTER_WIDTH > width - 8 ? name.replace(/^lines (\d+).*/, "line $1") : name;
    return shapeLink(`item ${className}`, address, `${name}\n${isAll ? "Go to its source" : "Look closer"}`,
      shape("rect", { x: x + 1, y, width: width - 2, height: 20, rx: 4 }), shape("text", { x: x + width / 2, y: y + 14 }, fitted(label, width - 4)));
  };
  /** @type {(column: MapColumn) => string} */
  const functionOf = ({ first, last }) => [...new Set([data.sections[first].function, data.sections[last].function])].join(" … ");
  const functions = [...Map.groupBy(columns, functionOf)].map(([name, own]) =>
    heading({ first: own[0].first, last: own[own.length - 1].last }, own[0].x, 0, own[0].width * own.length, "function", name));
  return [...functions, ...columns.map((column) => heading(column, column.x, 22, column.width, "section", spanName(column)))];
}

/** @param {Layout} layout @param {number} lane @returns {number} */
function laneTop({ lanes, laneHeight }, lane) {
  return HEADER_HEIGHT + lanes.indexOf(lane) * laneHeight;
}

/** @param {Layout} layout @returns {SVGElement} */
function drawLanes(layout) {
  const { columns, lanes, laneHeight, left } = layout;
  const work = lanes.map((lane) => columns.map(({ first, last }) => data.sections.slice(first, last + 1).reduce((sum, section) => sum + (section.work[lane] ?? 0), 0)));
  const busiest = most(work.flat());
  return shape("g", {}, ...lanes.map((lane, row) => {
    const { name, kind, size: extent, weights } = data.lanes[lane];
    const top = laneTop(layout, lane);
    const cells = columns.map((column, i) => shapeLink("cell", { ...lineAddress(data.sections[column.first].line), on: name },
      `${spanName(column)}: ${counted(work[row][i], "tensor")} ${kind === "axis" ? "split along" : "made on"} ${name}`,
      shape("rect", { x: column.x + 1, y: top + 1, width: column.width - 2, height: laneHeight - 2, rx: 3, "fill-opacity": work[row][i] && 0.35 + (0.65 * work[row][i]) / busiest })));
    const title = weights ? `${name} has ${size(weights.bytes)} of weights, in ${counted(weights.count, "global")}` : name;
    const label = shapeLink("item lane", { view: "source", on: name }, title, shape("text", { x: 0, y: top + laneHeight / 2 + 4 }, fitted(extent ? `${name} = ${extent}` : name, left)));
    return tint(shape("g", {}, label, ...cells), toneOf(lane));
  }));
}

/** @param {Layout} layout @param {Mark} mark @param {number} share @returns {SVGElement} */
function drawArrow(layout, { route, amount, address, title, x, room }, share) {
  const [from, to] = route.lanes.map((lane) => laneTop(layout, lane) + layout.laneHeight / 2);
  const thickness = Math.max(Math.min(room * 0.45, 8) * Math.sqrt(share), 0.8);
  const wing = Math.min(thickness / 2 + 2.5, room / 2 + 0.5);
  // A transfer between two tensors that are each on several devices starts and ends in one lane.
  const start = from === to ? to - layout.laneHeight / 2 : from;
  const neck = to - Math.sign(to - start) * (wing + 4);
  return tint(shapeLink("item mark", address, title,
    shape("rect", { class: "reach", x: x - room / 2, y: Math.min(start, to) - 5, width: room, height: Math.abs(to - start) + 10, rx: 3 }),
    shape("line", { x1: x, x2: x, y1: start, y2: neck, "stroke-width": thickness, "stroke-dasharray": amount.dynamic === amount.count ? "4 2" : "none" }),
    shape("circle", { cx: x, cy: start, r: thickness / 2 + 1 }),
    shape("path", { d: `M${x - wing} ${neck}H${x + wing}L${x} ${to}Z` })), toneOf(route.lanes[0]));
}

/** A collective along several axes has a bar in each lane, and a line that joins them.
 * @param {Layout} layout @param {Mark} mark @param {number} share @returns {SVGElement} */
function drawBar(layout, { route, address, title, x, room }, share) {
  const floors = route.lanes.map((lane) => laneTop(layout, lane) + layout.laneHeight - 4);
  const height = Math.max((layout.laneHeight - 10) * share, 2);
  const top = floors[0] - layout.laneHeight + 6;
  const bottom = floors[floors.length - 1];
  return tint(shapeLink("item mark", address, title,
    shape("rect", { class: "reach", x: x - room / 2, y: top, width: room, height: bottom - top + 2, rx: 3 }),
    shape("line", { x1: x, x2: x, y1: floors[0], y2: bottom, "stroke-dasharray": "2 2" }),
    ...floors.map((floor) => shape("rect", { x: x - room * 0.4, y: floor - height, width: room * 0.8, height, rx: 1.5 }))), kindTone(route.kind));
}
