// @ts-check
// The data that report_data.go writes, and how to read its rows. The scripts are joined
// in the order of their names, so only this one reads the data as it loads. Start at page.js.

/** @typedef {{count: number, bytes: number, dynamic: number, dynamic_bytes: number, repeated_bytes: number}} Amount */
/** @typedef {{name: string, kind: "device"|"axis"|"other", size?: number, weights?: {count: number, bytes: number, dynamic: number}}} Lane */
/** @typedef {{text: string, legend: string, state: string, tone: number}} Place */
/** @typedef {{text: string, line: number}} Notice */
/** @typedef {{name: string, lines: number[]}} NamedLines */
/** @typedef {{function: string, name: string, inferred?: boolean, start: number, end: number, line: number, last_line: number,
 *    work: Record<number, number>}} Section */
/** @typedef {{name: string, kind: string, lanes: number[]}} Route */
/** @typedef {Amount & {id: number, route: number, cause: number, times: number, line: number, moment: number, tensor: number,
 *    reason: number, origin: number, finding: number, calls?: number[], because?: number[]}} Move */
/** @typedef {{device: string, lane: number, peak: number, line: number, dynamic: number,
 *    largest: {name: string, line: number, bytes: number, tensor: number}[], points: [number, number, number][]}} Memory */
/** @typedef {{id: number, name: string, severity: string, message: string, hint: string, line: number, origin: string,
 *    notes?: Notice[], mistake: number, fix: number, tensors?: number[]}} Finding */
/** @typedef {{hunks: {line: number, removed?: string[], added?: string[]}[]}} Fix */
/** @typedef {{name: string, before: Amount, after: Amount, lines?: number[]}} Delta */
/** @typedef {{name: string, severity: string, message: string, line: number, text: string}} Resolved */
/** @typedef {{device: string, before: number, after: number, line?: number}} Peak */
/** @typedef {{baseline: string, worse: {aspect: string, text: string, line?: number}[], added: number[], resolved: Resolved[],
 *    total: Delta, routes: Delta[], causes: Delta[], peaks: Peak[]}} Change */
/** @typedef {{file: string, meshes?: string[], sharded: boolean, predicted: boolean, lanes: Lane[], notices: Notice[], change?: Change,
 *    texts: string[], first_line: number, lines: string[], mentions: number[][], symbols: NamedLines[], ops: NamedLines[], guessed: number[],
 *    places: Place[], tensors: number[][], answers: number[][], steps: number[][], sections: Section[], routes: Route[], causes: string[],
 *    moves: Move[], memory: Memory[], findings: Finding[], mistakes: string[], fixes: Fix[]}} Data */

/** @typedef {{id: number, name: string, type: string, line: number, column: number, inside: string, origin: string, answers: number[]}} Tensor */
/** @typedef {{title: string, lane: number, line: number, last: number}} Chain */
/** @typedef {{tensor: number, place: Place, verdict: string, remark: string, stated: number, chains: Chain[]}} Answer */
/** @typedef {{kind: string, pattern: string, fields: Record<string, string>, line: number, origin: string}} Step */

const NONE = -1;
const FIRST_ANSWER_COLUMN = 6;

const data = readData();
const lastLine = data.first_line + data.lines.length - 1;
/** What the model's moves are called. */
const MOVE = data.routes.some((route) => route.kind === "transfer") || !data.sharded ? "transfer" : "collective";

/** @returns {Data} */
function readData() {
  const holder = byId("data");
  const read = JSON.parse(holder.textContent ?? "");
  holder.remove();
  // Go writes an empty list as null.
  for (const key of Object.keys(read)) read[key] ??= [];
  for (const list of [read.moves, read.findings]) {
    for (let id = 0; id < list.length; id++) list[id].id = id;
  }
  return read;
}

/** Puts off work until it is first needed, so that a large model opens quickly.
 * @template T @param {() => T} make @returns {() => T} */
function lazy(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

/** @param {number} id @returns {Tensor} */
function tensorAt(id) {
  const row = data.tensors[id];
  const [name, type, line, column, inside, origin] = row;
  const texts = data.texts;
  return { id, name: texts[name], type: texts[type], line, column, inside: texts[inside], origin: texts[origin], answers: row.slice(FIRST_ANSWER_COLUMN) };
}

/** @param {number} id @returns {Answer} */
function answerAt(id) {
  const [tensor, place, verdict, remark, stated, ...rest] = data.answers[id];
  const chains = [];
  for (let at = 0; at < rest.length; at += 4) {
    chains.push({ title: data.texts[rest[at]], lane: rest[at + 1], line: rest[at + 2], last: rest[at + 3] });
  }
  return { tensor, place: data.places[place], verdict: data.texts[verdict], remark: data.texts[remark], stated, chains };
}

/** A tensor has a place for each way in which its function's calls place it.
 * @param {number} id @returns {Place[]} */
function placesOf(id) {
  return data.tensors[id].slice(FIRST_ANSWER_COLUMN).map((answer) => data.places[data.answers[answer][1]]);
}

/** @param {number} last @returns {Step[]} */
function stepsTo(last) {
  const steps = [];
  for (let at = last; at !== NONE; at = data.steps[at][0]) {
    const row = data.steps[at];
    const [, kind, pattern, value, from, op, symbol, device, , origin] = row.map((text) => data.texts[text]);
    steps.push({ kind, pattern, fields: { value, from, op, symbol, device }, line: row[8], origin });
  }
  return steps.reverse();
}

/** @param {number} line @returns {string} */
function lineText(line) {
  return data.lines[line - data.first_line] ?? "";
}

/** @param {number} line @returns {{start: number, end: number, target: number}[]} target is a tensor, or minus the line of a symbol */
function mentionsIn(line) {
  const row = data.mentions[line - data.first_line] ?? [];
  return Array.from({ length: row.length / 3 }, (_, i) => ({ start: row[3 * i], end: row[3 * i] + row[3 * i + 1], target: row[3 * i + 2] }));
}

/** Each tensor's name in an address: "@main:%x", with its line and column if that is not enough. */
const tensorNames = lazy(() => {
  const names = data.tensors.map(([name, , , , inside]) => (inside ? `${data.texts[inside]}:` : "") + data.texts[name]);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return names.map((name, id) => (counts.get(name) === 1 ? name : `${name}:${data.tensors[id][2]}:${data.tensors[id][3]}`));
});

/** @param {string | undefined} name @returns {number} */
function tensorNamed(name) {
  return name === undefined ? NONE : tensorNames().indexOf(name);
}

const movesByLine = lazy(() => Map.groupBy(data.moves, (move) => move.line));
const findingsByLine = lazy(() => Map.groupBy(data.findings, (finding) => finding.line));
const newFindings = lazy(() => new Set(data.change?.added));

/** @param {Amount[]} amounts @returns {Amount} */
function total(amounts) {
  const sum = { count: 0, bytes: 0, dynamic: 0, dynamic_bytes: 0, repeated_bytes: 0 };
  for (const amount of amounts) {
    sum.count += amount.count;
    sum.bytes += amount.bytes;
    sum.dynamic += amount.dynamic;
    sum.dynamic_bytes += amount.dynamic_bytes;
    sum.repeated_bytes += amount.repeated_bytes;
  }
  return sum;
}

/** The bytes moved if each dynamic dimension is 1. Things are sorted and sized by it.
 * @param {Amount} amount @returns {number} */
function least(amount) {
  return amount.bytes + amount.dynamic_bytes;
}

/** @param {number[]} numbers @returns {number} at least 1 */
function most(numbers) {
  return numbers.reduce((a, b) => Math.max(a, b), 1);
}

/** @typedef {{first: number, last: number}} Span a run of sections */

/** @param {string | undefined} text such as "3-7" @returns {Span} the whole program if the text is no span of it */
function spanOf(text) {
  const [first, last = first] = (text ?? "none").split("-").map(Number);
  return data.sections[first] && data.sections[last] && first <= last ? { first, last } : { first: 0, last: data.sections.length - 1 };
}

/** @param {Span} span @returns {string | undefined} */
function spanText({ first, last }) {
  if (first === 0 && last === data.sections.length - 1) return undefined;
  return first === last ? String(first) : `${first}-${last}`;
}

/** @param {Span} span @param {Move[]} moves @returns {Move[]} */
function movesIn({ first, last }, moves) {
  return moves.filter((move) => move.moment >= data.sections[first].start && move.moment < data.sections[last].end);
}

/** Gives "layer 3–7", or the lines where there are no names.
 * @param {Span} span @returns {string} */
function spanName({ first, last }) {
  const names = data.sections.slice(first, last + 1).map((section) => section.name).filter(Boolean);
  const [from, to] = [names[0], names.at(-1)];
  if (from === undefined || to === undefined) {
    const [line, end] = [data.sections[first].line, data.sections[last].last_line];
    return line === end ? `line ${line}` : `lines ${line}–${end}`;
  }
  const stem = from.replace(/\d+$/, "");
  return from === to ? from : to.startsWith(stem) && stem.endsWith(" ") ? `${from}–${to.slice(stem.length)}` : `${from} … ${to}`;
}

/** @param {number} moment @returns {number} */
function sectionAt(moment) {
  return Math.max(data.sections.findLastIndex((section) => section.start <= moment), 0);
}
