//! The lines above a board that describe it: its size, its columns' numbers and its mine counter.

use super::line::{Glyph, Line};
use super::mark::NUMBER;
use crate::text;

/// The value of the label `a`, which is above that of any number.
const A: usize = 1 << 30;

/// What a size line promises.
#[derive(Clone, Copy)]
pub struct Size {
    pub cols: usize,
    pub rows: usize,
    pub mines: Option<usize>,
}

/// The value of a number, or of a letter that labels a row or a column.
#[inline(never)]
pub fn label(field: &[Glyph]) -> Option<usize> {
    match field {
        [letter] if letter.ascii.is_ascii_lowercase() => Some(A + usize::from(letter.ascii - b'a')),
        _ => text::number(field.iter().map(|glyph| glyph.ascii.into())),
    }
}

/// The line's first label, if a count can start with it.
#[inline(never)]
pub fn first_label(line: &Line) -> Option<usize> {
    label(line.field(0)).filter(|first| matches!(*first, 0 | 1 | A))
}

/// Whether `line` names the columns of the rows `below`.
pub fn names_columns(line: &Line, below: &[Line]) -> bool {
    let Some(first) = first_label(line) else {
        return false;
    };
    let mut start = 0;
    for expected in first..first + line.fields {
        if label(line.field(start)) != Some(expected) {
            return false;
        }
        start += line.field(start).len();
    }
    // A count may also be a row of open cells, unless something sets it apart.
    let has_label = |row: &Line| row.fields == line.fields + 1 && label(row.field(0)).is_some();
    below.first().and_then(first_label).is_some() && below.iter().take(2).any(has_label)
        || first == A && line.fields > 1
        || line.underlined && line.fields > 3
}

/// Reads `5x4x3`, `5x4/3`, `5x4`, `4 5` or `4 5 3`, unless it is rather the first of the rows.
pub fn size(line: &Line, below: &[Line], for_layout: bool) -> Option<Size> {
    let (mut numbers, mut count, mut crossed, mut in_number) = ([0; 3], 0, false, false);
    for glyph in &line.glyphs {
        match glyph.ascii {
            b'x' | b'/' if in_number => (crossed, in_number) = (true, false),
            digit @ b'0'..=b'9' => {
                count += usize::from(!in_number || glyph.gap > 0);
                let number: &mut usize = numbers.get_mut(count - 1)?;
                *number = (*number * 10 + usize::from(digit - b'0')).min(text::MAX_NUMBER);
                in_number = true;
            }
            _ => return None,
        }
    }
    let [mut cols, mut rows, mines] = numbers;
    let (mut width, mut height, mut classes) = (line.len(), 0, 0);
    for row in below.iter().rev().filter(|row| row.is_all_marks()) {
        (width, height, classes) = (row.len(), height + 1, classes | row.classes);
    }
    // Only the `.mine` format has a fixed order.
    if rows == width && !(crossed && count == 3) {
        (cols, rows) = (rows, cols);
    }
    // No number in a corner is above 3.
    let may_be_row = line.len() == width && line.glyphs.first()?.ascii <= b'3';
    let is_size = if may_be_row {
        let unlike_rows = crossed && line.fields == 1 || for_layout && classes & NUMBER == 0;
        unlike_rows && (cols, rows) == (width, height)
    } else {
        crossed || cols == width && rows > 0
    };
    let mines = (count == 3).then_some(mines);
    (is_size && in_number && count > 1).then_some(Size { cols, rows, mines })
}

/// The number after "Mines left:", as our terminal writes it.
pub fn mines_left(line: &Line) -> Option<usize> {
    const WORDS: &[u8] = b"minesleft";
    let start = line.glyphs.get(..WORDS.len())?.iter().zip(WORDS);
    let is_counter = { start }.all(|(glyph, &letter)| glyph.ascii == letter);
    label(line.field(WORDS.len())).filter(|&left| is_counter && left < A)
}
