/** Draws the seven-segment font of the Classic theme's counters: `node scripts/segment-font.js`. */

import { writeFileSync } from "node:fs";
import opentype from "opentype.js";

/** @typedef {[x: number, y: number]} Point In thousandths of the type's size. */

const [LEFT, RIGHT, BOTTOM, MIDDLE, TOP] = [110, 450, 0, 370, 740];
/** Half a segment's thickness. An unlit one is a hairline, which is drawn faint. */
const [LIT, UNLIT] = [62, 5];
const GAP = 14;

/** Each segment's two ends, under its usual letter. @type {Record<string, [Point, Point]>} */
// prettier-ignore
const SEGMENTS = {
  a: [[LEFT, TOP], [RIGHT, TOP]],
  b: [[RIGHT, MIDDLE], [RIGHT, TOP]],
  c: [[RIGHT, BOTTOM], [RIGHT, MIDDLE]],
  d: [[LEFT, BOTTOM], [RIGHT, BOTTOM]],
  e: [[LEFT, BOTTOM], [LEFT, MIDDLE]],
  f: [[LEFT, MIDDLE], [LEFT, TOP]],
  g: [[LEFT, MIDDLE], [RIGHT, MIDDLE]],
};
const DIGITS = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];

/**
 * A bar with pointed ends.
 * @param {[Point, Point]} ends
 * @param {number} half
 * @returns {Point[]}
 */
function bar([[x, y], [toX, toY]], half) {
  const [right, up, length] = [Math.sign(toX - x), Math.sign(toY - y), toX - x + toY - y];
  /** @type {(along: number, aside: number) => Point} */
  const at = (along, aside) => [x + along * right - aside * up, y + along * up + aside * right];
  const [from, to] = [GAP + LIT, length - GAP - LIT];
  return [at(from - half, 0), at(from, -half), at(to, -half), at(to + half, 0), at(to, half), at(from, half)];
}

/** @type {(y: number) => Point[]} */
const dot = (y) => [
  [50, y - 55],
  [160, y - 55],
  [160, y + 55],
  [50, y + 55],
];

/**
 * @param {string} character
 * @param {number} advanceWidth
 * @param {Point[][]} shapes
 */
function glyph(character, advanceWidth, shapes) {
  const path = new opentype.Path();
  for (const [first, ...others] of shapes) {
    path.moveTo(...first);
    others.forEach((point) => path.lineTo(...point));
    path.close();
  }
  const unicode = character.charCodeAt(0);
  return new opentype.Glyph({
    name: `uni00${unicode.toString(16).toUpperCase()}`,
    unicode,
    advanceWidth,
    path,
  });
}

/** @type {(character: string, lit: string) => opentype.Glyph} */
const figure = (character, lit) =>
  glyph(
    character,
    LEFT + RIGHT,
    Object.entries(SEGMENTS).map(([letter, ends]) => bar(ends, lit.includes(letter) ? LIT : UNLIT)),
  );

const font = new opentype.Font({
  familyName: "Minewise Segments",
  styleName: "Regular",
  unitsPerEm: 1000,
  ascender: 870,
  descender: -130,
  glyphs: [
    new opentype.Glyph({ name: ".notdef", advanceWidth: 500, path: new opentype.Path() }),
    figure("-", "g"),
    glyph(".", 210, [dot(BOTTOM)]),
    ...DIGITS.map((lit, digit) => figure(String(digit), lit)),
    glyph(":", 210, [dot(210), dot(530)]),
  ],
});
writeFileSync("www/app/classic/segments.otf", new Uint8Array(font.toArrayBuffer()));
