//! Positions that are too large to count as a whole.

use crate::checker::check;
use minewise::{Action, Config, Game, HintKind, Solver, Verdict, View};

fn lattice() -> Game {
    let mut game = Game::load(include_str!("../data/lattice.minewise")).unwrap();
    game.resume();
    game
}

#[test]
fn what_nearby_numbers_prove_is_found_by_every_call() {
    let mut game = lattice();
    let view = game.view().clone();
    let analysis = game.probabilities().unwrap();
    let chances = &analysis.probabilities;
    assert!(!analysis.exact && chances[view.grid().index(19, 16).unwrap()] == 0.0);

    let (found, layout) = (game.deduce().unwrap(), game.layout().unwrap());
    assert!(
        !found.exact
            && found
                .safe
                .contains(&(view.grid().index(19, 16).unwrap() as u32))
    );
    assert!(
        found
            .safe
            .iter()
            .all(|&index| !layout.is_mine(index as usize))
    );
    assert!(
        found
            .mines
            .iter()
            .all(|&index| layout.is_mine(index as usize))
    );

    let hint = lattice().hint().unwrap();
    assert!(hint.kind == HintKind::Safe && !hint.exact);
    let proven = Solver::default().prove(&view, 19, 16).unwrap().unwrap();
    assert!(proven.proof.unwrap().clues.len() <= 4);
    let why = Solver::default().explain_cell(&view, 19, 16).unwrap();
    check(&view, chances, &why.unwrap());
    check(
        &view,
        chances,
        &lattice().lesson().unwrap().explanation.unwrap(),
    );

    let judge = |row, col| {
        lattice()
            .judge(Action::Reveal.at(row, col))
            .unwrap()
            .unwrap()
    };
    assert_eq!(judge(19, 16).verdict, Verdict::Proven);
    assert_eq!(
        (judge(0, 0).verdict, judge(0, 0).exact),
        (Verdict::NeedlessGuess, false)
    );
}

#[test]
fn a_guess_past_the_budget_says_so() {
    // A 2 in every other cell of every other row forces nothing, and ties all of it together.
    let (rows, cols) = (41, 41);
    let code = |index: usize| {
        if index / cols % 2 == 1 && index % cols % 2 == 1 {
            2
        } else {
            9
        }
    };
    let codes: Vec<u8> = (0..rows * cols).map(code).collect();
    let view = View::from_codes(Config::new(rows, cols, 320).unwrap(), &codes).unwrap();
    let mut solver = Solver::default();
    let (hint, lesson) = (
        solver.hint(&view).unwrap().unwrap(),
        solver.lesson(&view).unwrap().unwrap(),
    );
    assert_eq!(
        [(hint.kind, hint.exact), (lesson.kind, lesson.exact)],
        [(HintKind::Guess, false); 2]
    );
    assert_eq!(solver.explain(&view), Ok(None));
    let found = solver.deduce(&view).unwrap();
    assert!(!found.exact && found.safe.is_empty() && found.mines.is_empty());
}
