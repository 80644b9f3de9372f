//! Choosing groups that share no cell and account for as many mines, or safe cells, as they can.

use super::search::Search;
use crate::solver::budget::{Budget, OverBudget};

/// Choices that differ in the cells they leave to later groups. Beyond this, new ones are let go.
const MOST_CHOICES: usize = 256;

/// A choice's score is what its groups account for, less what they cost their reader. Covering a
/// wanted cell, which the count then cannot settle, costs more than any reading.
const ACCOUNTED: i64 = 1 << 32;
const WANTED: i64 = 1 << 16;
const GROUP: i64 = 6;
/// A group that overlaps others counts for its own cells only, which takes a step to say.
const PART: i64 = 20;

#[derive(Clone, Copy)]
struct Choice {
    /// One bit a cell.
    cells: u128,
    score: i64,
    /// A group, or for several groups one more than the place of their last link.
    id: u32,
}

/// The best choice of the search's open groups, if it accounts for at least `needed` of the mines,
/// or else of the safe cells.
pub(super) fn disjoint_groups(
    search: &Search,
    mines: bool,
    needed: u32,
    wanted: &[bool],
    budget: &mut Budget,
) -> Result<Option<Vec<u32>>, OverBudget> {
    let mut chosen = Vec::new();
    if needed == 0 {
        return Ok(Some(chosen));
    }
    let (mut waiting, mut at_best) = (Vec::new(), 0);
    for &id in &search.open {
        let group = &search.groups[id as usize];
        let accounted = if mines {
            group.min
        } else {
            group.size() - group.max
        };
        if accounted > 0 {
            let score = i64::from(accounted) * ACCOUNTED - GROUP - i64::from(group.cost);
            waiting.push(Choice {
                cells: 0,
                score,
                id,
            });
            at_best += accounted as u32;
        }
    }
    let mut score = 0;
    while at_best >= needed && !waiting.is_empty() {
        let mut linked = take_linked(search, &mut waiting, wanted, budget)?;
        score += choose(&mut linked, &mut chosen, budget)?;
    }
    Ok((score > i64::from(needed - 1) * ACCOUNTED).then_some(chosen))
}

/// Removes one group and all that are linked to it through shared cells, as far as 128 cells go,
/// and gives each cell its bit.
fn take_linked(
    search: &Search,
    waiting: &mut Vec<Choice>,
    wanted: &[bool],
    budget: &mut Budget,
) -> Result<Vec<Choice>, OverBudget> {
    let (mut cells, mut linked) = (Vec::new(), Vec::new());
    let mut place = 0;
    while place < waiting.len() && cells.len() <= 128 - 8 {
        budget.spend(20 + 4 * cells.len())?;
        let (mut group, known) = (waiting[place], cells.len());
        let mut touches = known == 0;
        for at in search.cells(group.id) {
            let bit = cells
                .iter()
                .position(|&cell| cell == at)
                .unwrap_or(cells.len());
            if bit == cells.len() {
                cells.push(at);
            }
            touches |= bit < known;
            group.cells |= 1 << bit;
            group.score -= if wanted[at] { WANTED } else { 1 };
        }
        if touches {
            linked.push(group);
            waiting.remove(place);
            place = if cells.len() > known { 0 } else { place };
        } else {
            cells.truncate(known);
            place += 1;
        }
    }
    Ok(linked)
}

/// Adds the best choice of `groups` to `chosen`, and returns its score.
fn choose(
    groups: &mut Vec<Choice>,
    chosen: &mut Vec<u32>,
    budget: &mut Budget,
) -> Result<i64, OverBudget> {
    // Each link is a group and the link before it.
    let mut links: Vec<(u32, u32)> = Vec::new();
    let mut choices = vec![Choice {
        cells: 0,
        score: 0,
        id: 0,
    }];
    let mut seen = 0;
    while let Some(group) = take_nearest(groups, seen) {
        budget.spend(8 * groups.len() + 2 * choices.len() * choices.len())?;
        seen |= group.cells;
        let ahead = groups.iter().fold(0, |ahead, later| ahead | later.cells);
        for without in std::mem::take(&mut choices) {
            keep(&mut choices, without, ahead);
            let overlap = i64::from((without.cells & group.cells).count_ones());
            let gain = group.score - overlap * ACCOUNTED - overlap.min(1) * PART;
            if gain > 0 {
                links.push((group.id, without.id));
                let with = Choice {
                    cells: without.cells | group.cells,
                    score: without.score + gain,
                    id: links.len() as u32,
                };
                keep(&mut choices, with, ahead);
            }
        }
    }
    let (mut link, place) = (choices[0].id, chosen.len());
    while link > 0 {
        let (group, before) = links[link as usize - 1];
        chosen.insert(place, group);
        link = before;
    }
    Ok(choices[0].score)
}

/// Removes the group that keeps closest to the cells `seen`, so that few are half decided at once.
fn take_nearest(groups: &mut Vec<Choice>, seen: u128) -> Option<Choice> {
    let distance = |place: &usize| match groups[*place].cells {
        cells if cells & seen == 0 => u32::MAX,
        cells => (cells & !seen).count_ones(),
    };
    let nearest = (0..groups.len()).min_by_key(distance)?;
    Some(groups.swap_remove(nearest))
}

/// Of the choices that take the same cells `ahead`, only the best is kept.
fn keep(choices: &mut Vec<Choice>, mut choice: Choice, ahead: u128) {
    choice.cells &= ahead;
    match choices.iter().position(|kept| kept.cells == choice.cells) {
        Some(same) if choices[same].score < choice.score => choices[same] = choice,
        None if choices.len() < MOST_CHOICES => choices.push(choice),
        _ => {}
    }
}
