// @ts-check
// The page as a whole. show draws what an address says: one of the views, and beside it an
// explanation (why.js). Each view is a file, and address.js turns clicks and history into calls of show.

/** What must wait until a view's elements are in the page.
 * @type {(() => void)[]} */
const afterDrawing = [];
/** The view that is in the panel, and the selection that is explained, as addresses. */
const drawn = { view: "", selection: "" };

/** The source has a pane of its own, and the others are drawn in the panel.
 * @returns {Record<string, {title: string, count?: number, draw?: () => Child[]}>} */
function views() {
  return {
    overview: { title: "Overview", draw: drawOverview },
    traffic: { title: "Traffic", draw: drawTraffic },
    findings: { title: "Findings", count: data.findings.length, draw: drawFindings },
    source: { title: "Source" },
    ...(data.change && { changes: { title: "Changes", draw: drawChanges } }),
    search: { title: "Search", draw: drawSearch },
  };
}

/** @returns {HTMLElement} */
function currentPane() {
  return byId(here.view === "source" ? "source" : "panel");
}

/** @param {Address} address @returns {string} */
function viewKey(address) {
  return spellAddress(withoutSelection(address));
}

/** @returns {Address} */
function closingAddress() {
  return { ...withoutSelection(here), line: here.view === "source" ? String(reading.line) : undefined };
}

/** @param {Address} address @param {Scroll} [scroll] where its pane was, if this is a return */
function show(address, scroll) {
  here = address;
  const { title, draw } = views()[here.view];
  byId("panel").hidden = !draw;
  byId("reader").hidden = Boolean(draw);
  showExplanation();
  if (draw) showPanel(draw, scroll);
  else showSource(scroll);
  startRoving();

  document.title = [here.value ?? title, byId("file").textContent, "affinity"].join(" · ");
  for (const tab of byId("views").children) {
    const isCurrent = parseAddress(tab.getAttribute("href") ?? "").view === here.view;
    tab.setAttribute("aria-current", isCurrent ? "page" : "false");
    // The source's tab leads back to where the reader was.
    if (isCurrent && !draw) tab.setAttribute("href", spellAddress(here));
  }
  const box = /** @type {HTMLInputElement} */ (byId("search"));
  if (box.value !== (here.q ?? "")) box.value = here.q ?? "";
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (focused === document.body || !focused.checkVisibility()) currentPane().focus({ preventScroll: true });
}

/** @param {() => Child[]} draw @param {Scroll | undefined} scroll */
function showPanel(draw, scroll) {
  const panel = byId("panel");
  const isNew = viewKey(here) !== drawn.view;
  const refocus = keepFocus(panel);
  if (isNew) {
    drawn.view = viewKey(here);
    panel.replaceChildren(element("div", "sheet", ...draw()));
    for (const finish of afterDrawing.splice(0)) finish();
    panel.scrollTop = 0;
  }
  markChosen();
  if (scroll) panel.scrollTop = scroll.top;
  else panel.querySelector("tr.chosen")?.scrollIntoView({ block: "nearest" });
  if (isNew) refocus();
}

/** Marks the row or the arrow that is being explained. */
function markChosen() {
  const panel = byId("panel");
  for (const old of panel.querySelectorAll(".chosen")) old.classList.remove("chosen");
  if (byId("why").hidden) return;
  for (const item of panel.querySelectorAll(`.item[href="${CSS.escape(spellAddress(here))}"]`)) (item.closest("tr.linked") ?? item).classList.add("chosen");
}

function showExplanation() {
  const why = byId("why");
  const selection = spellAddress({ ...selectionOf(here), view: "" });
  if (selection === drawn.selection) return;
  drawn.selection = selection;
  const parts = explanation().filter(Boolean);
  const close = titled(element("button", "close", "×"), "Close (Esc)");
  close.addEventListener("click", () => go(closingAddress()));
  const hadFocus = why.contains(document.activeElement);
  why.hidden = parts.length === 0;
  why.replaceChildren(close, ...parts);
  why.scrollTop = 0;
  if (hadFocus) why.focus();
}

function switchTheme() {
  const style = document.documentElement.style;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

function start() {
  titled(byId("file"), data.file).textContent = data.file.split(/[\\/]/).pop() ?? "";
  const tabs = Object.entries(views()).filter(([view]) => view !== "search");
  byId("views").append(...tabs.map(([view, { title, count }]) => link("", { view }, title, count ? element("b", "", commas(count)) : "")));
  byId("notices").append(...data.notices.map(({ text, line }) => element("p", "", `${text} `, line > 0 ? link("", lineAddress(line), `First at line ${line}`) : "")));
  byId("theme").addEventListener("click", switchTheme);
  byId("search").addEventListener("input", onSearchInput);
  byId("search").addEventListener("keydown", onSearchKey);
  byId("search").addEventListener("focus", () => setTimeout(() => [lowerLines(), lowerNames()]), { once: true });
  byId("panel").addEventListener("scroll", noteSoon);
  addEventListener("click", followLink);
  addEventListener("keydown", onPageKey);
  addEventListener("focusin", onFocus);
  addEventListener("popstate", showLocation);
  showLocation();
}

addEventListener("DOMContentLoaded", start);
