/** Writes dist/custom-elements.json, from which editors and Storybook learn the two tags. */

import { readFile, writeFile } from "node:fs/promises";
import { MinewiseBoard } from "../www/board/element.js";
import { MinewiseGame } from "../www/game/element.js";
import themes from "../www/shared/styles/themes.js";

/** A member of a class or an interface as Prettier writes it: its comment, `readonly`, its name and the rest. */
const MEMBER =
  /^ {2}(?:\/\*\*((?:(?!\*\/)[^])*)\*\/\n {2})?(readonly )?"?([\w-]+)"?([:(][^]*?);$(?!\n {4}|\n {2}\})/gm;

const CSS_PROPERTIES = [
  ...new Set(themes.match(/--minewise-[\w-]+/g)),
  ...["font", "cell-min", "cell-max"].map((name) => `--minewise-${name}`),
];

/** @param {string} text */
const oneLine = (text) => text.replace(/\s*\n\s*(\* )?/g, " ").trim();

/**
 * @param {string} types
 * @param {RegExp} heading The line that opens the class or the interface.
 */
function membersOf(types, heading) {
  const [body] = types.slice(types.search(heading)).split("\n}");
  return Array.from(body.matchAll(MEMBER), ([, comment, readonly, name, rest]) => ({
    name,
    description: comment && oneLine(comment),
    kind: rest.startsWith(":") ? "field" : "method",
    readonly: readonly ? true : undefined,
    type: rest.startsWith(":") ? { text: oneLine(rest.slice(1)) } : undefined,
  }));
}

/**
 * @param {string} entry
 * @param {string} tagName
 * @param {typeof MinewiseGame | typeof MinewiseBoard} element
 */
async function moduleOf(entry, tagName, { name, observedAttributes }) {
  const [path, types] = [`dist/${entry}.js`, await readFile(`dist/${entry}.d.ts`, "utf8")];
  const members = membersOf(types, /^export class/m);
  const attributes = members
    .map(({ name, description, type }) => ({
      name: name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
      fieldName: name,
      description,
      type,
    }))
    .filter(({ name }) => observedAttributes.includes(name));
  const events = membersOf(types, /^export interface \w+EventMap/m).map(({ name, description, type }) => ({
    name,
    description,
    type,
  }));
  const declaration = { name, module: path };
  return {
    kind: "javascript-module",
    path,
    declarations: [
      {
        kind: "class",
        customElement: true,
        name,
        tagName,
        superclass: { name: "HTMLElement", package: "global:" },
        members,
        attributes,
        events,
        cssProperties: CSS_PROPERTIES.map((name) => ({ name })),
      },
    ],
    exports: [
      { kind: "js", name, declaration },
      { kind: "custom-element-definition", name: tagName, declaration },
    ],
  };
}

export async function writeManifest() {
  const modules = [
    await moduleOf("element", "minewise-game", MinewiseGame),
    await moduleOf("board", "minewise-board", MinewiseBoard),
  ];
  await writeFile("dist/custom-elements.json", JSON.stringify({ schemaVersion: "1.0.0", modules }, null, 2));
}
