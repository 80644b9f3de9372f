//! `minewise generate`: boards, each with its start and its measures.

use crate::{Outcome, args, console::Console, random_seed};
use minewise::{Game, Logic, Measure, Preset};
use serde::Serialize;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: args::Board,
    /// How many boards to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// The first board's seed; the others follow it [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u32>,
    /// The first reveal, counted from 0 [default: the centre]
    #[arg(long, num_args = 2, value_names = ["ROW", "COL"], action = clap::ArgAction::Set)]
    start: Vec<usize>,
    /// Print each board as a line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Board {
    rows: usize,
    cols: usize,
    mines: usize,
    seed: u32,
    layout: Vec<String>,
    start: (usize, usize),
    #[serde(flatten)]
    measure: Measure,
    logic: Option<Logic>,
}

pub fn run(args: &Args) -> Outcome {
    let size = args.board.size()?.unwrap_or(Preset::Expert.config());
    let (rows, cols, mines) = (size.grid().rows(), size.grid().cols(), size.mines());
    let (row, col) = match args.start[..] {
        [row, col] => (row, col),
        _ => (rows / 2, cols / 2),
    };
    let first_seed = args.seed.map_or_else(random_seed, Ok)?;
    let mut console = Console::new();
    for number in 0..args.count {
        let seed = first_seed.wrapping_add(number);
        let mut game = Game::new(args.board.with_rules(size), seed);
        game.reveal(row, col)?;
        let layout = game.layout().ok_or("the first reveal laid no mines")?;
        let board = Board {
            rows,
            cols,
            mines,
            seed,
            layout: layout.to_string().lines().map(String::from).collect(),
            start: (row, col),
            measure: layout.measure(),
            logic: layout.logic(row, col)?,
        };
        if args.json {
            console.say(&serde_json::to_string(&board)?)?;
        } else {
            console.say(&describe(&board))?;
        }
    }
    Ok(())
}

/// The layout under two lines about it, and then a blank line.
fn describe(board: &Board) -> String {
    let (
        Board {
            rows,
            cols,
            mines,
            seed,
            measure,
            ..
        },
        (row, col),
    ) = (board, board.start);
    let logic = board.logic.map_or("needs a guess".into(), |logic| {
        let (level, pairs, deep) = (logic.level.name(), logic.pairs, logic.deep);
        format!("{level} (rounds of pairs {pairs}, deep rounds {deep})")
    });
    format!(
        "{rows}x{cols}, {mines} mines, seed {seed}, start ({row}, {col}): {logic}\n\
         3BV {}, ZiNi {}, openings {}, islands {}\n{}\n",
        measure.bbbv,
        measure.zini,
        measure.openings,
        measure.islands,
        board.layout.join("\n")
    )
}
