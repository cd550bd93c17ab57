// @ts-check
// Lists whose rows are links, and whose order is part of the address.

/** A column with a rank can be sorted by. The link of a row is around its "main" cell.
 * @template T @typedef {{title: string, className?: string, cell: (row: T) => Child, rank?: (row: T) => number | string, isDescending?: boolean}} Column */

/** The most rows that are drawn at once to bring the chosen one into view. */
const MOST_ROWS_AT_FIRST = 2000;

/** @template T @param {Column<T>[]} columns @param {T[]} rows @param {(row: T) => Address | undefined} addressOf
 * @param {{sortedBy?: string, atFirst?: number}} options with sortedBy, the title of a column, the reader can choose another
 * @returns {HTMLElement} */
function table(columns, rows, addressOf, { sortedBy, atFirst = BATCH } = {}) {
  const sortable = sortedBy ? columns.filter((column) => column.rank) : [];
  const sorted = sortable.find((column) => column.title.toLowerCase() === here.sort) ?? sortable.find((column) => column.title === sortedBy);
  const isReversed = here.order === "reverse";
  const isDescending = Boolean(sorted?.isDescending) !== isReversed;
  if (sorted?.rank) rows = sortedRows(rows, sorted.rank, isDescending);

  const headings = columns.map((column) => {
    const address = { ...withoutSelection(here), sort: column.title.toLowerCase(), order: column === sorted && !isReversed ? "reverse" : undefined };
    const heading = element("th", column.className ?? "", sortable.includes(column) ? link("sort", address, column.title) : column.title);
    if (column === sorted) heading.setAttribute("aria-sort", isDescending ? "descending" : "ascending");
    return heading;
  });
  /** @type {(row: T) => HTMLElement} */
  const draw = (row) => {
    const address = addressOf(row);
    const cells = columns.map(({ className = "", cell }) => element("td", className, address && className === "main" ? link("item", address, cell(row)) : cell(row)));
    return element("tr", address ? "linked" : "", ...cells);
  };

  const isChosen = SELECTIONS.some((key) => here[key] !== undefined);
  const chosen = isChosen ? rows.slice(0, MOST_ROWS_AT_FIRST).findIndex((row) => isSameSelection(addressOf(row), here)) : NONE;
  const offer = element("td", "");
  offer.setAttribute("colspan", String(columns.length));
  const more = element("tr", "more", offer);
  const body = element("tbody", "roving", more);
  reveal(more, rows, draw, "more row", Math.max(atFirst, chosen + 1));
  return element("table", "list", element("thead", "", element("tr", "", ...headings)), body);
}

/** @template T @param {T[]} rows @param {(row: T) => number | string} rank @param {boolean} isDescending @returns {T[]} */
function sortedRows(rows, rank, isDescending) {
  const ranked = rows.map((row) => ({ row, rank: rank(row) }));
  ranked.sort((a, b) => (a.rank < b.rank ? -1 : a.rank > b.rank ? 1 : 0) * (isDescending ? -1 : 1));
  return ranked.map(({ row }) => row);
}

/** @param {Address | undefined} a @param {Address} b @returns {boolean} */
function isSameSelection(a, b) {
  return a !== undefined && SELECTIONS.every((key) => a[key] === b[key]);
}

/** A filter of a list, which a click takes off.
 * @param {string} key its part of the address @param {...Child} children @returns {HTMLElement} */
function filterChip(key, ...children) {
  return titled(link("chip", { ...withoutSelection(here), [key]: undefined }, ...children, element("b", "", "×")), "Take this filter off");
}

/** The choice between a list by cause and one of all its entries.
 * @param {boolean} isGrouped @param {string} noun @param {string} groupKey the filter for one group @returns {HTMLElement} */
function groupingSwitch(isGrouped, noun, groupKey) {
  const plain = { ...withoutSelection(here), sort: undefined, order: undefined };
  const choices = [link("", { ...plain, list: undefined, [groupKey]: undefined }, "By cause"), link("", { ...plain, list: "all" }, `Every ${noun}`)];
  choices[isGrouped ? 0 : 1].setAttribute("aria-current", "true");
  return element("span", "switch", ...choices);
}
