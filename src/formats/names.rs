//! Presets and rules by name.

use crate::{Error, FirstClick, Preset, text};
use std::str::FromStr;

impl FromStr for FirstClick {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        [Self::Opening, Self::Safe]
            .into_iter()
            .find(|rule| text::marks(name).eq(rule.name().chars()))
            .ok_or_else(|| unknown_word("firstClick", name, "\"opening\" or \"safe\""))
    }
}

impl FromStr for Preset {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let allowed = "\"beginner\", \"intermediate\" or \"expert\"";
        Self::ALL
            .into_iter()
            .find(|preset| text::marks(name).eq(preset.name().chars()))
            .ok_or_else(|| unknown_word("preset", name, allowed))
    }
}

fn unknown_word(name: &'static str, word: &str, allowed: &'static str) -> Error {
    Error::Argument {
        name,
        value: text::quote(word),
        allowed,
    }
}
