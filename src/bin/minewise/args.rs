//! The command line.

use crate::{command, density::Density, rules::PlayRules};
use minewise::{Config, Error, FirstClick, Level, Preset};
use std::path::PathBuf;

/// The Minesweeper that never makes you guess, and can show you why.
#[derive(clap::Parser)]
#[command(version, after_help = command::HELP, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(flatten)]
    pub play: Play,
    #[command(subcommand)]
    pub tool: Option<Tool>,
}

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Let the solver play seeded games (Expert by default), and print its win rate
    Bench(Bench),
    /// Print the probabilities and the best move of a position
    Analyze(Analyze),
    /// Print the figures of saves, and of AVF, RMV, EVF, MVF and RAWVF replays
    Review(Review),
    /// Print boards (Expert by default), each with its start, level, 3BV and ZiNi
    Generate(crate::generate::Args),
}

#[derive(clap::Args)]
pub struct Bench {
    #[command(flatten)]
    pub board: Board,
    /// How many games to play
    #[arg(short = 'n', long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub games: u32,
    /// The first game's seed; the others follow it
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u32,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Analyze {
    /// A .mine file, or a board in rows such as 0 1 . F; - reads standard input
    pub file: PathBuf,
    /// The number of mines on the whole board, if the file does not say
    #[arg(long, value_name = "N")]
    pub mines: Option<usize>,
    /// Print the result, or the error, as one line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Review {
    /// Files, and folders to search; - reads standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print one line of JSON for each file, and the summary on standard error
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    pub board: Board,
    #[command(flatten)]
    pub rules: PlayRules,
    /// The same seed and first move give the same board [default: random]
    #[arg(long, value_name = "S")]
    pub seed: Option<u32>,
    /// Show the mines as soon as they exist
    #[arg(long)]
    pub cheat: bool,
    /// Go on from a save, or play a text or MBF layout
    #[arg(long, value_name = "FILE", conflicts_with_all = ["Board", "seed"])]
    pub load: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Board {
    /// beginner (9x9, 10 mines), intermediate (16x16, 40) or expert (16x30, 99)
    #[arg(long, value_name = "NAME", conflicts_with_all = ["rows", "cols", "mines", "density"])]
    preset: Option<Preset>,
    /// Rows, from 1 to 1000
    #[arg(long, value_name = "R", requires = "cols")]
    rows: Option<usize>,
    /// Columns, from 1 to 1000
    #[arg(long, value_name = "C", requires = "rows")]
    cols: Option<usize>,
    /// The number of mines
    #[arg(long, value_name = "N", requires = "rows", conflicts_with = "density")]
    mines: Option<usize>,
    /// The share of cells that are mines: 15, 15% or 0.15 [default: 15%]
    #[arg(long, value_name = "D", requires = "rows")]
    density: Option<Density>,
    /// What the first move keeps clear: "opening" its 3x3 block, "safe" only the cell
    #[arg(long, value_name = "RULE", default_value = "opening")]
    first_click: FirstClick,
    /// Lay the mines so that logic alone clears the board
    #[arg(long)]
    no_guess: bool,
    /// A no-guess board that takes this much reasoning: easy, medium, hard or evil
    #[arg(long, value_name = "NAME")]
    level: Option<Level>,
}

impl Board {
    /// The size that the flags ask for, if they ask for one.
    pub fn size(&self) -> Result<Option<Config>, Error> {
        let (Some(rows), Some(cols)) = (self.rows, self.cols) else {
            return Ok(self.preset.map(Preset::config));
        };
        match self.mines {
            Some(mines) => Config::new(rows, cols, mines),
            None => self.density.unwrap_or_default().config(rows, cols),
        }
        .map(Some)
    }

    /// `size` under the rules that the flags ask for.
    pub fn with_rules(&self, size: Config) -> Config {
        size.with_first_click(self.first_click)
            .with_no_guess(self.no_guess)
            .with_level(self.level)
    }
}
