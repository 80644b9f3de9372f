//! Every way to satisfy a component, as paths through a layered graph.
//!
//! Each layer decides how many mines one group holds. A node is a state: how many mines each
//! half-done clue still needs. Ways that reach the same state share all that follows.

use super::groups::Groups;
use crate::solver::budget::{Budget, OverBudget};
use crate::solver::{buffer::refill, clue::Clue};
use std::ops::Range;

/// With the limits on table entries, these keep the memory of a count under 32 MB.
const MOST_EDGES: usize = 1 << 18;
const MOST_IN_LAYER: usize = 1 << 16;

/// Four bits for each of up to 32 half-done clues.
type State = [u64; 2];

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: u32,
    /// The target node, above four bits that hold the group's mines.
    packed: u32,
}

impl Edge {
    pub fn to(self) -> usize {
        (self.packed >> 4) as usize
    }

    pub fn mines(self) -> usize {
        (self.packed & 15) as usize
    }
}

pub(super) struct Layer {
    pub group: usize,
    pub size: usize,
    /// The nodes that its edges leave from.
    pub nodes: Range<usize>,
    pub edges: Range<usize>,
}

/// One half-done clue of the group being placed.
#[derive(Clone, Copy, Default)]
struct Slot {
    word: usize,
    shift: u32,
    /// The clue's cells in later layers.
    room: u64,
}

/// The graphs of all components, one after another. Each has one source and one sink.
#[derive(Default)]
pub(super) struct Graph {
    pub layers: Vec<Layer>,
    pub edges: Vec<Edge>,
    pub nodes: usize,
    states: Vec<State>,
    next: Vec<State>,
    /// Open addressing into `next`, plus one.
    index: Vec<u32>,
    /// For each clue, its place in the state and its cells not yet placed.
    slots: Vec<(u8, u8)>,
}

impl Graph {
    pub fn reset(&mut self, clues: &[Clue]) {
        self.layers.clear();
        self.edges.clear();
        self.nodes = 0;
        self.slots.clear();
        self.slots
            .extend(clues.iter().map(|clue| (0, clue.size() as u8)));
    }

    /// Adds a component's graph, and tells whether any path crosses it. Over budget, it adds nothing.
    pub fn add(
        &mut self,
        order: &[usize],
        groups: &Groups,
        clues: &[Clue],
        budget: &mut Budget,
    ) -> Result<bool, OverBudget> {
        let before = (self.layers.len(), self.edges.len(), self.nodes);
        self.try_add(order, groups, clues, budget).inspect_err(|_| {
            self.layers.truncate(before.0);
            self.edges.truncate(before.1);
            self.nodes = before.2;
        })
    }

    fn try_add(
        &mut self,
        order: &[usize],
        groups: &Groups,
        clues: &[Clue],
        budget: &mut Budget,
    ) -> Result<bool, OverBudget> {
        refill(&mut self.states, 1, State::default());
        let mut taken = 0u32;
        for &id in order {
            let group = &groups.all[id];
            let (mut opening, mut one_mine) = (State::default(), State::default());
            let (mut touched, mut count, mut finished) = ([Slot::default(); 8], 0, 0);
            for clue in group.clues.iter() {
                let (place, left) = &mut self.slots[clue];
                let is_new = *left == clues[clue].size() as u8;
                if is_new {
                    *place = taken.trailing_ones() as u8;
                    taken |= 1u32.checked_shl((*place).into()).ok_or(OverBudget)?;
                }
                *left -= group.size;
                let (word, shift) = (usize::from(*place >> 4 & 1), u32::from(*place & 15) * 4);
                opening[word] += if is_new {
                    (clues[clue].need as u64) << shift
                } else {
                    0
                };
                one_mine[word] += 1 << shift;
                finished |= u32::from(*left == 0) << *place;
                touched[count & 7] = Slot {
                    word,
                    shift,
                    room: (*left).into(),
                };
                count += 1;
            }
            // A finished clue needs no more mines, so its bits are zero and free for another.
            taken &= !finished;

            let first_edge = self.edges.len();
            let nodes = self.nodes..self.nodes + self.states.len();
            self.nodes = nodes.end;
            self.expand(
                nodes.start,
                group.size.into(),
                &touched[..count],
                opening,
                one_mine,
            )?;
            budget.spend(40 + 30 * (self.edges.len() - first_edge))?;
            self.layers.push(Layer {
                group: id,
                size: group.size.into(),
                nodes,
                edges: first_edge..self.edges.len(),
            });
            std::mem::swap(&mut self.states, &mut self.next);
            if self.states.is_empty() {
                return Ok(false);
            }
        }
        self.nodes += 1;
        Ok(true)
    }

    /// Follows every state by every number of mines that the group's clues allow.
    fn expand(
        &mut self,
        first_node: usize,
        size: u64,
        touched: &[Slot],
        opening: State,
        one_mine: State,
    ) -> Result<(), OverBudget> {
        let most = self.states.len() * (size as usize + 1);
        if most > MOST_IN_LAYER || self.edges.len() + most > MOST_EDGES {
            return Err(OverBudget);
        }
        let mask = (most + most / 2).next_power_of_two() - 1;
        refill(&mut self.index, mask + 1, 0);
        self.next.clear();
        for (from, state) in (first_node as u32..).zip(&self.states) {
            let state = [state[0] + opening[0], state[1] + opening[1]];
            let (mut fewest, mut most) = (0, size);
            for slot in touched {
                let need = state[slot.word & 1] >> slot.shift & 15;
                fewest = fewest.max(need.saturating_sub(slot.room));
                most = most.min(need);
            }
            for mines in fewest..most + 1 {
                let after = [
                    state[0] - mines * one_mine[0],
                    state[1] - mines * one_mine[1],
                ];
                let mut probe = hash(after) & mask;
                while self.index[probe] != 0
                    && !same(self.next[self.index[probe] as usize - 1], after)
                {
                    probe = (probe + 1) & mask;
                }
                if self.index[probe] == 0 {
                    self.next.push(after);
                    self.index[probe] = self.next.len() as u32;
                }
                let to = self.nodes as u32 + self.index[probe] - 1;
                self.edges.push(Edge {
                    from,
                    packed: to << 4 | mines as u32,
                });
            }
        }
        Ok(())
    }
}

fn same(a: State, b: State) -> bool {
    (a[0] ^ b[0]) | (a[1] ^ b[1]) == 0
}

fn hash([low, high]: State) -> usize {
    const MIX: u64 = 0x9E37_79B9_7F4A_7C15;
    let mixed = (low ^ high.wrapping_mul(MIX).rotate_left(31)).wrapping_mul(MIX);
    ((mixed ^ mixed >> 32).wrapping_mul(MIX) >> 40) as usize
}
