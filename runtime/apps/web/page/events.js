// Passes on the mouse, fingers and keys, before anything else on the page hears of them.

// In the order of InputEvent::Kind and Target::Kind, in the match's input.hpp.
const EVENT_KINDS = ["press", "move", "release", "cancel", "click", "focus", "focusByKeyboard", "key", "heldKey"];
const TARGET_KINDS = ["*", "#stage", ".card", "input", "select"];

/** @param {Element | null} child */
function indexInParent(child) {
  return [...(child?.parentElement?.children ?? [])].findIndex((one) => one === child);
}

/**
 * Its kind, its cell or line, its side, its name, and whether a sheet is open.
 * @param {EventTarget | null} under
 */
function describeTarget(under) {
  const target = under instanceof Element ? under : document.body;
  const kind = Math.max(...TARGET_KINDS.map((selector, index) => (target.closest(selector) ? index : 0)));
  const control = target.closest("#stage") ? null : target.closest("button");
  const name = control ? [control.id, control.dataset.text, control.textContent].join() : "";
  const side = target.closest("#cardO") ? 1 : 0;
  return [kind, indexInParent(target.closest("#cells > *, .chips > *")), side, name, element("dialog[open]") !== null];
}

/** @param {KeyboardEvent} event */
function nameOfKey({ key = "", ctrlKey, metaKey, altKey, shiftKey }) {
  const name = key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key.replace("Arrow", "");
  return (ctrlKey || metaKey ? "Ctrl+" : "") + (altKey ? "Alt+" : "") + (shiftKey ? "Shift+" : "") + name;
}

/** @param {Core} core */
function passEventsTo(core) {
  /**
   * @param {string} kind
   * @param {Event & Partial<PointerEvent>} event
   */
  function pass(kind, event, target = event.target, key = "") {
    const { left, top } = element("#stage").getBoundingClientRect();
    const pixel = [(event.clientX ?? 0) - left, (event.clientY ?? 0) - top];
    const isFinger = event.pointerType === "touch";
    const isUsed = core("takeEvent", EVENT_KINDS.indexOf(kind), ...describeTarget(target), ...pixel,
      event.timeStamp, isFinger, key);
    if (!isUsed) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @type {{[Type in keyof DocumentEventMap]?: (event: DocumentEventMap[Type]) => unknown}} */
  const listeners = {
    pointerdown: (event) => event.button === 0 && pass(event.isPrimary ? "press" : "cancel", event),
    pointermove: (event) => event.isPrimary && pass("move", event),
    pointerup: (event) => event.isPrimary && pass("release", event),
    pointercancel: (event) => pass("cancel", event),
    pointerout: (event) => event.pointerType === "mouse" && !event.relatedTarget && !event.buttons && pass("cancel", event),
    click: (event) => pass("click", event),
    keydown: (event) => pass(event.repeat ? "heldKey" : "key", event, event.target, nameOfKey(event)),
    // The C++ itself may have moved the focus, and must finish first.
    focusin: (event) => queueMicrotask(() => pass(element(":focus-visible") ? "focusByKeyboard" : "focus", event)),
    focusout: (event) => queueMicrotask(() => pass("focus", event, null)),
  };
  for (const [type, listener] of Object.entries(listeners)) {
    document.addEventListener(type, /** @type {EventListener} */ (listener), { capture: true });
  }
  element("#stage").oncontextmenu = () => false; // A long press points at a cell.
}
