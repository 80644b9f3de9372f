//! Positions as text: the `.mine` format, and boards as a [`View`] prints them.

use crate::text::{self, Lines};
use crate::{Cell, Config, Error, FormatError, View};

impl View {
    /// Reads a position. `mines` is needed unless the text starts with a `.mine` header,
    /// `WIDTHxHEIGHTxMINES`, whose count it overrides.
    ///
    /// ```
    /// use minewise::View;
    ///
    /// assert_eq!(View::parse("3x1x1\nH1F", None)?, View::parse(". 1 F", Some(1))?);
    /// # Ok::<(), minewise::Error>(())
    /// ```
    pub fn parse(text: &str, mines: Option<usize>) -> Result<Self, Error> {
        let mut lines = Lines::new(text)?;
        let header = lines.clone().next().and_then(|(_, line)| header(line));
        if header.is_some() {
            lines.next();
        }
        let (grid, codes) = lines.board(header.map(|[cols, ..]| cols), "0-8 . H F ? M", code)?;
        if let Some([_, expected, _]) = header.filter(|&[_, rows, _]| rows != grid.rows()) {
            return Err(FormatError::RowCount {
                found: grid.rows(),
                expected,
            }
            .into());
        }
        let mines = mines
            .or(header.map(|[.., mines]| mines))
            .ok_or(FormatError::NoMineCount)?;
        Self::from_codes(Config::on(grid, mines)?, &codes)
    }
}

fn header(line: &str) -> Option<[usize; 3]> {
    let mut marks = text::marks(line);
    let mut number = || text::number(marks.by_ref().take_while(|&mark| mark != 'x'));
    Some([number()?, number()?, number()?]).filter(|_| marks.next().is_none())
}

/// The marks of a lost game stand for the covered cells and flags that they were.
fn code(mark: char) -> Option<u8> {
    match mark {
        '0'..='8' => Some(mark as u8 - b'0'),
        '.' | 'h' | '*' | 'x' => Some(Cell::Covered.code()),
        'f' | '?' | 'm' | '!' => Some(Cell::Flag.code()),
        _ => None,
    }
}
