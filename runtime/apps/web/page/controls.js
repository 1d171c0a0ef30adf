// The buttons, the fields and the sheets. The C++ has written each control's command on it.

/** @param {string} name */
function sheet(name) {
  return /** @type {HTMLDialogElement} */ (element(`#${name}Sheet`));
}

/** @param {boolean} takesFocus */
function revealCurrentMove(takesFocus) {
  const [list, row] = [element("#moves"), element("#moves [aria-current]")];
  if (takesFocus) row.focus({ preventScroll: true });
  list.scrollTop = row.offsetTop - list.clientHeight / 2;
}

/** @param {Core} core */
function connectControls(core) {
  /** @param {HTMLElement} control */
  function use(control, number = Number(control.dataset.number), text = control.dataset.text ?? "") {
    core("apply", Number(control.dataset.command), number, text);
  }

  /** @param {string} link If it is refused, the field keeps it to be mended. */
  function openLink(link) {
    if (link) use(field("#link"), 0, link);
    else core("refresh");
    const isRefused = element("#refusal").textContent !== "";
    field("#link").value = isRefused ? link : "";
    if (!isRefused) sheet("games").close();
  }

  /** @param {string} name */
  function openSheet(name) {
    if (!sheet(name).open) sheet(name).showModal();
    core("refresh");
    if (name === "moves") revealCurrentMove(true);
  }

  document.onclick = ({ target }) => {
    if (target instanceof HTMLDialogElement) return target.close(); // It was outside the content.
    const button = /** @type {Element} */ (target).closest("button");
    if (!button || button.matches("[aria-disabled], [aria-hidden]")) return;
    if (button.matches(".done, .open, #moves *")) button.closest("dialog")?.close();
    if (button.dataset.command) use(button);
    if (button.dataset.sheet) openSheet(button.dataset.sheet);
    if (button.matches("#changeView, #resetView")) core(button.id); // Every event brings a new frame.
  };

  for (const list of document.querySelectorAll("select")) {
    list.onchange = () => {
      const hadNames = !element("#names").hidden;
      use(list, list.selectedIndex);
      if (hadNames || element("#names").hidden) return;
      openSheet("settings");
      field("#names input").focus();
    };
  }
  for (const name of element("#names").querySelectorAll("input")) {
    // Without the characters that break a line or turn the writing direction around.
    name.oninput = () => use(name, undefined, name.value.replace(/[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu, ""));
  }

  element("#moves").onkeydown = (event) => {
    const current = element("#moves [aria-current]");
    const row = { ArrowUp: current.previousElementSibling, ArrowDown: current.nextElementSibling }[event.key];
    if (row instanceof HTMLElement) use(row);
    return row === undefined;
  };
  new MutationObserver(() => revealCurrentMove(element("#moves :focus") !== null))
    .observe(element("#moves"), { subtree: true, attributeFilter: ["aria-current"] });

  element("#opener").onsubmit = () => {
    openLink(field("#link").value);
    return false;
  };
  document.onpaste = ({ target, clipboardData }) => {
    if (!(target instanceof HTMLInputElement)) openLink(clipboardData?.getData("text") ?? "");
  };
  onhashchange = ({ newURL }) => openLink(new URL(newURL).hash);
  if (element("#refusal").textContent) field("#link").value = location.hash;
}
