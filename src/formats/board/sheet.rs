//! Finding a board's rows among the lines around them.

use super::glyph::{self, Glyph};
use super::heading::{self, Size};
use super::line::{self, Line};
use super::mark::{COVERED, Classes, FLAG, MARK, MINE, NUMBER, PROSE, QUERY, RING, WRONG_FLAG};
use crate::{ContentKind, FormatError, Grid};

/// Room for the largest board, with its rules and notes.
const MAX_LINES: usize = 10 * Grid::MAX_SIDE;

/// The rows of a written board, without their labels, and what its heading says. The rows may be
/// damaged: [`board`](Self::board) checks them.
#[derive(Default)]
pub struct Sheet<'a> {
    pub rows: Vec<Line<'a>>,
    /// The classes of the rows' marks.
    pub classes: Classes,
    /// The width that a heading gives.
    pub cols: Option<usize>,
    pub size: Option<Size>,
    mines_left: Option<usize>,
    /// The last glyph of a text that was too long to read to its end.
    cut_at: Option<&'a Glyph>,
}

/// A sound rectangle of marks.
pub struct Board<'a> {
    pub grid: Grid,
    pub cells: Vec<&'a Glyph>,
    /// The mine count that the heading gives.
    pub mines: Option<usize>,
}

impl<'a> Sheet<'a> {
    /// Finds the rows. A layout is more likely than a position to start with its size.
    pub fn find(glyphs: &'a [Glyph], for_layout: bool) -> Self {
        let (lines, unread) = line::without_rules(glyphs, MAX_LINES);
        let mut sheet = Self {
            cut_at: unread
                .first()
                .or(glyphs.last().filter(|_| glyph::are_cut_short(glyphs))),
            ..Self::default()
        };
        let body = sheet.read_heading(&lines, for_layout);
        let (mut sound, mut damaged, mut known) = (None, 0, MINE | FLAG);
        for line in body.iter().rev() {
            if line.is_all_marks() {
                (sound, known) = (Some(line.len()), known | line.classes);
            } else if line.marks > 0 && !line.has_word {
                damaged = line.len();
            }
        }
        let width = sheet.cols.or(sound).unwrap_or(damaged);
        let mut label = first_row_label(body, sheet.cols);
        // Rows run from the first line that may be one to the last, so none is passed over.
        let mut count = 0;
        for &(mut line) in body {
            let mut rest = line.glyphs;
            let is_row = if label.is_some() && label == heading::take_label(&mut rest) {
                line = if rest.is_empty() {
                    line
                } else {
                    Line::first_of(rest)
                };
                true
            } else {
                // Where the heading says that the rows end, only what is very like one is one more.
                let past_end = label.is_some() || sheet.size.is_some_and(|size| count >= size.rows);
                let is_like =
                    line.len() == width || line.is_all_marks() && line.classes & !NUMBER != 0;
                (!past_end || is_like && !line.has_word) && may_be_row(&line, width, known)
            };
            if is_row || count > 0 {
                label = label.map(|label| label + 1);
                sheet.rows.push(line);
            }
            if is_row {
                sheet.classes |= line.classes & MARK;
                count = sheet.rows.len();
            }
        }
        sheet.rows.truncate(count);
        sheet
    }

    /// Takes in what the lines above the rows say, and returns those that may be rows.
    fn read_heading<'b>(&mut self, lines: &'b [Line<'a>], for_layout: bool) -> &'b [Line<'a>] {
        let (mut body, mut rest, mut after_marks) = (lines, lines, false);
        while let [line, below @ ..] = rest {
            rest = below;
            self.mines_left = heading::mines_left(line).or(self.mines_left);
            if heading::labels_columns(line, below) {
                self.cols = self.cols.or(Some(line.fields));
                return below;
            }
            // Below a line of marks, only its `x` can tell a size from a short row.
            if self.size.is_none()
                && (!after_marks || line.classes & MINE != 0)
                && let Some(size) = heading::size(line, below, for_layout)
            {
                (self.size, self.cols, body) = (Some(size), Some(size.cols), below);
            } else if line.is_all_marks() {
                if self.size.is_some() || below.first().is_some_and(|next| next.len() == line.len())
                {
                    break;
                }
                after_marks = true;
            }
        }
        body
    }

    pub fn has(&self, classes: Classes) -> bool {
        self.classes & classes != 0
    }

    /// Checks that the rows make a rectangle, in which the marks of the classes `covered` are all
    /// alike. `wanted` is what the caller asked for, for a message.
    pub fn board(&self, covered: Classes, wanted: &'static str) -> Result<Board<'a>, FormatError> {
        let too_large = |line| FormatError::BoardTooLarge {
            line,
            max: Grid::MAX_SIDE,
        };
        // Beside other covered cells, or among numbers and mines, `o` is a slip.
        let slips = self.has(COVERED & !RING) || self.has(NUMBER) && self.has(MINE | QUERY);
        let marks = if slips { MARK & !RING } else { MARK };
        let (mut cells, mut cols, mut first_covered, mut flags) = (Vec::new(), self.cols, None, 0);
        for (above, row) in self.rows.iter().enumerate() {
            let mut line = 0;
            for glyph in row.glyphs {
                line = glyph.line as usize;
                let found = glyph.typed;
                if !glyph.is(marks) {
                    let allowed = if wanted == POSITION {
                        "0-8 . H F ? M"
                    } else {
                        "* ."
                    };
                    return Err(FormatError::Symbol {
                        line,
                        found,
                        allowed,
                    });
                }
                if glyph.is(covered) {
                    let other = *first_covered.get_or_insert(glyph);
                    if look(other) != look(glyph) {
                        let other = other.typed;
                        return Err(FormatError::MixedMarks { line, found, other });
                    }
                }
                flags += usize::from(glyph.is(FLAG | WRONG_FLAG));
                cells.push(glyph);
            }
            let found = row.len();
            if found.max(above + 1) > Grid::MAX_SIDE {
                return Err(too_large(line));
            }
            let mut expected = *cols.get_or_insert(found);
            // In a table, 10 is not two cells.
            if row.delimited && found == expected {
                expected = row.fields;
            }
            if found != expected {
                return Err(FormatError::RowLength {
                    line,
                    found,
                    expected,
                });
            }
        }
        let found = self.rows.len();
        if let Some(Size { rows: expected, .. }) = self.size.filter(|size| size.rows != found) {
            return Err(FormatError::RowCount { found, expected });
        }
        let grid =
            Grid::new(found, cols.unwrap_or(0)).or(Err(ContentKind::Text.instead_of(wanted)))?;
        if let Some(glyph) = self.cut_at {
            return Err(too_large(glyph.line as usize));
        }
        let counted = self.mines_left.map(|left| left + flags);
        let mines = self.size.and_then(|size| size.mines).or(counted);
        Ok(Board { grid, cells, mines })
    }
}

/// What is wanted by the reader of positions.
pub const POSITION: &str = "position";

/// What a mark for a covered cell looks like. `.` and `H` can be mixed, as both are our own.
fn look(glyph: &Glyph) -> char {
    match glyph.ascii {
        0 => glyph.typed,
        b'h' => '.',
        ascii => ascii.into(),
    }
}

/// The label of the first row, if the rows have labels: then each has one field too many, or a
/// wider gap after its first field.
fn first_row_label(body: &[Line], cols: Option<usize>) -> Option<usize> {
    let first = heading::first_label(body.first()?)?;
    let mut set_apart = 0;
    for (above, row) in body.iter().take(2).enumerate() {
        let mut rest = row.glyphs;
        heading::take_label(&mut rest).filter(|&label| label == first + above)?;
        if Some(row.fields) == cols.map(|cols| cols + 1) {
            return Some(first);
        }
        set_apart += usize::from(rest.first()?.gap > rest.last()?.gap.max(1));
    }
    (set_apart == 2).then_some(first)
}

/// Whether a line is a row of a board with the `known` marks, or may be a damaged one.
fn may_be_row(line: &Line, width: usize, known: Classes) -> bool {
    if !line.has_word {
        return line.len() == width || line.marks * 2 >= width.min(line.len() + 1).max(1);
    }
    // A row with a remark beside it. A plain number or a size is part of the remark.
    let (mut run, mut telling, mut in_remark, mut lone_marks) = (0, false, false, 0);
    for (place, glyph) in line.glyphs.iter().enumerate() {
        in_remark = in_remark && glyph.gap == 0 || !glyph.is(known & MARK) || glyph.is(PROSE);
        telling |= !glyph.is(NUMBER) && glyph.ascii != b'x' || glyph.ascii == b'0' && glyph.gap > 0;
        run += 1;
        if in_remark {
            (run, telling) = (0, false);
        }
        let ends_field = line.glyphs.get(place + 1).is_none_or(|next| next.gap > 0);
        lone_marks += usize::from(glyph.gap > 0 && ends_field && glyph.is(MARK));
        if ends_field && telling && run == width && width > 1 {
            return true;
        }
    }
    // A row with a word in place of a cell, or of a few.
    line.fields == width && lone_marks + 1 == width && width > 2
        || line.len() == width && line.fields == 1 && line.marks * 2 >= width
}
