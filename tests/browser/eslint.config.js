import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

// These are the browsers that docs/limits.md names.
const OLDEST_BROWSERS = ["safari 15.4", "ios_saf 15.4", "firefox 113", "chrome 99"];

const forOldBrowsers = {
  files: ["templates/**/*.{js,mjs}"],
  plugins: { compat, "es-x": es },
  // A calculator says what it needs where `DecompressionStream` is missing, and without `ClipboardItem` a copy is saved.
  settings: { browsers: OLDEST_BROWSERS, lintAllEsApis: true, polyfills: ["DecompressionStream", "ClipboardItem"], "es-x": { aggressive: true } },
  rules: {
    ...es.configs["flat/restrict-to-es2022"].rules,
    "compat/compat": "error",
    // Safari has had these parts of ES2022 only since 16.4, and either stops a whole script.
    "es-x/no-regexp-lookbehind-assertions": "error",
    "es-x/no-class-static-block": "error",
  },
};

export default [
  { ignores: ["target", "site"] },
  js.configs.recommended,
  { files: ["templates/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["templates/scripts/*.js"], languageOptions: { sourceType: "module" } },
  { files: ["templates/**/*.mjs"], languageOptions: { globals: { ...globals["shared-node-browser"], WORDS: "readonly", ENGINE: "readonly" } } },
  forOldBrowsers,
  { rules: { "no-restricted-properties": ["error", { property: "labels", message: "WebKit can crash when it frees this list." }] } },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
