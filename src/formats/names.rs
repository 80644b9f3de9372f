//! Presets and rules by name.

use crate::{Error, FirstClick, Guesses, Level, Preset, text};
use std::str::FromStr;

impl FromStr for FirstClick {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        let (all, allowed) = ([Self::Opening, Self::Safe], "\"opening\" or \"safe\"");
        Ok(all[find("firstClick", word, &all.map(Self::name), allowed)?])
    }
}

impl FromStr for Preset {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        let allowed = "\"beginner\", \"intermediate\" or \"expert\"";
        Ok(Self::ALL[find("preset", word, &Self::ALL.map(Self::name), allowed)?])
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        let allowed = "\"easy\", \"medium\", \"hard\" or \"evil\"";
        Ok(Self::ALL[find("level", word, &Self::ALL.map(Self::name), allowed)?])
    }
}

impl FromStr for Guesses {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        let allowed = "\"forgiven\" or \"strict\"";
        Ok(Self::ALL[find("guesses", word, &Self::ALL.map(Self::name), allowed)?])
    }
}

/// The place of `word` among the `known` values of the argument `name`.
fn find(
    name: &'static str,
    word: &str,
    known: &[&str],
    allowed: &'static str,
) -> Result<usize, Error> {
    let place = known
        .iter()
        .position(|known| text::marks(word).eq(known.chars()));
    place.ok_or_else(|| Error::Argument {
        name,
        value: text::quote(word),
        allowed,
    })
}
