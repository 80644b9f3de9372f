//! Frontier cells that touch exactly the same clues are interchangeable, and are counted as one.

use super::Problem;
use crate::solver::{buffer::refill, padded::PaddedIndex};

/// Up to eight ids.
#[derive(Clone, Copy, Default)]
pub(super) struct IdList {
    ids: [u32; 8],
    len: u8,
}

impl IdList {
    fn push(&mut self, id: usize) {
        self.ids[usize::from(self.len & 7)] = id as u32;
        self.len += 1;
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.ids.iter().take(self.len.into()).map(|&id| id as usize)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Group {
    pub clues: IdList,
    /// The number of cells. A group that has been split away entirely has none.
    pub size: u8,
    /// The group that takes the cells touching the clue `split_by - 1`.
    child: u32,
    split_by: u32,
}

#[derive(Default)]
pub(super) struct Groups {
    /// Group 0 stands for cells that touch no clue.
    pub all: Vec<Group>,
    /// The groups of each clue.
    pub of_clue: Vec<IdList>,
    /// Every frontier cell.
    pub cells: Vec<PaddedIndex>,
    of_cell: Vec<u32>,
}

impl Groups {
    /// Refines the cells into groups, one clue at a time.
    pub fn build(&mut self, Problem { padded, clues, .. }: &Problem) {
        self.cells.drain(..).for_each(|at| self.of_cell[at] = 0);
        self.of_cell.resize(padded.len(), 0);
        refill(&mut self.all, 1, Group::default());
        for (id, clue) in clues.iter().enumerate() {
            for at in padded.select(clue.at, clue.free) {
                let parent = self.of_cell[at] as usize;
                if self.all[parent].split_by != id as u32 + 1 {
                    let mut clues = self.all[parent].clues;
                    clues.push(id);
                    self.all[parent].split_by = id as u32 + 1;
                    self.all[parent].child = self.all.len() as u32;
                    self.all.push(Group {
                        clues,
                        ..Group::default()
                    });
                }
                if parent == 0 {
                    self.cells.push(at);
                } else {
                    self.all[parent].size -= 1;
                }
                let child = self.all[parent].child;
                self.all[child as usize].size += 1;
                self.of_cell[at] = child;
            }
        }
        refill(&mut self.of_clue, clues.len(), IdList::default());
        for (id, group) in self
            .all
            .iter()
            .enumerate()
            .filter(|(_, group)| group.size > 0)
        {
            group
                .clues
                .iter()
                .for_each(|clue| self.of_clue[clue].push(id));
        }
    }

    pub fn of_cell(&self, at: PaddedIndex) -> usize {
        self.of_cell[at] as usize
    }
}
