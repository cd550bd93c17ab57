// @ts-check
// Small parts that the views share. Text from the model only ever reaches the page as text nodes and titles.

/** @typedef {Node | string} Child */

/** How many entries a list shows before it offers more. */
const BATCH = 100;
/** Neighbouring lanes get hues far apart, and none is the red of a mistake. */
const HUES = [255, 60, 160, 320, 205, 105, 290, 135];
/** In a line that is longer than this, an excerpt starts at the name in question. */
const WIDEST_EXCERPT = 240;

/** @param {string} id @returns {HTMLElement} */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag @param {string} className @param {...Child} children @returns {HTMLElement} */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

/** @param {HTMLElement} target @param {string} title @returns {HTMLElement} */
function titled(target, title) {
  target.title = title;
  return target;
}

/** @param {string} className @param {Address} address @param {...Child} children @returns {HTMLElement} */
function link(className, address, ...children) {
  const made = element("a", className, ...children);
  made.setAttribute("href", spellAddress(address));
  return made;
}

/** @param {string} title @param {Child} remark @param {...Child} children @returns {HTMLElement} */
function card(title, remark, ...children) {
  return element("section", "card", element("div", "heading", element("h2", "", title), element("span", "faint", remark)), ...children);
}

/** @template {HTMLElement | SVGElement} E @param {E} target @param {number} tone @returns {E} */
function tint(target, tone) {
  target.classList.add("place");
  if (tone !== NONE) {
    target.classList.add("toned");
    target.style.setProperty("--hue", String(HUES[tone % HUES.length]));
  }
  return target;
}

/** @param {number} lane @returns {number} */
function toneOf(lane) {
  return lane === NONE || data.lanes[lane].kind === "other" ? NONE : lane;
}

/** A tensor whose calls place it differently has no one colour, but that is no mistake.
 * @param {HTMLElement} target @param {Place[]} places @returns {HTMLElement} */
function paint(target, places) {
  target.classList.add(places.length === 1 ? places[0].state : places.some((place) => place.state === "several") ? "several" : "placed");
  return tint(target, places.length === 1 ? places[0].tone : NONE);
}

/** @param {Place[]} places @returns {HTMLElement} */
function placeBadge(places) {
  const text = places.map((place) => place.text).join(" | ");
  return titled(paint(element("span", "badge", text), places), text);
}

/** @param {number} lane @returns {HTMLElement} */
function laneBadge(lane) {
  return tint(element("span", "badge placed", data.lanes[lane].name), toneOf(lane));
}

/** Sums up routes of one kind, as in "7 devices → gpu0".
 * @param {Route[]} routes @returns {HTMLElement} */
function routeBadges(routes) {
  if (routes[0].kind !== "transfer") return element("span", "route", routes[0].kind, ...routes[0].lanes.map(laneBadge));
  const [from, to] = [0, 1].map((end) => {
    const lanes = [...new Set(routes.map((route) => route.lanes[end]))].sort((a, b) => a - b);
    const names = lanes.map((lane) => data.lanes[lane].name).join(", ");
    return lanes.length === 1 ? laneBadge(lanes[0]) : titled(element("span", "badge place placed", `${lanes.length} devices`), names);
  });
  return element("span", "route", from, "→", to);
}

/** @param {number} id @returns {HTMLElement} */
function tensorLink(id) {
  return link("name", tensorAddress(id), tensorAt(id).name);
}

/** A link to a line, with the line's text. What is being explained stays.
 * @param {number} line @param {string} [name] what in the line matters @returns {Child} */
function excerpt(line, name) {
  if (line < data.first_line) return "";
  const text = lineText(line);
  const start = text.length > WIDEST_EXCERPT ? mentionsIn(line).find((mention) => text.slice(mention.start, mention.end) === name)?.start : undefined;
  const address = { ...selectionOf(here), ...lineAddress(line), column: start ? String(start) : undefined };
  return element("div", "excerpt", link("", address, `line ${line}`), element("code", "", start ? "… " : "", text.slice(start, (start ?? 0) + WIDEST_EXCERPT).trim()));
}

/** Adds entries before an element, with a button in it that adds more.
 * @template T @param {HTMLElement} more @param {T[]} entries @param {(entry: T) => HTMLElement} draw @param {string} noun @param {number} atFirst */
function reveal(more, entries, draw, noun, atFirst) {
  let shown = 0;
  const offer = element("button", "link item");
  /** @type {(count: number) => HTMLElement[]} */
  const add = (count) => {
    const added = entries.slice(shown, shown + count).map(draw);
    shown += count;
    more.before(...added);
    const left = entries.length - shown;
    offer.textContent = `Show ${left > BATCH ? `${BATCH} of ` : ""}${counted(left, noun)}`;
    more.hidden = left <= 0;
    return added;
  };
  offer.addEventListener("click", () => {
    const added = add(BATCH);
    startRoving();
    added[0].querySelector("a")?.focus();
  });
  (more.firstElementChild ?? more).append(offer);
  add(atFirst);
}

/** @param {number} count @param {string} noun @returns {string} */
function counted(count, noun) {
  return `${commas(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} count @returns {string} */
function commas(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** @param {number} bytes @returns {string} */
function size(bytes) {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), 5);
  const scaled = bytes / 1024 ** power;
  return `${scaled >= 100 ? Math.round(scaled) : Number(scaled.toPrecision(3))} ${["B", "KiB", "MiB", "GiB", "TiB", "PiB"][power]}`;
}

/** A dynamic size is never shown as zero, nor as if it were known.
 * @param {Amount} amount @returns {string} */
function amountText(amount) {
  if (amount.dynamic === 0) return size(amount.bytes);
  if (amount.bytes > 0) return `${size(amount.bytes)} + ?`;
  return amount.dynamic_bytes > 0 ? `${size(amount.dynamic_bytes)} × ?` : "?";
}

/** @param {Amount} amount @returns {string} */
function amountDetails(amount) {
  return [
    `${counted(amount.bytes, "byte")} in ${counted(amount.count - amount.dynamic, MOVE)}`,
    amount.dynamic > 0 && `${counted(amount.dynamic, MOVE)} of dynamic size: ${counted(amount.dynamic_bytes, "byte")} if each dynamic dimension is 1`,
    amount.repeated_bytes > 0 && `${counted(amount.repeated_bytes, "byte")} move an unknown number of times, and count once`,
  ].slice(amount.count > 0 && amount.dynamic === amount.count ? 1 : 0).filter(Boolean).join("\n");
}

/** @param {Amount} amount @param {number} largest @returns {HTMLElement} */
function amountBar(amount, largest) {
  const bar = element("span", "amount", amountText(amount), amount.repeated_bytes > 0 ? " ↻" : "");
  bar.style.setProperty("--share", String(least(amount) / largest));
  return titled(bar, amountDetails(amount));
}
