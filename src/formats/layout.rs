//! Layouts as text.

use crate::{Error, Layout, text::Lines};
use std::str::FromStr;

impl FromStr for Layout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (grid, mined) = Lines::new(text)?.board(None, "* .", |mark| match mark {
            '*' => Some(true),
            '.' => Some(false),
            _ => None,
        })?;
        Ok(Self::new(grid, &mined)?)
    }
}
