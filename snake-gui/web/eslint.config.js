import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["page/trouble.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["page/root/*.js"], languageOptions: { globals: globals.serviceworker } },
  // Some of their functions run in the page.
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
