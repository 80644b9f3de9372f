//! An explanation as callers get it. Every cell is given by its index.

use super::Pattern;
use serde::{Deserialize, Serialize};

/// Why one cell is safe or a mine, in steps that a person can check.
///
/// The [`known_mines`](Self::known_mines), and the cells that an earlier step showed to be all safe
/// or all mines, are *settled*. Any step may use that without citing it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Explanation {
    /// What the cell is.
    pub kind: ExplanationKind,
    /// The cell's row.
    pub row: usize,
    /// The cell's column.
    pub col: usize,
    /// The flagged cells that the steps take as mines. Each is itself provable.
    pub known_mines: Vec<u32>,
    /// The last one settles the cell, and none can be left out.
    pub steps: Vec<Step>,
    /// The known shape that the steps follow, if there is one: a line, a hole, a corner or a count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<Pattern>,
    /// The open numbers that make up that shape.
    pub pattern_numbers: Vec<u32>,
}

/// What an [`Explanation`] shows its cell to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ExplanationKind {
    /// It holds no mine.
    Safe,
    /// It holds a mine.
    Mine,
}

/// "These covered cells hold from `min` to `max` mines", and why.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The kind of inference.
    pub rule: StepRule,
    /// Cells that were not settled before. An impossible step has the cell that was supposed.
    pub cells: Vec<u32>,
    /// The fewest mines among them.
    pub min: u32,
    /// The most mines among them.
    pub max: u32,
    /// The open numbers that it follows from.
    pub numbers: Vec<u32>,
    /// Whether it uses the number of mines on the whole board.
    pub total: bool,
    /// The earlier steps that it follows from, counted from zero.
    pub from: Vec<u32>,
    /// Whether it assumes one cell's value, to see what follows.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub suppose: bool,
    /// Whether its premises contradict each other. That ends the innermost supposition, whose steps
    /// can then not be used, and settles its cell the other way.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub impossible: bool,
    /// The total, `numbers` and `from` as this step sees them, in the order that its rule gives.
    pub premises: Vec<Premise>,
    /// What the first premise has in common with the others, and the mines that must lie there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shared: Option<Group>,
}

/// Some covered cells, and the mines among them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Group {
    /// The cells.
    pub cells: Vec<u32>,
    /// The fewest mines among them.
    pub min: u32,
    /// The most mines among them.
    pub max: u32,
}

/// An open number, an earlier step or the mine total, once settled cells are taken out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Premise {
    /// The open number that says so. With neither this nor `step`, the mine total does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    /// The earlier step that says so, counted from zero.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<u32>,
    /// Its cells that are not settled.
    pub cells: Vec<u32>,
    /// The fewest mines among them.
    pub min: u32,
    /// The most mines among them.
    pub max: u32,
    /// Its settled mines, which `min` and `max` already allow for.
    pub mines: Vec<u32>,
}

/// The kind of inference in a [`Step`]. A and B are its first two premises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StepRule {
    /// A has all its mines, so its other cells are safe.
    AllSafe,
    /// A needs as many mines as it has cells.
    AllMines,
    /// B lies within A and holds an exact number, so the rest of A holds the difference.
    Subset,
    /// B allows only so many mines in the shared cells, so the rest of A holds the others.
    AtLeast,
    /// B needs so many mines in the shared cells, so the rest of A holds no more than the others.
    AtMost,
    /// A's other cells cannot take all its mines, so these hold the others. This is for a count.
    PartAtLeast,
    /// These cells are among A's, so they hold no more than it does. This is for a count.
    PartAtMost,
    /// Groups that share no cell need so many of the mines left that all other cells hold few.
    CountAtMost,
    /// Groups that share no cell can take so few of the mines left that all other cells hold many.
    CountAtLeast,
    /// One cell is assumed to be safe or a mine.
    Suppose,
    /// Impossible: A has too many mines.
    TooMany,
    /// Impossible: A has too few cells for its mines.
    TooFew,
    /// Impossible: A needs more mines in the shared cells than B allows.
    Clash,
    /// Impossible: groups that share no cell need more mines than are left.
    CountTooMany,
    /// Impossible: such groups and all other cells together cannot take the mines that are left.
    CountTooFew,
    /// Every way to satisfy the numbers agrees. This stands alone, where no steps were found.
    EveryLayout,
}

impl Step {
    /// Whether it leaves no doubt about any of its cells.
    pub fn settles(&self) -> bool {
        self.max == 0 || self.min as usize == self.cells.len()
    }
}
