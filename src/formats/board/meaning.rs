//! Reading the cells of a written board as a layout or as a position.

use super::line::{Glyph, Line};
use super::mark::{BIT, COVERED, Classes, FLAG, LIGHT, MINE, NUMBER, QUERY, SOLID, WRONG_FLAG};
use super::sheet::Sheet;
use crate::{Cell, Config, ContentKind, Error, FormatError, Layout, View};

impl Sheet {
    fn has(&self, classes: Classes) -> bool {
        self.classes & classes != 0
    }

    /// The classes that stand for a mine. Without a mark of its own, the odd one out does.
    #[inline(never)]
    fn mine_marks(&self) -> Classes {
        let unopened = !self.has(NUMBER);
        if self.has(MINE) {
            MINE
        } else if self.has(QUERY) && (self.promises_mines() || unopened && self.has(COVERED)) {
            QUERY
        } else if self.has(SOLID) && self.has(LIGHT) && unopened {
            SOLID
        } else {
            0
        }
    }

    /// The mines, if all of them show. `wanted` is what the caller asked for, for a message.
    #[inline(never)]
    pub fn layout(&self, wanted: &'static str) -> Result<Layout, FormatError> {
        let mine = self.mine_marks();
        let covered = (COVERED | QUERY) & !mine;
        let (grid, cells) = self.cells(covered, "* .")?;
        let bits = self.classes == BIT;
        let mined: Vec<bool> = cells
            .iter()
            .map(|cell| cell.is(mine | FLAG) || bits && cell.ascii == b'1')
            .collect();
        let found = mined.iter().filter(|&&mined| mined).count();
        let flagged = cells
            .iter()
            .any(|cell| cell.is(FLAG | WRONG_FLAG) && !cell.is(MINE));
        let under_way = self.has(covered) && (self.has(NUMBER) || flagged);
        let hides_mines = match self.mines(&cells) {
            Some(expected) if expected == found => false,
            Some(expected) if self.has(mine | BIT) && !under_way => {
                return Err(FormatError::MineCount { found, expected });
            }
            Some(_) => true,
            None => under_way && !(self.has(mine) && self.has(NUMBER)),
        };
        if hides_mines {
            return Err(ContentKind::Position.instead_of(wanted));
        }
        let layout = Layout::new(grid, &mined)?;
        let mut hidden = layout.cells().iter();
        for row in &self.rows {
            for (glyph, cell) in row.glyphs.iter().zip(&mut hidden) {
                let (line, found, expected) = (row.number, glyph.ascii & 0xF, cell.code());
                if glyph.is(NUMBER) && !bits && found != expected {
                    let (found, expected) = (found.into(), expected.into());
                    return Err(FormatError::WrongNumber {
                        line,
                        found,
                        expected,
                    });
                }
            }
        }
        Ok(layout)
    }

    /// What the player sees. Mines that show are the covered cells and flags that they were.
    pub fn position(&self, mines: Option<usize>) -> Result<View, Error> {
        const ALLOWED: &str = "0-8 . H F ? M";
        let (grid, cells) = self.cells(COVERED, ALLOWED)?;
        // Dots that touch no `?` may be the empty cells of a board whose covered ones are `?`.
        let is_covered_dot = |(index, cell): (usize, &Glyph)| {
            cell.is(QUERY) && grid.neighbours(index).any(|next| cells[next].is(LIGHT))
        };
        let shows_zero = cells.iter().any(|cell| cell.ascii == b'0');
        if self.has(LIGHT)
            && self.has(QUERY)
            && !shows_zero
            && !cells.iter().enumerate().any(is_covered_dot)
        {
            self.cells(LIGHT | QUERY, ALLOWED)?;
        }
        let mines = mines
            .or(self.mines(&cells))
            .ok_or_else(|| match self.kind() {
                ContentKind::Layout => ContentKind::Layout.instead_of("position"),
                _ => FormatError::NoMineCount,
            })?;
        let codes: Vec<u8> = cells
            .iter()
            .map(|cell| match cell {
                _ if cell.is(NUMBER) => cell.ascii - b'0',
                _ if cell.is(FLAG | WRONG_FLAG) => Cell::Flag.code(),
                _ => Cell::Covered.code(),
            })
            .collect();
        View::from_codes(Config::on(grid, mines)?, &codes)
    }

    /// What a reader who expects nothing would take this for, whether or not it is damaged.
    #[inline(never)]
    pub fn kind(&self) -> ContentKind {
        let sound_rows = self.rows.iter().filter(|row| row.is_all_marks()).count();
        let is_board = self.cols.is_some()
            || sound_rows * 2 >= self.rows.len()
                && match &self.rows[..] {
                    [row] => stands_alone(row),
                    _ => true,
                };
        let mine = self.mine_marks();
        let has_covered = self.has((COVERED | QUERY) & !mine);
        let is_layout = if !self.has(NUMBER) {
            self.has(mine) && has_covered
        } else if has_covered || !self.has(MINE) {
            self.classes == BIT
        } else {
            // The "mines" may be covered cells, unless a number has too few of them around it.
            match self.layout("") {
                Err(FormatError::WrongNumber {
                    found, expected, ..
                }) => found > expected,
                other => other.is_ok(),
            }
        };
        let is_position = self.has(NUMBER | FLAG) && self.has(COVERED | QUERY | MINE)
            || self.has(NUMBER) && self.has(FLAG)
            || self.cols.is_some() && sound_rows > 0;
        match () {
            () if is_board && is_layout => ContentKind::Layout,
            () if is_board && is_position => ContentKind::Position,
            () => ContentKind::Text,
        }
    }
}

/// Whether one line is a board, and not a number or an exclamation: it is spaced out, or has `*`.
fn stands_alone(row: &Line) -> bool {
    row.len() > 1 && (row.fields == row.len() || row.glyphs.iter().any(|glyph| glyph.ascii == b'*'))
}
