//! A board's level, worked out from its definition with nothing of the engine's solver.

use minewise::{Grid, Layout, Level};
use std::collections::{BTreeMap, BTreeSet};

/// So many mines lie among these cells.
type Number = (Vec<usize>, usize);
/// Cells, and whether each is a mine.
type Settled = BTreeMap<usize, bool>;

pub struct Grade {
    pub level: Level,
    pub pairs: u32,
    /// For each deep round, the share of the cells that were settled before it.
    pub deep: Vec<f64>,
}

pub fn grade(layout: &Layout, start: usize) -> Option<Grade> {
    let (grid, mines) = (layout.config().grid(), layout.config().mines());
    if layout.is_mine(start) {
        return None;
    }
    let mut known = Settled::from([(start, false)]);
    let (mut pairs, mut deep) = (0, Vec::new());
    loop {
        let found = known.values().filter(|&&mine| mine).count();
        if found == mines || known.len() - found == grid.area() - mines {
            break;
        }
        let numbers = numbers(layout, &known);
        let mut round: Settled = numbers.iter().flat_map(|one| forced(&[one])).collect();
        if round.is_empty() {
            for (place, one) in numbers.iter().enumerate() {
                for other in numbers[..place].iter().filter(|other| overlap(one, other)) {
                    round.extend(forced(&[one, other]));
                }
            }
            pairs += u32::from(!round.is_empty());
        }
        if round.is_empty() {
            round = provable(grid, &known, &numbers, mines - found);
            deep.push(known.len() as f64 / grid.area() as f64);
        }
        if round.is_empty() {
            return None;
        }
        assert!(round.iter().all(|(&at, &mine)| layout.is_mine(at) == mine));
        known.extend(round);
    }
    let level = match deep.len() {
        0 if pairs == 0 => Level::Easy,
        0 => Level::Medium,
        rounds if rounds < 8.min(2 + grid.area() / 80) => Level::Hard,
        _ => Level::Evil,
    };
    Some(Grade { level, pairs, deep })
}

fn numbers(layout: &Layout, known: &Settled) -> Vec<Number> {
    let open = known.iter().filter(|&(_, &mine)| !mine);
    let number = |(&at, _): (&usize, _)| {
        let around = layout.config().grid().neighbours(at);
        let cells: Vec<usize> = around.filter(|next| !known.contains_key(next)).collect();
        let mines = cells.iter().filter(|&&next| layout.is_mine(next)).count();
        (!cells.is_empty()).then_some((cells, mines))
    };
    open.filter_map(number).collect()
}

fn overlap(one: &Number, other: &Number) -> bool {
    one.0.iter().any(|cell| other.0.contains(cell))
}

/// Every value that a cell of these numbers can have, with the mines that they then hold in all.
fn ways(numbers: &[&Number]) -> BTreeSet<(usize, bool, usize)> {
    // Layouts so far are pooled if they agree on their total, and on the cells of numbers to come.
    let mut pools = BTreeMap::from([((Settled::new(), 0), BTreeSet::new())]);
    for (place, (cells, mines)) in numbers.iter().enumerate() {
        let to_come: BTreeSet<_> = numbers[place + 1..].iter().flat_map(|it| &it.0).collect();
        for ((chosen, total), seen) in std::mem::take(&mut pools) {
            for mask in (0..1u32 << cells.len()).filter(|it| it.count_ones() as usize == *mines) {
                let values = || {
                    (0..)
                        .zip(cells)
                        .map(|(bit, &at)| (at, mask >> bit & 1 == 1))
                };
                if values().any(|(at, mine)| chosen.get(&at) == Some(&!mine)) {
                    continue;
                }
                let added = values().filter(|(at, mine)| *mine && !chosen.contains_key(at));
                let all = values().chain(chosen.clone());
                let shared = all.filter(|(at, _)| to_come.contains(at)).collect();
                let pool = pools.entry((shared, total + added.count())).or_default();
                pool.extend(values().chain(seen.iter().copied()));
            }
        }
    }
    let with_total = |((_, total), seen): (_, BTreeSet<_>)| {
        seen.into_iter().map(move |(at, mine)| (at, mine, total))
    };
    pools.into_iter().flat_map(with_total).collect()
}

/// The cells that have only one of the values that are possible.
fn certain(possible: impl IntoIterator<Item = (usize, bool)>) -> Settled {
    let possible: BTreeSet<_> = possible.into_iter().collect();
    let is_alone = |&(at, mine): &(usize, bool)| !possible.contains(&(at, !mine));
    possible.iter().copied().filter(is_alone).collect()
}

fn forced(numbers: &[&Number]) -> Settled {
    certain(ways(numbers).into_iter().map(|(at, mine, _)| (at, mine)))
}

fn provable(grid: Grid, known: &Settled, numbers: &[Number], mines: usize) -> Settled {
    let mut left: Vec<&Number> = numbers.iter().collect();
    let mut parts = Vec::new();
    while let Some(first) = left.pop() {
        let mut part = vec![first];
        while let Some(place) =
            (part.iter().rev()).find_map(|one| left.iter().position(|other| overlap(one, other)))
        {
            part.push(left.remove(place));
        }
        parts.push(ways(&part));
    }
    let is_unseen = |at: &usize| {
        !known.contains_key(at) && !numbers.iter().any(|(cells, _)| cells.contains(at))
    };
    let unseen: Vec<usize> = (0..grid.area()).filter(is_unseen).collect();
    if !unseen.is_empty() {
        let ways_of = |&at: &usize| {
            (0..unseen.len()).flat_map(move |others| [(at, false, others), (at, true, others + 1)])
        };
        parts.push(unseen.iter().flat_map(ways_of).collect());
    }

    let totals: Vec<BTreeSet<usize>> = (parts.iter())
        .map(|ways| ways.iter().map(|way| way.2).collect())
        .collect();
    let mut possible = Vec::new();
    for (place, ways) in parts.iter().enumerate() {
        let mut elsewhere = BTreeSet::from([0]);
        for more in totals[..place].iter().chain(&totals[place + 1..]) {
            let sums = (elsewhere.iter()).flat_map(|sum| more.iter().map(move |add| sum + add));
            elsewhere = sums.collect();
        }
        let fits = |total: usize| total <= mines && elsewhere.contains(&(mines - total));
        possible.extend(
            ways.iter()
                .filter(|way| fits(way.2))
                .map(|way| (way.0, way.1)),
        );
    }
    certain(possible)
}
