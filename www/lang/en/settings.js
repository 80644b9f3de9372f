/** The words of Settings in English. Each setting has a label, and may have a detail and names for its values. */

export const settings = {
  sections: { look: "Look", playing: "Playing", feel: "Sound and touch", fast: "Fast play" },
  automatic: "Automatic",

  lang: { label: "Language" },
  theme: {
    label: "Theme",
    values: { auto: "As the system", light: "Light", dark: "Dark", classic: "Classic" },
  },
  cellSize: { label: "Cell size" },

  asksBeforeHelp: {
    label: "Ask before giving help",
    detail: "Once a game, since help ends its chance of a record.",
  },
  questionMarks: { label: "Question marks", detail: "Flagging a flag turns it into a question mark." },
  dimSatisfied: { label: "Dim finished numbers", detail: "A number fades once it has all its flags." },

  sound: { label: "Sounds" },
  vibration: { label: "Vibration" },
  holdDelay: { label: "Long press" },

  hoverKeys: {
    label: "Keys act under the mouse",
    detail: "Space opens the cell that it points at, and F flags it.",
  },
  noClickChord: {
    label: "No chord on a plain click",
    detail: "Both buttons, the middle one or a long press still chord.",
  },
  tenths: { label: "Tenths on the clock" },
};
