// @ts-check
// The explanation beside a view: of a tensor, a move, a finding or a peak of memory.

/** A run of these steps only carries a device or an axis along. */
const UNEVENTFUL = new Set(["operand", "inherits", "in_place", "becomes", "after_pin", "before_pin", "forward", "backward", "across"]);
const SHORTEST_FOLD = 3;
/** How many steps at each end of a very long chain stay in view, however eventful its middle is. */
const STEPS_AT_EACH_END = 12;

/** @returns {Child[]} nothing if the address selects nothing that the page has */
function explanation() {
  const tensor = tensorNamed(here.value);
  const move = data.moves[Number(here.move)];
  const finding = data.findings[Number(here.finding)];
  const memory = data.memory.find(({ device }) => device === here.peak);
  if (tensor !== NONE) return explainTensor(tensorAt(tensor));
  if (move) return explainMove(move);
  if (finding) return explainFinding(finding);
  if (memory) return explainPeak(memory);
  return here.value === undefined ? [] : [element("p", "empty", `This module has no tensor ${here.value}.`)];
}

/** @param {string} origin @returns {Child} */
function originNote(origin) {
  return origin && element("div", "faint", `from ${origin}`);
}

/** Links that explain something else at a line of the source.
 * @param {string} title @param {Move[]} moves @param {Finding[]} findings @returns {Child[]} */
function related(title, moves, findings) {
  const entries = [
    ...findings.map((finding) => link("", { ...lineAddress(finding.line), finding: String(finding.id) }, findingBadge(finding), ` ${finding.message}`)),
    ...moves.map((move) => link("", { ...lineAddress(move.line), move: String(move.id) }, routeBadges([data.routes[move.route]]), ` ${amountText(move)}`)),
  ];
  return entries.length === 0 ? [] : [element("h3", "", title), shortList(entries, (entry) => element("li", "", entry))];
}

/** @template T @param {T[]} entries @param {(entry: T) => HTMLElement} draw @returns {HTMLElement} */
function shortList(entries, draw) {
  const more = element("li", "");
  const list = element("ul", "plain", more);
  reveal(more, entries, draw, "other", 8);
  return list;
}

/** A finding says that an operand comes "from" one device if it has others only through an earlier mistake. That one is named here.
 * @param {number} id @returns {HTMLElement} */
function tensorEntry(id) {
  const { line, answers } = tensorAt(id);
  const meetings = answers.flatMap((answer) => answerAt(answer).chains).filter((chain) => chain.line > 0 && chain.line !== line);
  return element("li", "", tensorLink(id), " ", placeBadge(placesOf(id)), ...meetings.map(({ title }) => element("small", "", title.replace(/\. From there$/, ""))));
}

/** @param {Tensor} tensor @returns {Child[]} */
function explainTensor(tensor) {
  // The results of %x:2 are named in one place, and follow one another.
  /** @type {(id: number) => boolean} */
  const isBeside = (id) => data.tensors[id]?.[2] === tensor.line && data.tensors[id][3] === tensor.column;
  const siblings = [];
  for (let id = tensor.id - 1; isBeside(id); id--) siblings.unshift(id);
  for (let id = tensor.id + 1; isBeside(id); id++) siblings.push(id);
  return [
    element("h2", "name", tensor.name),
    element("div", "faint", element("code", "", tensor.type), tensor.inside && ` in ${tensor.inside}`),
    excerpt(tensor.line, tensor.name), originNote(tensor.origin),
    ...tensor.answers.flatMap((id) => drawAnswer(answerAt(id), tensor.name, tensor.line)),
    ...related("At its line", movesByLine().get(tensor.line) ?? [], findingsByLine().get(tensor.line) ?? []),
    ...(siblings.length > 0 ? [element("h3", "", "Other results"), shortList(siblings, tensorEntry)] : []),
  ];
}

/** The words are those of the command why.
 * @param {Answer} answer @param {Child} name @param {number} shownLine is above it already @returns {Child[]} */
function drawAnswer({ tensor, place, verdict, remark, stated, chains }, name, shownLine) {
  const summary = paint(element("p", "summary", element("code", "", name), verdict, remark && element("small", "", remark)), [place]);
  return [summary, stated > 0 && stated !== shownLine ? excerpt(stated, tensorAt(tensor).name) : "", ...chains.flatMap((chain) => [
    element("h3", "", chain.title), chain.line > 0 ? excerpt(chain.line) : "", chain.last === NONE ? "" : drawChain(chain),
  ])];
}

/** @param {Step} step @returns {HTMLElement} */
function drawStep({ kind, pattern, fields, line, origin }) {
  const words = pattern.split(/\{(\w+)\}/).map((part, i) => (i % 2 === 0 ? part : kind === "stop" && part === "symbol" ? fields[part] : element("code", "", fields[part])));
  return element("li", "", element("span", "words", ...words), excerpt(line, fields.value), originNote(origin));
}

/** @param {Chain} chain @returns {HTMLElement} */
function drawChain({ lane, last }) {
  const steps = stepsTo(last);
  const list = tint(element("ol", "chain"), toneOf(lane));
  /** @type {(i: number) => boolean} */
  const folds = (i) => (i >= STEPS_AT_EACH_END && i < steps.length - STEPS_AT_EACH_END) || [-1, 0, 1].every((by) => UNEVENTFUL.has(steps[i + by]?.kind));
  for (let start = 0; start < steps.length; ) {
    let end = start;
    while (end < steps.length && folds(end)) end++;
    if (end - start < SHORTEST_FOLD) {
      list.append(drawStep(steps[start]));
      start++;
    } else {
      reveal(list.appendChild(element("li", "fold")), steps.slice(start, end), drawStep, "more step", 0);
      start = end;
    }
  }
  return list;
}

/** @param {Move} move @returns {Child[]} */
function explainMove(move) {
  const alike = data.moves.filter((other) => other.cause === move.cause);
  const others = (movesByLine().get(move.line) ?? []).filter((other) => other !== move);
  const runs = move.times === 1 ? "" : `, in ${counted(move.times, "run")}`;
  return [
    element("h2", "", routeBadges([data.routes[move.route]]), ` ${amountText(move)}${runs}`),
    element("div", "faint lines", `${amountDetails(move)}\nin ${whereItRuns(move)}`),
    element("p", "", element("code", "", data.texts[move.reason])),
    excerpt(move.line), originNote(data.texts[move.origin]),
    ...(move.calls ?? []).flatMap((line) => [element("div", "faint", "called from"), excerpt(line)]),
    alike.length === 1 ? "" : element("p", "", link("", { view: "traffic", cause: String(move.cause), move: String(move.id) },
      `${commas(alike.length)} have this cause, and move ${amountText(total(alike))}`)),
    ...(move.finding === NONE ? [] : [element("h3", "", findingBadge(data.findings[move.finding])), ...findingWithFix(data.findings[move.finding])]),
    ...(move.because ?? []).map(answerAt).flatMap((answer) => drawAnswer(answer, tensorLink(answer.tensor), move.line)),
    ...related("Also at its line", others, []),
  ];
}

/** @param {Finding} finding @returns {Child[]} */
function findingWithFix(finding) {
  const fix = data.fixes[finding.fix];
  const others = fix ? data.findings.filter((other) => other.fix === finding.fix).length - 1 : 0;
  return [
    element("p", "", finding.message),
    finding.hint ? element("p", "", element("b", "", "Fix: "), finding.hint) : "",
    others > 0 ? element("p", "faint", `The same change resolves ${counted(others, "other finding")}.`) : "",
    fix ? drawDiff(fix) : "",
  ];
}

/** @param {Finding} finding @returns {Child[]} */
function explainFinding(finding) {
  const others = (findingsByLine().get(finding.line) ?? []).filter((other) => other !== finding);
  return [
    element("h2", "", findingBadge(finding), " ", noveltyBadge([finding])),
    excerpt(finding.line), originNote(finding.origin),
    ...findingWithFix(finding),
    ...(finding.notes ?? []).slice(0, BATCH).flatMap((note) => [element("p", "faint", note.text), excerpt(note.line)]),
    ...(finding.tensors ? [element("h3", "", "Its tensors"), shortList(finding.tensors, tensorEntry)] : []),
    ...related("Also at its line", movesByLine().get(finding.line) ?? [], others),
  ];
}

/** Where a line is changed and not replaced, the part that differs is marked.
 * @param {Fix} fix @returns {HTMLElement} */
function drawDiff({ hunks }) {
  /** @type {(sign: string, number: Child, text: string, other: string | undefined) => HTMLElement} */
  const row = (sign, number, text, other) => element("div", sign === "+" ? "added" : "removed", element("span", "number", number),
    element("code", "", `${sign} `, ...markDifference(text.trimStart(), other?.trimStart())));
  /** @type {(hunk: Fix["hunks"][number]) => HTMLElement} */
  const drawHunk = ({ line, removed = [], added = [] }) => {
    /** @type {(at: number) => HTMLElement} */
    const number = (at) => link("", { ...selectionOf(here), ...lineAddress(at) }, String(at));
    // The line that replaces another is as far from the end of the hunk.
    return element("div", "hunk",
      ...removed.map((text, i) => row("-", number(line + i), text, added[i + added.length - removed.length])),
      ...added.map((text, i) => row("+", removed.length + i === 0 ? number(line) : "", text, removed[i + removed.length - added.length])));
  };
  const more = element("div", "hunk");
  const diff = element("div", "diff", more);
  reveal(more, hunks, drawHunk, "more change", 8);
  return diff;
}

/** @param {string} text @param {string | undefined} other @returns {Child[]} */
function markDifference(text, other) {
  if (other === undefined) return [text];
  const [words, others] = [text, other].map((line) => line.split(/([%@]?[\w$.]+)/));
  let start = 0;
  while (start < words.length && words[start] === others[start]) start++;
  let end = 0;
  while (start + end < Math.min(words.length, others.length) && words.at(-1 - end) === others.at(-1 - end)) end++;
  return [words.slice(0, start).join(""), element("mark", "", words.slice(start, words.length - end).join("")), words.slice(words.length - end).join("")];
}

/** @param {Memory} memory @returns {Child[]} */
function explainPeak({ device, lane, peak, line, dynamic, largest }) {
  const weights = data.lanes[lane]?.weights;
  return [
    element("h2", "", `${size(peak)} on `, lane === NONE ? device : laneBadge(lane)),
    element("p", "faint", `The peak is ${counted(peak, "byte")} if nothing is fused`, dynamic > 0 ? `, without ${counted(dynamic, "tensor")} of dynamic size` : "", ".",
      weights ? ` ${size(weights.bytes)} of it are weights, in ${counted(weights.count, "global")}.` : ""),
    element("h3", "", "First reached at"), excerpt(line),
    element("h3", "", "The largest tensors there"),
    shortList(largest, (held) => element("li", "", `${size(held.bytes)} `, held.tensor === NONE ? held.name : tensorLink(held.tensor), excerpt(held.line, held.name))),
  ];
}
