import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildBook, buildProject, launch, run } from "./site.js";

const browser = await launch();
const formulas = (page) => page.$$eval("main math", (all) => all.map((math) => math.innerHTML));

/** Builds an edition with mdBook, and compares each chapter with its page in the HTML edition. */
async function compare(site, language, folder, output = "book") {
  const edition = join(site, "markdown", language);
  const names = readdirSync(edition, { recursive: true }).filter((name) => name.endsWith(".md") && !/^(SUMMARY|README)\.md/.test(name));
  run("mdbook", "build", edition);
  const page = await browser.newPage();
  let count = 0;
  for (const name of names.map((name) => name.replace(/md$/, "html"))) {
    await page.goto(pathToFileURL(join(site, folder, name)).href);
    const [title, expected] = [await page.textContent("h1"), await formulas(page)];
    await page.goto(pathToFileURL(join(edition, output, name)).href);
    assert.equal(await page.textContent("main h1"), title, name);
    assert.deepEqual(await formulas(page), expected, name);
    assert.equal(await page.locator("main .language-math").count(), 0, name);
    for (const link of await page.$$eval("main a[href]", (links) => links.map((link) => link.href.split("#")[0]))) {
      if (link.startsWith("file:")) readFileSync(new URL(link));
    }
    count += expected.length;
  }
  await page.close();
  return { chapters: names.length, formulas: count };
}

test("mdBook shows every chapter and formula of the book, in both languages", async () => {
  const site = buildBook();
  for (const [language, folder] of [["en", ""], ["de", "de"]]) {
    const found = await compare(site, language, folder);
    assert.ok(found.chapters > 25 && found.formulas > 50, JSON.stringify(found));
  }
});

const awkward = buildProject("awkward", {
  "Index.md": String.raw`# Formulas

Tell $n - 1$ from $n_1$, $-x$ from $x$, $n!$ from $n$ and $A$ from $A'$, at $5-$10 each. So $a*b*c$, $\cancel{x}$ and $\operatorname{<b>}$.

$$4116\,E(d) \in \{1, 2\}$$

> - In a list
>   $$x$$
>   and on two lines: $a +
>   b$

| In a cell |
|---|
| $$\frac{1}{2}$$ and $\lvert x \rvert$ |

[Up](#top), <a id=here></a>[here](#here)
`,
  "würfel (neu) & alt.md": "# Dice\n\nSome text.",
  "guide/README.md": "# Guide\n\n> [!NOTE]\n> Count first.\n\n- [x] done",
  "guide/next.md": "# Next\n\n[Back](README.md)",
  "book/one.md": "# One",
});

test("mdBook shows awkward names and formulas as written", async () => {
  assert.deepEqual(await compare(awkward, "en", "", "_book"), { chapters: 7, formulas: 16 });
});

test("a cancelled term is struck out, in both editions", async () => {
  const page = await browser.newPage();
  for (const name of ["index.html", "markdown/en/_book/index.html"]) {
    await page.goto(pathToFileURL(join(awkward, name)).href);
    const stroke = page.locator(".menclose-updiagonalstrike");
    assert.deepEqual(await stroke.boundingBox(), await page.locator("menclose").boundingBox(), name);
    assert.match(await stroke.evaluate((element) => getComputedStyle(element).backgroundImage), /gradient/);
  }
});

test("mdBook follows links to pages with signs in their names, and to headings with figures", async () => {
  const site = buildProject("signs", {
    "index.md": "# Home\n\n[One](why%3F.md) [Two](part%20%231/100%25.md#five-win) [Note](#a)[^a]\n\n[^a]: So.",
    "why?.md": "# Why",
    "part #1/100%.md": "# Sure\n\n## Five win ![](../odds.yaml#conquest/5/3)",
    "odds.yaml": "tables: [{kind: conquest, attackers: 5, defenders: 3}]",
  });
  run("mdbook", "build", join(site, "markdown/en"));
  const page = await browser.newPage();
  const home = pathToFileURL(join(site, "markdown/en/book/index.html")).href;
  await page.goto(home);
  const links = await page.$$eval("main p a[href], nav a[href]", (links) => links.map((link) => link.href));
  const titles = new Set();
  for (const link of links) {
    await page.goto(link);
    titles.add(await page.textContent("main h1"));
    if (new URL(link).hash) assert.equal(await page.locator(":target").count(), 1, link);
  }
  assert.deepEqual([...titles].sort(), ["Home", "Odds", "Part #1", "Sure", "Why"]);
});
