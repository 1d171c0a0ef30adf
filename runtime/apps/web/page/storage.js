// The browser's storage, which all tabs share. It throws when it is full or forbidden.

const MEMORY_KEY = "ttt-memory";
let hasAskedToLast = false;

/** @type {TextServices} */
const storageServices = {
  readStore() {
    try {
      return localStorage.getItem(MEMORY_KEY) ?? "";
    } catch {
      return "";
    }
  },

  writeStore(text) {
    try {
      localStorage.setItem(MEMORY_KEY, text);
    } catch {
      return false;
    }
    // Otherwise a browser may clear it for want of room, or of visits. Plain HTTP cannot ask.
    if (!hasAskedToLast) navigator.storage?.persist();
    hasAskedToLast = true;
    return true;
  },

  setStoreAside() {
    try {
      let number = 1;
      while (localStorage.getItem(`ttt-unreadable-${number}`)) ++number;
      localStorage.setItem(`ttt-unreadable-${number}`, localStorage.getItem(MEMORY_KEY) ?? "");
      localStorage.removeItem(MEMORY_KEY);
      return `ttt-unreadable-${number}`;
    } catch {
      return "";
    }
  },
};
