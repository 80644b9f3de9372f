/** The words of the page's How to play in English. */

export const guide = {
  rules: "Open every cell that hides no mine. A number counts the mines in the eight cells around it.",
  controls: "Controls",
  touch: [
    ["Tap a cell", "Opens it"],
    ["Hold a cell", "Flags it as a mine. In flag mode, a tap flags and a hold opens"],
    ["Tap a number", "Opens the cells around it, once it has all its flags. This is a chord"],
    ["Drag or pinch", "Moves or zooms the board"],
  ],
  mouse: [
    ["Click a cell", "Opens it"],
    ["Right-click a cell", "Flags it as a mine"],
    ["Click a number", "Opens the cells around it, once it has all its flags. This is a chord"],
    ["Ctrl and the wheel", "Zooms the board"],
  ],
  figures: "After a game",
  keys: "All keys and controls",
};
