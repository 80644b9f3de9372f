//! The solver's coordinates: a grid with a margin, so that neighbours lie at fixed offsets.

use crate::Grid;

const BLOCK: usize = 16;

/// A cell's index in a [`PaddedGrid`]. Variables of this type are called `at`.
pub(crate) type PaddedIndex = usize;

/// A grid with a margin all round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PaddedGrid {
    rows: usize,
    /// One more than the columns: a single column of margin lies between rows.
    stride: usize,
    /// By direction, in reading order. Direction `7 - d` is the opposite of `d`.
    offsets: [isize; 8],
}

impl PaddedGrid {
    pub fn new(grid: Grid) -> Self {
        let s = grid.cols() as isize + 1;
        let offsets = [-s - 1, -s, 1 - s, -1, 1, s - 1, s, s + 1];
        Self {
            rows: grid.rows(),
            stride: s as usize,
            offsets,
        }
    }

    /// The number of cells, in whole blocks. The margin is two deep above and below, for pairs of numbers.
    pub fn len(&self) -> usize {
        ((self.rows + 4) * self.stride + 4).next_multiple_of(BLOCK)
    }

    /// The rows and columns, without the margin.
    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.stride - 1)
    }

    pub fn row_start(&self, row: usize) -> PaddedIndex {
        (row + 2) * self.stride + 2
    }

    pub fn pad(&self, index: usize) -> PaddedIndex {
        self.row_start(0) + index + index / (self.stride - 1)
    }

    pub fn unpad(&self, at: PaddedIndex) -> usize {
        let from_start = at - self.row_start(0);
        from_start - from_start / self.stride
    }

    pub fn shift(&self, at: PaddedIndex, rows: isize, cols: isize) -> PaddedIndex {
        at.wrapping_add_signed(rows * self.stride as isize + cols)
    }

    /// All eight neighbours by direction, margin included.
    #[inline]
    pub fn around(&self, at: PaddedIndex) -> [PaddedIndex; 8] {
        std::array::from_fn(|direction| at.wrapping_add_signed(self.offsets[direction]))
    }

    /// The neighbours whose direction's bit is set in `mask`.
    #[inline]
    pub fn select(&self, at: PaddedIndex, mask: u8) -> impl Iterator<Item = PaddedIndex> {
        bits(mask.into()).map(move |direction| at.wrapping_add_signed(self.offsets[direction & 7]))
    }
}

/// The positions of the set bits, lowest first.
#[inline]
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// Visits each cell at which two tables pass a test that few pass. The test should not branch, so
/// that sixteen cells take one run of SIMD instructions.
#[inline]
pub(super) fn for_each_where<A: Copy, B: Copy>(
    a: &[A],
    b: &[B],
    test: impl Fn(A, B) -> bool,
    mut visit: impl FnMut(PaddedIndex),
) {
    let blocks = a
        .as_chunks::<BLOCK>()
        .0
        .iter()
        .zip(b.as_chunks::<BLOCK>().0);
    for (block, (a, b)) in blocks.enumerate() {
        let mut passed = [0; BLOCK];
        for place in 0..BLOCK {
            passed[place] = u8::from(test(a[place], b[place]));
        }
        for (half, bytes) in passed.as_chunks::<8>().0.iter().enumerate() {
            for bit in bits(u64::from_le_bytes(*bytes)) {
                visit(block * BLOCK + half * 8 + bit / 8);
            }
        }
    }
}
