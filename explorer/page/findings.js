// @ts-check
// The view of findings: by cause, or one by one.

/** @returns {Child[]} */
function drawFindings() {
  if (data.findings.length === 0) return [element("p", "empty", "No findings.")];
  const mistake = data.mistakes[Number(here.mistake)] === undefined ? NONE : Number(here.mistake);
  const findings = data.findings.filter((finding) => mistake === NONE || finding.mistake === mistake);
  const isGrouped = here.list !== "all" && mistake === NONE;
  const controls = element("div", "controls",
    groupingSwitch(isGrouped, "finding", "mistake"),
    mistake === NONE ? "" : filterChip("mistake", data.mistakes[mistake]),
    element("span", "faint sum", findingsSummary(findings)));
  return [controls, isGrouped ? mistakeTable(findings, { sortedBy: "Lint" }) : findingTable(findings, { sortedBy: "Line" })];
}

/** @param {{severity: string}} finding @returns {boolean} */
function isNote(finding) {
  return finding.severity === "note";
}

/** @param {{severity: string}[]} findings @returns {string} */
function findingsSummary(findings) {
  const notes = findings.filter(isNote).length;
  return counted(findings.length - notes, "finding") + (notes > 0 ? `, ${counted(notes, "note")}` : "");
}

/** @param {{name: string, severity: string}} finding @returns {HTMLElement} */
function findingBadge(finding) {
  return titled(element("span", `badge ${isNote(finding) ? "note" : "warning"}`, finding.name), finding.severity);
}

/** Warnings come before notes.
 * @param {Finding} finding @returns {string} */
function lintRank(finding) {
  return `${Number(isNote(finding))} ${finding.name}`;
}

/** @param {Finding[]} findings @returns {Child} */
function noveltyBadge(findings) {
  const count = findings.filter((finding) => newFindings().has(finding.id)).length;
  return count === 0 ? "" : element("span", "badge worse", count === findings.length ? "new" : `${commas(count)} new`);
}

/** @param {Finding[]} findings @param {{sortedBy?: string, atFirst?: number}} options @returns {HTMLElement} */
function mistakeTable(findings, options) {
  const groups = sortedRows([...Map.groupBy(findings, (finding) => finding.mistake).values()], ([first]) => lintRank(first), false);
  /** @type {Column<Finding[]>[]} */
  const columns = [
    { title: "Lint", cell: ([first]) => findingBadge(first), rank: ([first]) => lintRank(first) },
    { title: "Count", className: "number", cell: (group) => commas(group.length), rank: (group) => group.length, isDescending: true },
    { title: "Cause", className: "main", cell: (group) => element("span", "", `${data.mistakes[group[0].mistake]} `, noveltyBadge(group)), rank: ([first]) => first.message },
    { title: "Line", className: "number optional", cell: ([first]) => String(first.line), rank: ([first]) => first.line },
  ];
  /** @type {(group: Finding[]) => Address} */
  const addressOf = ([first, second]) => (second ? { view: "findings", mistake: String(first.mistake), finding: String(first.id) } : selecting("finding", first.id));
  return table(columns, groups, addressOf, options);
}

/** @param {Finding[]} findings @param {{sortedBy?: string}} options @returns {HTMLElement} */
function findingTable(findings, options) {
  /** @type {Column<Finding>[]} */
  const columns = [
    { title: "Lint", cell: findingBadge, rank: lintRank },
    { title: "Cause", className: "main", cell: (finding) => element("span", "", `${finding.message} `, noveltyBadge([finding])), rank: (finding) => finding.message },
    {
      title: "Line", className: "number", rank: (finding) => finding.line,
      cell: (finding) => link("", { ...lineAddress(finding.line), finding: String(finding.id) }, String(finding.line)),
    },
  ];
  return table(columns, findings, (finding) => selecting("finding", finding.id), options);
}
