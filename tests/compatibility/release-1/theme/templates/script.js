// Search, filters, cell details and printing. It only looks up what the build computed,
// and every page is readable without it.
(() => {
  "use strict";
  const { root, index: indexUrl } = document.currentScript.dataset;
  const page = document.documentElement;
  page.classList.add("js");

  function element(tag, properties = {}, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  const plain = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

  // `file://` allows scripts but no `fetch`, so data comes as a script that calls back.
  const loaded = new Map();
  const waiting = new Map();
  function load(name, src) {
    if (!loaded.has(name)) {
      loaded.set(name, new Promise((resolve) => waiting.set(name, resolve)));
      document.head.append(element("script", { src }));
    }
    return loaded.get(name);
  }
  window.oddsbook = {
    index: (pages) => waiting.get("index")(pages),
    details: (anchor, layers) => waiting.get(`#${anchor}`)(layers),
  };

  function remembered(theme) {
    try {
      if (theme) localStorage.setItem("oddsbook-theme", theme);
      return localStorage.getItem("oddsbook-theme");
    } catch {
      return theme;
    }
  }
  if (remembered()) page.dataset.theme = remembered();

  function switchTheme() {
    const dark = page.dataset.theme ? page.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    page.dataset.theme = remembered(dark ? "light" : "dark");
  }

  function find(pages, query) {
    const words = plain(query).split(/\s+/).filter(Boolean);
    const hits = [];
    for (const [title, url, passages] of pages) {
      const found = [];
      for (const [heading, anchor, text] of passages) {
        const fields = [[title, heading ? 4 : 9], [heading, 6], [text, 1]].map(([field, weight]) => [plain(field), weight]);
        const scores = words.map((word) => fields.reduce((sum, [field, weight]) => sum + (field.includes(word) ? weight : 0), 0));
        if (scores.includes(0)) continue;
        const start = Math.max(0, fields[2][0].indexOf(words[0]) - 30);
        found.push({
          score: scores.reduce((sum, score) => sum + score),
          href: root + url + (anchor ? `#${encodeURIComponent(anchor)}` : ""),
          title: heading && heading !== title ? `${title} › ${heading}` : title,
          excerpt: (start ? "…" : "") + text.slice(start, start + 110) + (text.length > start + 110 ? "…" : ""),
        });
      }
      hits.push(...found.sort((a, b) => b.score - a.score).slice(0, 2));
    }
    return hits.sort((a, b) => b.score - a.score).slice(0, 15);
  }

  function setUpSearch(box) {
    const [input, results] = box.children;
    input.addEventListener("input", async () => {
      const pages = await load("index", indexUrl);
      const links = (input.value.trim() ? find(pages, input.value) : []).map((hit) =>
        element("a", { href: hit.href }, element("b", {}, hit.title), element("span", {}, hit.excerpt)));
      results.replaceChildren(...(links.length ? links : [element("p", {}, box.dataset.none)]));
      results.hidden = !input.value.trim();
    });
    box.addEventListener("keydown", (event) => {
      const stops = [input, ...results.querySelectorAll("a")];
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step) {
        event.preventDefault();
        stops[stops.indexOf(event.target) + step]?.focus();
      }
      if (event.key === "Enter" && event.target === input) stops[1]?.click();
      if (event.key === "Escape") results.hidden = true;
    });
    document.addEventListener("click", (event) => {
      if (event.target !== input) results.hidden = true;
    });
  }

  const headerOf = (table) => table.tHead.rows[table.tHead.rows.length - 1];
  const column = (table, at) => [headerOf(table), ...table.tBodies[0].rows].map((row) => row.cells[at]);

  // Name, era and class for one axis. `show` is told whether each heading passes.
  function filter(figure, axis, headings, show) {
    const words = figure.dataset;
    const name = element("input", { type: "search", placeholder: words.name, ariaLabel: `${axis}: ${words.name}` });
    const facets = ["era", "class"].map((facet) => {
      const values = new Set(headings.map((heading) => heading.dataset[facet]).filter(Boolean));
      const options = [new Option(`${words[facet]}: ${words.any}`, ""), ...[...values].map((value) => new Option(value))];
      return element("select", { name: facet, ariaLabel: `${axis}: ${words[facet]}` }, ...options);
    });
    const fields = element("fieldset", {}, element("legend", {}, axis), name, ...facets);
    fields.addEventListener("input", () => {
      const names = plain(name.value).split(",").map((part) => part.trim()).filter(Boolean);
      for (const heading of headings) {
        const named = !names.length || names.some((part) => plain(heading.textContent).includes(part));
        show(heading, named && facets.every((facet) => !facet.value || heading.dataset[facet.name] === facet.value));
      }
      figure.toggleAttribute("data-filtered", Boolean(figure.querySelector("table [hidden]")));
    });
    return fields;
  }

  function addFilters(figure, table) {
    const [corner, ...columns] = headerOf(table).cells;
    const rows = [...table.tBodies[0].rows].map((row) => row.cells[0]);
    const axis = table.querySelector(".axis th");
    const worthIt = (headings) => headings.length >= 16 && headings.some((heading) => heading.dataset.era);
    const filters = element("div", { className: "filters" });
    if (worthIt(rows)) {
      filters.append(filter(figure, corner.textContent, rows, (heading, shown) => (heading.parentElement.hidden = !shown)));
    }
    if (worthIt(columns)) {
      filters.append(filter(figure, axis.textContent, columns, (heading, shown) => {
        if (heading.hidden === shown) column(table, heading.cellIndex).forEach((cell) => (cell.hidden = !shown));
        axis.colSpan = Math.max(1, columns.filter((other) => !other.hidden).length);
      }));
    }
    if (filters.children.length) figure.prepend(filters);
  }

  function closeDetails() {
    document.querySelector(".details")?.remove();
    document.querySelector(".picked")?.classList.remove("picked");
  }

  async function showDetails(figure, table, cell) {
    const layers = await load(`#${figure.id}`, figure.dataset.details);
    closeDetails();
    const row = cell.parentElement;
    const lines = layers.map((layer) => [layer.label, layer.rows[row.sectionRowIndex].split(" ")[cell.cellIndex - 1]]);
    const names = `${row.cells[0].textContent} → ${headerOf(table).cells[cell.cellIndex].textContent}`;
    const pairs = [[table.caption.textContent, cell.textContent || "–"], ...lines].filter(([, value]) => value);
    cell.classList.add("picked");
    document.body.append(element("aside", { className: "details", role: "status" },
      element("button", { type: "button", ariaLabel: figure.dataset.close, onclick: closeDetails }, "×"),
      element("b", {}, names),
      element("dl", {}, ...pairs.flatMap(([label, value]) => [element("dt", {}, label), element("dd", {}, value)]))));
  }

  function neighbour(cell, key) {
    const way = ["ArrowRight", "ArrowDown"].includes(key) ? "nextElementSibling" : "previousElementSibling";
    const across = ["ArrowLeft", "ArrowRight"].includes(key);
    let next = (across ? cell : cell.parentElement)[way];
    while (next?.hidden) next = next[way];
    return across ? next : next?.cells[cell.cellIndex];
  }

  function setUpTable(figure) {
    const table = figure.querySelector("table");
    const cellOf = (event) => event.target.closest("tbody td");
    let lit = [];
    const light = (cell) => {
      lit.forEach((other) => other.classList.remove("lit"));
      lit = cell ? column(table, cell.cellIndex) : [];
      lit.forEach((other) => other.classList.add("lit"));
    };
    const pick = (cell) => cell && figure.dataset.details && showDetails(figure, table, cell);
    table.addEventListener("pointerover", (event) => light(cellOf(event)));
    table.addEventListener("focusin", (event) => light(cellOf(event)));
    for (const name of ["pointerleave", "focusout"]) table.addEventListener(name, () => light(null));
    table.addEventListener("click", (event) => pick(cellOf(event)));
    table.parentElement.addEventListener("keydown", (event) => {
      const cell = cellOf(event);
      if (event.key === "Enter") pick(cell);
      if (!event.key.startsWith("Arrow")) return;
      const next = cell ? neighbour(cell, event.key) : table.querySelector("tbody tr:not([hidden]) td:not([hidden])");
      event.preventDefault();
      if (next?.tagName === "TD") Object.assign(next, { tabIndex: -1 }).focus();
    });
    addFilters(figure, table);
  }

  // A browser repeats a table's header on each page, but clips what is too wide. So that is cut into strips.
  function splitForPrint(figure) {
    const [PAPER_WIDTH, PRINT_TYPE] = [660, 8 * (4 / 3)];
    const table = figure.querySelector("table");
    const [corner, ...columns] = [...headerOf(table).cells].filter((cell) => !cell.hidden);
    const scale = PRINT_TYPE / parseFloat(getComputedStyle(table).fontSize);
    if (columns.length < 5 || table.offsetWidth * scale * 1.25 < PAPER_WIDTH) return;
    const strips = [];
    let room = 0;
    for (const heading of columns) {
      const width = heading.offsetWidth * scale * 1.06;
      if (width > room) {
        strips.push(new Set([0]));
        room = PAPER_WIDTH - Math.min(corner.offsetWidth * scale * 1.2, PAPER_WIDTH / 2);
      }
      strips.at(-1).add(heading.cellIndex);
      room -= width;
    }
    const copies = strips.map((strip) => {
      const copy = table.cloneNode(true);
      for (const row of [headerOf(copy), ...copy.tBodies[0].rows]) {
        row.replaceChildren(...[...row.cells].filter((_, at) => strip.has(at)));
      }
      copy.querySelector(".axis th")?.setAttribute("colspan", strip.size - 1);
      return copy;
    });
    table.parentElement.classList.add("is-split");
    table.parentElement.after(element("div", { className: "for-print" }, ...copies));
  }

  function unsplit() {
    document.querySelectorAll(".for-print").forEach((copies) => copies.remove());
    document.querySelectorAll(".is-split").forEach((original) => original.classList.remove("is-split"));
  }

  addEventListener("afterprint", unsplit);
  addEventListener("beforeprint", () => {
    unsplit();
    document.querySelectorAll(".odds").forEach(splitForPrint);
  });
  addEventListener("keydown", (event) => event.key === "Escape" && closeDetails());
  addEventListener("DOMContentLoaded", () => {
    document.querySelector(".theme")?.addEventListener("click", switchTheme);
    document.querySelector(".print")?.addEventListener("click", () => print());
    document.querySelectorAll(".search").forEach(setUpSearch);
    document.querySelectorAll(".odds").forEach(setUpTable);
  });
})();
