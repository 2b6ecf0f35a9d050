// The workflows' shell steps, with a folder in the place of GitHub.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { load } from "js-yaml";
import { oddsbook, root, run, scratch } from "./site.js";

const TARGET = "x86_64-unknown-linux-gnu";

function step(workflow, name, cwd, variables) {
  const steps = Object.values(load(readFileSync(workflow, "utf8")).jobs).flatMap((job) => job.steps);
  const script = steps.find((step) => step.name === name).run;
  return spawnSync("bash", ["-e", "-c", script], { cwd, env: { ...process.env, ...variables }, encoding: "utf8" });
}

const release = join(root, ".github/workflows/release.yml");

test("a release needs the version as its tag", () => {
  const version = run(oddsbook, "--version").trim().split(" ")[1];
  assert.equal(step(release, "Check the tag", root, { GITHUB_REF_NAME: `v${version}` }).status, 0);
  assert.equal(step(release, "Check the tag", root, { GITHUB_REF_NAME: `v${version}1` }).status, 1);
});

test("a book's workflow installs what the release packed, unless it is damaged", () => {
  const [source, book, path] = ["source", "book", "path"].map((name) => join(scratch, name));
  for (const name of ["README.md", "LICENSE-MIT", "templates/fonts/OFL.txt"]) cpSync(join(root, name), join(source, name));
  cpSync(oddsbook, join(source, "target", TARGET, "release/oddsbook"));
  assert.equal(step(release, "Pack", source, { TARGET }).status, 0);

  run(oddsbook, "init", book);
  const pages = join(book, ".github/workflows/pages.yml");
  const downloads = pathToFileURL(join(source, "downloads")).href;
  const install = (ODDSBOOK_RELEASE) =>
    step(pages, "Install oddsbook", book, { ODDSBOOK_RELEASE, ODDSBOOK_GIT: "", RUNNER_TEMP: join(scratch, "temp"), GITHUB_PATH: path });
  assert.match(install("").stdout, /::error::Set the repository variable ODDSBOOK_GIT/);
  assert.equal(install(downloads).status, 0);
  cpSync(join(root, "LICENSE-MIT"), join(book, "content/.well-known/security.txt"));
  appendFileSync(join(book, "oddsbook.yaml"), "publish: [.well-known]\n");
  const PATH = readFileSync(path, "utf8").trim() + delimiter + process.env.PATH;
  const built = step(pages, "Build", book, { PATH, BASE_URL: "https://example.org/odds" });
  assert.equal(built.status, 0, built.stderr);
  assert.ok(existsSync(join(book, "site/sitemap.xml")));
  assert.equal(step(pages, "Leave out the manifest", book, {}).status, 0);
  assert.deepEqual(readdirSync(join(book, "site")).filter((name) => name.startsWith(".")), [".well-known"]);
  for (const workflow of [pages, join(root, ".github/workflows/pages.yml")]) {
    const upload = load(readFileSync(workflow, "utf8")).jobs.publish.steps.find((step) => step.uses?.includes("upload-pages-artifact"));
    assert.equal(upload.with["include-hidden-files"], true);
  }

  appendFileSync(join(source, `downloads/oddsbook-${TARGET}.tar.gz`), "\0");
  const damaged = install(downloads);
  assert.equal(damaged.status, 1);
  assert.match(damaged.stdout, /FAILED/);
});
