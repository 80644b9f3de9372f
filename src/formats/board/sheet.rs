//! Finding a board's rows among the lines around them.

use super::heading::{self, Size};
use super::line::{self, Glyph, Line};
use super::mark::{COVERED, Classes, FLAG, MARK, MINE, NUMBER, QUERY, RING, WRONG_FLAG};
use crate::{FormatError, Grid, text};

/// The rows of a written board, without their labels, and what its heading says. The rows may be
/// damaged: [`cells`](Self::cells) checks them.
#[derive(Default)]
pub struct Sheet {
    pub rows: Vec<Line>,
    /// The classes of the rows' marks.
    pub classes: Classes,
    /// The width that a heading gives.
    pub cols: Option<usize>,
    size: Option<Size>,
    mines_left: Option<usize>,
    /// The line at which an overlong text was given up.
    cut_at: Option<usize>,
}

impl Sheet {
    /// Finds the rows. A layout is more likely than a position to start with its size.
    #[inline(never)]
    pub fn find(text: &str, for_layout: bool) -> Self {
        let (lines, whole) = line::split(text);
        let mut sheet = Self {
            cut_at: lines.last().map(|line| line.number).filter(|_| !whole),
            ..Self::default()
        };
        let lines = without_rules(lines);
        let start = sheet.read_heading(&lines, for_layout);
        let body = lines.get(start..).unwrap_or_default();
        let (mut model, mut known) = (None, MINE | FLAG);
        for line in body.iter().rev() {
            if line.is_all_marks() {
                (model, known) = (Some(line), known | line.classes);
            } else if line.marks > 0 && !line.has_word && !model.is_some_and(Line::is_all_marks) {
                model = Some(line);
            }
        }
        let Some(width) = sheet.cols.or(model.map(Line::len)) else {
            return sheet;
        };
        let mut label = first_row_label(body, sheet.cols);
        // Rows run from the first line that may be one to the last, so none is passed over.
        let mut count = 0;
        for mut line in lines.into_iter().skip(start) {
            let has_label = label.is_some() && label == heading::label(line.field(0));
            let is_row = if has_label {
                line.glyphs.drain(..line.field(0).len());
                line.survey();
                true
            } else if label.is_some() || sheet.size.is_some_and(|size| count >= size.rows) {
                // The heading says where the rows end, so only what is very like one is one more.
                let is_like = line.len() == width || line.classes & MARK & !NUMBER != 0;
                is_like && !line.has_word && may_be_row(&line, width, known)
            } else {
                may_be_row(&line, width, known)
            };
            if is_row || count > 0 {
                label = label.map(|label| label + 1);
                sheet.classes |= if is_row { line.classes & MARK } else { 0 };
                sheet.rows.push(line);
                count = if is_row { sheet.rows.len() } else { count };
            }
        }
        sheet.rows.truncate(count);
        sheet
    }

    /// Takes in what the lines above the rows say, and tells how many of them cannot be rows.
    fn read_heading(&mut self, lines: &[Line], for_layout: bool) -> usize {
        let (mut start, mut rest, mut after_marks) = (0, lines, false);
        while let [line, below @ ..] = rest {
            rest = below;
            self.mines_left = heading::mines_left(line).or(self.mines_left);
            if heading::names_columns(line, below) {
                self.cols = self.cols.or(Some(line.fields));
                return lines.len() - below.len();
            }
            // Only the `x` of a size can tell it from a short row.
            let may_be_size = self.size.is_none() && (!after_marks || line.classes & MINE != 0);
            if let Some(size) = may_be_size
                .then(|| heading::size(line, below, for_layout))
                .flatten()
            {
                (self.size, self.cols) = (Some(size), Some(size.cols));
                start = lines.len() - below.len();
            } else if line.is_all_marks() {
                if start > 0 || below.first().is_some_and(|next| next.len() == line.len()) {
                    break;
                }
                after_marks = true;
            }
        }
        start
    }

    /// The mine count that the heading gives.
    #[inline(never)]
    pub fn mines(&self, cells: &[Glyph]) -> Option<usize> {
        let flags = cells.iter().filter(|cell| cell.is(FLAG | WRONG_FLAG));
        let counted = self.mines_left.map(|left| left + flags.count());
        self.size.and_then(|size| size.mines).or(counted)
    }

    /// Whether a size line gives the mine count.
    pub fn promises_mines(&self) -> bool {
        self.size.is_some_and(|size| size.mines.is_some())
    }

    /// The cells of a sound rectangle, in which the marks of the classes `covered` are all alike.
    /// `allowed` names the usual marks, for a message.
    #[inline(never)]
    pub fn cells(
        &self,
        covered: Classes,
        allowed: &'static str,
    ) -> Result<(Grid, Vec<Glyph>), FormatError> {
        let too_large = |line| FormatError::BoardTooLarge {
            line,
            max: Grid::MAX_SIDE,
        };
        // Beside other covered cells, or among numbers and mines, `o` is a slip.
        let has = |classes| self.classes & classes != 0;
        let slip = if has(COVERED & !RING) || has(NUMBER) && has(MINE | QUERY) {
            RING
        } else {
            0
        };
        let (mut cells, mut cols, mut first_covered) = (Vec::new(), self.cols, None);
        for (above, row) in self.rows.iter().enumerate() {
            let (line, found) = (row.number, row.len());
            for glyph in &row.glyphs {
                let found = text::printable(glyph.typed);
                if !glyph.is(MARK & !slip) {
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
                cells.push(*glyph);
            }
            if found.max(above + 1) > Grid::MAX_SIDE {
                return Err(too_large(line));
            }
            // In a table, 10 is not two cells.
            let expected = *cols.get_or_insert(found);
            let expected = if row.delimited && row.fields > 1 && found == expected {
                row.fields
            } else {
                expected
            };
            if found != expected {
                return Err(FormatError::RowLength {
                    line,
                    found,
                    expected,
                });
            }
        }
        let found = self.rows.len();
        match (self.cut_at, self.size) {
            (Some(line), _) => Err(too_large(line)),
            (_, Some(Size { rows: expected, .. })) if found != expected => {
                Err(FormatError::RowCount { found, expected })
            }
            _ => Ok((
                Grid::new(found, cols.unwrap_or(0)).or(Err(FormatError::Empty))?,
                cells,
            )),
        }
    }
}

/// What a mark for a covered cell looks like. `.` and `H` can be mixed, as both are our own.
fn look(glyph: &Glyph) -> char {
    match glyph.ascii {
        0 => glyph.typed,
        b'h' => '.',
        ascii => ascii.into(),
    }
}

/// Drops borders, underlines and the rule of a Markdown table, but no row of dashes.
fn without_rules(lines: Vec<Line>) -> Vec<Line> {
    let is_dash = |glyph: &Glyph| matches!(glyph.ascii, b'-' | b'_');
    let (mut width, mut dashes_are_cells) = (0, false);
    for line in &lines {
        let dashes = line.glyphs.iter().filter(|glyph| is_dash(glyph)).count();
        if line.is_all_marks() && dashes < line.len() {
            (width, dashes_are_cells) = (line.len(), dashes_are_cells || dashes > 0);
        }
    }
    let mut kept: Vec<Line> = Vec::new();
    for line in lines {
        let is_ruling = |glyph: &Glyph| is_dash(glyph) || matches!(glyph.ascii, b'+' | b'=' | b'~');
        let is_rule = line.glyphs.iter().all(is_ruling)
            && match line.glyphs.first() {
                Some(first) if !is_dash(first) => true,
                _ if dashes_are_cells => line.delimited && line.len() >= 2 * width,
                _ => line.delimited || line.len() != width,
            };
        match kept.last_mut() {
            Some(above) if is_rule => above.underlined = true,
            None if is_rule => {}
            _ => kept.push(line),
        }
    }
    kept
}

/// The label of the first row, if the rows have labels: then each has one field too many, or a
/// wider gap after its first field.
fn first_row_label(body: &[Line], cols: Option<usize>) -> Option<usize> {
    let first = heading::first_label(body.first()?)?;
    let mut set_apart = 0;
    for (row, expected) in body.iter().take(2).zip(first..) {
        let label = row.field(0);
        if heading::label(label) != Some(expected) {
            return None;
        }
        if Some(row.fields) == cols.map(|cols| cols + 1) {
            return Some(first);
        }
        let gap = row.glyphs.get(label.len())?.gap;
        set_apart += usize::from(gap > row.glyphs.last()?.gap.max(1));
    }
    (set_apart == 2).then_some(first)
}

/// Whether a line is a row of a board with the `known` marks, or may be a damaged one.
#[inline(never)]
fn may_be_row(line: &Line, width: usize, known: Classes) -> bool {
    if !line.has_word {
        return line.len() == width || line.marks * 2 >= width.min(line.len() + 1);
    }
    // A row with a remark beside it. A plain number is part of the remark.
    let (mut start, mut run, mut telling) = (0, 0, false);
    while let field @ [first, ..] = line.field(start) {
        start += field.len();
        if field
            .iter()
            .all(|glyph| glyph.is(known & MARK) && !glyph.is(super::mark::PROSE))
        {
            telling |= first.ascii == b'0'
                || field
                    .iter()
                    .any(|glyph| !glyph.is(NUMBER) && glyph.ascii != b'x');
            run += field.len();
        } else {
            (run, telling) = (0, false);
        }
        if run == width && telling && width > 1 {
            return true;
        }
    }
    line.len() == width && line.fields == 1 && line.marks * 2 >= width
}
