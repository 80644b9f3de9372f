//! What the player types during a game.

use minewise::{Action, Move, text};
use std::path::PathBuf;

pub const HELP: &str = "\
Commands (rows and columns count from 0):
  o ROW COL   open a cell
  f ROW COL   set or clear a flag
  c ROW COL   chord: open around a number whose mines are all flagged
  h           hint: the next move, and why
  u           undo
  s FILE      save
  l FILE      load a save, or a text or MBF layout
  p           pause
  r           restart
  q           quit";

pub enum Command {
    Play(Move),
    Hint,
    Undo,
    Save(PathBuf),
    Load(PathBuf),
    Pause,
    Restart,
    Quit,
    Help,
    /// A blank line.
    Redraw,
}

/// Reads a command, or says what is wrong with it.
pub fn parse(line: &str) -> Result<Command, String> {
    let folded = text::fold(line).replace([',', ';', '(', ')'], " ");
    let folded = folded.trim();
    let (word, rest) = folded.split_at(
        folded
            .find(|c: char| c == ' ' || c.is_ascii_digit())
            .unwrap_or(folded.len()),
    );
    let arguments: Vec<&str> = rest.split_whitespace().collect();
    let command = match word {
        "o" | "open" => return play(Action::Reveal, word, &arguments),
        "f" | "flag" => return play(Action::Flag, word, &arguments),
        "c" | "chord" => return play(Action::Chord, word, &arguments),
        "h" | "hint" => Command::Hint,
        "s" | "save" => return file(word, line).map(Command::Save),
        "l" | "load" => return file(word, line).map(Command::Load),
        "u" | "undo" => Command::Undo,
        "p" | "pause" => Command::Pause,
        "r" | "restart" => Command::Restart,
        "q" | "quit" | "exit" => Command::Quit,
        "?" | "help" => Command::Help,
        "" if arguments.is_empty() => Command::Redraw,
        "" => return Err("a command starts with a letter, as in: o 3 4".into()),
        _ => {
            return Err(format!(
                "unknown command {}: type ? for the list",
                text::quote(word)
            ));
        }
    };
    match arguments.first() {
        None => Ok(command),
        Some(extra) => Err(format!(
            "{word} takes nothing after it, but got {}",
            text::quote(extra)
        )),
    }
}

fn play(action: Action, word: &str, arguments: &[&str]) -> Result<Command, String> {
    let [row, col] = arguments else {
        return Err(format!(
            "{word} needs a row and a column, as in: {word} 3 4"
        ));
    };
    Ok(Command::Play(
        action.at(number("row", row)?, number("col", col)?),
    ))
}

/// The rest of the line after `word`, as typed: a file's name keeps its case and its spaces.
fn file(word: &str, line: &str) -> Result<PathBuf, String> {
    let rest: String = line
        .chars()
        .skip_while(|c| !c.is_alphabetic())
        .skip(word.len())
        .collect();
    match rest.trim().trim_matches(['"', '\'']) {
        "" | "-" => Err(format!(
            "{word} needs a file name, as in: {word} game.minewise"
        )),
        name => Ok(name.into()),
    }
}

pub fn number(name: &str, word: &str) -> Result<usize, String> {
    word.parse()
        .map_err(|error: std::num::ParseIntError| match error.kind() {
            std::num::IntErrorKind::PosOverflow => {
                format!("{name} {} is too large", text::quote(word))
            }
            _ => format!(
                "{name} must be a whole number, 0 or more, not {}",
                text::quote(word)
            ),
        })
}
