/** The settings dialog. Each change takes effect at once, and none touches the game in progress. */

import { h, set } from "../../shared/dom.js";
import { fillDialog, openDialog } from "../dialog.js";
import { onLanguage, placeWords, t } from "../language.js";
import { changeSettings, onSettings, settings } from "../storage/settings.js";
import { select, titled, toggle } from "../ui.js";
import { SECTIONS } from "./table.js";

/** @type {typeof import("../../lang/en/settings.js").settings & Record<string, any>} */
const words = placeWords("settings");

/** @type {import("../places.js").Place["open"]} */
export function open() {
  /** What the controls show, which is drawn again only if another tab changes it. */
  let shown = settings;

  /** @param {import("./table.js").Row} row */
  const control = ({ name, values, show }) => {
    const [id, { label, detail, values: names }] = [`setting-${name}`, words[name]];
    /** @param {unknown} value */
    const change = (value) => {
      shown = { ...shown, [name]: value };
      changeSettings({ [name]: value });
    };
    if (!values) return toggle(label, Boolean(settings[name]), change, { id, detail });
    /** @param {any} value */
    const nameOf = (value) => names?.[value] ?? (value ? show?.(value) : words.automatic);
    const list = select(
      values.map((value) => [value, nameOf(value)]),
      settings[name],
      change,
    );
    set(list, { id, "aria-label": label, "aria-description": detail });
    return h("label", { class: "field" }, titled(label, detail), list);
  };

  const content = () => [
    ...Object.entries(SECTIONS).map(([section, all]) => {
      const rows = all.filter(({ when }) => when?.() ?? true);
      const title = h(
        "h3",
        { class: "eyebrow" },
        words.sections[/** @type {keyof typeof SECTIONS} */ (section)],
      );
      return rows.length
        ? h("section", { class: "stack tight" }, title, h("div", { class: "list" }, ...rows.map(control)))
        : "";
    }),
    h("p", { class: "muted" }, t.private),
  ];

  const dialog = openDialog(t.settings, content());
  const draw = () => {
    shown = settings;
    fillDialog(dialog, t.settings, content());
  };
  const isStale = () =>
    Object.values(SECTIONS)
      .flat()
      .some(({ name }) => settings[name] !== shown[name]);
  for (const stop of [onLanguage(draw), onSettings(() => isStale() && draw())])
    dialog.addEventListener("close", stop);
  return dialog;
}
