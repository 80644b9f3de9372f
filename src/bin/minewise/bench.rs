//! `minewise bench`: how often, and how fast, the solver wins.

use crate::{Outcome, args, console::Console};
use indicatif::{ProgressBar, ProgressStyle};
use minewise::{Config, Error, Game, Preset, Status};
use rayon::prelude::*;
use std::time::Instant;

/// The standard normal quantile of a 95 % interval.
const Z: f64 = 1.959_964;

pub fn run(args: &args::Bench) -> Outcome {
    let config = args
        .board
        .with_rules(args.board.size()?.unwrap_or(Preset::Expert.config()));
    let last_seed = args
        .seed
        .checked_add(args.games - 1)
        .ok_or("--seed plus --games goes past the last seed, 4294967295")?;
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.unwrap_or(0).into())
        .build()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(args.games.into()).with_style(style);

    let started = Instant::now();
    let play = |seed| wins(config, seed).inspect(|_| progress.inc(1));
    let won: Result<u32, Error> =
        pool.install(|| (args.seed..=last_seed).into_par_iter().map(play).sum());
    progress.finish_and_clear();
    let (won, games) = (won?, f64::from(args.games));
    let (rate, per_second) = (
        f64::from(won) / games,
        games / started.elapsed().as_secs_f64(),
    );
    let [low, high] = wilson_interval(rate, games);

    let (rows, cols, mines) = (config.grid().rows(), config.grid().cols(), config.mines());
    let (first_click, threads) = (config.first_click().name(), pool.current_num_threads());
    let report = if args.json {
        let report = serde_json::json!({
            "rows": rows, "cols": cols, "mines": mines, "firstClick": first_click, "noGuess": config.no_guess(),
            "level": config.level(), "seed": args.seed, "games": args.games, "wins": won, "winRate": rate, "interval": [low, high],
            "threads": threads, "gamesPerSecond": per_second,
        });
        report.to_string()
    } else {
        let [rate, low, high] = [rate, low, high].map(|share| share * 100.0);
        format!(
            "{rows}x{cols}, {mines} mines, first click {first_click}, seeds {} to {last_seed}\n\
             Won {won} of {games}: {rate:.2}% (95% interval {low:.2}% to {high:.2}%)\n\
             {per_second:.0} games a second (threads: {threads})",
            args.seed
        )
    };
    Ok(Console::new().say(&report)?)
}

/// 1 for a win. A game depends on its seed alone, so the threads cannot change the result.
fn wins(config: Config, seed: u32) -> Result<u32, Error> {
    Ok((Game::new(config, seed).play_out()? == Status::Won).into())
}

fn wilson_interval(rate: f64, games: f64) -> [f64; 2] {
    let pull = Z * Z / games;
    let spread = Z * (rate * (1.0 - rate) / games + pull / (4.0 * games)).sqrt();
    [-spread, spread].map(|side| ((rate + pull / 2.0 + side) / (1.0 + pull)).clamp(0.0, 1.0))
}
