// @ts-check
// The view of traffic: the transfers or collectives by cause, or one by one.

/** With more columns than this, the table of routes has colours and no figures. */
const WIDEST_MATRIX = 12;

/** @typedef {{cause: number, moves: Move[], amount: Amount}} Cause */

/** @returns {Child[]} */
function drawTraffic() {
  const route = data.routes.findIndex(({ name }) => name === here.route);
  const span = spanOf(here.span);
  const cause = data.causes[Number(here.cause)] === undefined ? NONE : Number(here.cause);
  const moves = movesIn(span, data.moves).filter((move) => (here.route === undefined || move.route === route) && (cause === NONE || move.cause === cause));
  const isGrouped = here.list !== "all" && cause === NONE;
  const amount = total(moves);
  const controls = element("div", "controls",
    groupingSwitch(isGrouped, MOVE, "cause"),
    here.route === undefined ? "" : filterChip("route", route === NONE ? here.route : routeBadges([data.routes[route]])),
    spanText(span) ? filterChip("span", spanName(span)) : "",
    cause === NONE ? "" : filterChip("cause", element("code", "", data.causes[cause])),
    titled(element("span", "faint sum", `${amountText(amount)} in ${counted(amount.count, MOVE)}`), amountDetails(amount)));
  if (moves.length === 0) return [controls, nothingMoves()];
  return [controls, isGrouped ? causeTable(moves, withoutSelection(here), { sortedBy: "Bytes" }) : moveTable(moves), marksLegend(amount)];
}

/** @returns {HTMLElement} */
function nothingMoves() {
  return element("p", "empty", data.moves.length > 0 ? "Nothing moves here." : data.sharded ? "No collective is needed." : "No transfer moves a tensor between devices.");
}

/** @param {Amount} amount @returns {Child} */
function marksLegend(amount) {
  const marks = [
    MOVE === "collective" && "A collective's bytes are those of its result on one device.",
    amount.dynamic > 0 && "? stands for dimensions that only a run will tell; for sorting they count as 1.",
    amount.repeated_bytes > 0 && "↻ runs an unknown number of times, and counts once.",
  ].filter(Boolean);
  return marks.length > 0 ? element("p", "faint", marks.join(" ")) : "";
}

/** @param {Move} move @returns {Child} */
function lintBadge(move) {
  return move.finding === NONE ? "" : element("span", "badge warning", data.findings[move.finding].name);
}

/** @param {Move[]} moves @param {Address} base @param {{sortedBy?: string, atFirst?: number}} options @returns {HTMLElement} */
function causeTable(moves, base, options) {
  /** @type {Cause[]} */
  const causes = [...Map.groupBy(moves, (move) => move.cause)].map(([cause, members]) => ({ cause, moves: members, amount: total(members) }));
  const largest = most(causes.map(({ amount }) => least(amount)));
  /** @type {(group: Cause) => Route[]} */
  const routesOf = (group) => [...new Set(group.moves.map((move) => move.route))].map((route) => data.routes[route]);
  /** @type {(group: Cause) => string} */
  const detailsOf = ({ moves: members }) => {
    const types = new Set(members.map((move) => (move.tensor === NONE ? "" : data.texts[data.tensors[move.tensor][1]])));
    return [types.size === 1 ? [...types][0] : counted(types.size, "type"), data.texts[members[0].origin].split(", called from")[0]].filter(Boolean).join(" · ");
  };
  /** @type {Column<Cause>[]} */
  const columns = [
    { title: "Bytes", className: "number", cell: ({ amount }) => amountBar(amount, largest), rank: ({ amount }) => least(amount), isDescending: true },
    { title: "Count", className: "number", cell: ({ amount }) => commas(amount.count), rank: ({ amount }) => amount.count, isDescending: true },
    { title: "Route", cell: (group) => routeBadges(routesOf(group)), rank: (group) => routesOf(group)[0].name },
    {
      title: "Cause", className: "main", rank: (group) => data.causes[group.cause],
      cell: (group) => element("span", "", element("code", "", data.causes[group.cause]), " ", lintBadge(group.moves[0]), element("small", "", detailsOf(group))),
    },
    { title: "Line", className: "number optional", cell: (group) => String(group.moves[0].line), rank: (group) => group.moves[0].line },
  ];
  /** @type {(group: Cause) => Address} */
  const addressOf = (group) => {
    const costliest = group.moves.reduce((a, b) => (least(b) > least(a) ? b : a));
    return { ...base, sort: undefined, order: undefined, cause: String(group.cause), move: String(costliest.id) };
  };
  return table(columns, sortedRows(causes, ({ amount }) => least(amount), true), addressOf, options);
}

/** @param {Move} move @returns {string} */
function whereItRuns(move) {
  const section = data.sections[sectionAt(move.moment)];
  return [section.function, section.name].filter(Boolean).join(" · ");
}

/** @param {Move[]} moves @returns {HTMLElement} */
function moveTable(moves) {
  const largest = most(moves.map(least));
  /** @type {(move: Move) => Child} */
  const subject = (move) => {
    const tensor = move.tensor === NONE ? undefined : tensorAt(move.tensor);
    return element("span", "", element("code", "", element("b", "", tensor?.name ?? ""), ` ${tensor?.type ?? ""} `), lintBadge(move), element("small", "", data.texts[move.reason]));
  };
  /** @type {Column<Move>[]} */
  const columns = [
    { title: "Bytes", className: "number", cell: (move) => amountBar(move, largest), rank: least, isDescending: true },
    { title: "Route", cell: (move) => routeBadges([data.routes[move.route]]), rank: (move) => data.routes[move.route].name },
    { title: "Tensor", className: "main", cell: subject, rank: (move) => (move.tensor === NONE ? "" : data.texts[data.tensors[move.tensor][0]]) },
    { title: "When", className: "optional", cell: whereItRuns, rank: (move) => move.moment },
    { title: "Line", className: "number", cell: (move) => link("", { ...lineAddress(move.line), move: String(move.id) }, String(move.line)), rank: (move) => move.line },
  ];
  if (moves.some((move) => move.times !== 1)) {
    columns.splice(1, 0, { title: "Times", className: "number", cell: (move) => commas(move.times), rank: (move) => move.times, isDescending: true });
  }
  return table(columns, moves, (move) => selecting("move", move.id), { sortedBy: "Bytes" });
}

/** The bytes of each route: devices against devices, and axes against kinds of collective.
 * @param {Move[]} moves @param {Span} span @returns {HTMLElement[]} */
function routeMatrices(moves, span) {
  const used = [...Map.groupBy(moves, (move) => move.route)].map(([route, members]) => ({ route: data.routes[route], amount: total(members) }));
  const largest = most(used.map(({ amount }) => least(amount)));
  return [...Map.groupBy(used, ({ route }) => route.kind === "transfer")].map(([isTransfer, entries]) => {
    /** @type {(route: Route) => number | string} */
    const rowOf = (route) => (isTransfer ? route.lanes[0] : route.name.slice(route.kind.length));
    /** @type {(route: Route) => number | string} */
    const columnOf = (route) => (isTransfer ? route.lanes[1] : route.kind);
    const columns = sortedRows([...new Set(entries.map(({ route }) => columnOf(route)))], (key) => key, false);
    const rows = sortedRows([...Map.groupBy(entries, ({ route }) => rowOf(route))], ([key]) => key, false).map(([, inRow]) => {
      const lanes = isTransfer ? inRow[0].route.lanes.slice(0, 1) : inRow[0].route.lanes;
      const byColumn = new Map(inRow.map((entry) => [columnOf(entry.route), entry]));
      return element("tr", "", element("th", "", ...lanes.map(laneBadge)), ...columns.map((key) => routeCell(byColumn.get(key), largest, span)));
    });
    const headings = columns.map((key) => element("th", "", typeof key === "number" ? laneBadge(key) : key));
    const corner = element("th", "faint", isTransfer ? "from ↓ to →" : "along");
    const matrix = element("table", `matrix roving${columns.length > WIDEST_MATRIX ? " dense" : ""}`, element("tr", "", corner, ...headings), ...rows);
    return element("div", "wide", matrix);
  });
}

/** @param {{route: Route, amount: Amount} | undefined} entry @param {number} largest @param {Span} span @returns {HTMLElement} */
function routeCell(entry, largest, span) {
  if (!entry) return element("td", "");
  const address = { view: "traffic", list: "all", route: entry.route.name, span: spanText(span) };
  const cell = element("td", "", titled(link("item", address, element("span", "", amountText(entry.amount)), element("small", "", `in ${commas(entry.amount.count)}`)),
    `${entry.route.name}\n${amountDetails(entry.amount)}`));
  cell.style.setProperty("--share", String(0.15 + (0.85 * least(entry.amount)) / largest));
  return cell;
}
