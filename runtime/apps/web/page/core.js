// The way into our C++, which runs as WebAssembly. ../page.cpp has what may be called, and
// ../browser.hpp what the C++ calls in turn.

/**
 * @typedef {(name: string, ...values: (string | number | boolean)[]) => number} Core
 * @typedef {Record<string, (...texts: string[]) => string | boolean | void>} TextServices
 * @typedef {Record<string, (...numbers: number[]) => void>} NumberServices
 */

/**
 * Starts a copy of the module. A worker gets this function's text, so it may use no other.
 * @param {WebAssembly.Module} module
 * @param {TextServices} textServices
 * @param {NumberServices} numberServices
 * @returns {Promise<Core>}
 */
async function openCore(module, textServices, numberServices) {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const bytes = () => new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer);

  /** @param {number} start */
  const textAt = (start) => decoder.decode(bytes().subarray(start, bytes().indexOf(0, start)));

  /** @param {string | number | boolean | void} value */
  function asNumber(value) {
    if (typeof value !== "string") return Number(value);
    const text = encoder.encode(`${value.replaceAll("\0", "\uFFFD")}\0`);
    const start = core("malloc", text.length); // First, because the memory may grow.
    bytes().set(text, start);
    return start;
  }

  /** @type {Core} */
  const core = (name, ...values) => /** @type {Function} */ (exports[name])(...values.map(asNumber));

  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    /** @param {number[]} starts */
    const withTexts = (...starts) => asNumber(textServices[name](...starts.map(textAt)));
    // The C++ library also asks for a few services of a system, of which a game needs none.
    (imports[group] ??= {})[name] = name in textServices ? withTexts : numberServices[name] ?? (() => 0);
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  core("_initialize");
  return core;
}
