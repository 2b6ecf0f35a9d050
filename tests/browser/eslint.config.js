import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "site"] },
  js.configs.recommended,
  { files: ["templates/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["templates/scripts/*.js"], languageOptions: { sourceType: "module" } },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
