// @ts-check
// The keyboard. A list, the map and the legend are each one stop for Tab, and the arrows move within them.

/** @param {Record<string, () => void>} actions @param {KeyboardEvent} event */
function runKey(actions, event) {
  if (!Object.hasOwn(actions, event.key) || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[event.key]();
}

/** @param {Element} group @returns {HTMLElement[]} */
function itemsOf(group) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (group.querySelectorAll(".item"))].filter((item) => !item.closest("[hidden]"));
}

/** Leaves each group one stop for Tab. The other links of a row lead where its explanation does. */
function startRoving() {
  for (const group of document.querySelectorAll(".roving")) {
    const stop = group.querySelector(".item[tabindex='0']") ?? itemsOf(group)[0];
    for (const item of /** @type {NodeListOf<HTMLElement>} */ (group.querySelectorAll("a, button"))) item.tabIndex = item === stop ? 0 : -1;
  }
}

/** @param {FocusEvent} event */
function onFocus(event) {
  const item = /** @type {HTMLElement} */ (event.target);
  const group = item.closest?.(".roving");
  if (!group || !item.matches(".item")) return;
  group.querySelector(".item[tabindex='0']")?.setAttribute("tabindex", "-1");
  item.tabIndex = 0;
}

/** While something is explained, the explanation follows the keyboard through a list.
 * @param {(at: number, count: number) => number} step */
function rove(step) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const items = itemsOf(focused.closest(".roving") ?? byId("panel"));
  const next = items[Math.max(Math.min(step(items.indexOf(focused), items.length), items.length - 1), 0)];
  if (!next) return;
  next.focus();
  const address = parseAddress(next.getAttribute("href") ?? "");
  if (next.closest("tr.linked") && !byId("why").hidden && viewKey(address) === viewKey(here)) amend(address);
}

/** Gives a function that puts the focus back, after what is in an element has been drawn again.
 * @param {HTMLElement} holder @returns {() => void} */
function keepFocus(holder) {
  const focused = document.activeElement;
  if (!focused || focused === holder || !holder.contains(focused)) return () => {};
  return () => {
    const links = [.../** @type {NodeListOf<HTMLElement>} */ (holder.querySelectorAll("a"))];
    const alike = links.find((other) => other.textContent === focused.textContent && other.getAttribute("class") === focused.getAttribute("class"));
    (/** @type {HTMLElement | null} */ (holder.querySelector("tr.chosen .item")) ?? alike ?? currentPane()).focus({ preventScroll: true });
  };
}

function focusView() {
  (/** @type {HTMLElement | null} */ (currentPane().querySelector("tr.chosen .item")) ?? currentPane()).focus();
}

/** @param {KeyboardEvent} event */
function onPageKey(event) {
  const focused = /** @type {HTMLElement} */ (event.target);
  if (focused === byId("search")) return runKey({ Escape: focusView }, event);
  if (byId("keys").matches(":popover-open") && event.key === "Escape") return;
  /** @type {Record<string, () => void>} */
  const actions = {
    "/": () => {
      byId("search").focus();
      /** @type {HTMLInputElement} */ (byId("search")).select();
    },
    "?": () => byId("keys").togglePopover(),
    w: () => (byId("why").contains(focused) ? focusView() : byId("why").focus()),
    n: () => here.view === "source" && amend(nextMatch(1)),
    N: () => here.view === "source" && amend(nextMatch(-1)),
    Escape: () => {
      focusView();
      if (!byId("why").hidden) go(closingAddress());
    },
  };
  [...byId("views").children].forEach((tab, i) => {
    actions[i + 1] = () => {
      go(parseAddress(tab.getAttribute("href") ?? ""));
      focusView();
    };
  });
  if (focused.closest(".roving") || focused === byId("panel")) {
    actions.ArrowDown = () => rove((at) => at + 1);
    actions.ArrowUp = () => rove((at) => at - 1);
    actions.ArrowRight = actions.ArrowDown;
    actions.ArrowLeft = actions.ArrowUp;
    actions.Home = () => rove(() => 0);
    actions.End = () => rove((_, count) => count - 1);
  }
  runKey(actions, event);
}
