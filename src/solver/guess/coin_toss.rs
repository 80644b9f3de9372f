//! Finding a 50/50 that no later move can settle. It has to be taken some time, and taking it at
//! once gives its numbers early.

use crate::solver::clue::Clue;
use crate::solver::field::Spot;
use crate::solver::knowledge::{Fact, Knowledge};

const LONGEST_CHAIN: usize = 16;

/// A cell that is either safe or one side of such a 50/50.
pub(super) fn find(knowledge: &Knowledge, clues: &[Clue]) -> Option<Spot> {
    let field = knowledge.field;
    let mut chain = Vec::new();
    for clue in clues.iter().filter(|clue| clue.need == 1) {
        for first in field.select(clue.spot, clue.free) {
            for second in field
                .select(clue.spot, clue.free)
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
fn lengthen(knowledge: &Knowledge, chain: &mut Vec<(Spot, i32)>) {
    let field = knowledge.field;
    for link in 0..LONGEST_CHAIN {
        let Some(&(spot, side)) = chain.get(link) else {
            return;
        };
        let clues = field
            .around(spot)
            .into_iter()
            .filter(|&next| knowledge.is_active(next))
            .map(|next| knowledge.clue(next));
        for clue in clues.filter(|clue| clue.size() == 2) {
            for other in field.select(clue.spot, clue.free) {
                if chain.iter().all(|&(linked, _)| linked != other) {
                    chain.push((other, -side));
                }
            }
        }
    }
}

/// Whether swapping the two sides changes neither the mine count nor any number outside them.
fn is_hidden(knowledge: &Knowledge, chain: &[(Spot, i32)]) -> bool {
    let field = knowledge.field;
    let is_blind = |spot: Spot| {
        matches!(knowledge.facts()[spot], Fact::Mine | Fact::Margin)
            || chain.iter().any(|link| link.0 == spot)
    };
    let sees = |spot: Spot| {
        chain
            .iter()
            .filter(|link| field.around(spot).contains(&link.0))
            .map(|link| link.1)
            .sum::<i32>()
    };
    chain.iter().map(|link| link.1).sum::<i32>() == 0
        && chain.iter().all(|link| {
            field
                .around(link.0)
                .into_iter()
                .all(|next| is_blind(next) || sees(next) == 0)
        })
}
