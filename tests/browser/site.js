// The book, built once for a test file, and a Chromium to read it in.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { chromiumPath } from "./browsers.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const oddsbook = process.env.ODDSBOOK ?? join(root, "target/debug/oddsbook");
export const scratch = mkdtempSync(join(tmpdir(), "oddsbook-"));
// A page that is still open may ask for a file until its browser and the server have been closed.
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });

export function buildBook() {
  const site = join(scratch, "odds");
  run(oddsbook, "build", root, "-o", site, "--base-url", "/odds/");
  return site;
}

/** Builds a project with these files in its `content/`, and gives its site. */
export function buildProject(name, files) {
  const project = join(scratch, name);
  for (const [file, text] of Object.entries(files)) {
    const path = join(project, "content", file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  run(oddsbook, "build", project, "--strict");
  return join(project, "site");
}

export async function launch() {
  const browser = await chromium.launch({ executablePath: chromiumPath, args: ["--disable-quic"] });
  after(() => browser.close());
  return browser;
}

/** Each side of a PDF, as its words with their boxes. */
export function sides(pdf) {
  return run("pdftotext", "-bbox", pdf, "-").split("<page ").slice(1).map((side) => ({
    width: Number(side.match(/width="([\d.]+)"/)[1]),
    words: [...side.matchAll(/xMin="([-\d.]+)" yMin="([-\d.]+)" xMax="([-\d.]+)" yMax="([-\d.]+)">([^<]*)</g)].map((word) => ({
      left: Number(word[1]), top: Number(word[2]), right: Number(word[3]), bottom: Number(word[4]),
      text: word[5].replace("&lt;", "<").replace("&gt;", ">"),
    })),
  }));
}

/** The words of a PDF line by line, with a space around each. */
export const lines = (pdf) => run("pdftotext", "-layout", pdf, "-").split("\n").map((line) => ` ${line.trim().split(/\s+/).join(" ")} `);

/** Serves `scratch` as a static host does, and gives the book's address there and on disk. */
export async function serveBook(site) {
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".mjs": "text/javascript", ".svg": "image/svg+xml" };
  const server = createServer((request, response) => {
    const path = join(scratch, new URL(request.url, "http://localhost").pathname);
    const isThere = statSync(path, { throwIfNoEntry: false })?.isFile();
    const file = isThere ? path : join(site, "404.html");
    response.writeHead(isThere ? 200 : 404, { "content-type": types[extname(file)] ?? "application/octet-stream" }).end(readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  after(() => server.close().closeAllConnections());
  return { "file://": `${pathToFileURL(site)}/`, "a sub-path": `http://127.0.0.1:${server.address().port}/odds/` };
}

/** Runs `use` on a page, and fails on any console error and on any request that leaves the site. */
export async function watch(page, url, base, use) {
  const trouble = [];
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url().startsWith(base) || /^(blob|data):/.test(request.url()) || trouble.push(request.url()));
  await page.goto(url);
  await use(page);
  await page.close();
  assert.deepEqual(trouble, []);
}

export async function assertAccessible(page) {
  await page.evaluate(`${axe.source};0`);
  const serious = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    return violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  assert.deepEqual(serious, [], await page.evaluate(() => location.href));
}
