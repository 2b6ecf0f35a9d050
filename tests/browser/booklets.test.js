import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, buildBook, buildProject, launch, oddsbook, root, run, scratch, sides } from "./site.js";

const browser = await launch();
const book = buildBook();

/** The text of each page, in reading order and on one line. */
const pagesOf = (pdf) => run("pdftotext", "-raw", pdf, "-").split("\f").slice(0, -1).map((page) => page.replace(/\s+/g, " ").trim());

/** The bookmarks in order, each as its page and its title. */
function bookmarks(pdf) {
  const xml = run("pdftohtml", "-xml", "-i", "-stdout", pdf);
  const plain = (text) => text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&quot;", '"').replaceAll("&amp;", "&");
  return [...xml.matchAll(/<item page="(\d+)">([^<]*)</g)].map((item) => [Number(item[1]), plain(item[2])]);
}

test("the handout in the docs has its parts, and its figures equal the JSON", () => {
  const [, guide] = readFileSync(join(root, "docs/print.md"), "utf8").split("## Bind a booklet");
  const saved = [...guide.matchAll(/this as `content\/([^`]+)`:\s+```\w+\n([^]*?)```/g)];
  const files = Object.fromEntries(saved.map((file) => [file[1], file[2]]));
  run(oddsbook, "risk", "3", "2", "-o", join(scratch, "logo.png"));
  const site = buildProject("handout", { ...files, "logo.png": readFileSync(join(scratch, "logo.png")) });
  const pdf = join(site, "handout.a4.pdf");
  const pages = pagesOf(pdf);
  assert.equal(pages.length, 5);
  assert.match(pages[1], /^Contents Tournament rules 3 .*Score sheet 4 Odds 5 /);
  assert.ok(pages[2].includes("Time What 10:00") && pages.every((page) => !page.includes("|")));
  assert.match(run("pdfimages", "-list", pdf), /^ +1 +0 image/m);
  for (const table of JSON.parse(readFileSync(join(site, "handout.json"), "utf8")).tables) {
    const rows = table.cells.map((row, at) => [table.rows[at].label, ...row.map((cell) => cell.text)].join(" "));
    assert.ok(rows.length > 5 && pages[4].includes(rows.join(" ")), table.id);
  }
});

test("contents, bookmarks and page numbers lead to each part of the book's booklets", () => {
  for (const name of ["risk/booklet.a4.pdf", "de/civ4/booklet.letter.black.pdf"]) {
    const pdf = join(book, name);
    const [pages, marks] = [pagesOf(pdf), bookmarks(pdf)];
    assert.ok(marks.length > 30 && marks.every(([page, title]) => pages[page - 1].includes(title.replace(/\s+/g, " "))), name);
    const links = [...run("pdftohtml", "-xml", "-i", "-f", "2", "-l", "2", "-stdout", pdf).matchAll(/#(\d+)">(?:<b>)?(\d+)</g)];
    assert.ok(links.length > 8 && links.every((link) => link[1] === link[2]), name);
    const listed = marks.slice(2).filter(([page, title]) => pages[1].includes(`${title} ${page} `));
    assert.ok(listed.length >= links.length, name);
    assert.ok(pages.slice(1).every((page, at) => page.endsWith(` ${at + 2}`)), name);
    const fonts = run("pdffonts", pdf).split("\n").slice(2, -1).map((line) => line.split(/[+ ]/)[1]);
    assert.equal(new Set(fonts).size, fonts.length);
    assert.match(run("pdfinfo", "-struct", pdf), /TOC\s+TOCI\s+Link/);
    // Printers leave the outer 5 mm blank.
    const height = name.includes("letter") ? 792 : 841.9;
    assert.ok(sides(pdf).every((side) => side.words.every((word) => word.top > 14.2 && word.bottom < height - 14.2)));
  }
});

test("text stays text in contents and bookmarks, and a page is bound in the booklet's language", () => {
  const nasty = "a) \\( <b> *c* {{ d }} Ü";
  const site = buildProject("nasty", {
    "../oddsbook.yaml": "languages: [en, de]",
    "b.yaml": `booklet: {parts: [{title: ${JSON.stringify(nasty)}, text: x}, p.md, q.md]}`,
    "p.md": "# One *two*", "p.de.md": "# Eins *zwei*", "q.md": "# Only English",
  });
  const pdf = join(site, "de/b.a4.pdf");
  assert.deepEqual(bookmarks(pdf).slice(1), [[2, "Inhalt"], [3, nasty], [4, "Eins zwei"], [5, "Only English"]]);
  assert.equal(pagesOf(pdf)[1], `Inhalt ${nasty} 3 Eins zwei 4 Only English 5 2`);
});

test("a card on A4 says how to print it, and the book's sheets have short feet", () => {
  assert.match(pagesOf(join(book, "risk/card/classic.a4.pdf"))[0], /Print at 100% on both sides/);
  assert.doesNotMatch(pagesOf(join(book, "risk/old-rules.a4.pdf"))[0], /Armies needed\.|half up/);
});

test("a sheet's tables and pictures and a mod's changes are accessible on screen", async () => {
  run(oddsbook, "risk", "3", "2", "-o", join(scratch, "logo.png"));
  const site = buildProject("screen", {
    "_m.yaml": "{extends: bts, units: {axeman: {strength: 6}}, constants: {fort_defence: 30}}",
    "index.md": '![](_m.yaml "changes")',
    "l.png": readFileSync(join(scratch, "logo.png")),
    "s.yaml": 'sheet: {rows: [{image: l.png, alt: Logo}, {markdown: "## Score\\n\\n| | A |\\n|-|-|\\n| B | |"}]}',
  });
  const page = await browser.newPage({ viewport: { width: 360, height: 800 } });
  for (const name of ["index.html", "s.sheet.html"]) {
    await page.goto(pathToFileURL(join(site, name)).href);
    await assertAccessible(page);
    assert.ok(await page.evaluate(() => document.querySelector("table") && document.documentElement.scrollWidth <= 360), name);
  }
});

test("the playground prints no last row alone on a page", async () => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(book, "calculators/playground.html")).href);
  let splits = 0;
  for (let rows = 36; rows <= 48; rows += 1) {
    await page.locator(".playground textarea").fill(`tables: [{kind: losses, defenders: 101..${100 + rows}}]`);
    await page.locator(`.playground[data-state="current"] tbody tr:nth-child(${rows})`).first().waitFor();
    await page.evaluate(() => document.body.classList.add("prints-findings"));
    const pdf = join(scratch, "playground.pdf");
    await page.pdf({ path: pdf, format: "A4", margin: { top: "1cm", bottom: "1cm" } });
    const counts = pagesOf(pdf).map((text) => text.match(/\b1\d\d \d+\.\d\d /g)?.length ?? 0).filter(Boolean);
    assert.ok(counts.reduce((sum, count) => sum + count) === rows && counts.every((count) => count > 2), `${rows}: ${counts}`);
    splits += counts.length - 1;
  }
  assert.ok(splits > 0 && splits < 13, `${splits}`);
});
