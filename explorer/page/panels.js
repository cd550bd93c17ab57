// @ts-check
// The three panels: why, findings and traffic.

const PANELS = ["why", "findings", "traffic"];
// How many entries a list shows before it offers more.
const BATCH = 100;
// A run of these steps only carries a device along.
const UNEVENTFUL = new Set(["operand", "inherits", "becomes", "after_pin", "before_pin"]);
const SHORTEST_FOLD = 3;
const STEP_FIELDS = ["value", "from", "op", "symbol", "device"];

/** @typedef {{kind: string, pattern: string, fields: string[], line: number, origin: string}} Step */

/** @param {string} name */
function showPanel(name) {
  for (const panel of PANELS) {
    byId(panel).hidden = panel !== name;
    byId(`${panel}-tab`).setAttribute("aria-selected", String(panel === name));
  }
}

/** Adds entries before a button that adds more.
 * @template T @param {HTMLElement} more @param {T[]} entries @param {(entry: T) => HTMLElement} draw @param {string} noun @param {number} atFirst */
function reveal(more, entries, draw, noun, atFirst) {
  let shown = 0;
  const offer = button("link", () => add(BATCH));
  /** @type {(count: number) => void} */
  const add = (count) => {
    more.before(...entries.slice(shown, (shown += count)).map(draw));
    offer.textContent = `Show ${entries.length - shown > BATCH ? `${BATCH} of ` : ""}${counted(entries.length - shown, noun)}`;
    more.hidden = shown >= entries.length;
  };
  more.append(offer);
  add(atFirst);
}

/** @param {number} line @returns {HTMLElement} */
function excerpt(line) {
  return element("div", "excerpt", button("link", () => goToLine(line), `line ${line}`), element("code", "", lineText(line).trim()));
}

/** @param {number} last @returns {Step[]} */
function chainTo(last) {
  const steps = [];
  for (let at = last; at >= 0; at = data.steps[at][0]) {
    const [, kind, pattern, ...rest] = data.steps[at].map((text) => data.texts[text]);
    steps.push({ kind, pattern, fields: rest.slice(0, STEP_FIELDS.length), line: data.steps[at][8], origin: rest[6] });
  }
  return steps.reverse();
}

/** @param {Step} step @returns {HTMLElement} */
function drawStep(step) {
  const words = step.pattern.split(/\{(\w+)\}/).map((part, i) => (i % 2 === 0 ? part : element("code", "", step.fields[STEP_FIELDS.indexOf(part)])));
  return element("li", "", ...words, excerpt(step.line), step.origin && element("div", "faint", step.origin));
}

/** @param {Step[]} steps @param {Placement} place @returns {HTMLElement} */
function drawChain(steps, place) {
  const list = paint(element("ol", "chain"), place);
  // Of each uneventful run the ends stay. So do the ends of a chain that is eventful but very long.
  /** @type {(i: number) => boolean} */
  const folds = (i) => (i > BATCH / 2 && i < steps.length - BATCH / 2) || [-1, 0, 1].every((by) => UNEVENTFUL.has(steps[i + by]?.kind));
  for (let start = 0; start < steps.length; ) {
    let end = start;
    while (end < steps.length && folds(end)) end++;
    if (end - start < SHORTEST_FOLD) {
      list.append(drawStep(steps[start++]));
      continue;
    }
    reveal(list.appendChild(element("li", "fold")), steps.slice(start, end), drawStep, "more step", 0);
    start = end;
  }
  return list;
}

/** The line from which two chains are the same.
 * @param {Step[]} a @param {Step[]} b @returns {number | undefined} */
function meetingLine(a, b) {
  let line;
  for (let i = a.length - 1, j = b.length - 1; i >= 0 && j >= 0 && a[i].fields[0] === b[j].fields[0]; i--, j--) {
    line = Math.max(a[i].line, b[j].line);
  }
  return line;
}

/** @param {Variant} variant @returns {(HTMLElement|string)[]} */
function drawVariant({ placement, calls, lastSteps }) {
  const chains = lastSteps.map(chainTo);
  const verdict = { placed: "Is on ", default: "Nothing places it, so it falls to ", nowhere: "Is placed ", unknown: "Its device is " }[placement.state];
  const meeting = chains.length > 1 ? meetingLine(chains[0], chains[1]) : undefined;
  return [
    element("p", "", verdict, paint(element("span", "badge", placeName(placement)), placement),
      calls && ` ${calls}`, placement.predicted ? element("span", "faint", " (predicted)") : ""),
    meeting ? element("div", "", element("h3", "", "The devices meet here"), excerpt(meeting)) : "",
    ...(placement.state === "placed"
      ? chains.flatMap((steps, i) => [element("h3", "", `How ${placement.devices[i]} gets there`), drawChain(steps, onDevice(placement.devices[i]))])
      : [element("h3", "", placement.state === "unknown" ? "Where knowledge is lost" : "Where it starts"), drawChain(chains[0], placement)]),
  ];
}

/** @param {Tensor} tensor */
function showWhy(tensor) {
  const group = tensor.name.split("#")[0] + "#";
  const siblings = (definedAt.get(tensor.line) ?? []).filter((other) => other !== tensor && other.name.startsWith(group));
  byId("why").replaceChildren(
    element("h2", "", tensor.name),
    element("div", "faint", element("code", "", tensor.type), tensor.inside && ` in ${tensor.inside}`, ", ",
      button("link", () => goToLine(tensor.line), `line ${tensor.line}`)),
    element("div", "faint", tensor.origin),
    element("div", "faint", ...siblings.slice(0, BATCH).flatMap((other) => [button("link", () => choose(other, other.line, 0), other.name), " "])),
    ...tensor.variants.flatMap(drawVariant),
  );
  showPanel("why");
  byId("why").scrollTop = 0;
}

/** @param {Finding} finding @returns {HTMLElement} */
function drawFinding(finding) {
  const notes = (finding.notes ?? []).map((note) => element("div", "", element("p", "faint", note.message), note.line > 0 ? excerpt(note.line) : ""));
  return element("article", `finding ${finding.severity}`,
    element("div", "", element("b", "", finding.name), element("span", "faint", ` ${finding.severity}`)),
    element("p", "", finding.message), excerpt(finding.line),
    finding.hint ? element("p", "", element("b", "", "Fix: "), finding.hint) : "", ...notes);
}

/** @param {Finding[]} findings */
function listFindings(findings) {
  const more = element("p", "");
  byId("findings").replaceChildren(findings.length === 0 ? element("p", "", "No findings.") : "", more);
  reveal(more, findings, drawFinding, "more finding", BATCH);
}

/** @param {number} line */
function showFindingAt(line) {
  listFindings(data.lint.findings.filter((finding) => finding.line === line));
  byId("findings").append(button("link", () => listFindings(data.lint.findings), "Show all findings"));
  showPanel("findings");
}

/** @param {number} bytes @returns {string} */
function size(bytes) {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), 4);
  return `${Number((bytes / 1024 ** power).toPrecision(4))} ${["B", "KiB", "MiB", "GiB", "TiB"][power]}`;
}

/** A dynamic size is never shown as zero.
 * @param {(Amount & {in_loops?: number}) | undefined} amount @param {string} noun @param {number} most @returns {HTMLElement} */
function amountCell(amount, noun, most) {
  if (!amount) return element("td", "faint", "·");
  const cell = element("td", "", amount.dynamic === amount.count ? "dynamic" : size(amount.bytes), element("small", "", counted(amount.count, noun)));
  if (amount.dynamic > 0 && amount.dynamic < amount.count) cell.append(element("small", "", `${amount.dynamic} dynamic, not counted`));
  if (amount.in_loops) cell.append(element("small", "", `${amount.in_loops} in loops, counted once`));
  cell.title = counted(amount.bytes, "byte");
  cell.style.setProperty("--share", String(amount.bytes / most));
  return cell;
}

function showTraffic() {
  const { traffic, weights } = data.lint;
  /** @type {(home: string) => HTMLElement} */
  const heading = (home) => element("th", "", paint(element("span", "badge", home), onDevice(home)));
  /** @type {(amounts: Amount[]) => number} */
  const most = (amounts) => amounts.reduce((largest, amount) => Math.max(largest, amount.bytes), 1);
  const targets = [...new Set(traffic.map((route) => route.to))].sort((a, b) => (deviceNumbers.get(a) ?? 0) - (deviceNumbers.get(b) ?? 0));
  const [busiest, heaviest] = [most(traffic), most(weights)];
  const routes = [...Map.groupBy(traffic, (route) => route.from)].map(([from, leaving]) => {
    const to = new Map(leaving.map((route) => [route.to, route]));
    return element("tr", "", heading(from), ...targets.map((target) => amountCell(to.get(target), "transfer", busiest)));
  });
  byId("traffic").replaceChildren(
    element("h3", "", "Moved between devices"),
    routes.length === 0 ? element("p", "", "Nothing moves.")
      : element("table", "", element("tr", "", element("th", "faint", "from ↓ to →"), ...targets.map(heading)), ...routes),
    element("h3", "", "Weights"),
    weights.length === 0 ? element("p", "", "The module has no tensor globals.")
      : element("table", "", ...weights.map((weight) => element("tr", "", heading(weight.on), amountCell(weight, "global", heaviest)))),
  );
}

function startPanels() {
  for (const panel of PANELS) byId(`${panel}-tab`).addEventListener("click", () => showPanel(panel));
  byId("findings-tab").append(` (${data.lint.findings.length.toLocaleString("en")})`);
  listFindings(data.lint.findings);
  byId("traffic-tab").addEventListener("click", showTraffic, { once: true });
  showPanel(data.lint.findings.length > 0 ? "findings" : "why");
}
