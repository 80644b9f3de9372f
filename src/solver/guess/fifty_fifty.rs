//! Finding a 50/50 that no later move can settle. It has to be taken some time, and taking it at
//! once gives its numbers early.

use crate::solver::clue::Clue;
use crate::solver::knowledge::{Fact, Knowledge};
use crate::solver::padded::PaddedIndex;

const LONGEST_CHAIN: usize = 16;

/// A cell that is either safe or one side of such a 50/50.
pub(super) fn find(knowledge: &Knowledge, clues: &[Clue]) -> Option<PaddedIndex> {
    let padded = knowledge.padded;
    let mut chain = Vec::new();
    for clue in clues.iter().filter(|clue| clue.need == 1) {
        for first in padded.select(clue.at, clue.free) {
            for second in padded
                .select(clue.at, clue.free)
                .filter(|&second| second > first)
            {
                chain.clear();
                chain.extend([(first, 1), (second, -1)]);
                if clue.size() == 2 {
                    lengthen(knowledge, &mut chain);
                }
                if is_hidden(knowledge, &chain) {
                    return Some(first);
                }
            }
        }
    }
    None
}

/// Follows clues that have one mine in two cells. The mines are all the `1` cells or all the `-1`s.
fn lengthen(knowledge: &Knowledge, chain: &mut Vec<(PaddedIndex, i32)>) {
    let padded = knowledge.padded;
    for link in 0..LONGEST_CHAIN {
        let Some(&(at, side)) = chain.get(link) else {
            return;
        };
        let clues = padded
            .around(at)
            .into_iter()
            .filter(|&next| knowledge.is_active(next))
            .map(|next| knowledge.clue(next));
        for clue in clues.filter(|clue| clue.size() == 2) {
            for other in padded.select(clue.at, clue.free) {
                if chain.iter().all(|&(linked, _)| linked != other) {
                    chain.push((other, -side));
                }
            }
        }
    }
}

/// Whether swapping the two sides changes neither the mine count nor any number outside them.
fn is_hidden(knowledge: &Knowledge, chain: &[(PaddedIndex, i32)]) -> bool {
    let padded = knowledge.padded;
    let is_blind = |at: PaddedIndex| {
        matches!(knowledge.facts()[at], Fact::Mine | Fact::Margin)
            || chain.iter().any(|link| link.0 == at)
    };
    let sees = |at: PaddedIndex| {
        chain
            .iter()
            .filter(|link| padded.around(at).contains(&link.0))
            .map(|link| link.1)
            .sum::<i32>()
    };
    chain.iter().map(|link| link.1).sum::<i32>() == 0
        && chain.iter().all(|link| {
            padded
                .around(link.0)
                .into_iter()
                .all(|next| is_blind(next) || sees(next) == 0)
        })
}
