//! A puzzle's code, which docs/formats.md specifies.

use super::Puzzle;
use crate::formats::{from_base64, to_base64};
use crate::{Cell, Config, Error, FormatError, View};
use crc::{CRC_16_IBM_SDLC, Crc, NoTable};

const VERSION: usize = 1;
const CRC: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_16_IBM_SDLC);
/// The size, the mine count, half a byte for each cell, and the checksum.
const MOST_BYTES: usize = 2 + (Puzzle::MAX_SIDE * Puzzle::MAX_SIDE).div_ceil(2) + 2;

impl Puzzle {
    /// At most 62 characters that carry the position, and are safe in a link.
    pub fn code(&self) -> String {
        let grid = self.view.grid();
        let mut bytes = vec![
            (grid.rows() << 4 | grid.cols()) as u8,
            self.view.mines() as u8,
        ];
        for pair in self.view.cells().chunks(2) {
            bytes.push(pair[0].code() << 4 | pair.get(1).map_or(0, |cell| cell.code()));
        }
        bytes.extend(CRC.checksum(&bytes).to_le_bytes());
        format!("{VERSION}.{}", to_base64(&bytes))
    }

    /// Reads what [`code`](Self::code) wrote, and checks that it is a puzzle.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        let damaged = |part| FormatError::DamagedPuzzle { part };
        let (found, body) =
            split_version(code.trim_matches(is_padding)).ok_or(damaged("version"))?;
        if found > VERSION {
            return Err(FormatError::NewerPuzzle { found }.into());
        }
        let bytes = (body.len() <= (MOST_BYTES * 8).div_ceil(6))
            .then(|| from_base64(body.chars()))
            .flatten()
            .ok_or(damaged("characters"))?;
        let (bytes, _) = (bytes.split_last_chunk())
            .filter(|&(bytes, &sum)| CRC.checksum(bytes) == u16::from_le_bytes(sum))
            .ok_or(damaged("checksum"))?;
        let puzzle = read_view(bytes).and_then(|view| Self::new(view).ok());
        Ok(puzzle.ok_or(damaged("board"))?)
    }
}

/// What copying may add around a code.
fn is_padding(mark: char) -> bool {
    mark.is_whitespace() || mark == '\u{feff}'
}

fn split_version(code: &str) -> Option<(usize, &str)> {
    let (version, body) = code.split_once('.')?;
    let is_plain = version.starts_with(|digit| ('1'..='9').contains(&digit));
    Some((
        version.parse::<u16>().ok().filter(|_| is_plain)?.into(),
        body,
    ))
}

fn read_view(bytes: &[u8]) -> Option<View> {
    let ([size, mines], cells) = bytes.split_first_chunk()?;
    let config = Config::new((size >> 4).into(), (size & 15).into(), (*mines).into()).ok()?;
    let mut codes: Vec<u8> = cells
        .iter()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .collect();
    if config.grid().area() % 2 == 1 {
        codes.pop_if(|padding| *padding == 0)?;
    }
    let is_in_play = codes.iter().all(|&code| code <= Cell::Flag.code());
    View::from_codes(config, &codes).ok().filter(|_| is_in_play)
}
