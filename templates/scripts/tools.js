// The script of the pages that have a calculator or a playground. All odds come from the engine.
import { setUpCalculator } from "./calculator.js";
import { every } from "./dom.js";
import { setUpPlayground } from "./playground.js";

// Each tool names this script, and the first to run sets up all of them.
for (const tool of every(document, ".tool:not([data-state])")) {
  tool.dataset.state = "current";
  // After the site's script, which listens for new findings.
  addEventListener("DOMContentLoaded", () => (tool.matches(".playground") ? setUpPlayground : setUpCalculator)(tool));
}
