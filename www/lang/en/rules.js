/** The words of the choice of rules in English. The rules' short names are among the page's words. */

export const rules = {
  title: "Rules",
  choices: {
    noGuess: "Logic alone clears every board.",
    forgiven: "When no cell is sure to be safe, your guess cannot lose.",
    strict: "The same, but guessing while a cell is sure to be safe always loses.",
    luck: "Random mines, and a clear start.",
    classic: "Random mines. Only the first cell is sure to be safe.",
  },
  level: "Level",
  anyLevel: "Any",
  levels: {
    any: "Choose a level, or take the boards as they come.",
    easy: "One number at a time is always enough.",
    medium: "Some steps need two numbers together.",
    hard: "A few steps need three or more numbers, or the mine count.",
    evil: "Many steps need three or more numbers, or the mine count.",
  },
  autoSingles: {
    label: "Play the obvious moves for me",
    detail: "Whatever one number settles is opened or flagged, so only the thinking is left.",
    oftenTooEasy: "Many small boards will clear themselves at the first click. Choose Medium or harder.",
    tooEasy: "An Easy board will clear itself at the first click. Choose Medium or harder.",
  },
  records: "Each choice has its own records.",
};
