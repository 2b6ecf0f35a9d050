// mdBook knows no formulas, so this swaps each `$…$` for the MathML that the build made of it.
// Markdown has eaten some of the LaTeX's signs by then, so formulas are matched by what it leaves alone.
/* exported setFormulas */
function setFormulas(formulas) {
  const gist = (latex) => latex.replace(/[^\p{L}\p{N}+=<>^/()]/gu, "");
  const key = (latex, block) => `${block}:${gist(latex)}`;
  const known = new Map(Object.entries(formulas).map(([latex, mathml]) => [key(latex, mathml.includes('display="block"')), mathml]));
  const main = document.querySelector("main");
  const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  const marks = [];
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.parentElement.closest("code")) continue;
    for (const match of node.data.matchAll(/\$\$?/g)) marks.push({ node, at: match.index, length: match[0].length });
  }
  // From the end, so that the earlier positions stay true.
  for (let end = marks.length - 1; end > 0; end--) {
    const [open, close] = [marks[end - 1], marks[end]];
    const range = new Range();
    range.setStart(open.node, open.at);
    range.setEnd(close.node, close.at + close.length);
    const mathml = known.get(key(range.toString(), open.length === 2));
    if (!mathml) continue;
    range.deleteContents();
    range.insertNode(range.createContextualFragment(mathml));
    end--;
  }
}
