// Plays the example page on a phone's screen, by keyboard and by pointer.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { open } from "./browser.mjs";
import ttt from "./examples/web/ttt.js";

const page = await open("examples/web/index.html");
const CELLS = "[...document.querySelectorAll('#board button')]";
const MESSAGE = "document.getElementById('message')?.textContent";
const BOARD_TOP = "document.getElementById('board').getBoundingClientRect().top";
const board = () => page.read(`${CELLS}.map((cell) => cell.textContent || "-").join("")`);
const cellsThatAre = (selector) => page.read(`${CELLS}.flatMap((cell, i) => cell.matches("${selector}") ? [i] : [])`);
const cellsWithAHand = () => page.read(`${CELLS}.flatMap((cell, i) => getComputedStyle(cell).cursor === "pointer" ? [i] : [])`);
const tap = (cell) => page.click(`#board :nth-child(${cell + 1})`);
const reply = () => page.until(`${MESSAGE} !== "Thinking…"`);
const isPlaying = async () => (await page.read(MESSAGE)).includes("Your move");

await page.until(`${MESSAGE}?.includes("Your move")`);
assert(await page.read("document.documentElement.scrollWidth <= 360 && document.documentElement.scrollHeight <= 640"));
const topAtFirst = await page.read(BOARD_TOP);

// Very hard, by keyboard. Only the centre holds after a corner.
await page.press("Tab", "ArrowDown", "Tab", "Tab", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowUp", "Enter");
await reply();
assert.equal(await board(), "--X-O----");
assert.equal(await page.read(MESSAGE), "The computer played row 2, column 2. Your move. You are X.");
await tap(4);
assert.equal(await board(), "--X-O----");
assert.deepEqual(await cellsWithAHand(), [0, 1, 3, 5, 6, 7, 8]);

// "Who opens" leaves a game that has begun as it is.
await page.read("document.getElementById('first').focus()");
await page.press("ArrowDown");
assert.equal(await page.read(MESSAGE), "The computer opens the next game. Your move. You are X.");
await page.press("ArrowUp");
assert.equal(await board(), "--X-O----");

// A held Enter shows the hint, and does not play it.
await page.read("document.getElementById('hint').focus()");
await page.holdEnter();
assert.equal(await board(), "--X-O----");

// While the computer thinks, Hint takes the focus and does nothing.
assert.deepEqual(await page.read(`{
  const hint = document.getElementById("hint");
  document.querySelector(".hint").click();
  hint.focus();
  hint.click();
  [document.activeElement.id, ${MESSAGE}];
}`), ["hint", "Thinking…"]);
await reply();

// Hints hold it to a tie.
while (await isPlaying()) {
  await page.click("#hint");
  assert.deepEqual(await cellsThatAre(".hint"), await cellsThatAre(":focus"));
  await page.press("Enter");
  await reply();
}
assert.equal(await page.read(MESSAGE), "A tie.");
await page.click("#again");
assert.equal(await board(), "---------");

// The computer opens, and beats a player who always takes a losing cell.
await page.read("document.getElementById('first').focus()");
await page.press("ArrowDown");
await reply();
assert.match(await board(), /^-*O-*$/);
while (await isPlaying()) {
  await tap(ttt.analyze(await board(), { first: "O" }).moves.find((move) => move.value < 0).cell);
  await reply();
}
assert.match(await page.read(MESSAGE), /^The computer played .* The computer wins\.$/);
assert.deepEqual(await cellsWithAHand(), []);
const end = await board();
const lines = ["012", "345", "678", "036", "147", "258", "048", "246"].filter((line) => [...line].every((i) => end[i] === "O"));
assert.deepEqual(await cellsThatAre(".win"), [...new Set(lines.join(""))].sort().map(Number));
assert.match(await page.read("document.getElementById('line').textContent"), /^The winning line is row \d, column \d; /);
assert.equal(await page.read(BOARD_TOP), topAtFirst);

// Forced colours drop backgrounds and shadows.
await page.send("Emulation.setEmulatedMedia", { features: [{ name: "forced-colors", value: "active" }] });
const style = (selector, name) => page.read(`getComputedStyle(document.querySelector("#board ${selector}")).${name}`);
assert.notEqual(await style("button", "borderTopWidth"), "0px");
assert.notEqual(await style(".win", "backgroundColor"), await style(":not(.win)", "backgroundColor"));

// Another level leaves the game as it is.
await page.read("document.getElementById('level').focus()");
await page.press("ArrowUp");
await reply();
assert.equal(await board(), end);

await page.click("#again");
await reply();

// Alt+Left is the browser's. After Back, "Who opens" is who opened.
const isSwallowed = (altKey) => page.read(`!${CELLS}[4].dispatchEvent(
  new KeyboardEvent("keydown", { key: "ArrowLeft", altKey: ${altKey}, bubbles: true, cancelable: true }))`);
assert.deepEqual([await isSwallowed(false), await isSwallowed(true)], [true, false]);
await page.send("Page.navigate", { url: "about:blank" });
await page.until(`${MESSAGE} === undefined`);
const { entries } = await page.send("Page.getNavigationHistory");
await page.send("Page.navigateToHistoryEntry", { entryId: entries.at(-2).id });
await page.until(`document.readyState === "complete" && ${MESSAGE}?.includes("Your move")`);
assert.equal(await page.read("document.getElementById('first').value"), (await board()).includes("O") ? "O" : "X");

// With fonts of twice the size, each menu is as wide as its longest choice, and on the screen.
await page.read("document.documentElement.style.fontSize = '32px'");
assert.deepEqual(await page.read(`[...document.querySelectorAll("select")].map((menu) => {
  const { width, right } = menu.getBoundingClientRect();
  menu.style.width = "max-content";
  return width >= menu.getBoundingClientRect().width && right <= 360;
})`), [true, true]);

page.expectError("ttt is not defined");
rmSync("examples/web/ttt.js");
await page.send("Page.reload", { ignoreCache: true });
await page.until(`${MESSAGE}?.includes("needs the file ttt.js")`);
await page.close();
console.log("played");
