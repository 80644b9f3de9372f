/** The patterns by the names that Learn, the review and the trends all use, simplest first. */
export const patterns = {
  single: "One number",
  "1-1": "1-1",
  "1-2": "1-2",
  "1-2-1": "1-2-1",
  "1-2-2-1": "1-2-2-1",
  reduction: "Reductions",
  hole: "Holes",
  pair: "Other pairs",
  corner: "Corners",
  chain: "Longer chains",
  counting: "Mine counting",
  guess: "Choosing a guess",
};
