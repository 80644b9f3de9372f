//! Checks an explanation against the definition, with none of the solver's code.
//!
//! A step says that its cells hold from `min` to `max` mines. It follows from at most two premises,
//! or from the total and any number of them, given the cells that are settled: the known mines,
//! and those that an earlier step showed to be all safe or all mines. A supposition assumes one
//! cell's value. An impossible step ends the innermost one, and settles its cell the other way.
//! The last step leaves the target settled outside any supposition, and no step is unused.

use minewise::{Cell, Explanation, ExplanationKind, Step, StepRule, View};
use std::collections::{BTreeMap, BTreeSet};

type Settled = BTreeMap<u32, bool>;
type Checked<T = ()> = Result<T, String>;

macro_rules! require {
    ($holds:expr) => {
        if !$holds {
            return Err(stringify!($holds).into());
        }
    };
}

/// Unsettled cells and the mines among them. The bounds may be out of reach.
#[derive(Debug)]
struct Claim {
    cells: BTreeSet<u32>,
    min: i64,
    max: i64,
    settled_mines: Vec<u32>,
}

impl Claim {
    fn new(cells: impl IntoIterator<Item = u32>, min: u32, max: u32, settled: &Settled) -> Self {
        let (done, cells): (BTreeSet<_>, _) = cells
            .into_iter()
            .partition(|cell| settled.contains_key(cell));
        let settled_mines: Vec<u32> = done.into_iter().filter(|cell| settled[cell]).collect();
        let found = settled_mines.len() as i64;
        Self {
            cells,
            min: i64::from(min) - found,
            max: i64::from(max) - found,
            settled_mines,
        }
    }

    fn allows(&self, mines: i64) -> bool {
        (self.min..=self.max).contains(&mines)
    }

    fn size(&self) -> i64 {
        self.cells.len() as i64
    }
}

/// Panics unless `why` is sound. `chances` are the position's true probabilities.
pub fn check(view: &View, chances: &[f64], why: &Explanation) {
    if let Err(fault) = verify(view, chances, why) {
        let steps: Vec<String> = why.steps.iter().map(|step| format!("{step:?}")).collect();
        panic!(
            "{fault}\n({}, {}) with {} mines in\n{view}\n{}",
            why.row,
            why.col,
            view.mines(),
            steps.join("\n")
        );
    }
}

pub fn verify(view: &View, chances: &[f64], why: &Explanation) -> Checked {
    let target = view.grid().index(why.row, why.col).unwrap();
    require!(chances[target] == f64::from(why.kind == ExplanationKind::Mine));
    for &mine in &why.known_mines {
        let mine = mine as usize;
        require!(view.cells()[mine] == Cell::Flag && chances[mine] == 1.0 && mine != target);
    }
    require!(
        why.steps
            .last()
            .is_some_and(|last| last.cells.contains(&(target as u32)))
    );
    follow(view, why, None)?;
    for left_out in 0..why.steps.len() {
        if follow(view, why, Some(left_out)).is_ok() {
            return Err(format!("step {left_out} is unused"));
        }
    }
    Ok(())
}

/// Goes through the steps. With none left out, it also checks what they give for display.
fn follow(view: &View, why: &Explanation, left_out: Option<usize>) -> Checked {
    let mut settled: Settled = why.known_mines.iter().map(|&mine| (mine, true)).collect();
    let mut usable = BTreeSet::new();
    let mut suppositions = Vec::new();
    for (index, step) in why
        .steps
        .iter()
        .enumerate()
        .filter(|&(index, _)| Some(index) != left_out)
    {
        require!(step.from.iter().all(|earlier| usable.contains(earlier)));
        require!(
            step.cells
                .iter()
                .all(|&cell| !view.cells()[cell as usize].is_open())
        );
        let premises = premises(view, why, step, &settled)?;
        if left_out.is_none() {
            display(step, &premises, &settled).map_err(|fault| format!("step {index}: {fault}"))?;
        }
        if step.suppose {
            require!(
                premises.is_empty()
                    && step.cells.len() == 1
                    && step.min == step.max
                    && step.max <= 1
            );
            suppositions.push((step, settled.clone(), usable.clone()));
        } else {
            let claim = Claim::new(step.cells.iter().copied(), step.min, step.max, &settled);
            let possible = possible_mines(step, &premises, &claim)?;
            if step.impossible {
                require!(possible.is_empty());
                let supposed;
                (supposed, settled, usable) = suppositions.pop().ok_or("nothing was supposed")?;
                require!(
                    step.cells == supposed.cells && [step.min, step.max] == [1 - supposed.min; 2]
                );
            } else if !possible.iter().all(|&mines| claim.allows(mines)) {
                return Err(format!("step {index} does not follow"));
            }
        }
        usable.insert(index as u32);
        if step.max == 0 || step.min as usize == step.cells.len() {
            settled.extend(step.cells.iter().map(|&cell| (cell, step.max > 0)));
        }
    }
    let target = view.grid().index(why.row, why.col).unwrap() as u32;
    require!(suppositions.is_empty());
    require!(settled.get(&target) == Some(&(why.kind == ExplanationKind::Mine)));
    Ok(())
}

/// The total if it is used, then the numbers, then the earlier steps.
fn premises(view: &View, why: &Explanation, step: &Step, settled: &Settled) -> Checked<Vec<Claim>> {
    let covered = |cells: &mut dyn Iterator<Item = usize>, mines: u32| {
        let cells = cells.filter(|&cell| !view.cells()[cell].is_open());
        Claim::new(cells.map(|cell| cell as u32), mines, mines, settled)
    };
    let mut premises = Vec::new();
    if step.total {
        premises.push(covered(&mut (0..view.cells().len()), view.mines() as u32));
    }
    for &number in &step.numbers {
        let shown = view.cells()[number as usize]
            .number()
            .ok_or("a covered cell is cited")?;
        premises.push(covered(
            &mut view.grid().neighbours(number as usize),
            shown.into(),
        ));
    }
    for earlier in step
        .from
        .iter()
        .map(|&earlier| &why.steps[earlier as usize])
    {
        premises.push(Claim::new(
            earlier.cells.iter().copied(),
            earlier.min,
            earlier.max,
            settled,
        ));
    }
    require!(step.total || premises.len() <= 2);
    Ok(premises)
}

/// The numbers of mines that the premises leave possible in the claim's cells.
fn possible_mines(step: &Step, premises: &[Claim], claim: &Claim) -> Checked<BTreeSet<i64>> {
    if step.total && step.rule != StepRule::EveryLayout {
        return by_adding_up(&premises[0], &premises[1..], claim);
    }
    // Cells that are in the same claims are interchangeable.
    let claims: Vec<&Claim> = premises.iter().chain([claim]).collect();
    let mut regions = BTreeMap::<Vec<bool>, i64>::new();
    for cell in claims
        .iter()
        .flat_map(|claim| &claim.cells)
        .collect::<BTreeSet<_>>()
    {
        *regions
            .entry(
                claims
                    .iter()
                    .map(|claim| claim.cells.contains(cell))
                    .collect(),
            )
            .or_default() += 1;
    }
    let mut room: Vec<i64> = claims.iter().map(|claim| claim.size()).collect();
    let mut sums = BTreeSet::from([vec![0; claims.len()]]);
    for (within, size) in regions
        .into_iter()
        .rev()
        .chain([(vec![false; claims.len()], 0)])
    {
        let add = |sum: &[i64], mines: i64| -> Vec<i64> {
            sum.iter()
                .zip(&within)
                .map(|(sum, &inside)| sum + mines * i64::from(inside))
                .collect()
        };
        room = add(&room, -size);
        sums = sums
            .iter()
            .flat_map(|sum| (0..=size).map(|mines| add(sum, mines)))
            .collect();
        sums.retain(|sum| {
            premises
                .iter()
                .enumerate()
                .all(|(i, premise)| sum[i] <= premise.max && sum[i] + room[i] >= premise.min)
        });
    }
    Ok(sums.iter().map(|sum| sum[premises.len()]).collect())
}

/// A person can check a count only if its groups share no cell.
fn by_adding_up(total: &Claim, groups: &[Claim], claim: &Claim) -> Checked<BTreeSet<i64>> {
    let mut rest = total.cells.clone();
    let (mut fewest, mut most) = (0, 0);
    for group in groups {
        require!(group.cells.iter().all(|cell| rest.remove(cell)));
        fewest += group.min.max(0);
        most += group.max.min(group.size());
    }
    let inside = rest.intersection(&claim.cells).count() as i64;
    let (outside, elsewhere) = (rest.len() as i64 - inside, claim.size() - inside);
    let in_rest = (total.min - most).max(0)..=(total.min - fewest).min(rest.len() as i64);
    Ok(in_rest
        .flat_map(|mines| (mines - outside).max(0)..=mines.min(inside) + elsewhere)
        .collect())
}

/// The step's rule is the right one, and its premises are given as they stand.
fn display(step: &Step, claims: &[Claim], settled: &Settled) -> Checked {
    use StepRule::*;
    require!(step.premises.len() == claims.len());
    require!(step.impossible || step.cells.iter().all(|cell| !settled.contains_key(cell)));
    let mut cited = Vec::new();
    for premise in &step.premises {
        let place = |list: &[u32], item| {
            list.iter()
                .position(|&other| other == item)
                .ok_or("not cited")
        };
        let claim = &claims[match (premise.number, premise.step) {
            (Some(number), _) => usize::from(step.total) + place(&step.numbers, number)?,
            (_, Some(earlier)) => claims.len() - step.from.len() + place(&step.from, earlier)?,
            _ => 0,
        }];
        require!(premise.cells.iter().eq(&claim.cells) && premise.mines == claim.settled_mines);
        require!(i64::from(premise.min) == claim.min.max(0));
        require!(i64::from(premise.max) == claim.max.min(claim.size()).max(claim.min).max(0));
        cited.push(claim);
    }
    require!(step.suppose == (step.rule == Suppose));
    require!(
        step.impossible
            == matches!(
                step.rule,
                TooMany | TooFew | Clash | CountTooMany | CountTooFew
            )
    );
    let (min, max, size) = (
        i64::from(step.min),
        i64::from(step.max),
        step.cells.len() as i64,
    );
    let Some(shared) = &step.shared else {
        require!(match (step.rule, &cited[..]) {
            (AllSafe, [a]) => a.max == 0 && max == 0 && step.cells.iter().eq(&a.cells),
            (AllMines, [a]) => a.min == size && min == size && step.cells.iter().eq(&a.cells),
            (PartAtLeast, [a]) => min == a.min - (a.size() - size) && min > 0 && max == size,
            (PartAtMost, [a]) => max == a.max && min == 0 && max < size,
            (TooMany, [a]) => a.max < 0,
            (TooFew, [a]) => a.min > a.size(),
            (Suppose, []) => true,
            (rule, _) => rule == EveryLayout && step.total,
        });
        return Ok(());
    };
    require!(cited.len() > 1);
    let (a, others) = (cited[0], &step.premises[1..]);
    let (inside, rest): (BTreeSet<u32>, BTreeSet<u32>) = a
        .cells
        .iter()
        .partition(|cell| others.iter().any(|b| b.cells.contains(cell)));
    require!(inside == shared.cells.iter().copied().collect());
    require!(step.impossible || step.cells.iter().eq(&rest));
    let (b_min, b_max) = others.iter().fold((0, 0), |(min, max), b| {
        (min + i64::from(b.min), max + i64::from(b.max))
    });
    let b_alone = others.iter().map(|b| b.cells.len()).sum::<usize>() as i64 - inside.len() as i64;
    let (fewest, most, rest) = (
        i64::from(shared.min),
        i64::from(shared.max),
        rest.len() as i64,
    );
    require!(
        step.total
            == matches!(
                step.rule,
                CountAtMost | CountAtLeast | CountTooMany | CountTooFew
            )
    );
    require!(match step.rule {
        Subset =>
            b_alone == 0
                && [b_min, b_max, most] == [fewest; 3]
                && (min, max) == ((a.min - most).max(0), (a.max - most).min(rest)),
        AtLeast => most == b_max && (min, max) == (a.min - most, rest) && min > 0,
        AtMost => fewest == b_min - b_alone && (min, max) == (0, a.max - fewest) && max < rest,
        Clash => fewest == a.min - rest && most == b_max && fewest > most,
        CountAtMost => fewest == b_min && (min, max) == (0, a.min - fewest) && max < rest,
        CountAtLeast => most == b_max && (min, max) == (a.min - most, rest) && min > 0,
        CountTooMany => fewest == b_min && fewest > a.min,
        CountTooFew => most == b_max && most + rest < a.min,
        _ => false,
    });
    Ok(())
}
