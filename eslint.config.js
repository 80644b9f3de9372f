import js from "@eslint/js";
import globals from "globals";

/** The floors of www/, each with all that it may import from outside its own folder. */
const FLOORS = {
  lang: [],
  shared: ["lang/"],
  board: ["shared/", "lang/"],
  game: ["board/index.js", "shared/", "lang/"],
  app: ["game/index.js", "board/index.js", "engine.js", "shared/", "lang/"],
};
/** What the game may load, but not wait for before it is drawn. */
const ON_DEMAND = { game: ["engine.js"] };
const PARTS = [...Object.keys(FLOORS).map((floor) => `${floor}/`), "engine.js", "pkg/"];

/** Matches an import from another floor, or past a floor's entry point. */
const outside = (floor, allowed) =>
  `^(\\.\\./)+(?!${[`${floor}/`, ...allowed].join("|")})(${PARTS.join("|")})`.replaceAll("/", "\\u002F");

const floors = Object.entries(FLOORS).map(([floor, allowed]) => {
  const message = `www/${floor}/ may import only ${allowed.join(", ") || "its own files"}.`;
  const onDemand = outside(floor, [...allowed, ...(ON_DEMAND[floor] ?? [])]);
  return {
    files: [`www/${floor}/**`],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex: outside(floor, allowed), message }] }],
      "no-restricted-syntax": [
        "error",
        { selector: `ImportExpression[source.value=/${onDemand}/]`, message },
      ],
    },
  };
});

export default [
  { ignores: ["**/pkg/", "dist/", "**/target/", "test-results/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { ignores: ["www/**"], languageOptions: { globals: globals.node } },
  ...floors,
];
