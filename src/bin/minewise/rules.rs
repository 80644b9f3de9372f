//! The flags for the rules that any board can be played by.

use crate::Outcome;
use minewise::{Config, Game, Guesses};

#[derive(clap::Args)]
pub struct PlayRules {
    /// "forgiven": a guess that had to be made never loses; "strict": and a needless one always does
    #[arg(long, value_name = "RULE")]
    guesses: Option<Guesses>,
    /// After each move, open and flag all that single numbers force
    #[arg(long)]
    auto_singles: bool,
}

impl PlayRules {
    /// `config` with these rules added to its own.
    pub fn add_to(&self, config: Config) -> Config {
        config
            .with_guesses(self.guesses.or(config.guesses()))
            .with_auto_singles(self.auto_singles || config.auto_singles())
    }

    /// Puts a game from a file under these rules, unless that would cost it its moves.
    pub fn impose_on(&self, mut game: Game) -> Outcome<Game> {
        let config = self.add_to(game.config());
        if config != game.config() {
            if game.moves().len() > 0 {
                return Err("this save keeps the rules that its moves were made under: leave out --guesses and --auto-singles".into());
            }
            game.restart_under(config.guesses(), config.auto_singles());
        }
        Ok(game)
    }
}
