import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launch, oddsbook, run, scratch } from "./site.js";

const browser = await launch();

function serve(project, t) {
  const server = spawn(oddsbook, ["serve", project, "--port", "0"]);
  t.after(() => server.kill());
  return new Promise((found) =>
    createInterface(server.stderr).on("line", (line) => line.includes("http://") && found(line.match(/http:\S+/)[0])));
}

test("the preview follows an edit, and keeps the last good page under an error", async (t) => {
  run(oddsbook, "init", scratch);
  const address = await serve(scratch, t);
  const scenario = join(scratch, "content/risk.yaml");
  const edit = (rules) => writeFileSync(scenario, readFileSync(scenario, "utf8").replace(/^rules: .*/m, `rules: ${rules}`));
  const page = await browser.newPage();
  await page.goto(address);
  assert.notEqual(await page.textContent(".figure"), "75%");

  edit("old");
  await page.locator(".figure", { hasText: "75%" }).waitFor();
  edit("olt");
  assert.match(await page.textContent("#oddsbook-error"), /unknown rules `olt`[^]*risk\.yaml:7:8/);
  assert.equal(await page.textContent(".figure"), "75%");
  edit("old");
  await page.locator("#oddsbook-error").waitFor({ state: "detached" });
  assert.ok(!existsSync(join(scratch, "site")));
});

test("what the preview remembers follows a ruleset, and a download is never older than its page", async (t) => {
  const project = join(scratch, "remembering");
  mkdirSync(join(project, "content"), { recursive: true });
  const setStrength = (strength) => writeFileSync(join(project, "mod.yaml"), `extends: bts\nunits: {warrior: {strength: ${strength}}}\n`);
  setStrength(2);
  writeFileSync(join(project, "content/a.yaml"), "ruleset: ../mod.yaml\ntables: [{id: t, kind: matrix, attackers: [warrior], defenders: [spearman]}]\n");
  writeFileSync(join(project, "content/index.md"), "# Odds\n\nIt is ![](a.yaml#t/warrior/spearman).\n");
  const address = await serve(project, t);
  const get = async (name) => (await fetch(address + name)).text();
  const figure = async () => (await get("index.html")).match(/class="figure"[^>]*>([^<]*)/)[1];
  assert.doesNotMatch(await figure(), /^50/);

  setStrength(4);
  for (let tries = 0; tries < 2000 && !(await figure()).startsWith("50"); tries++) await setTimeout(5);
  assert.match(await figure(), /^50/);
  assert.match(await get("a.json"), /"text":"50/);
});
