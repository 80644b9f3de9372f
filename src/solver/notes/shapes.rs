//! Every place where two numbers, or three round a corner, settle something.

use super::Means::{Numbers, NumbersAndCount};
use super::{Finding, Notes};
use crate::Pattern;
use crate::solver::clue::within_reach;

/// Numbers that settle something together.
pub(crate) struct Shape {
    pub pattern: Pattern,
    pub numbers: Vec<usize>,
    pub findings: Vec<Finding>,
}

impl Notes {
    /// Each two numbers that settle a cell in doubt. The singles must have been read.
    pub fn pairs(&mut self) -> Vec<Shape> {
        self.brief_solver();
        let (padded, mut shapes) = (self.known.padded, Vec::new());
        for at in self.frontier().into_iter().map(|index| padded.pad(index)) {
            for (rows, cols) in within_reach().filter(|&offset| offset > (0, 0)) {
                let other = padded.shift(at, rows, cols);
                if self.known.is_active(other)
                    && let Some((mines, safe)) =
                        self.known.clue(at).with(self.known.clue(other), rows, cols)
                    && let Some(why) = self.solver.explain_pair(&self.view, [at, other])
                {
                    let mines = mines.cells(padded, at).map(|at| (padded.unpad(at), true));
                    let safe = safe.cells(padded, at).map(|at| (padded.unpad(at), false));
                    let line = why.pattern_numbers.iter().map(|&index| index as usize);
                    shapes.push(Shape {
                        pattern: why.filed_under(&self.view),
                        numbers: line.chain([at, other].map(|at| padded.unpad(at))).collect(),
                        findings: mines.chain(safe).collect(),
                    });
                }
            }
        }
        shapes
    }

    /// Each number that settles a cell in doubt together with one beside it and one above or below.
    pub fn corners(&mut self) -> Vec<Shape> {
        let (padded, mut shapes) = (self.known.padded, Vec::new());
        for at in self.frontier().into_iter().map(|index| padded.pad(index)) {
            for (rows, cols) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
                let corner = [at, padded.shift(at, rows, 0), padded.shift(at, 0, cols)];
                if corner.iter().all(|&at| self.known.is_active(at)) {
                    let numbers = corner.map(|at| padded.unpad(at)).to_vec();
                    shapes.push(Shape {
                        pattern: Pattern::Corner,
                        findings: self.forced_by(&numbers),
                        numbers,
                    });
                }
            }
        }
        shapes.retain(|shape| !shape.findings.is_empty());
        shapes
    }

    /// The simplest pattern that settles any cell in doubt. This reads the singles.
    pub fn simplest_pattern(&mut self) -> Pattern {
        if self.read_singles() {
            Pattern::Single
        } else if let Some(pattern) = self.pairs().iter().map(|shape| shape.pattern).min() {
            pattern
        } else if !self.corners().is_empty() {
            Pattern::Corner
        } else if !self.provable(Numbers).is_empty() {
            Pattern::Chain
        } else if !self.provable(NumbersAndCount).is_empty() {
            Pattern::Counting
        } else {
            Pattern::Guess
        }
    }
}
