import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/pkg/", "dist/", "**/target/", "test-results/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { ignores: ["www/**"], languageOptions: { globals: globals.node } },
];
