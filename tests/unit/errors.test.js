import { expect, test } from "@playwright/test";
import { readFileSync, readdirSync } from "node:fs";
import { LANGUAGES } from "../../www/lang/index.js";

const read = (path) => readFileSync(path, "utf8");

/** Each variant of a Rust error enum, as serde names it, with the names of its fields. */
function variants(path, name) {
  const [body] = new RegExp(`pub enum ${name} \\{[^]*?\\n\\}`).exec(read(path));
  const variant = /(?:serde\((?:rename = "(.*)"|(untagged))\)\]\s+|^ {4})([A-Z]\w+)(?: \{([^}]*)\})?/gm;
  return [...body.matchAll(variant)]
    .filter(([, , untagged]) => !untagged)
    .map(([, renamed, , variant, fields = ""]) => [
      renamed ?? variant.replace(/\B[A-Z]/g, "-$&").toLowerCase(),
      fields.match(/\w+(?=:)/g) ?? [],
    ]);
}

const ENGINE = [...variants("src/error.rs", "Error"), ...variants("src/formats/error.rs", "FormatError")];
const PAGE = readdirSync("www/app", { recursive: true })
  .filter((path) => path.endsWith(".js"))
  .flatMap((path) => [...read(`www/app/${path}`).matchAll(/refusal\(([^,)]*)/g)])
  .flatMap(([, first]) => first.match(/(?<=")[a-z-]+(?=")/g) ?? []);

const ENGINE_WORDS = { name: "cols", call: "saveBoard", status: "ready", part: "checksum", value: '"x"' };
const SPECIAL = {
  inconsistent: { numbers: [{ row: 8, col: 8, number: 8 }], mines: 10 },
  "wrong-kind": { found: "pdf" },
  "not-a-replay": { found: "pdf" },
  "damaged-line": { line: 7 },
  "export-cut-short": { missing: 7 },
  replay: { format: "avf", cause: "cut-short", line: undefined },
  "evf-cannot-hold": { what: "size" },
  "bad-result": { index: 0, field: "bbbv" },
};

for (const tag of Object.keys(LANGUAGES)) {
  test(`${tag} words every kind of error, with no word of the engine's`, async () => {
    const { errors } = await import(`../../www/lang/${tag}/errors.js`);
    expect(ENGINE.map(([kind]) => kind)).toEqual(
      expect.arrayContaining(["range", "inconsistent", "mbf-mine"]),
    );
    expect(PAGE).toEqual(expect.arrayContaining(["storage-full", "not-fetched"]));
    for (const [kind, fields = []] of [...ENGINE, ...PAGE.map((kind) => [kind])]) {
      expect(errors[kind], kind).toBeDefined();
      const facts = Object.fromEntries(fields.map((field) => [field, ENGINE_WORDS[field] ?? 7]));
      const sentence = errors[kind]({ max: 7, ...facts, ...SPECIAL[kind] });
      expect(sentence, kind).toMatch(tag === "en" ? /^[A-Z].*\.$/ : /\p{Script=Han}.*。$/u);
      expect(sentence, kind).not.toMatch(/cols|saveBoard|ready|checksum|bbbv|undefined|NaN|JSON/);
    }
  });

  test(`${tag} words each fault of a replay, and each thing that EVF cannot hold`, async () => {
    const { errors } = await import(`../../www/lang/${tag}/errors.js`);
    const causes = read("src/formats/recording/fault.rs").match(/(?<==> \(\s*")[a-z-]+/g);
    const limits = read("src/replay/evf.rs").match(/(?<=cannot_hold\(\s*")[a-z-]+/g);
    const sentences = [
      ...causes.map((cause) =>
        errors.replay({ format: "rmv", cause, line: cause === "line" ? 3 : undefined }),
      ),
      ...limits.map((what) => errors["evf-cannot-hold"]({ what })),
    ];
    expect(new Set(sentences).size).toBe(15);
    for (const sentence of sentences) expect(sentence).toMatch(/^(?!.*undefined).*(RMV|EVF)/);
  });

  test(`${tag} counts from one`, async () => {
    const { errors } = await import(`../../www/lang/${tag}/errors.js`);
    expect(errors.inconsistent(SPECIAL.inconsistent).match(/\d+/g).sort()).toEqual(["10", "8", "9", "9"]);
    expect(errors["mbf-mine"]({ row: 0, col: 4 }).match(/\d+/g)).toEqual(["1", "5"]);
    expect(errors["bad-result"]({ index: 0, field: "ms" }).match(/\d+/g)).toEqual(["1"]);
  });
}
