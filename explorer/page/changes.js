// @ts-check
// The view of what changed since the baseline.

/** How many rows each of its lists starts with. */
const FIRST_CHANGES = 12;

/** @returns {Child[]} */
function drawChanges() {
  const change = /** @type {Change} */ (data.change);
  const verdicts = change.worse.map(({ text, line }) => element("li", "", `Worse: ${text} `, line ? link("", lineAddress(line), `line ${line}`) : ""));
  const added = change.added.map((id) => data.findings[id]);
  return [
    card(`Since ${change.baseline}`, "", element("ul", `verdicts ${verdicts.length > 0 ? "worse" : "better"}`, ...verdicts.slice(0, BATCH),
      verdicts.length > 0 ? "" : element("li", "", "Nothing is worse."))),
    card("New findings", findingsSummary(added), added.length > 0 ? findingTable(added, {}) : ""),
    card("Resolved findings", findingsSummary(change.resolved), change.resolved.length > 0 ? resolvedTable(change.resolved) : ""),
    card("Traffic by cause", `${amountText(change.total.before)} before, ${amountText(change.total.after)} now`,
      deltaTable("Cause", change.causes, ({ lines }) => lines && addressOfMoveAt(lines[0]))),
    card("Traffic by route", "", deltaTable("Route", change.routes, ({ name, after }) => (after.count > 0 ? { view: "traffic", route: name } : undefined))),
    card("Peak memory", "", peakTable(change.peaks)),
  ];
}

/** @param {number} line @returns {Address} */
function addressOfMoveAt(line) {
  return selecting("move", movesByLine().get(line)?.[0].id ?? NONE);
}

/** @param {number} bytes @returns {string} */
function signedSize(bytes) {
  return bytes === 0 ? "0 B" : (bytes > 0 ? "+" : "−") + size(Math.abs(bytes));
}

/** @param {number} direction @param {string} text @returns {HTMLElement} */
function growth(direction, text) {
  return element("b", direction > 0 ? "worse" : direction < 0 ? "better" : "", text);
}

/** @param {Delta} delta @returns {HTMLElement} */
function growthOf({ before, after }) {
  const known = after.bytes - before.bytes;
  const dynamic = after.dynamic_bytes - before.dynamic_bytes || after.dynamic - before.dynamic;
  const repeated = after.repeated_bytes - before.repeated_bytes;
  const parts = [known !== 0 && signedSize(known), dynamic !== 0 && (dynamic > 0 ? "+ ?" : "− ?")].filter(Boolean);
  return growth(known || dynamic || repeated, parts.join(" ") || (repeated === 0 ? "0 B" : `${signedSize(repeated)} ↻`));
}

/** @param {string} title @param {Delta[]} deltas @param {(delta: Delta) => Address | undefined} addressOf @returns {HTMLElement} */
function deltaTable(title, deltas, addressOf) {
  if (deltas.length === 0) return element("p", "faint", "No change.");
  /** @type {(amount: Amount) => Child} */
  const amountCell = (amount) => titled(element("span", "", amountText(amount), element("small", "", `in ${commas(amount.count)}`)), amountDetails(amount));
  /** @type {Column<Delta>[]} */
  const columns = [
    { title: "Change", className: "number", cell: growthOf },
    { title: "Before", className: "number", cell: ({ before }) => amountCell(before) },
    { title: "Now", className: "number", cell: ({ after }) => amountCell(after) },
    { title, className: "main", cell: ({ name }) => element("code", "", name) },
    { title: "Line", className: "number optional", cell: ({ lines }) => (lines ? link("", lineAddress(lines[0]), String(lines[0])) : "") },
  ];
  return table(columns, deltas, addressOf, { atFirst: FIRST_CHANGES });
}

/** @param {Resolved[]} findings @returns {HTMLElement} */
function resolvedTable(findings) {
  /** @type {Column<Resolved>[]} */
  const columns = [
    { title: "Lint", cell: findingBadge },
    { title: "Cause", className: "main", cell: ({ message, text }) => element("span", "", message, element("small", "", element("code", "", text.trim().slice(0, WIDEST_EXCERPT)))) },
    { title: "Line then", className: "number", cell: ({ line }) => String(line) },
  ];
  return table(columns, findings, () => undefined, { atFirst: FIRST_CHANGES });
}

/** @param {Peak[]} peaks @returns {HTMLElement} */
function peakTable(peaks) {
  if (peaks.length === 0) return element("p", "faint", "No change.");
  /** @type {Column<Peak>[]} */
  const columns = [
    { title: "Change", className: "number", cell: ({ before, after }) => growth(after - before, signedSize(after - before)) },
    { title: "Before", className: "number", cell: ({ before }) => size(before) },
    { title: "Now", className: "number", cell: ({ after }) => size(after) },
    { title: "Device", className: "main", cell: ({ device }) => device },
  ];
  return table(columns, peaks, ({ device, after }) => (after > 0 ? selecting("peak", device) : undefined), { atFirst: FIRST_CHANGES });
}
