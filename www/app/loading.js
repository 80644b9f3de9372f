/** Fetching a part of the page on demand: its code, its words, its stylesheet and the engine. */

import init from "../engine.js";
import { h } from "../shared/dom.js";
import { fetchPlaceWords } from "./language.js";
import { refusal } from "./refusal.js";

/** Each stylesheet that is wanted, and its fetch unless that has failed. @type {Map<string, Promise<unknown> | undefined>} */
const sheets = new Map();

/**
 * Asks for a stylesheet, at the top of a module. It is in force once `load` gives that module.
 * @param {URL} url
 */
export const useStyles = ({ href }) => void sheets.set(href, sheets.get(href) ?? fetchSheet(href));

/**
 * A module that is being imported, once all that it needs is there too.
 * @template Module
 * @param {Promise<Module>} importing
 */
export async function load(importing) {
  try {
    const [module] = await Promise.all([importing, init()]);
    for (const href of sheets.keys()) useStyles(new URL(href));
    await Promise.all([fetchPlaceWords(), ...sheets.values()]);
    return module;
  } catch (error) {
    console.warn(error);
    throw refusal("not-fetched");
  }
}

/** @param {string} href */
function fetchSheet(href) {
  const link = h("link", { rel: "stylesheet", href });
  const fetching = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  fetching.catch(() => {
    link.remove();
    sheets.set(href, undefined);
  });
  document.head.append(link);
  return fetching;
}
