//! The lines above a board that describe it: its size, its columns' labels and its mine counter.

use super::glyph::Glyph;
use super::line::Line;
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

/// Takes the number that `glyphs` start with.
#[inline(never)]
fn take_number(glyphs: &mut &[Glyph]) -> Option<usize> {
    let mut number = None;
    while let [digit, rest @ ..] = *glyphs
        && digit.ascii.is_ascii_digit()
        && (number.is_none() || digit.gap == 0)
    {
        let value = number.unwrap_or(0) * 10 + usize::from(digit.ascii - b'0');
        (number, *glyphs) = (Some(value.min(text::MAX_NUMBER)), rest);
    }
    number
}

/// Takes the label that `glyphs` start with: a number or a letter that stands by itself.
#[inline(never)]
pub fn take_label(glyphs: &mut &[Glyph]) -> Option<usize> {
    let label = take_number(glyphs).or_else(|| {
        let letter = glyphs.split_off_first()?.ascii;
        letter
            .is_ascii_lowercase()
            .then(|| A + usize::from(letter - b'a'))
    });
    label.filter(|_| glyphs.first().is_none_or(|next| next.gap > 0))
}

/// The line's label, if a count can start with it.
#[inline(never)]
pub fn first_label(line: &Line) -> Option<usize> {
    take_label(&mut { line.glyphs }).filter(|first| matches!(*first, 0 | 1 | A))
}

/// Whether `line` labels the columns of the rows `below`.
pub fn labels_columns(line: &Line, below: &[Line]) -> bool {
    let (Some(first), mut rest) = (first_label(line), line.glyphs) else {
        return false;
    };
    let counts = (first..first + line.fields).all(|label| take_label(&mut rest) == Some(label));
    // A count may also be a row of open cells, unless something sets it apart.
    let rows_have_labels = below.first().and_then(first_label).is_some()
        && below
            .iter()
            .take(2)
            .any(|row| row.fields == line.fields + 1);
    counts
        && (rows_have_labels || first == A && line.fields > 1 || line.underlined && line.fields > 3)
}

/// Reads `5x4x3`, `5x4/3`, `5x4`, `4 5` or `4 5 3`, unless it is rather the first of the rows.
pub fn size(line: &Line, below: &[Line], for_layout: bool) -> Option<Size> {
    let (mut rest, mut crossed) = (line.glyphs, false);
    let mut cols = take_number(&mut rest)?;
    let mut next = || {
        if let [joint, after @ ..] = rest
            && matches!(joint.ascii, b'x' | b'/')
            && !after.is_empty()
        {
            (rest, crossed) = (after, true);
        }
        take_number(&mut rest)
    };
    let (mut rows, mines) = (next()?, next());
    if !rest.is_empty() {
        return None;
    }
    let (mut width, mut height, mut classes) = (line.len(), 0, 0);
    for row in below.iter().rev().filter(|row| row.is_all_marks()) {
        (width, height, classes) = (row.len(), height + 1, classes | row.classes);
    }
    // Only the `.mine` format has a fixed order.
    if rows == width && !(crossed && mines.is_some()) {
        (cols, rows) = (rows, cols);
    }
    let is_size = if line.len() != width {
        crossed || cols == width && rows > 0
    } else if line.glyphs.first()?.ascii > b'3' && crossed {
        // No number in a corner is above 3.
        true
    } else {
        let unlike_rows = line.fields == 1 || for_layout && classes & NUMBER == 0;
        unlike_rows && (cols, rows) == (width, height)
    };
    is_size.then_some(Size { cols, rows, mines })
}

/// The number after "Mines left:", as our terminal writes it.
pub fn mines_left(line: &Line) -> Option<usize> {
    let mut rest = line.glyphs;
    for &letter in b"minesleft" {
        rest.split_off_first()
            .filter(|glyph| glyph.ascii == letter)?;
    }
    take_number(&mut rest)
}
