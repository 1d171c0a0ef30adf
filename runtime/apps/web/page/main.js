// Starts the game, fits it to the screen, and deals with its address.

let addressRetry = 0;

/** @param {string} link If it is empty, the address is left as it is. */
function writeAddress(link) {
  clearTimeout(addressRetry);
  const hash = link.slice(link.indexOf("#"));
  if (!link || location.hash === hash) return;
  try {
    history.replaceState(null, "", hash);
  } catch {
    // Browsers limit how often it may be called. Some throw, and some do nothing.
  }
  if (location.hash !== hash) addressRetry = setTimeout(() => writeAddress(link), 1000);
}

/**
 * A page that is served shares its own address. A path on this disk would be of no use to a friend.
 * @param {Core} core
 * @param {string} link
 */
async function share(core, link) {
  const isServed = location.protocol.startsWith("http");
  const url = isServed ? new URL(link.slice(link.indexOf("#")), location.href).href : link;
  const hasShareSheet = isServed && "share" in navigator && matchMedia("(pointer: coarse)").matches;
  try {
    await (hasShareSheet ? navigator.share({ title: document.title, url }) : navigator.clipboard.writeText(url));
    core(hasShareSheet ? "linkIsShared" : "linkIsCopied", url);
  } catch (error) {
    // The player has closed the share sheet, or has tapped again while it opens.
    const isNoFailure = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!isNoFailure) core("cannotCopy", url);
  }
}

/**
 * The boards take their colours from the page's background and text.
 * @param {Core} core
 */
function followTheme(core) {
  const { backgroundColor, color } = getComputedStyle(document.body);
  core("setTheme", ...[backgroundColor, color].map((name) => {
    const [red, green, blue] = (name.match(/\d+/g) ?? []).map(Number);
    return (red << 16) | (green << 8) | blue;
  }));
}

/**
 * A media query cannot do this, because it does not see every change in the size of text.
 * @param {Core} core
 */
function fitScreen(core) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const isWide = width >= 56 * rem && height >= 34 * rem;
  const shape = isWide ? "wide" : width > height ? "sideways" : "upright";
  if (!document.body.classList.contains(shape)) {
    sheet("moves").close();
    element(isWide ? "#movesBeside" : "#movesInSheet").append(element("#movesPanel"));
    element(isWide ? "#choicesAbove" : "#choicesInSheet").append(element("#choices"));
  }
  document.body.className = !isWide && width < 20 * rem ? `${shape} narrow` : shape;
  core("resizeStage", element("#stage").clientWidth, element("#stage").clientHeight, rem / 16);
}

async function start() {
  const text = atob(element("#module").textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; ++index) bytes[index] = text.charCodeAt(index);
  const module = await WebAssembly.compile(bytes);

  let frame = 0;
  const searcher = new Searcher(module, (question, answer) => core("takeAnswer", question, answer));
  /** @type {Core} */
  const core = await openCore(module, {
    ...elementServices,
    ...canvasServices,
    ...storageServices,
    writeAddress,
    shareLink: (link) => queueMicrotask(() => share(core, link)),
    ask: (question, pause) => searcher.ask(question, Number(pause)),
    paintSoon() {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => paintStage(core));
    },
  }, penServices);

  element("#game").hidden = false;
  followTheme(core);
  fitScreen(core);
  core("start", String(crypto.getRandomValues(new BigUint64Array(1))[0]), location.hash);
  passEventsTo(core);
  connectControls(core);

  const sizes = new ResizeObserver(() => requestAnimationFrame(() => {
    fitScreen(core);
    paintStage(core);
    revealCurrentMove(false);
  }));
  for (const selector of ["#ruler", "#stage"]) sizes.observe(element(selector));
  onstorage = onpageshow = onpagehide = () => core("refresh");
  for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"]) {
    matchMedia(query).onchange = () => {
      followTheme(core);
      core("refresh");
    };
  }
}

// A browser that cannot read this script leaves the apology on show.
element("#tooOld").hidden = true;
start().catch((error) => {
  element("#game").hidden = true;
  element("#tooOld").hidden = false;
  throw error;
});
