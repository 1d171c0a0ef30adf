// Plays the example page on a phone's screen, by keyboard and by pointer.
import assert from "node:assert/strict";
import { open } from "./browser.mjs";
import { analyze } from "./examples/web/ttt.mjs";

const page = await open("examples/web");
const CELLS = "[...document.querySelectorAll('#board button')]";
const MESSAGE = "document.getElementById('message')?.textContent";
const board = () => page.read(`${CELLS}.map((cell) => cell.textContent || "-").join("")`);
const cellsThatAre = (selector) => page.read(`${CELLS}.flatMap((cell, i) => cell.matches("${selector}") ? [i] : [])`);
const tap = (cell) => page.click(`#board :nth-child(${cell + 1})`);
const reply = () => page.until(`${MESSAGE} !== "Thinking…"`);
const isPlaying = async () => (await page.read(MESSAGE)).startsWith("Your move");

await page.until(`${MESSAGE}?.startsWith("Your move")`);
assert(await page.read("document.documentElement.scrollWidth <= 360 && document.documentElement.scrollHeight <= 640"));

// Very hard, by keyboard. Only the centre holds after a corner.
await page.press("Tab", "ArrowDown", "Tab", "Tab", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowUp", "Enter");
await reply();
assert.equal(await board(), "--X-O----");
await tap(4);
assert.equal(await board(), "--X-O----");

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
  await tap(analyze(await board(), { first: "O" }).moves.find((move) => move.value < 0).cell);
  await reply();
}
assert.equal(await page.read(MESSAGE), "The computer wins.");
const end = await board();
const lines = ["012", "345", "678", "036", "147", "258", "048", "246"].filter((line) => [...line].every((i) => end[i] === "O"));
assert.deepEqual(await cellsThatAre(".win"), [...new Set(lines.join(""))].sort().map(Number));
await page.close();
console.log("played");
