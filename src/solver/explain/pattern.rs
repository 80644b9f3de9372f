//! The list of patterns, and naming the one that an explanation follows.

use super::steps::{Explanation, StepRule};
use super::writer::Writer;
use crate::View;
use crate::solver::knowledge::Fact;
use serde::{Deserialize, Serialize};

/// What a player has to see, in any rotation. Patterns are ordered from the simplest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pattern {
    /// One number at a time.
    Single,
    /// Two 1s side by side, the cells of one all touching the other.
    #[serde(rename = "1-1")]
    OneOne,
    /// A 1 beside a 2.
    #[serde(rename = "1-2")]
    OneTwo,
    /// 1, 2, 1 along a wall of covered cells.
    #[serde(rename = "1-2-1")]
    OneTwoOne,
    /// 1, 2, 2, 1 along a wall of covered cells.
    #[serde(rename = "1-2-2-1")]
    OneTwoTwoOne,
    /// One of those four, which shows only once settled mines are subtracted. An [`Explanation`]
    /// names the one that shows.
    Reduction,
    /// A number in a gap in a wall, and the number in front of it.
    Hole,
    /// Any other two numbers.
    Pair,
    /// Three numbers round a corner, such as 1-3-1 or 2-2-2.
    Corner,
    /// Any other three numbers, or more.
    Chain,
    /// The mine total, set against the numbers.
    Counting,
    /// Choosing a cell when none is provably safe.
    Guess,
}

impl Pattern {
    /// Every pattern, simplest first.
    pub const ALL: &[Self] = &[
        Self::Single,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduction,
        Self::Hole,
        Self::Pair,
        Self::Corner,
        Self::Chain,
        Self::Counting,
        Self::Guess,
    ];
}

impl Explanation {
    /// The pattern that these steps are filed under. `view` is the position that they explain.
    pub(crate) fn filed_under(&self, view: &View) -> Pattern {
        let shown = |&index: &u32| view.cells()[index as usize].code();
        let plain_sum = match self.pattern {
            Some(Pattern::OneOne) => 2,
            Some(Pattern::OneTwo) => 3,
            Some(Pattern::OneTwoOne) => 4,
            Some(Pattern::OneTwoTwoOne) => 6,
            Some(pattern) => return pattern,
            None if self.steps.iter().any(|step| step.total) => return Pattern::Counting,
            None if self.steps.iter().any(|step| step.suppose) => return Pattern::Chain,
            None => {
                let combining = self.steps.iter().filter(|step| step.shared.is_some());
                return match combining.count() {
                    0 => Pattern::Single,
                    1 => Pattern::Pair,
                    _ => Pattern::Chain,
                };
            }
        };
        let is_plain = self.pattern_numbers.iter().map(shown).sum::<u8>() == plain_sum;
        (self.pattern.filter(|_| is_plain)).unwrap_or(Pattern::Reduction)
    }
}

/// The directions of the three cells on either side of a row, and of a column.
const BESIDE_ROW: [u8; 2] = [0b0000_0111, 0b1110_0000];
const BESIDE_COLUMN: [u8; 2] = [0b0010_1001, 0b1001_0100];

/// The pattern of the writer's steps, whose numbers it puts in the empty `numbers`. It leaves the
/// writer's cells as they were when the pattern was applied.
pub(super) fn recognise(writer: &mut Writer, numbers: &mut Vec<u32>) -> Option<Pattern> {
    let (mut first, mut settled_before, mut counts) = (None, 0, false);
    for (place, step) in writer.steps.iter().enumerate() {
        if step.suppose || step.rule == StepRule::EveryLayout {
            return None;
        }
        counts |= step.total;
        // Reading one number alone is part of no shape.
        if step.shared.is_some() && !step.total {
            first = first.or(Some(place));
            for &number in &step.numbers {
                if !numbers.contains(&number) {
                    numbers.push(number);
                }
            }
        } else if first.is_none() {
            settled_before += step.cells.len();
        }
    }
    if counts {
        numbers.clear();
        return Some(Pattern::Counting);
    }
    first?;
    writer.unsettle(settled_before);
    let [a, b] = &writer.steps[first?].premises[..] else {
        return None;
    };
    let (at, other) = (a.number?, b.number?);
    let down = writer.evidence.padded().shift(0, 1, 0) as u32;
    let (along, across, sides) = match at.abs_diff(other) {
        1 => (1, down, BESIDE_ROW),
        apart if apart == down => (down, 1, BESIDE_COLUMN),
        _ => return None,
    };
    for (pattern, length) in [(Pattern::OneTwoTwoOne, 4), (Pattern::OneTwoOne, 3)] {
        for before in 0..length - 1 {
            let start = at.min(other) - before * along;
            let (mut line, mut cited, mut walls) = (Vec::new(), 0, 0);
            for place in 0..length {
                let number = start + place * along;
                if writer.evidence.knowledge.facts()[number as usize] != Fact::Open {
                    break;
                }
                let (clue, is_end) = (writer.clue(number as usize), place % (length - 1) == 0);
                if clue.need != 2 - i8::from(is_end) {
                    break;
                }
                walls |= if is_end { 0 } else { clue.free };
                cited += usize::from(numbers.contains(&number));
                line.push(number);
            }
            if line.len() == length as usize
                && cited == numbers.len()
                && (walls == sides[0] || walls == sides[1])
            {
                *numbers = line;
                return Some(pattern);
            }
        }
    }
    match (&numbers[..], a.min * b.min) {
        (&[_, _, third], _) if third.abs_diff(at) == across || third.abs_diff(other) == across => {
            Some(Pattern::Corner)
        }
        ([_, _], _) if b.cells == [at - across, at + across] => Some(Pattern::Hole),
        ([_, _], 1) => Some(Pattern::OneOne),
        ([_, _], 2) => Some(Pattern::OneTwo),
        _ => None,
    }
}
