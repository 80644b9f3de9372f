//! What is said of each file, and of them all.

use super::search::Found;
use crate::files::remedy;
use minewise::{About, Error, FormatError, LossKind, Metrics, Replay, Status, Verdict};
use serde::Serialize;
use std::fmt;

#[derive(Serialize)]
pub struct Report {
    file: String,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outcome {
    Game(Box<Game>),
    Failure {
        error: String,
        /// Whether it merely lay in a folder, and is something else than a replay.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        skipped: bool,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    #[serde(flatten)]
    about: About,
    layout: Vec<String>,
    #[serde(flatten)]
    metrics: Metrics,
    assisted: bool,
    proven: usize,
    forced_guesses: usize,
    needless_guesses: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    loss: Option<LossKind>,
}

impl Game {
    fn read(bytes: &[u8]) -> Result<Self, Error> {
        let replay = Replay::from_file(bytes)?;
        let review = replay.review()?;
        // A move that was certain to hit a mine was no guess, and `loss` tells of it.
        let count = |verdict| {
            review
                .iter()
                .filter(|made| made.verdict == verdict && made.mine_probability < 1.0)
                .count()
        };
        Ok(Self {
            about: replay.about(),
            layout: replay
                .layout()
                .to_string()
                .lines()
                .map(String::from)
                .collect(),
            metrics: replay.metrics(),
            assisted: replay.is_assisted(),
            proven: count(Verdict::Proven),
            forced_guesses: count(Verdict::ForcedGuess),
            needless_guesses: count(Verdict::NeedlessGuess),
            loss: replay.loss().map(|loss| loss.kind),
        })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let About {
            rows, cols, mines, ..
        } = self.about;
        let Metrics {
            left,
            right,
            double,
            zini,
            ..
        } = self.metrics;
        let result = match self.loss {
            None if self.about.won => "won in",
            None => "unfinished after",
            Some(LossKind::FirstMove) => "lost on the first move after",
            Some(LossKind::ProvenMine) => "lost by a mistake after",
            Some(LossKind::NeedlessGuess) => "lost on a needless guess after",
            Some(_) => "lost on a forced guess after",
        };
        let seconds = f64::from(self.about.time_ms) / 1000.0;
        write!(
            f,
            "  {rows}x{cols}, {}, {result} {seconds:.3} s",
            some(mines, "mine", "mines")
        )?;
        if let Some(player) = &self.about.player {
            write!(f, ", by {}", harmless(player))?;
        }
        writeln!(f, "{}", if self.assisted { ", with help" } else { "" })?;
        let (solved, bbbv) = (self.metrics.bbbv_solved, self.metrics.bbbv);
        let (speed, efficiency) = (
            self.metrics.bbbv_per_second,
            self.metrics.efficiency * 100.0,
        );
        writeln!(
            f,
            "  3BV {solved}/{bbbv} at {speed:.2} a second, ZiNi {zini}, {efficiency:.0}% efficiency"
        )?;
        let (forced, needless) = (self.forced_guesses, self.needless_guesses);
        write!(f, "  Clicks: {left} left, {right} right, {double} double. ")?;
        write!(f, "Guesses: {forced} forced, {needless} needless")
    }
}

impl Report {
    pub fn of(found: &Found) -> Self {
        let failure = |error, is_other: bool| Outcome::Failure {
            error,
            skipped: is_other && !found.is_meant,
        };
        let outcome = match found.read().map(|bytes| Game::read(&bytes)) {
            Ok(Ok(game)) => Outcome::Game(Box::new(game)),
            Ok(Err(Error::Format(FormatError::Empty))) => failure("it is empty".into(), true),
            Ok(Err(error)) => failure(
                format!("{error}{}", remedy(&error)),
                matches!(error, Error::Format(FormatError::WrongKind { .. })),
            ),
            Err(error) => failure(format!("it cannot be read: {error}"), false),
        };
        let file = found.path.display().to_string();
        Self { file, outcome }
    }

    /// JSON leaves some characters as they are that a terminal would act on.
    pub fn to_json(&self) -> String {
        let json = serde_json::to_string(self).unwrap_or_default();
        replace_unsafe(&json, |c| format!("\\u{:04x}", u32::from(c)))
    }

    pub fn to_text(&self) -> Option<String> {
        let file = harmless(&self.file);
        match &self.outcome {
            Outcome::Game(game) => Some(format!("{file}\n{game}\n")),
            Outcome::Failure { skipped: true, .. } => None,
            Outcome::Failure { error, .. } => {
                Some(format!("{file}\n  error: {}\n", harmless(error)))
            }
        }
    }
}

/// A name that can neither command a terminal nor reorder its line.
fn harmless(name: &str) -> String {
    replace_unsafe(name, |_| char::REPLACEMENT_CHARACTER.into())
}

fn replace_unsafe(text: &str, stand_in: fn(char) -> String) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}') {
            safe += &stand_in(c);
        } else {
            safe.push(c);
        }
    }
    safe
}

fn some(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

#[derive(Default)]
pub struct Summary {
    games: usize,
    won: usize,
    lost: usize,
    needless_guesses: usize,
    failed: usize,
    skipped: usize,
}

impl Summary {
    pub fn add(&mut self, report: &Report) {
        match &report.outcome {
            Outcome::Game(game) => {
                self.games += 1;
                self.won += usize::from(game.about.won);
                self.lost += usize::from(game.about.status == Status::Lost);
                self.needless_guesses += game.needless_guesses;
            }
            Outcome::Failure { skipped: true, .. } => self.skipped += 1,
            Outcome::Failure { .. } => self.failed += 1,
        }
    }

    pub fn is_success(&self) -> bool {
        self.games > 0 && self.failed == 0
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            games, won, lost, ..
        } = *self;
        write!(f, "Reviewed {}", some(games, "game", "games"))?;
        if games > 0 {
            let guesses = some(self.needless_guesses, "needless guess", "needless guesses");
            write!(
                f,
                ": {won} won, {lost} lost, {} unfinished, {guesses}",
                games - won - lost
            )?;
        }
        f.write_str(".")?;
        if self.failed > 0 {
            write!(f, " {} failed.", some(self.failed, "file", "files"))?;
        }
        if self.skipped > 0 {
            write!(
                f,
                " Skipped {}.",
                some(self.skipped, "other file", "other files")
            )?;
        }
        Ok(())
    }
}
