// @ts-check
// The first view: the totals, the map, and the largest causes of traffic.

/** How many causes and findings it lists. */
const FIRST_CAUSES = 6;

/** @returns {Child[]} */
function drawOverview() {
  const span = spanOf(here.span);
  const moves = movesIn(span, data.moves);
  const traffic = { view: "traffic", span: spanText(span) };
  return [
    element("div", "tiles", ...tiles()),
    data.sections.length === 0 ? "" : card("How the model is split", breadcrumbs(span), mapOf(span), element("p", "faint", mapLegend())),
    moves.length === 0 ? card("Traffic", "", nothingMoves()) : element("div", "pair",
      card("Bytes by route", "", ...routeMatrices(moves, span)),
      card("Largest causes", link("", traffic, "All traffic"), causeTable(moves, traffic, { atFirst: FIRST_CAUSES }), marksLegend(total(moves)))),
    data.findings.length === 0 ? "" : card("Findings", link("", { view: "findings" }, "All findings"), mistakeTable(data.findings, { atFirst: FIRST_CAUSES })),
  ];
}

/** @param {Address} address @param {string} title @param {Child} figure @param {string} details @returns {HTMLElement} */
function tile(address, title, figure, details) {
  return link("tile", address, element("span", "faint", title), element("strong", "", figure), element("span", "faint", details));
}

/** @returns {Child[]} */
function tiles() {
  const moved = total(data.moves);
  const fullest = sortedRows(data.memory, ({ peak }) => peak, true).at(0);
  const notes = data.findings.filter(isNote).length;
  const devices = data.lanes.filter((lane) => lane.kind === "device").length;
  const layout = data.meshes?.join("; ").replaceAll('"', "") || (data.sharded ? "one device" : counted(devices, "device"));
  const change = data.change;
  return [
    tile({ view: "source" }, data.sharded ? "Mesh" : "Placed on", layout, counted(data.tensors.length, "tensor") + (data.predicted ? ", predicted before compiling" : "")),
    titled(tile({ view: "traffic" }, "Moved", amountText(moved),
      `in ${counted(moved.count, MOVE)}${moved.dynamic > 0 ? `, ${commas(moved.dynamic)} of dynamic size` : ""}`), amountDetails(moved)),
    fullest ? tile(selecting("peak", fullest.device), "Peak memory", size(fullest.peak) + (fullest.dynamic > 0 ? " + ?" : ""), `on ${fullest.device}, at line ${fullest.line}`) : "",
    tile({ view: "findings" }, "Findings", commas(data.findings.length - notes), notes > 0 ? `and ${counted(notes, "note")}` : ""),
    change ? tile({ view: "changes" }, "Traffic since the baseline", growthOf(change.total), `findings: ${commas(change.added.length)} new, ${commas(change.resolved.length)} resolved`) : "",
  ];
}

/** @param {Span} span @returns {Child} */
function breadcrumbs(span) {
  if (!spanText(span)) return data.sections.length > 1 ? "Click a column's name to look closer" : "";
  const line = data.sections[span.first].line;
  return element("span", "", link("", { view: "overview" }, "Whole program"), ` › ${spanName(span)} · `, link("", lineAddress(line), `source, from line ${line}`));
}

/** @returns {string} */
function mapLegend() {
  return [
    "The program runs from left to right.",
    data.sharded
      ? "Bars are collectives, higher for more bytes. A lane has more colour where its axis splits more tensors."
      : "Arrows are transfers, thicker for more bytes. A lane has more colour where its device makes more tensors.",
    data.moves.some((move) => move.dynamic > 0) && "A dashed arrow has a dynamic size.",
    data.sections.some((section) => section.inferred) && "The model names no layers, so a block is a guess: it starts where the next repeat of the arguments' types is used.",
  ].filter(Boolean).join(" ");
}
