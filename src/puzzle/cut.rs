//! Cutting a piece out of a game, so that it is a whole board of its own.
//!
//! A number at the cut has lost neighbours, and would be wrong if it were kept. So the piece keeps
//! its mines and its open cells, and its numbers are counted afresh: the cut becomes a real edge.

use super::Puzzle;
use super::playthrough::Playthrough;
use crate::solver::Means;
use crate::{Cell, Grid, Layout, View};
use std::ops::{Range, RangeInclusive};

/// A rectangle of a board's cells.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    board: Grid,
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Frame {
    /// The smallest frame that holds `cells`, if a puzzle can be that large.
    pub fn around(board: Grid, cells: impl IntoIterator<Item = usize>) -> Option<Self> {
        let mut cells = cells.into_iter().map(|index| board.coords(index));
        let (row, col) = cells.next()?;
        let (mut rows, mut cols) = (row..row + 1, col..col + 1);
        for (row, col) in cells {
            rows = rows.start.min(row)..rows.end.max(row + 1);
            cols = cols.start.min(col)..cols.end.max(col + 1);
        }
        (rows.len().max(cols.len()) <= Puzzle::MAX_SIDE).then_some(Self { board, rows, cols })
    }

    /// Every frame that holds this one and has this size, or the nearest that is possible.
    pub fn widened(&self, rows: usize, cols: usize) -> Vec<Self> {
        let (tops, rows) = starts(&self.rows, rows, self.board.rows());
        let (lefts, cols) = starts(&self.cols, cols, self.board.cols());
        let at = |top, left| Self {
            board: self.board,
            rows: top..top + rows,
            cols: left..left + cols,
        };
        (tops.flat_map(|top| lefts.clone().map(move |left| at(top, left)))).collect()
    }

    /// How far another frame's centre is from this one's, in half rows and half columns.
    pub fn off_centre(&self, other: &Self) -> usize {
        let apart =
            |a: &Range<usize>, b: &Range<usize>| (a.start + a.end).abs_diff(b.start + b.end);
        apart(&self.rows, &other.rows) + apart(&self.cols, &other.cols)
    }

    /// The board's index of each cell within, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        let in_row = move |row| {
            self.cols
                .clone()
                .map(move |col| row * self.board.cols() + col)
        };
        self.rows.clone().flat_map(in_row)
    }

    /// The piece's index of one of the board's cells, if that lies within.
    pub fn find(&self, index: usize) -> Option<usize> {
        self.cells().position(|cell| cell == index)
    }

    /// The piece of a game that lies within. The flags of `view` must be right, and those stay that
    /// the piece's own numbers prove. `None` if the piece is all mines.
    pub fn cut(&self, layout: &Layout, view: &View) -> Option<Playthrough> {
        let mined: Vec<bool> = self.cells().map(|index| layout.is_mine(index)).collect();
        let grid = Grid::new(self.rows.len(), self.cols.len()).ok()?;
        let mut piece = Playthrough::new(Layout::new(grid, &mined).ok()?);
        let shown: Vec<Cell> = self.cells().map(|index| view.cells()[index]).collect();
        for index in (0..shown.len()).filter(|&index| shown[index].is_open()) {
            piece.open(index);
        }
        let mut flags = piece.notes.provable(Means::Numbers);
        flags.retain(|&(index, _)| shown[index] == Cell::Flag);
        piece.notes.settle(&flags);
        Some(piece)
    }
}

/// Where a stretch of about `length` can start that covers `inner` and ends by `end`, and its length.
fn starts(inner: &Range<usize>, length: usize, end: usize) -> (RangeInclusive<usize>, usize) {
    let length = length.clamp(inner.len(), end);
    let (first, last) = (
        inner.end.saturating_sub(length),
        inner.start.min(end - length),
    );
    (first..=last, length)
}
