/** Every colour, as `name: [light, dark, classic, forced]`. A site sets one as `--minewise-NAME`. */
const COLOURS = {
  background: ["#ffffff", "#1b2130", "#c6c6c6", "Canvas"],
  text: ["#1c2333", "#eef1f7", "#000000", "CanvasText"],
  accent: ["#2b55c7", "#8fb2ff", "#000080", "Highlight"],
  focus: ["#111827", "#ffd75e", "#000080", "Highlight"],
  button: ["#edf1f9", "#2a3347", "#d6d6d6", "ButtonFace"],
  covered: ["#a3bdea", "#46587e", "#c6c6c6", "Canvas"],
  open: ["#f8f9fc", "#131824", "#c6c6c6", "Canvas"],
  line: ["#dde3ef", "#262e41", "#808080", "GrayText"],
  flag: ["#c8102e", "#ff9a7a", "#c00000", "CanvasText"],
  exploded: ["#c8102e", "#c8102e", "#c00000", "#c00000"],
  calm: ["#b9ecc6", "#1d5c3b", "#b9ecc6", "Canvas"],
  danger: ["#f79c94", "#922b2b", "#f79c94", "Canvas"],
  shade: ["#ffe66d99", "#ffe06638", "#ffe66d99", "transparent"],
  stripes: ["#1640a8", "#9fd0ff", "#0000b0", "CanvasText"],
  dots: ["#9c3d00", "#ffb26b", "#8a3000", "CanvasText"],
  one: ["#1857c4", "#7db4ff", "#0000d0", "CanvasText"],
  two: ["#146c2e", "#6fd68a", "#005500", "CanvasText"],
  three: ["#bf1f2a", "#ff8a85", "#980000", "CanvasText"],
  four: ["#5b2fb0", "#c9adff", "#000068", "CanvasText"],
  five: ["#8a3b12", "#ffb26b", "#6b1c00", "CanvasText"],
  six: ["#086a75", "#5fd6dd", "#005055", "CanvasText"],
  seven: ["#1c2333", "#eef1f7", "#000000", "CanvasText"],
  eight: ["#59616f", "#aab3c2", "#484848", "CanvasText"],
  dim: ["#6a7180", "#7c869b", "#505050", "GrayText"],
};

/** @param {(name: string, values: string[]) => string} value */
const palette = (value) =>
  Object.entries(COLOURS)
    .map(([name, values]) => `--${name}: ${value(name, values)};`)
    .join("");

/** @param {number} column */
const theme = (column) => palette((name, values) => `var(--minewise-${name}, ${values[column]})`);

export default /* CSS */ `
.frame {
  ${theme(0)}
  --radius: var(--minewise-radius, 14px);
  --relief: inset -1px -1px var(--background), inset 0 -3px #00000018;
  color-scheme: light;
}
.frame[data-theme="dark"] { ${theme(1)} color-scheme: dark; }
@media (prefers-color-scheme: dark) {
  .frame[data-theme="auto"] { ${theme(1)} color-scheme: dark; }
}
.frame[data-theme="classic"] {
  ${theme(2)}
  --radius: var(--minewise-radius, 0px);
  --relief: inset -3px -3px #7b7b7b, inset 3px 3px #fff;
}

@media (forced-colors: active) {
  .frame[data-theme] { ${palette((_, values) => values[3])} --relief: inset 0 0 0 1px Canvas, inset 0 0 0 3px CanvasText; }
}
`;
