// Changes the page's elements as the C++ asks. What is already so is left alone, or a screen reader
// would lose its place.

/** @param {string} selector */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} selector */
function field(selector) {
  return /** @type {HTMLInputElement} */ (element(selector));
}

/**
 * The first child that page.html gives a list is the pattern for its others.
 * @type {Map<Element, Node>}
 */
const patterns = new Map();

/** @type {TextServices} */
const elementServices = {
  exists: (selector) => element(selector) !== null,

  setText(selector, text) {
    const target = element(selector);
    if (target.textContent !== text) target.textContent = text;
  },

  setAttribute(selector, name, value) {
    const target = element(selector);
    if (!value) target.removeAttribute(name);
    else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
  },

  setValue(selector, value) {
    const target = field(selector);
    if (target.value !== value && !target.matches("input:focus")) target.value = value;
  },

  setLength(selector, length) {
    const list = element(selector);
    const pattern = patterns.get(list) ?? list.children[0].cloneNode(true);
    patterns.set(list, pattern);
    while (list.children.length > Number(length)) list.lastElementChild?.remove();
    while (list.children.length < Number(length)) list.append(pattern.cloneNode(true));
  },

  focusOn: (selector) => element(selector).focus({ preventScroll: true }),

  // Where a browser cannot do this, Space opens the list.
  openFocusedList: () => field(":focus").showPicker?.(),

  // A new element each time, so that the same words are said again.
  announce(news) {
    if (news) element("#news").replaceChildren(Object.assign(document.createElement("p"), { textContent: news }));
  },
};
