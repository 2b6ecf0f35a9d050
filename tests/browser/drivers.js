// Chromium, Firefox and WebKit behind one small interface. Playwright drives no stock Firefox or WebKit, so this uses
// Puppeteer for two of them, and plain WebDriver for the third.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { chromiumPath, firefoxPath, webKitDriverPath } from "./browsers.js";
import { watch } from "./site.js";

async function withPuppeteer(options) {
  const browser = await puppeteer.launch(options);
  after(() => browser.close());
  return async (url, base, viewport, use) => {
    const page = await browser.newPage();
    await page.setViewport(viewport);
    await watch(page, url, base, () => use({
      evaluate: (...call) => page.evaluate(...call),
      click: (selector) => page.click(selector),
      type: (text) => page.keyboard.type(text),
      press: (key) => page.keyboard.press(key),
      reload: () => page.reload(),
    }));
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

const KEYS = { Backspace: "\ue003", Tab: "\ue004", Enter: "\ue007", Escape: "\ue00c", ArrowUp: "\ue013", ArrowDown: "\ue015" };

const WEBKIT_ATTEMPTS = 3;

/** A failure after which the page runs no script any more. */
class PageDied extends Error {}

async function withWebKit() {
  const port = await freePort();
  // Without a graphics card, WebKit paints through Mesa's software driver, which sometimes crashes.
  const env = { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1600x1200x24", webKitDriverPath, `--port=${port}`], { env, detached: true, stdio: "ignore" });
  after(() => process.kill(-driver.pid));
  async function send(path, body, method = "POST") {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  for (let tries = 0; tries < 100 && !(await send("/status", undefined, "GET").catch(() => false)); tries++) await sleep(100);
  async function visit(url, { width, height }, use) {
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    const evaluate = (code, ...args) => send(`${session}/execute/sync`, { script: typeof code === "string" ? code : `return (${code})(...arguments)`, args });
    const type = (keys) => send(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions: [...keys].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]) }] });
    async function click(selector) {
      const [element] = Object.values(await send(`${session}/element`, { using: "css selector", value: selector }));
      await send(`${session}/element/${element}/click`, {});
    }
    try {
      await send(`${session}/window/rect`, { width, height });
      await send(`${session}/url`, { url });
      await use({ evaluate, click, type, press: (key) => type(KEYS[key]), reload: () => send(`${session}/refresh`, {}) });
    } catch (error) {
      // The command that meets a dying page fails with any error, even "element not interactable", so only a further
      // command can tell.
      const isAlive = await evaluate("return true").catch(() => false);
      throw isAlive ? error : new PageDied(error.message);
    } finally {
      await send(session, undefined, "DELETE").catch((error) => {
        if (!error.message.includes("invalid session id")) throw error;
      });
    }
  }
  // WebKitGTK may die from a fault of its own. Only then does a visit start afresh.
  return async (url, base, viewport, use) => {
    for (let attempt = 1; ; attempt++) {
      try {
        return await visit(url, viewport, use);
      } catch (error) {
        if (!(error instanceof PageDied) || attempt === WEBKIT_ATTEMPTS) throw error;
        console.warn(`WebKit died on ${url} in attempt ${attempt}.`);
      }
    }
  };
}

const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** Each starts a browser, and gives a function that opens an address and hands `use` a driver for that page. */
export const browsers = {
  Chromium: () => withPuppeteer({ browser: "chrome", executablePath: chromiumPath, args: ["--disable-quic", "--disable-component-update", ...asRoot] }),
  Firefox: () => withPuppeteer({ browser: "firefox", executablePath: firefoxPath }),
  WebKit: withWebKit,
};
