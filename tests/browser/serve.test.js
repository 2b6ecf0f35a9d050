import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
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

function projectWith(name, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, file)), { recursive: true });
    writeFileSync(join(scratch, name, file), text);
  }
  return join(scratch, name);
}

async function eventually(check) {
  for (let tries = 0; tries < 4000 && !(await check()); tries++) await setTimeout(5);
  assert.ok(await check(), String(check));
}

const warriorOf = (strength) => `extends: bts\nunits: {warrior: {strength: ${strength}}}\n`;
const FIGHT = "{id: t, kind: matrix, attackers: [warrior], defenders: [spearman]}";

test("the page under an error is that of the last good save, however soon the faulty ones follow it", async (t) => {
  const project = projectWith("hasty", { "content/index.md": "# Home", "content/a.md": "# A", "templates/404.html": "Not here" });
  const address = await serve(project, t);
  const get = async (name) => (await fetch(address + name)).text();
  // An editor that saves by renaming never shows an empty file, which would be a good save too.
  const save = (file, text) => {
    writeFileSync(join(project, "saving"), text);
    renameSync(join(project, "saving"), join(project, file));
  };
  const faults = {
    configuration: [["oddsbook.yaml", "titel: Odds"]],
    content: [["content/a.md", "[Gone](gone.md)"]],
    rendering: [["templates/404.html", "{{ nothing }}"]],
    several: [["content/a.md", "[Gone](gone.md)"], ["content/a.md", "[Lost](lost.md)"], ["oddsbook.yaml", "titel: Odds"]],
  };
  for (const [name, saves] of Object.entries(faults)) {
    save("oddsbook.yaml", "title: Odds");
    save("content/a.md", "# A");
    save("templates/404.html", "Not here");
    save("content/index.md", `# Before ${name}`);
    await eventually(async () => (await get("index.html")).includes(`Before ${name}`));
    for (const [file, text] of saves) {
      save(file, text);
      await setTimeout(40);
    }
    await eventually(async () => (await get("index.html")).includes("oddsbook-error"));
    assert.ok((await get("index.html")).includes(`Before ${name}`), name);
  }
});

test("a ruleset that is saved during a rebuild is not missed, wherever it lies and whatever its time", async (t) => {
  // Many tables take long to check, and the last one reads the ruleset.
  const scenario = (title) => `title: ${title}\ntables:\n- {kind: units, each: {hp: 1..100}, units: {unit: all, hp: $hp}}\n- {<<: ${FIGHT}, ruleset: ../../mod.txt}\n`;
  const project = join(projectWith("racing", { "mod.txt": warriorOf(2), "book/content/a.yaml": scenario("Start") }), "book");
  const address = await serve(project, t);
  const ruleset = join(project, "../mod.txt");
  // The Spearman has a strength of 4.
  const isEven = async () => (await (await fetch(`${address}a/t.csv`)).text()).includes("50.0");
  for (const [round, pause] of [10, 15, 20, 30, 40, 60].entries()) {
    writeFileSync(join(project, "content/a.yaml"), scenario(`Round ${round}`));
    await setTimeout(pause);
    writeFileSync(ruleset, warriorOf(round % 2 ? 2 : 4));
    await eventually(async () => (await isEven()) === (round % 2 === 0));
  }
  // A disk with a coarse clock gives two saves one time.
  const second = Math.floor(Date.now() / 1000) + 5;
  for (const strength of [4, 2]) {
    writeFileSync(`${ruleset}.new`, warriorOf(strength));
    utimesSync(`${ruleset}.new`, second, second);
    renameSync(`${ruleset}.new`, ruleset);
    await eventually(async () => (await isEven()) === (strength === 4));
  }
});

test("a request that waits for a download holds up no other", async (t) => {
  const sheets = (title) => `title: ${title}\neach: {n: 1..12}\ntables: [{id: t, kind: conquest, attackers: 1..30, defenders: 1..$n}]\nsheet: {rows: [t]}\n`;
  const project = projectWith("waiting", { "content/s.yaml": sheets("Old"), "content/index.md": "# Home" });
  const address = await serve(project, t);
  const get = async (name) => (await fetch(address + name)).text();
  writeFileSync(join(project, "content/s.yaml"), sheets("New"));
  await eventually(async () => (await get("s/1.html")).includes("New"));
  const answered = [];
  const download = get("s/1.json").then((text) => answered.push(text.includes("New") ? "download" : "stale download"));
  await setTimeout(20);
  await get("index.html").then(() => answered.push("page"));
  await download;
  assert.deepEqual(answered, ["page", "download"]);
});

test("an open page says that its figures are from before a change that takes long, and a download waits for it", async (t) => {
  const project = projectWith("slow", { "content/a.yaml": `tables: [${FIGHT}]` });
  const page = await browser.newPage();
  await page.goto(`${await serve(project, t)}a.html`);
  assert.ok(await page.locator("#oddsbook-waiting").isHidden());
  writeFileSync(join(project, "content/a.yaml"), "tables: [{kind: assault, attacker: tank, defender: infantry, attackers: 1..12, defenders: 1..6}]");
  await page.getByText("from before it").waitFor();
  const download = await (await fetch(new URL("a.json", page.url()))).json();
  assert.equal(download.tables[0].kind, "assault");
});

test("the preview gives parts of a file, and keeps the query on a redirect", async (t) => {
  const address = await serve(projectWith("parts", { "content/talk.mp3": "0123456789", "content/risk/a.md": "# A" }), t);
  const part = async (range) => {
    const reply = await fetch(`${address}talk.mp3`, { headers: { range } });
    return [reply.status, reply.headers.get("content-range"), await reply.text()];
  };
  assert.deepEqual(await part("bytes=2-4"), [206, "bytes 2-4/10", "234"]);
  assert.deepEqual(await part("bytes=-3"), [206, "bytes 7-9/10", "789"]);
  assert.deepEqual(await part("bytes=8-99"), [206, "bytes 8-9/10", "89"]);
  assert.deepEqual(await part("bytes=10-"), [416, "bytes */10", ""]);
  assert.deepEqual(await part("pages=1"), [200, null, "0123456789"]);
  assert.equal((await fetch(`${address}risk?a=1&b`, { redirect: "manual" })).headers.get("location"), "/risk/?a=1&b");
});
