//! Deriving groups from the numbers, cheapest first.
//!
//! A group is "from `min` to `max` mines lie in these cells". Taking one group from another that
//! overlaps it gives a third, so every group lies around one number, its home. Intersections need
//! no place of their own: whatever one shows, a difference shows too.

use super::writer::{Inference, Source, Writer};
use crate::solver::budget::{Budget, OverBudget};
use crate::solver::clue::Window;
use crate::solver::padded::{PaddedGrid, PaddedIndex};
use std::collections::BinaryHeap;

/// What a step costs its reader. One with two premises also costs one for each of their cells, and
/// allowing for settled cells costs one.
const ONE_PREMISE: u32 = 12;
const SUBSET: u32 = 16;
const OVERLAP: u32 = 22;

const MOST_GROUPS: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Number,
    /// The first parent, without cells that the second settles. That takes no step.
    Reduced,
    Difference {
        fewest: bool,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Derived {
    /// The place of its number among the search's.
    home: u32,
    /// The bits of a [`Window`] on that number.
    cells: u64,
    pub min: i8,
    pub max: i8,
    origin: Origin,
    parents: [u32; 2],
    own_cost: u32,
    /// Its own cost and that of each of its ancestors.
    pub cost: u32,
    /// The last walk over ancestors that met it.
    walk: u32,
}

impl Derived {
    pub fn size(&self) -> i8 {
        self.cells.count_ones() as i8
    }

    fn is_impossible(&self) -> bool {
        self.min > self.size() || self.max < 0
    }

    fn settles(&self) -> bool {
        self.max <= 0 || self.min >= self.size()
    }

    /// Both must have the same home.
    fn implies(&self, other: &Self) -> bool {
        let only = |a: &Self, b: &Self| (a.cells & !b.cells).count_ones() as i8;
        (self.min - only(self, other)).max(0) >= other.min
            && (self.max + only(other, self)).min(other.size()) <= other.max
    }
}

struct Home {
    at: PaddedIndex,
    /// The groups here that no cheaper one implies.
    kept: Vec<u32>,
}

pub(super) struct Search {
    padded: PaddedGrid,
    pub groups: Vec<Derived>,
    homes: Vec<Home>,
    /// By cell, one more than the place of its home, or zero.
    home_at: Vec<u32>,
    /// The cells that a kept group settles.
    settled: Vec<bool>,
    /// The complement of each waiting group's cost and place, so that the cheapest comes first.
    waiting: BinaryHeap<u64>,
    walks: u32,
    /// The groups that the latest walk met.
    met: Vec<u32>,
    /// The kept groups that settle no cell.
    pub open: Vec<u32>,
    work: usize,
}

impl Search {
    /// Starts from `numbers` as they stand after the writer's steps.
    pub fn new(writer: &Writer, numbers: &[PaddedIndex]) -> Self {
        let padded = writer.evidence.padded();
        let mut search = Self {
            padded,
            groups: Vec::new(),
            homes: Vec::new(),
            home_at: vec![0; padded.len()],
            settled: vec![false; padded.len()],
            waiting: BinaryHeap::new(),
            walks: 0,
            met: Vec::new(),
            open: Vec::new(),
            work: padded.len() / 4 + 40 * numbers.len(),
        };
        for &at in numbers {
            let clue = writer.clue(at);
            let home = search.homes.len() as u32;
            search.homes.push(Home {
                at,
                kept: Vec::new(),
            });
            search.home_at[at] = home + 1;
            search.offer(Derived {
                home,
                cells: clue.window(0, 0),
                min: clue.need,
                max: clue.need,
                origin: Origin::Number,
                parents: [0; 2],
                own_cost: (writer.evidence.shown[at].code() as i8 - clue.need) as u32,
                cost: 0,
                walk: 0,
            });
        }
        search
    }

    pub fn cells(&self, group: u32) -> impl Iterator<Item = PaddedIndex> + use<> {
        let group = self.groups[group as usize];
        Window(group.cells).cells(self.padded, self.homes[group.home as usize].at)
    }

    /// Makes the numbers open groups, in place of a run.
    pub fn take_numbers_as_they_are(&mut self) {
        for id in 0..self.groups.len() {
            self.open.push(id as u32);
        }
    }

    /// The cheapest group that is impossible or settles a `wanted` cell. If there is none, all the
    /// groups that settle any cell, and the rest of what follows from the numbers is in `open`.
    pub fn run(&mut self, wanted: &[bool], budget: &mut Budget) -> Result<Vec<u32>, OverBudget> {
        let mut settling = Vec::new();
        while let Some(entry) = self.waiting.pop() {
            budget.spend(50 + std::mem::take(&mut self.work))?;
            if self.groups.len() > MOST_GROUPS {
                return Err(OverBudget);
            }
            let id = !entry as u32;
            let group = self.groups[id as usize];
            if group.is_impossible() {
                return Ok(vec![id]);
            }
            if self.is_needless(&group) {
                continue;
            }
            if group.settles() {
                for at in self.cells(id) {
                    if wanted.get(at) == Some(&true) {
                        return Ok(vec![id]);
                    }
                    self.settled[at] = true;
                }
                settling.push(id);
            } else {
                self.open.push(id);
            }
            self.homes[group.home as usize].kept.push(id);
            self.combine(id);
        }
        Ok(settling)
    }

    /// Whether a cheaper group says as much, or all its cells are settled.
    fn is_needless(&mut self, group: &Derived) -> bool {
        let home = &self.homes[group.home as usize];
        self.work += 10 + 4 * home.kept.len();
        Window(group.cells)
            .cells(self.padded, home.at)
            .all(|at| self.settled[at])
            || home
                .kept
                .iter()
                .any(|&kept| self.groups[kept as usize].implies(group))
    }

    /// Sets a group against every kept one that overlaps it, both ways round.
    fn combine(&mut self, id: u32) {
        let group = self.groups[id as usize];
        for place in 0..25 {
            let (rows, cols) = (place / 5 - 2, place % 5 - 2);
            let at = self
                .padded
                .shift(self.homes[group.home as usize].at, rows, cols);
            let Some(home) = (self.home_at[at] as usize).checked_sub(1) else {
                continue;
            };
            let shift = (rows * 8 + cols) as u32;
            let there = group.cells.rotate_right(shift);
            self.work += 5 + 2 * self.homes[home].kept.len();
            for kept in 0..self.homes[home].kept.len() {
                let other = self.homes[home].kept[kept];
                let shared = there & self.groups[other as usize].cells;
                if shared != 0 {
                    self.subtract([id, other], shared.rotate_left(shift));
                    self.subtract([other, id], shared);
                }
            }
        }
    }

    /// Offers what the second parent shows of the first's cells outside `shared`.
    fn subtract(&mut self, parents: [u32; 2], shared: u64) {
        let (a, b) = (
            self.groups[parents[0] as usize],
            self.groups[parents[1] as usize],
        );
        let inside = shared.count_ones() as i8;
        let (fewest, most) = ((b.min - b.size() + inside).max(0), b.max.min(inside));
        let cells = (a.size() + b.size()) as u32;
        let mut rest = Derived {
            cells: a.cells & !shared,
            min: a.min - most,
            max: a.max - fewest,
            origin: Origin::Difference { fewest: true },
            parents,
            own_cost: SUBSET + cells,
            ..a
        };
        self.work += 10;
        if b.settles() {
            (rest.origin, rest.own_cost) = (Origin::Reduced, 1);
        } else if a.settles() {
            // Allowing for its cells in the other group says the same more simply.
            return;
        } else if fewest < most {
            rest.own_cost = OVERLAP + cells;
            if most < inside {
                self.offer(Derived { max: 8, ..rest });
            }
            if fewest == 0 {
                return;
            }
            (rest.origin, rest.min) = (Origin::Difference { fewest: false }, 0);
        }
        self.offer(rest);
    }

    fn offer(&mut self, mut group: Derived) {
        (group.min, group.max) = (group.min.max(0), group.max.min(group.size()));
        if !group.is_impossible() && self.is_needless(&group) {
            return;
        }
        if group.settles() && matches!(group.origin, Origin::Number | Origin::Reduced) {
            group.own_cost += ONE_PREMISE;
        }
        let id = self.groups.len() as u32;
        self.groups.push(group);
        let cost = self.walk(&[id]);
        self.groups[id as usize].cost = cost;
        self.waiting.push(!(u64::from(cost) << 32 | u64::from(id)));
    }

    /// Marks `goals` and their ancestors, and returns what they cost together.
    fn walk(&mut self, goals: &[u32]) -> u32 {
        self.walks += 1;
        self.met.clear();
        self.met.extend_from_slice(goals);
        let mut cost = 0;
        while let Some(id) = self.met.pop() {
            self.work += 10;
            let group = &mut self.groups[id as usize];
            if std::mem::replace(&mut group.walk, self.walks) != self.walks {
                cost += group.own_cost;
                if group.origin != Origin::Number {
                    self.met.extend_from_slice(&group.parents);
                }
            }
        }
        cost
    }

    /// Adds to `plan` all that `goals` rest on, and returns, by group, where to find it there.
    pub fn plan(&mut self, goals: &[u32], plan: &mut Vec<Inference>) -> Vec<Source> {
        self.walk(goals);
        let mut sources: Vec<Source> = Vec::new();
        for group in &self.groups {
            let [a, b] = group.parents.map(|parent| parent as usize);
            let mut source = Source::Number(self.homes[group.home as usize].at);
            if group.walk == self.walks {
                if group.origin != Origin::Number {
                    source = sources[a];
                }
                if let Origin::Difference { fewest } = group.origin {
                    plan.push(Inference::Difference {
                        a: source,
                        b: sources[b],
                        fewest,
                    });
                    source = Source::Planned(plan.len() - 1);
                } else if group.settles() {
                    plan.push(Inference::Alone(source));
                }
            }
            sources.push(source);
        }
        sources
    }
}
