//! MBF, the layout format of other Minesweepers: width, height, a big-endian mine count, and then
//! the column and row of each mine, all in bytes.

use crate::{Error, FormatError, Grid, Layout};

const MAX_SIDE: usize = u8::MAX as usize;
pub(super) const MAX_LENGTH: usize = 4 + 2 * u16::MAX as usize;

/// Whether a binary file that does not read as MBF is one all the same: it has the length that its
/// header gives, or nothing in it lies off the board.
pub(super) fn is_damaged(bytes: &[u8]) -> bool {
    let Some((&[cols, rows, high, low], places)) = bytes.split_first_chunk() else {
        return false;
    };
    let mines = usize::from(u16::from_be_bytes([high, low]));
    let on_board = |place: &[u8]| place[0] < cols && place[1] < rows;
    places.len() == 2 * mines
        || bytes.len() <= MAX_LENGTH
            && mines < usize::from(cols) * usize::from(rows)
            && places.chunks_exact(2).all(on_board)
}

impl Layout {
    /// Reads an MBF file.
    pub fn from_mbf(bytes: &[u8]) -> Result<Self, Error> {
        let found = bytes.len();
        let (&[cols, rows, high, low], mines) = bytes
            .split_first_chunk()
            .ok_or(FormatError::MbfLength { found, expected: 4 })?;
        let expected = 4 + 2 * usize::from(u16::from_be_bytes([high, low]));
        if found != expected {
            return Err(FormatError::MbfLength { found, expected }.into());
        }
        let grid = Grid::new(rows.into(), cols.into()).or(Err(FormatError::MbfEmpty))?;
        let mut mined = vec![false; grid.area()];
        for place in mines.chunks_exact(2) {
            let (row, col) = (place[1].into(), place[0].into());
            let index = grid.index(row, col).ok().filter(|&index| !mined[index]);
            mined[index.ok_or(FormatError::MbfMine { row, col })?] = true;
        }
        Ok(Self::new(grid, &mined)?)
    }

    /// Writes an MBF file, which holds at most 255 rows and columns.
    pub fn to_mbf(&self) -> Result<Vec<u8>, Error> {
        let grid = self.config().grid();
        let cols = Error::check_range("cols of an MBF board", grid.cols(), 1, MAX_SIDE)?;
        let rows = Error::check_range("rows of an MBF board", grid.rows(), 1, MAX_SIDE)?;
        let [high, low] = (self.config().mines() as u16).to_be_bytes();
        let mut bytes = vec![cols as u8, rows as u8, high, low];
        for index in (0..grid.area()).filter(|&index| self.is_mine(index)) {
            let (row, col) = grid.coords(index);
            bytes.extend([col as u8, row as u8]);
        }
        Ok(bytes)
    }
}
