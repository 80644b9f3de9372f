//! Naming the shape that an explanation follows.

use super::steps::{Pattern, Step, StepRule};
use crate::solver::knowledge::Fact;
use crate::solver::proof::Evidence;

/// The pattern and its numbers. Cells are given by padded index.
pub(super) fn recognise(evidence: Evidence, steps: &[Step]) -> Option<(Pattern, Vec<u32>)> {
    // The numbers that are set against each other. Reading one number alone is part of no shape.
    let mut numbers = Vec::new();
    for step in steps {
        if step.suppose || step.rule == StepRule::EveryLayout {
            return None;
        }
        for number in &step.numbers {
            if step.shared.is_some() && !numbers.contains(number) {
                numbers.push(*number);
            }
        }
    }
    if steps.iter().any(|step| step.total) {
        return Some((Pattern::Counting, Vec::new()));
    }
    let first = steps.iter().position(|step| step.shared.is_some())?;
    let (step, down) = (&steps[first], evidence.padded().shift(0, 1, 0) as u32);
    let (a, b) = (&step.premises[0], &step.premises[1]);
    let (at, other) = (a.number?, b.number?);
    let along = at.abs_diff(other);
    if along != 1 && along != down {
        return None;
    }
    let across = down + 1 - along;
    let wall = Wall {
        evidence,
        earlier: &steps[..first],
        along,
        across,
    };
    for (pattern, needs) in [
        (Pattern::OneTwoTwoOne, &[1, 2, 2, 1][..]),
        (Pattern::OneTwoOne, &[1, 2, 1]),
    ] {
        for before in 0..needs.len() as u32 - 1 {
            let start = at.min(other) - before * along;
            let line: Vec<u32> = (0..needs.len() as u32)
                .map(|place| start + place * along)
                .collect();
            if numbers.iter().all(|number| line.contains(number)) && wall.has(&line, needs) {
                return Some((pattern, line));
            }
        }
    }
    let pattern = match (&numbers[2..], a.min.min(b.min), a.min.max(b.min)) {
        (&[third], ..) if third.abs_diff(at) == across || third.abs_diff(other) == across => {
            Pattern::Corner
        }
        ([], ..) if b.cells == [at - across, at + across] => Pattern::Hole,
        ([], 1, 1) => Pattern::OneOne,
        ([], 1, 2) => Pattern::OneTwo,
        _ => return None,
    };
    Some((pattern, numbers))
}

/// A row or column of numbers, as they stand after the `earlier` steps.
struct Wall<'a> {
    evidence: Evidence<'a>,
    earlier: &'a [Step],
    /// The distances to the next cell in the line, and to the next beside it.
    along: u32,
    across: u32,
}

impl Wall<'_> {
    /// Whether the numbers of `line` need these mines, and its 2s all face one side of it.
    fn has(&self, line: &[u32], needs: &[i8]) -> bool {
        [self.across, self.across.wrapping_neg()]
            .iter()
            .any(|&side| {
                line.iter().zip(needs).all(|(&at, &wanted)| {
                    self.need(at, at.wrapping_add(side))
                        .is_some_and(|(need, faces)| need == wanted && (faces || need == 1))
                })
            })
    }

    /// The mines that the number `at` needs, and whether all its cells in doubt are `front` or
    /// beside it.
    fn need(&self, at: u32, front: u32) -> Option<(i8, bool)> {
        let Evidence { knowledge, shown } = self.evidence;
        if knowledge.facts().get(at as usize) != Some(&Fact::Open) {
            return None;
        }
        let (mut need, mut faces) = (shown[at as usize].code() as i8, true);
        for next in knowledge.padded.around(at as usize) {
            let cell = next as u32;
            if self.evidence.is_cited(next)
                || self.earlier.iter().any(|step| step.cells.contains(&cell))
            {
                need -= i8::from(self.evidence.is_mine(next));
            } else if !shown[next].is_open() {
                faces &= cell == front || cell.abs_diff(front) == self.along;
            }
        }
        Some((need, faces))
    }
}
