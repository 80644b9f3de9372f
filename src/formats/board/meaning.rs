//! Reading the cells of a written board as a layout or as a position.

use super::line::Line;
use super::mark::{BIT, COVERED, Classes, FLAG, LIGHT, MINE, NUMBER, QUERY, SOLID, WRONG_FLAG};
use super::sheet::{Board, POSITION, Sheet};
use crate::{Cell, Config, ContentKind, Error, FormatError, Layout, View};

impl Sheet<'_> {
    /// The classes that stand for a mine. Without a mark of its own, the odd one out does.
    #[inline(never)]
    fn mine_marks(&self) -> Classes {
        let unopened = !self.has(NUMBER);
        if self.has(MINE) {
            MINE
        } else if self.has(QUERY)
            && (self.size.is_some_and(|size| size.mines.is_some()) || unopened && self.has(COVERED))
        {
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
        let Board { grid, cells, mines } = self.board(covered, wanted)?;
        let bits = self.classes == BIT;
        let (mut mined, mut found, mut flagged) = (Vec::new(), 0, false);
        for cell in &cells {
            let is_mine = cell.is(mine | FLAG) || bits && cell.ascii == b'1';
            mined.push(is_mine);
            found += usize::from(is_mine);
            flagged |= cell.is(FLAG | WRONG_FLAG) && !cell.is(MINE);
        }
        let under_way = self.has(covered) && (self.has(NUMBER) || flagged);
        let hides_mines = match mines {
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
        for (glyph, cell) in cells.iter().zip(layout.cells()) {
            let (found, expected) = (usize::from(glyph.ascii & 0xF), cell.code().into());
            if glyph.is(NUMBER) && !bits && found != expected {
                let line = glyph.line as usize;
                return Err(FormatError::WrongNumber {
                    line,
                    found,
                    expected,
                });
            }
        }
        Ok(layout)
    }

    /// What the player sees. Mines that show are the covered cells and flags that they were.
    pub fn position(&self, given_mines: Option<usize>) -> Result<View, Error> {
        let Board { grid, cells, mines } = self.board(COVERED, POSITION)?;
        // Where `?` is covered, dots may be the empty cells, unless there is a 0 or the two touch.
        let (mut codes, mut dots_in_doubt) = (Vec::new(), self.has(LIGHT) && self.has(QUERY));
        for (index, cell) in cells.iter().enumerate() {
            let touches_dot = || grid.neighbours(index).any(|next| cells[next].is(LIGHT));
            dots_in_doubt =
                dots_in_doubt && cell.ascii != b'0' && !(cell.is(QUERY) && touches_dot());
            codes.push(match cell {
                _ if cell.is(NUMBER) => cell.ascii - b'0',
                _ if cell.is(FLAG | WRONG_FLAG) => Cell::Flag.code(),
                _ => Cell::Covered.code(),
            });
        }
        if dots_in_doubt {
            self.board(LIGHT | QUERY, POSITION)?;
        }
        let mines = given_mines.or(mines).ok_or_else(|| match self.kind() {
            ContentKind::Layout => ContentKind::Layout.instead_of(POSITION),
            _ => FormatError::NoMineCount,
        })?;
        View::from_codes(Config::on(grid, mines)?, &codes)
    }

    /// What a reader who expects nothing would take this for, whether or not it is damaged.
    #[inline(never)]
    pub fn kind(&self) -> ContentKind {
        let is_board = match &self.rows[..] {
            [] => false,
            _ if self.cols.is_some() => true,
            [row] => stands_alone(row),
            rows => rows
                .iter()
                .filter(|row| row.is_all_marks())
                .nth((rows.len() - 1) / 2)
                .is_some(),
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
            || self.cols.is_some();
        match () {
            () if is_board && is_layout => ContentKind::Layout,
            () if is_board && is_position => ContentKind::Position,
            () => ContentKind::Text,
        }
    }
}

/// Whether one line is a board, and not a number or an exclamation: it is spaced out, or has `*`.
fn stands_alone(row: &Line) -> bool {
    row.is_all_marks()
        && row.len() > 1
        && (row.fields == row.len() || row.glyphs.iter().any(|glyph| glyph.ascii == b'*'))
}
