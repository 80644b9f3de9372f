//! Making games and positions, for the native tests.
#![allow(dead_code, reason = "each test program uses some of these")]

use minewise::{Action, Game, Hint, HintKind, View};
use proptest::test_runner::{Config, RngSeed};

/// A game on a layout whose rows are separated by `/`.
pub fn game(rows: &str) -> Game {
    Game::from_layout(rows.replace('/', "\n").parse().unwrap())
}

/// What the player sees, in the same compact form.
pub fn shown(game: &Game) -> String {
    game.to_string().replace(' ', "").replace('\n', "/")
}

/// Settings for a property test that runs the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A position from rows of digits, `.` and `F`, separated by `/` or line ends.
pub fn position(board: &str, mines: usize) -> View {
    let rows: Vec<&str> = board.split(['/', '\n']).collect();
    let code = |mark| "012345678.F".find(mark).unwrap() as u8;
    let codes: Vec<u8> = rows.concat().chars().map(code).collect();
    View::from_codes(
        minewise::Config::new(rows.len(), rows[0].len(), mines).unwrap(),
        &codes,
    )
    .unwrap()
}

/// Does as a hint says.
pub fn follow(game: &mut Game, hint: &Hint) {
    let action = match hint.kind {
        HintKind::Safe | HintKind::Guess => Action::Reveal,
        HintKind::Mine | HintKind::WrongFlag => Action::Flag,
    };
    assert!(
        !game
            .apply(action.at(hint.row, hint.col))
            .unwrap()
            .changed
            .is_empty()
    );
}
