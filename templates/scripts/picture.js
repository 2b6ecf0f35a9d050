// Draws a table or a chart of the page as a PNG, on white whatever the theme.
import { element } from "./dom.js";

/* global LIVERY */

/**
 * @typedef {object} Excerpt
 * @property {string} title
 * @property {{ text: string, shade: number, figure?: string, margin?: string, fraction?: string }[][]} cells with the headings, and with -1 for no shade. A figure's text is also given in its parts.
 * @property {SVGSVGElement | null} chart
 * @property {string} notes
 * @property {string} legend
 */

/** In CSS pixels. */
const LAYOUT = { margin: 16, row: 24, line: 18, padding: 9, narrowest: 420, logo: 32, density: 2, largest: 4000 };
const FONTS = { title: '600 18px "Source Sans 3", sans-serif', heading: '600 15px "Source Sans 3", sans-serif', figure: '15px "Source Sans 3", sans-serif', note: '13px "Source Sans 3", sans-serif' };

/** The light colours of the scale, as the stylesheet has them. */
function shadeColours() {
  const probe = document.body.appendChild(element("span"));
  probe.style.colorScheme = "light";
  const colours = Array.from({ length: 10 }, (_, shade) => getComputedStyle(Object.assign(probe, { className: `s${shade}` })).backgroundColor);
  probe.remove();
  return colours;
}

/** @param {string} address */
async function loadImage(address) {
  const image = element("img", { src: address });
  await image.decode();
  return image;
}

/** Collects what is to be drawn, since a canvas must know its size first. */
class Sketch {
  pen = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d"));
  /** @type {(() => void)[]} */
  steps = [];
  top = 0;

  widthOf(/** @type {string} */ text, /** @type {string} */ font) {
    return Object.assign(this.pen, { font }).measureText(text).width;
  }

  /** @param {string} text @param {number} x @param {number} y @param {string} font */
  write(text, x, y, font, colour = "#1c1a17") {
    this.steps.push(() => Object.assign(this.pen, { font, fillStyle: colour, textBaseline: "middle" }).fillText(text, x, y));
  }

  /** @param {string} colour @param {[number, number, number, number]} box */
  fill(colour, ...box) {
    this.steps.push(() => Object.assign(this.pen, { fillStyle: colour }).fillRect(...box));
  }

  /** @param {HTMLImageElement} image @param {number} x @param {number} width @param {number} height */
  image(image, x, width, height) {
    const top = this.top;
    this.steps.push(() => this.pen.drawImage(image, x, top, width, height));
    this.top += height;
  }

  /** @param {string} text @param {number} width @param {string} font @param {string} colour */
  paragraph(text, width, font, colour) {
    const lines = [""];
    for (const word of text.split(" ")) {
      const last = lines.length - 1;
      if (lines[last] && this.widthOf(lines[last] + word, font) > width) lines.push(`${word} `);
      else lines[last] += `${word} `;
    }
    lines.forEach((line, at) => this.write(line, 0, this.top + (at + 0.5) * LAYOUT.line, font, colour));
    this.top += lines.length * LAYOUT.line + 6;
  }

  /** @param {Excerpt["cells"]} cells @param {number[]} widths @param {string[]} colours */
  table(cells, widths, colours) {
    const [start, width] = [this.top, widths.reduce((sum, own) => sum + own)];
    for (const [at, row] of cells.entries()) {
      let left = 0;
      for (const [column, { text, shade }] of row.entries()) {
        const font = at ? FONTS.figure : FONTS.heading;
        if (shade >= 0) this.fill(colours[shade], left, this.top, widths[column] + 0.5, LAYOUT.row);
        const indent = column ? widths[column] - LAYOUT.padding - this.widthOf(text, font) : 0;
        this.write(text, left + indent, this.top + LAYOUT.row / 2, font);
        left += widths[column];
      }
      this.top += LAYOUT.row;
    }
    for (const [y, weight] of [[start, 1.5], [start + LAYOUT.row - 0.5, 0.5], [this.top, 1.5]]) this.fill("#1c1a17", 0, y, width, weight);
    this.top += 8;
  }

  /** @param {string} lead @param {string[]} colours */
  legend(lead, colours) {
    const [left, swatch] = [this.widthOf(lead, FONTS.note) + 6, 26];
    this.write(lead, 0, this.top + LAYOUT.line / 2, FONTS.note, "#504b44");
    for (const [shade, colour] of colours.entries()) {
      this.fill(colour, left + shade * swatch, this.top, swatch, LAYOUT.line);
      this.write(String(shade * 10), left + shade * swatch + 3, this.top + LAYOUT.line / 2, FONTS.note);
    }
    this.top += LAYOUT.line + 4;
  }

  /** @param {number} width @returns {Promise<Blob>} */
  finish(width) {
    const size = [width, this.top].map((side) => side + 2 * LAYOUT.margin);
    if (Math.max(...size) > LAYOUT.largest) throw new RangeError("too large");
    [this.pen.canvas.width, this.pen.canvas.height] = size.map((side) => side * LAYOUT.density);
    this.pen.scale(LAYOUT.density, LAYOUT.density);
    Object.assign(this.pen, { fillStyle: "#fff" }).fillRect(0, 0, size[0], size[1]);
    this.pen.translate(LAYOUT.margin, LAYOUT.margin);
    this.steps.forEach((step) => step());
    return new Promise((resolve, reject) => this.pen.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new RangeError("too large")))));
  }
}

/** @param {Excerpt} excerpt */
export async function pictureOf({ title, cells, chart, notes, legend }) {
  const [sketch, colours] = [new Sketch(), shadeColours()];
  const widest = (/** @type {number} */ column) => cells.reduce((most, row) => Math.max(most, sketch.widthOf(row[column].text, FONTS.heading)), 0);
  const needs = (cells[0] ?? []).map((_, column) => Math.ceil(widest(column)) + 2 * LAYOUT.padding);
  const needed = needs.reduce((sum, own) => sum + own, 0);
  const width = chart ? chart.viewBox.baseVal.width : Math.max(needed, LAYOUT.narrowest);

  sketch.paragraph(title, width, FONTS.title, LIVERY.accent ?? "#14606e");
  if (chart) {
    const image = await loadImage(`data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(chart))}`);
    sketch.image(image, 0, width, chart.viewBox.baseVal.height);
  } else {
    sketch.table(cells, needs.map((need) => need + (width - needed) / needs.length), colours);
  }
  sketch.paragraph(notes, width, FONTS.note, "#504b44");
  if (legend) sketch.legend(legend, colours);
  if (LIVERY.logo) {
    const logo = await loadImage(LIVERY.logo);
    const logoWidth = (LAYOUT.logo * logo.width) / logo.height;
    sketch.image(logo, width - logoWidth, logoWidth, LAYOUT.logo);
  }
  return sketch.finish(width);
}
