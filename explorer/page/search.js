// @ts-check
// The view of search results: lines, tensors, symbols, layers, ops, and any text.

/** How many results of each kind it starts with. */
const FIRST_RESULTS = 8;

const lowerLines = lazy(() => data.lines.map((line) => line.toLowerCase()));
const lowerNames = lazy(() => tensorNames().map((name) => name.toLowerCase()));

/** @param {string} sought in lower case @returns {number[]} */
function linesWith(sought) {
  /** @type {number[]} */
  const found = [];
  lowerLines().forEach((text, i) => text.includes(sought) && found.push(data.first_line + i));
  return found;
}

/** Tensors that have just that name, with or without its function or its first sign, and then those that have it in theirs.
 * @param {string} sought in lower case @returns {{exact: number[], others: number[]}} */
function tensorsMatching(sought) {
  const isPlace = /\.\w+(:\d+)*$/.test(sought);
  const wholePlace = /\d$/.test(sought) ? `${sought}:` : sought;
  /** @type {{exact: number[], others: number[]}} */
  const found = { exact: [], others: [] };
  lowerNames().forEach((full, id) => {
    const [name, , , , , origin] = data.tensors[id];
    if (full.includes(sought)) {
      const own = data.texts[name].toLowerCase();
      const plain = own.replace(/#\d+$/, "");
      if (full === sought || own === sought || plain === sought || plain.slice(1) === sought) found.exact.push(id);
      else if (sought.includes(":") || own.includes(sought)) found.others.push(id);
    } else if (isPlace && origin && data.texts[origin].toLowerCase().includes(wholePlace)) {
      found.others.push(id);
    }
  });
  return found;
}

/** @template T @param {string} title @param {T[]} entries @param {(entry: T) => [Address, ...Child[]]} describe @returns {Child} */
function results(title, entries, describe) {
  if (entries.length === 0) return "";
  const more = element("li", "");
  const list = element("ul", "results", more);
  reveal(more, entries, (entry) => element("li", "", link("item", ...describe(entry))), "more result", FIRST_RESULTS);
  return card(title, commas(entries.length), list);
}

/** @returns {Child[]} */
function drawSearch() {
  const typed = (here.q ?? "").trim();
  const sought = typed.toLowerCase();
  if (sought === "") return [element("p", "empty", "Type a tensor's name, an op, a symbol, a line's number, a place such as model.py:12, or any text.")];
  const line = Number(/^(?::|line ?)?(\d+)(?::\d+)?$/.exec(sought)?.[1]);
  const tensors = tensorsMatching(sought);
  /** @type {<T extends {name: string}>(entries: T[]) => T[]} */
  const named = (entries) => sortedRows(entries.filter(({ name }) => name.toLowerCase().includes(sought)), ({ name }) => name.length, false);
  /** @type {(at: number) => HTMLElement} */
  const lineNumber = (at) => element("span", "faint", `line ${at}`);
  /** @type {(id: number) => [Address, ...Child[]]} */
  const describeTensor = (id) => {
    const { name, type, inside, line: at } = tensorAt(id);
    return [tensorAddress(id), element("b", "name", name), placeBadge(placesOf(id)), element("code", "faint", type, inside && ` in ${inside}`), lineNumber(at)];
  };
  const found = [
    results("Line", line >= data.first_line && line <= lastLine ? [line] : [], (at) => [lineAddress(at), element("code", "", lineText(at).trim().slice(0, WIDEST_EXCERPT)), lineNumber(at)]),
    results("Tensors of that name", tensors.exact, describeTensor),
    results("Symbols", named(data.symbols), ({ name, lines }) => [lineAddress(lines[0]), element("code", "", name), lineNumber(lines[0])]),
    results("Ops", named(data.ops), ({ name, lines }) => [{ ...lineAddress(lines[0]), op: name }, element("code", "", name), element("span", "faint", counted(lines.length, "op"))]),
    results("Layers", named(data.sections.map((section, i) => ({ ...section, i }))),
      (section) => [{ view: "overview", span: String(section.i) }, element("code", "", `${section.name} in ${section.function}`), lineNumber(section.line)]),
    results("Tensors", tensors.others, describeTensor),
    results("Text", linesWith(sought), (at) => describeText(at, typed)),
  ].filter(Boolean);
  return found.length > 0 ? [element("div", "roving", ...found)] : [element("p", "empty", `Nothing matches ${typed}.`)];
}

/** @param {number} line @param {string} typed @returns {[Address, ...Child[]]} */
function describeText(line, typed) {
  const text = lineText(line);
  const at = text.toLowerCase().indexOf(typed.toLowerCase());
  const from = Math.max(at - 50, 0);
  const end = at + typed.length;
  const code = element("code", "", from > 0 ? "… " : "", text.slice(from, at).trimStart(), element("mark", "", text.slice(at, end)), text.slice(end, end + WIDEST_EXCERPT));
  return [{ ...lineAddress(line), q: typed, column: String(at) }, code, element("span", "faint", `line ${line}`)];
}

/** A whole query is one entry of the history. */
function onSearchInput() {
  const address = { view: "search", q: /** @type {HTMLInputElement} */ (byId("search")).value };
  if (here.view === "search") amend(address);
  else go(address);
}

/** @param {KeyboardEvent} event */
function onSearchKey(event) {
  if (event.key !== "Enter" && event.key !== "ArrowDown") return;
  event.preventDefault();
  if (here.view !== "search") onSearchInput();
  const first = /** @type {HTMLElement | null} */ (byId("panel").querySelector("a.item"));
  if (event.key === "Enter") first?.click();
  else first?.focus();
}
