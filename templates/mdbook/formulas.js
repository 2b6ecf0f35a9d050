// mdBook knows no formulas. The pages hold each as code, which Markdown leaves alone,
// and this swaps that for the MathML that the build made of it.
/* exported setFormulas */

/**
 * @param {Record<string, string>} inline MathML by LaTeX, for code between two `$`
 * @param {Record<string, string>} fenced The same for `math` fences
 */
function setFormulas(inline, fenced) {
  // Chromium does not draw the strokes of \cancel and \sout by itself.
  const style = document.createElement("style");
  style.textContent = `
    menclose { position: relative; }
    menclose > [class^="menclose-"] { position: absolute; inset: 0; width: 100%; height: 100%; print-color-adjust: exact;
      background: linear-gradient(var(--strike), transparent calc(50% - 0.06em), currentcolor 50%, transparent calc(50% + 0.06em)); }
    .menclose-updiagonalstrike { --strike: to top left; }
    .menclose-downdiagonalstrike { --strike: to top right; }
    .menclose-horizontalstrike { --strike: to top; }`;
  document.head.append(style);

  for (const code of document.querySelectorAll("main code")) {
    const latex = code.textContent.trim().split(/\s+/).join(" ");
    const { previousSibling: before, nextSibling: after } = code;
    const isBetweenDollars = before instanceof Text && before.data.endsWith("$") && after instanceof Text && after.data.startsWith("$");
    if (code.classList.contains("language-math") && Object.hasOwn(fenced, latex)) {
      /** @type {Element} */ (code.closest("pre")).outerHTML = `<p style="overflow: auto hidden">${fenced[latex]}</p>`;
    } else if (isBetweenDollars && Object.hasOwn(inline, latex)) {
      before.data = before.data.slice(0, -1);
      after.data = after.data.slice(1);
      code.replaceWith(document.createRange().createContextualFragment(inline[latex]));
    }
  }
}
