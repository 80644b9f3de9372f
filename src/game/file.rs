//! Games to and from files.

use super::{Assisted, Clock, Game, Help, Mines};
use crate::Error;
use crate::formats::{GameFile, Save};

impl Game {
    /// Opens a save, a text layout or an MBF layout, telling them apart by their content.
    pub fn from_file(bytes: &[u8]) -> Result<Self, Error> {
        match GameFile::read(bytes)? {
            GameFile::Save(text) => Self::load(&text),
            GameFile::Layout(layout) => Ok(Self::from_layout(layout)),
        }
    }

    /// Reads a [`save`](Self::save), checking it by playing every move. A running game loads paused.
    pub fn load(text: &str) -> Result<Self, Error> {
        let save = Save::parse(text)?;
        let mines = match (save.layout, save.seed) {
            (None, seed) => Mines::awaited(seed.unwrap_or_default()),
            (Some(layout), Some(seed)) if !save.layout_is_given => Mines::Laid { seed, layout },
            (Some(layout), seed) => Mines::Given {
                seed,
                layout,
                start: save.start,
            },
        };
        Ok(Self {
            clock: Clock::as_saved(save.elapsed_ms),
            assisted: Assisted::as_saved(save.assisted),
            ..Self::assemble(save.config, mines, save.history)
        })
    }

    /// The whole game as one line of URL-safe text, which is also its replay.
    ///
    /// ```
    /// use minewise::{Game, Preset};
    ///
    /// let mut game = Game::new(Preset::Beginner.config(), 42);
    /// game.reveal(0, 0)?;
    /// let loaded = Game::load(&game.save())?;
    /// assert!(loaded.is_paused() && loaded.view() == game.view());
    /// # Ok::<(), minewise::Error>(())
    /// ```
    pub fn save(&self) -> String {
        self.to_save().to_text()
    }

    /// The save of a [`fresh_copy`](Self::fresh_copy), to give to someone. Moves can be tried on
    /// it, so making one of a game under way is [help](Self::is_assisted).
    pub fn save_board(&mut self) -> Result<String, Error> {
        let copy = self.fresh_copy()?;
        self.note(Help::Copy);
        Ok(copy.save())
    }

    /// The mines as an MBF file. Looking before the end is [help](Self::is_assisted).
    pub fn to_mbf(&mut self) -> Result<Vec<u8>, Error> {
        let bytes = self.mines.require("MBF export")?.to_mbf()?;
        self.note(Help::Answers);
        Ok(bytes)
    }

    pub(super) fn to_save(&self) -> Save {
        Save {
            config: self.config,
            seed: self.mines.seed(),
            layout: self.mines.layout().cloned(),
            layout_is_given: self.mines.are_given(),
            start: self.mines.start(),
            history: (*self.history).clone(),
            elapsed_ms: self.elapsed_ms(),
            assisted: self.is_assisted(),
        }
    }
}
