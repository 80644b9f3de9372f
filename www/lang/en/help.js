/** How to play, in English. */

export const howToPlay = {
  rules:
    "Open every cell that hides no mine. A number tells how many of the eight cells around it are mines. " +
    "Once a number has that many flags around it, a chord opens the rest.",
  controls: [
    ["Click or tap", "Open a cell, or chord a number"],
    ["Right-click, Ctrl+click or hold", "Set or clear a flag"],
    ["Middle or both buttons", "Chord"],
    ["Drag, pinch, + − 0", "Pan and zoom"],
    ["Arrows, Home, End, Page Up, Page Down", "Move about"],
    ["Enter or Space", "Open or chord"],
    ["F", "Flag"],
    ["M", "Flag mode: a tap flags, a hold opens"],
    ["H, B, Esc", "Hint, a step at a time; back a step; close it"],
    ["O", "Show each cell's chance of a mine"],
    ["U", "Undo"],
    ["P", "Pause"],
    ["N", "New game"],
    ["?", "This list"],
  ],
};
