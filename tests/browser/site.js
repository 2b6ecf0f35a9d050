// The book, built once for a test file, and a Chromium to read it in.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const oddsbook = process.env.ODDSBOOK ?? join(root, "target/debug/oddsbook");
export const scratch = mkdtempSync(join(tmpdir(), "oddsbook-"));
after(() => rmSync(scratch, { recursive: true }));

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
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)));
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args: ["--disable-quic"] });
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
