//! The command line.

use crate::{command, density::Density};
use minewise::{Config, Error, FirstClick, Preset};
use std::path::PathBuf;

/// The Minesweeper that never makes you guess, and can show you why.
#[derive(clap::Parser)]
#[command(version, after_help = command::HELP)]
pub struct Args {
    #[command(flatten)]
    pub play: Play,
}

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    pub board: Board,
    /// The same seed and first move give the same board [default: random]
    #[arg(long, value_name = "S")]
    pub seed: Option<u32>,
    /// Lay the mines so that logic alone clears the board
    #[arg(long)]
    pub no_guess: bool,
    /// Show the mines as soon as they exist
    #[arg(long)]
    pub cheat: bool,
    /// Go on from a save, or play a text or MBF layout
    #[arg(long, value_name = "FILE", conflicts_with_all = ["Board", "seed", "no_guess"])]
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
    }
}
