// Opens a page from the disk, as a double click does, and drives Chromium over its debugging pipe.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";

export async function open(file) {
  // The sandbox does not start for root. No name resolves, so the browser stays on this machine.
  const flags = ["--headless", "--no-sandbox", "--remote-debugging-pipe", "--user-data-dir=profile",
    "--disable-background-networking", "--no-proxy-server", "--disable-dev-shm-usage",
    "--host-resolver-rules=MAP * ~NOTFOUND"];
  const browser = spawn("chromium", flags, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const ended = once(browser, "exit");
  const waiting = [];
  let received = "";
  let expectedError;
  browser.stdio[4].setEncoding("utf8").on("data", (data) => {
    const messages = (received + data).split("\0");
    received = messages.pop();
    for (const message of messages.map((text) => JSON.parse(text))) {
      const thrown = message.method === "Runtime.exceptionThrown" && JSON.stringify(message);
      if (thrown && !(expectedError && thrown.includes(expectedError))) throw new Error(thrown);
      waiting[message.id]?.(message);
    }
  });

  let sessionId;
  const send = (method, params) => new Promise((resolve, reject) => {
    const id = waiting.push(({ result, error }) => (error ? reject(error) : resolve(result))) - 1;
    browser.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
  });
  const { targetId } = await send("Target.createTarget", { url: "about:blank" });
  ({ sessionId } = await send("Target.attachToTarget", { targetId, flatten: true }));
  await send("Runtime.enable");
  await send("Emulation.setDeviceMetricsOverride", { width: 360, height: 640, deviceScaleFactor: 2, mobile: true });
  await send("Page.navigate", { url: pathToFileURL(file).href });

  const read = async (expression) =>
    (await send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  return {
    send,
    read,
    expectError(text) {
      expectedError = text;
    },
    async until(condition) {
      while (!(await read(condition))) await new Promise((resume) => setTimeout(resume, 20));
    },
    async click(selector) {
      const box = await read(`document.querySelector("${selector}").getBoundingClientRect().toJSON()`);
      const place = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: "left", clickCount: 1 };
      for (const type of ["mousePressed", "mouseReleased"]) await send("Input.dispatchMouseEvent", { type, ...place });
    },
    async press(...keys) {
      const codes = { Tab: 9, Enter: 13, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
      for (const key of keys) {
        const event = { key, windowsVirtualKeyCode: codes[key], text: key === "Enter" ? "\r" : "" };
        for (const type of ["keyDown", "keyUp"]) await send("Input.dispatchKeyEvent", { type, ...event });
      }
    },
    async holdEnter() {
      const event = { key: "Enter", windowsVirtualKeyCode: 13, text: "\r" };
      for (const autoRepeat of [false, true, true]) await send("Input.dispatchKeyEvent", { type: "keyDown", autoRepeat, ...event });
      await send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
    },
    async close() {
      await send("Browser.close");
      await ended;
    },
  };
}
