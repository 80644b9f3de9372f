//! Puzzles against brute force, their codes, and what is read from a game: mistakes and timing.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/brute.rs"]
mod brute;
#[path = "../solver/checker.rs"]
mod checker;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/games.rs"]
mod games;

mod codes;
mod made;
mod mistakes;
mod oracle;
mod timing;

use minewise::{
    Action, Cell, Explanation, Game, HintKind, Pattern, Preset, Puzzle, Replay, Solver, View,
};
use oracle::{Oracle, set, showing};

/// Holds a puzzle to all that it says of itself.
fn assert_sound(puzzle: &Puzzle) {
    let view = puzzle.view();
    let about = format!("{} with {} mines:\n{view}", puzzle.code(), view.mines());
    assert!(
        view.grid().rows() <= 9 && view.grid().cols() <= 9,
        "{about}"
    );
    let flags = showing(view, |cell| cell == Cell::Flag);

    // From exactly what is shown, and with no flag believed.
    let doubting = Oracle::new(view, 0);
    let with_count = doubting.with_count();
    match puzzle.mines_left() {
        Some(left) => assert_eq!(left, view.mines() - flags.count_ones() as usize, "{about}"),
        None => assert_eq!(doubting.by_numbers(), with_count, "{about}"),
    }
    assert_eq!(set(puzzle.safe().to_vec()), with_count.safe, "{about}");
    assert_eq!(
        set(puzzle.mines().to_vec()) | flags,
        with_count.mines,
        "{about}"
    );
    assert_eq!(
        puzzle.pattern(),
        Oracle::new(view, flags).simplest(),
        "{about}"
    );
    assert_eq!(
        puzzle.explanation().is_none(),
        puzzle.pattern() == Pattern::Guess,
        "{about}"
    );
    if let Some(why) = puzzle.explanation() {
        assert_valid(view, why);
    }
    assert_eq!(Puzzle::from_code(&puzzle.code()).as_ref(), Ok(puzzle));
}

fn assert_valid(view: &View, why: &Explanation) {
    checker::check(
        view,
        &Solver::default().analyze(view).unwrap().probabilities,
        why,
    );
}

/// Moves on a layout whose rows are separated by `/`.
fn replay(layout: &str, moves: &[(Action, usize, usize, u32)]) -> Replay {
    let moves = moves
        .iter()
        .map(|&(action, row, col, ms)| (action.at(row, col), ms));
    Replay::new(layout.replace('/', "\n").parse().unwrap(), moves).unwrap()
}

/// An Expert game by a player who follows hints, but now and then opens a cell near the hint's.
fn careless_game(seed: u32, flags: bool) -> Replay {
    let (mut game, mut solver) = (Game::new(Preset::Expert.config(), seed), Solver::default());
    game.reveal(8, 15).unwrap();
    let mut random = seed;
    while let Ok(Some(hint)) = solver.hint(game.view())
        && !game.status().is_over()
    {
        random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let is_easy = hint.proof.is_some_and(|proof| proof.clues.len() == 1);
        let slips = (random >> 16).is_multiple_of(if is_easy { 150 } else { 3 });
        let grid = game.view().grid();
        let around = grid.neighbours(grid.index(hint.row, hint.col).unwrap());
        let covered = around.filter(|&index| game.view().cells()[index] == Cell::Covered);
        match covered
            .last()
            .filter(|_| slips)
            .map(|index| grid.coords(index))
        {
            Some((row, col)) => game.reveal(row, col),
            None if hint.kind == HintKind::Mine => game.flag(hint.row, hint.col),
            None => game.reveal(hint.row, hint.col),
        }
        .unwrap();
    }
    let played = Replay::load(&game.save()).unwrap();
    let kept = played
        .moves()
        .filter(|made| flags || made.action != Action::Flag);
    let timed = kept
        .zip(0..)
        .map(|(made, n)| (made.into(), n * 2000 + n * n % 1900));
    Replay::new(played.layout().clone(), timed).unwrap()
}
