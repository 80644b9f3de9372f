/**
 * What each pattern's lesson says, in English: a line for the list, the idea beside its picture, and
 * the rule to remember beside the answers.
 * @type {Record<string, { gist: string, idea: string, rule: string }>}
 */
export const course = {
  single: {
    gist: "All mines, or all safe",
    idea: "Most moves need only one number. Ask two things of it: has it just enough covered cells for its mines? Has it all its mines already?",
    rule: "Just enough cells: all are mines. All mines found: the rest are safe. Each answer helps the numbers next to it.",
  },
  "1-1": {
    gist: "From an edge, the third cell is safe",
    idea: "Two 1s share cells. If every cell of the first also touches the second, they must share their mine too.",
    rule: "With 1-1 from an edge, the third cell is safe. You need not know where the mine is to know where it is not.",
  },
  "1-2": {
    gist: "The cell beyond the 2 is a mine",
    idea: "A 1 and a 2 stand side by side. The cells that they share can hold only one mine, so the 2 must find its other elsewhere.",
    rule: "With 1-2 along a wall, the cell beyond the 2 is a mine, and the cell beyond the 1 is safe.",
  },
  "1-2-1": {
    gist: "Mines face the 1s",
    idea: "This is 1-2 twice, read from the left and from the right. It is worth knowing by sight.",
    rule: "With 1-2-1 along a wall, the mines face the 1s, and the cell that faces the 2 is safe.",
  },
  "1-2-2-1": {
    gist: "Mines face the 2s",
    idea: "Again there is a 1-2 at each end, and each puts a mine beyond its 2.",
    rule: "With 1-2-2-1 along a wall, the mines face the 2s, and the cells that face the 1s are safe.",
  },
  reduction: {
    gist: "Subtract the flags, and look again",
    idea: "A flag uses up one mine of each number that it touches. Subtract the flags, and a pattern that you know appears.",
    rule: "Read each number as the mines that it still needs. With a flag next to each, this 2-3-2 is just a 1-2-1.",
  },
  hole: {
    gist: "A gap in the wall opens three cells",
    idea: "One number sits in a gap in the wall. The number in front of it touches only two covered cells, one on each side of the gap.",
    rule: "If those two cells hold all the mines of the number in the gap, the row behind it is safe.",
  },
  pair: {
    gist: "One rule behind every pattern",
    idea: "Any two numbers that share cells can be compared. Ask how many mines the shared cells must hold at least, and can hold at most.",
    rule: "The 4 needs three more mines than the 1, and has only three cells of its own. So those are mines, and the 1's own cells are safe.",
  },
  corner: {
    gist: "Three numbers round a bend",
    idea: "The number at a corner shares cells with a number on each side. Neither settles anything alone, but both together do.",
    rule: "At a corner, add up what the two sides put in the shared cells. What is left over belongs to the cell at the tip.",
  },
  chain: {
    gist: "Carry what you know along",
    idea: "Two numbers may settle no cell, and still tell you how many mines a group holds. Use that group like a new number.",
    rule: "Pass “one mine in these cells” from number to number until a cell is settled. If you are stuck, suppose a mine and see what breaks.",
  },
  counting: {
    gist: "The counter is a number too",
    idea: "Near the end, the count of mines left is one more number, and it touches every covered cell.",
    rule: "Add up the mines of groups that share no cell. If that uses them all, the other cells are safe.",
  },
  guess: {
    gist: "When you must, take the least risk",
    idea: "With random mines, sometimes nothing is certain. Guesses still differ: one mine in eight cells beats two in three.",
    rule: "Each cell shows its risk in percent. Compare the cells beside numbers with those that touch none, and take the lowest.",
  },
};
