// The publishing guide's recipes, followed with the real mdBook and MkDocs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, oddsbook, root, scratch } from "./site.js";

const browser = await launch();
const env = { ...process.env, PATH: dirname(oddsbook) + delimiter + process.env.PATH };

function followGuide(name) {
  const guide = readFileSync(join(root, "docs/other-docs.md"), "utf8");
  for (const [, file, text] of guide.matchAll(/Save this as `([^`]+)`[^`]*```\w+\n([^]*?)```/g)) {
    mkdirSync(dirname(join(scratch, name, file)), { recursive: true });
    writeFileSync(join(scratch, name, file), text);
  }
  return join(scratch, name);
}

const hosts = {
  mdbook: { line: ["build"], page: "book/index.html", own: "{{#include extra.txt}}", shows: "Count first." },
  mkdocs: { line: ["build", "--strict"], page: "site/index.html", own: "!!! note\n\n    So ![](odds.yaml#conquest/1/1).", shows: "So 41.7" },
};

for (const [host, { line, page: output, own, shows }] of Object.entries(hosts)) {
  test(`${host} shows the current figures, and fails on a missing table`, async () => {
    const cwd = followGuide(host);
    const build = () => spawnSync(host, line, { cwd, env, encoding: "utf8" });
    const [index, scenario] = [join(cwd, "docs/index.md"), join(cwd, "docs/odds.yaml")];
    writeFileSync(join(cwd, "docs/SUMMARY.md"), "- [Attacking](index.md)\n");
    writeFileSync(join(cwd, "docs/extra.txt"), "\n\n\nCount first.\n");
    appendFileSync(join(cwd, "mkdocs.yml"), "markdown_extensions: [admonition]\ntheme: {name: mkdocs, highlightjs: false}\n");
    appendFileSync(index, `\n${own}\n\n![](odds.yaml#conquest)\n\n![](odds.yaml#conquest "chart")\n`);
    const page = await browser.newPage();
    async function read() {
      const built = build();
      assert.equal(built.status, 0, built.stderr);
      await page.goto(pathToFileURL(join(cwd, output)).href);
      return page.locator("main, [role=main]").first().innerText();
    }

    // Osborne's table has 0.769 for five against three.
    const text = await read();
    assert.match(text, /beat three in 76\.9\s?% of/);
    assert.ok(text.includes(shows), text);
    assert.equal(await page.locator("table td", { hasText: /^76\.9$/ }).count(), 2);
    assert.deepEqual(await page.$$eval("[id^=conquest]", (all) => all.map(({ id }) => id)), ["conquest", "conquest-1", "conquest-2"]);
    assert.ok(await page.$eval("img[src^='data:']", (chart) => chart.naturalWidth > 300));

    // One die against one wins 21 throws of 36 if ties go to the attacker.
    writeFileSync(scenario, `rules: {ties: attacker}\n${readFileSync(scenario, "utf8")}`);
    assert.doesNotMatch(await read(), /beat three in 76\.9/);
    assert.equal(await page.locator("table tbody tr").first().locator("td").nth(1).innerText(), "58.3");

    const lineOfFault = readFileSync(index, "utf8").split("\n").length + 1;
    appendFileSync(index, "\n![](odds.yaml#conqest)\n");
    const failed = build();
    assert.notEqual(failed.status, 0);
    assert.match(failed.stderr, new RegExp(`has no table .conqest.[^]*index\\.md:${lineOfFault}:1`));
  });
}

test("MkDocs fills in a post of Material's blog, and fails on an embed in a snippet", () => {
  const cwd = followGuide("blog");
  appendFileSync(join(cwd, "mkdocs.yml"), "theme: {name: material, font: false}\nplugins: [blog]\nmarkdown_extensions: [attr_list, pymdownx.snippets]\n");
  mkdirSync(join(cwd, "docs/blog/posts"), { recursive: true });
  const post = "---\ndate: 2024-03-01\n---\n# Night\n\nWe won ![](../../odds.yaml#conquest/5/3).\n\n![](../../odds.yaml#conquest){ .wide }\n";
  writeFileSync(join(cwd, "docs/blog/posts/night.md"), post);
  const build = () => spawnSync("mkdocs", ["build", "--strict"], { cwd, env, encoding: "utf8" });
  const built = build();
  assert.equal(built.status, 0, built.stderr);
  for (const name of ["blog/2024/03/01/night", "blog"]) {
    const html = readFileSync(join(cwd, "site", name, "index.html"), "utf8");
    assert.match(html, /We won 76\.9/);
    assert.doesNotMatch(html, /\.wide|date: 2024/);
  }

  writeFileSync(join(cwd, "snippet.txt"), "![](odds.yaml#conquest)\n");
  writeFileSync(join(cwd, "docs/other.md"), '--8<-- "snippet.txt"\n');
  const failed = build();
  assert.notEqual(failed.status, 0);
  assert.match(failed.stderr, /other\.md includes an embed/);
});
