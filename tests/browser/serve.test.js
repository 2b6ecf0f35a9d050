import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { launch, oddsbook, run, scratch } from "./site.js";

const browser = await launch();

test("the preview follows an edit, and keeps the last good page under an error", async (t) => {
  run(oddsbook, "init", scratch);
  const server = spawn(oddsbook, ["serve", scratch, "--port", "0"]);
  t.after(() => server.kill());
  const address = await new Promise((found) =>
    createInterface(server.stderr).on("line", (line) => line.includes("http://") && found(line.match(/http:\S+/)[0])));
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
