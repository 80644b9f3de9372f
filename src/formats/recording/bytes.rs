//! Reading a binary file from front to back. Numbers are big-endian in all the formats.

use super::Fault;
use crate::{Grid, Layout};

/// What is left to read.
pub(super) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: impl Into<usize>) -> Result<&'a [u8], Fault> {
        self.0.split_off(..count.into()).ok_or(Fault::CutShort)
    }

    pub fn skip(&mut self, count: usize) -> Result<(), Fault> {
        self.take(count).map(drop)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        self.take(N)?.try_into().or(Err(Fault::CutShort))
    }

    pub fn u8(&mut self) -> Result<u8, Fault> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Fault> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i32, Fault> {
        Ok(i16::from_be_bytes(self.array()?).into())
    }

    pub fn u24(&mut self) -> Result<u32, Fault> {
        let [high, middle, low] = self.array()?;
        Ok(u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, Fault> {
        self.array().map(u32::from_be_bytes)
    }

    /// As many bytes as the first one says.
    pub fn counted(&mut self) -> Result<&'a [u8], Fault> {
        let count = self.u8()?;
        self.take(count)
    }

    /// The bytes before the next `end`, which is passed over.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8], Fault> {
        let length = self.0.iter().position(|&byte| byte == end);
        let found = self.take(length.ok_or(Fault::CutShort)?)?;
        self.skip(1)?;
        Ok(found)
    }

    /// A layout of `count` mines of two bytes each, which `place` turns into a row and a column.
    pub fn mines(
        &mut self,
        grid: Grid,
        count: u16,
        place: impl Fn(u8, u8) -> (u8, u8),
    ) -> Result<Layout, Fault> {
        let pairs = self.take(2 * usize::from(count))?.chunks_exact(2);
        let mines = pairs.map(|pair| place(pair[0], pair[1]));
        Layout::from_mines(grid, mines.map(|(row, col)| (row.into(), col.into())))
            .or(Err(Fault::Board))
    }
}
