// Run from the top of the repository, by `make lint-web`.

import js from "@eslint/js";
import globals from "globals";

const PARSES_MARKUP =
  "/^(innerHTML|outerHTML|insertAdjacentHTML|setHTMLUnsafe|createContextualFragment|srcdoc|write)$/";

export default [
  js.configs.recommended,
  {
    rules: {
      "eqeqeq": "error",
      "max-len": ["error", 120],
      "max-lines-per-function": ["error", 60],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "quotes": ["error", "double", { avoidEscape: true }],
      "semi": "error",
    },
  },
  {
    files: ["grader/web/**"],
    languageOptions: { globals: { ...globals.browser, CodeMirror: "readonly" } },
    rules: {
      "no-console": "error",
      "no-restricted-syntax": ["error", {
        selector: `MemberExpression[property.name=${PARSES_MARKUP}]`,
        message: "Build elements with base/dom.js, so that users' text stays text.",
      }],
    },
  },
  // The tests hand functions to the browser.
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
