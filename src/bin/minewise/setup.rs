//! Asking for a board when the flags name none.

use crate::{command::number, console::Console, density::Density};
use minewise::{Config, Grid, Preset, text};
use std::io;

enum Choice {
    Preset(Preset),
    Size(Grid),
    Custom,
    Quit,
}

/// The board that the player wants, or `None` if they quit.
pub fn ask(console: &mut Console) -> io::Result<Option<Config>> {
    console.say("Minewise")?;
    for (key, preset) in (1..).zip(Preset::ALL) {
        let (grid, mines) = (preset.config().grid(), preset.config().mines());
        console.say(&format!(
            "  {key}  {:<12}  {}x{}, {mines} mines",
            preset.name(),
            grid.rows(),
            grid.cols()
        ))?;
    }
    console.say("  4  custom        or type a size, such as 12x20")?;
    let grid = match until_valid(console, "Which board? [1]", choice)? {
        Choice::Quit => return Ok(None),
        Choice::Preset(preset) => return Ok(Some(preset.config())),
        Choice::Size(grid) => grid,
        Choice::Custom => until_valid(console, "Rows and columns?", size)?,
    };
    let prompt = "Difficulty: easy, medium, hard or a mine density? [15%]";
    until_valid(console, prompt, |answer| {
        let density: Density = answer.parse()?;
        density
            .config(grid.rows(), grid.cols())
            .map(Some)
            .map_err(|error| error.to_string())
    })
}

fn until_valid<T>(
    console: &mut Console,
    prompt: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> io::Result<T> {
    loop {
        match read(text::fold(&console.ask(prompt)?).trim()) {
            Ok(value) => return Ok(value),
            Err(problem) => console.say(&format!("Sorry, {problem}."))?,
        }
    }
}

fn choice(answer: &str) -> Result<Choice, String> {
    Ok(match answer {
        "" | "1" | "b" => Choice::Preset(Preset::Beginner),
        "2" | "i" => Choice::Preset(Preset::Intermediate),
        "3" | "e" => Choice::Preset(Preset::Expert),
        "4" | "c" | "custom" => Choice::Custom,
        "q" | "quit" => Choice::Quit,
        _ if answer.starts_with(|c: char| c.is_ascii_digit()) => Choice::Size(size(answer)?),
        _ => Choice::Preset(
            answer
                .parse::<Preset>()
                .map_err(|error| error.to_string())?,
        ),
    })
}

fn size(answer: &str) -> Result<Grid, String> {
    let parts: Vec<&str> = answer
        .split([' ', 'x', ',', '*'])
        .filter(|part| !part.is_empty())
        .collect();
    let [rows, cols] = parts[..] else {
        return Err(format!(
            "a size is rows and columns, such as 12x20, not {}",
            text::quote(answer)
        ));
    };
    Grid::new(number("rows", rows)?, number("cols", cols)?).map_err(|error| error.to_string())
}
