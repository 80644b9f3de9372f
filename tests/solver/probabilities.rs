use crate::common::{number, records, text};
use crate::{brute, position, seeded};
use minewise::{Cell, Config, Error, Game, Solver, View};
use proptest::prelude::*;

fn assert_agree(found: f64, known: f64, tolerance: f64, context: &dyn std::fmt::Display) {
    assert!(
        (found - known).abs() <= tolerance,
        "{found} is not {known} in\n{context}"
    );
    assert_eq!(
        [found == 0.0, found == 1.0],
        [known == 0.0, known == 1.0],
        "{found} in\n{context}"
    );
}

/// A board on which one safe cell in `one_in` is open, at random, and its true layout.
fn scattered(side: usize, one_in: usize) -> (View, minewise::Layout) {
    let config = Config::new(side, side, side * side / 5).unwrap();
    let [layout, picks] = [
        (config, 1),
        (Config::new(side, side, side * side / one_in).unwrap(), 2),
    ]
    .map(|(config, seed)| {
        let mut game = Game::new(config, seed);
        game.reveal(0, 0).unwrap();
        game.layout().unwrap().clone()
    });
    let code =
        |(index, cell): (usize, &Cell)| cell.number().filter(|_| picks.is_mine(index)).unwrap_or(9);
    let codes: Vec<u8> = layout.cells().iter().enumerate().map(code).collect();
    (View::from_codes(config, &codes).unwrap(), layout)
}

#[test]
fn every_known_position_is_exact() {
    let mut solver = Solver::default();
    for known in records(include_str!("../data/positions.jsonl")) {
        let analysis = solver
            .analyze(&position(&text(&known["board"]), number(&known["mines"])))
            .unwrap();
        assert!(analysis.exact, "{}", known["id"]);
        for (index, &found) in analysis.probabilities.iter().enumerate() {
            assert_agree(
                found,
                known["p"][index].as_f64().unwrap(),
                2e-9,
                &known["id"],
            );
        }
    }
}

#[test]
fn a_million_covered_cells_neither_overflow_nor_underflow() {
    let mut codes = vec![9; 1_000_000];
    codes[0] = 1;
    let view = View::from_codes(Config::new(1000, 1000, 200_000).unwrap(), &codes).unwrap();
    let analysis = Solver::default().analyze(&view).unwrap();
    assert!(analysis.exact);
    assert_agree(analysis.probabilities[1], 1.0 / 3.0, 1e-12, &"the corner");
    assert_agree(
        analysis.probabilities[5000],
        199_999.0 / 999_996.0,
        1e-12,
        &"the interior",
    );
}

#[test]
fn a_vanishing_chance_is_still_no_certainty() {
    // Spare mines are far likelier to lie in the vast interior than among the 1s in the corner.
    let mut codes = vec![9; 1_000_000];
    (0..40).for_each(|clue| codes[2 * clue + 1] = 1);
    let view = View::from_codes(Config::new(1000, 1000, 41).unwrap(), &codes).unwrap();
    let analysis = Solver::default().analyze(&view).unwrap();
    assert!(analysis.exact && analysis.probabilities[1001] < 1e-3);
    assert!(
        codes
            .iter()
            .zip(analysis.probabilities)
            .all(|(&code, p)| code == 1 || (p > 0.0 && p < 1.0))
    );
}

#[test]
fn past_the_budget_estimates_are_flagged_and_never_falsely_certain() {
    for (side, one_in) in [(100, 3), (1000, 4), (1000, 50)] {
        let (view, layout) = scattered(side, one_in);
        let mut solver = Solver::default();
        let analysis = solver.analyze(&view).unwrap();
        assert!(!analysis.exact, "{side} {one_in}");
        for (index, &chance) in analysis.probabilities.iter().enumerate() {
            assert!((0.0..=1.0).contains(&chance));
            assert_ne!(chance, if layout.is_mine(index) { 0.0 } else { 1.0 });
        }
        let expected: f64 = analysis.probabilities.iter().sum();
        assert!(
            (expected / view.mines() as f64 - 1.0).abs() < 0.05,
            "{expected}"
        );
        assert!(solver.hint(&view).unwrap().unwrap().proof.is_some());
    }
}

#[test]
fn far_too_few_mines_are_noticed_even_past_the_budget() {
    let (view, _) = scattered(200, 5);
    assert!(!Solver::default().analyze(&view).unwrap().exact);
    let too_few = View::parse(&view.to_string(), Some(view.mines() / 2)).unwrap();
    assert_eq!(
        Solver::default().analyze(&too_few).unwrap_err().code(),
        "inconsistent-position"
    );
}

#[test]
fn an_impossible_position_names_the_numbers_in_conflict() {
    let message = |board, mines| {
        Solver::default()
            .analyze(&position(board, mines))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(message("4./..", 3), "no layout fits the 4 at (0, 0)");
    assert_eq!(
        message("0.2..1.", 3),
        "no layout fits the 0 at (0, 0) and the 2 at (0, 2)"
    );
    assert_eq!(
        message(".2...", 1),
        "no layout with a mine count of 1 fits the 2 at (0, 1)"
    );
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn probabilities_match_brute_force(view in brute::positions()) {
        let (analysis, layouts) = (Solver::default().analyze(&view).unwrap(), brute::layouts(&view));
        prop_assert!(analysis.exact);
        for (index, &found) in analysis.probabilities.iter().enumerate() {
            assert_agree(found, brute::chance(&layouts, index), 1e-12, &view);
        }
    }

    #[test]
    fn a_position_is_refused_exactly_when_no_layout_fits(view in brute::positions(), index in 0..9usize, code in 0..4u8) {
        let mut codes: Vec<u8> = view.cells().iter().map(|cell| cell.code()).collect();
        codes[index] = code;
        let config = Config::new(view.grid().rows(), view.grid().cols(), view.mines()).unwrap();
        let view = View::from_codes(config, &codes).unwrap();
        let result = Solver::default().analyze(&view);
        prop_assert_eq!(result.is_err(), brute::layouts(&view).is_empty());
        prop_assert_eq!(Solver::default().hint(&view).is_err(), result.is_err());
        if let Err(Error::Inconsistent(conflict)) = result {
            let clues: Vec<usize> = conflict.numbers.iter().map(|n| n.row * view.grid().cols() + n.col).collect();
            let fits = |clues: &[usize]| !brute::fitting(&view, clues, 0, conflict.mines.is_some()).is_empty();
            prop_assert!(!fits(&clues));
            prop_assert!((0..clues.len()).all(|drop| fits(&[&clues[..drop], &clues[drop + 1..]].concat())));
        }
    }
}
