//! An open number as an equation, and what one or two of them force.

use super::padded::{PaddedGrid, PaddedIndex, bits};

/// "Exactly `need` of these neighbours are mines."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clue {
    pub at: PaddedIndex,
    /// One bit a direction, set for each neighbour that is in doubt.
    pub free: u8,
    pub need: i8,
}

/// Cells near a clue, as the bits of an 8×8 window in which the clue stands at (3, 3).
#[derive(Clone, Copy)]
pub(super) struct Window(pub u64);

impl Window {
    pub fn cells(
        self,
        padded: PaddedGrid,
        centre: PaddedIndex,
    ) -> impl Iterator<Item = PaddedIndex> {
        bits(self.0)
            .map(move |bit| padded.shift(centre, bit as isize / 8 - 3, bit as isize % 8 - 3))
    }
}

impl Clue {
    pub fn size(self) -> i8 {
        self.free.count_ones() as i8
    }

    pub fn is_possible(self) -> bool {
        (0..=self.size()).contains(&self.need)
    }

    /// `Some(true)` if all its cells must be mines, `Some(false)` if all must be safe.
    pub fn alone(self) -> Option<bool> {
        (self.need == 0 || self.need == self.size()).then_some(self.need > 0)
    }

    /// The mines and the safe cells forced by this clue and `other`, which lies `rows` and `cols`
    /// away. If one needs more than the other by as many cells as it has to itself, those are all
    /// mines and the other's own cells are all safe. Two numbers prove nothing else.
    #[inline]
    pub fn with(self, other: Clue, rows: isize, cols: isize) -> Option<(Window, Window)> {
        let (here, there) = (self.window(0, 0), other.window(rows, cols));
        let (own, others) = (here & !there, there & !here);
        let surplus = i32::from(self.need - other.need);
        if here & there == 0 || own | others == 0 {
            None
        } else if surplus == own.count_ones() as i32 {
            Some((Window(own), Window(others)))
        } else if -surplus == others.count_ones() as i32 {
            Some((Window(others), Window(own)))
        } else {
            None
        }
    }

    /// Its cells in the [`Window`] of a clue from which it lies `rows` and `cols` away.
    pub fn window(self, rows: isize, cols: isize) -> u64 {
        let free = u64::from(self.free);
        let block =
            (free & 0b111) | (free & 0b1000) << 5 | (free & 0b1_0000) << 6 | (free >> 5) << 16;
        block << ((rows + 2) * 8 + cols + 2)
    }
}

/// The rows and columns to every number that can share a cell with a given one.
pub(super) fn within_reach() -> impl Iterator<Item = (isize, isize)> {
    (0..25)
        .filter(|&place| place != 12)
        .map(|place| (place / 5 - 2, place % 5 - 2))
}
