//! What a player is told before a move, and after a fatal one.

use crate::checker::check;
use crate::{brute, game, seeded};
use minewise::{
    Action, Cell, Config, FirstClick, Game, HintKind, Loss, LossKind, Preset, Solver, Status,
    Verdict,
};
use proptest::prelude::*;

#[test]
fn the_first_move_has_no_risk_where_the_rules_protect_it() {
    let config = Preset::Expert.config();
    let mut retried = Game::new(config, 1);
    retried.reveal(5, 5).unwrap();
    retried.retry().unwrap();
    let games = [
        (Game::new(config, 1), 0.0),
        (Game::new(config.with_first_click(FirstClick::Safe), 1), 0.0),
        (retried, 0.0),
        (game("*..."), 0.25),
    ];
    for (mut game, risk) in games {
        let (hint, lesson) = (game.hint().unwrap(), game.lesson().unwrap());
        assert_eq!(
            (hint.mine_probability, lesson.mine_probability),
            (risk, risk)
        );
        assert_eq!((hint.row, hint.col), (lesson.row, lesson.col));
    }
}

#[test]
fn lessons_clear_a_board_without_a_flag_and_count_as_help() {
    let mut game = Game::new(Preset::Expert.config().with_no_guess(true), 3);
    game.reveal(8, 15).unwrap();
    assert!(!game.is_assisted());
    while let Some(lesson) = game.lesson() {
        assert_eq!(lesson.kind, HintKind::Safe);
        game.reveal(lesson.row, lesson.col).unwrap();
    }
    assert!(game.status() == Status::Won && game.is_assisted());
}

fn lose(layout: &str, moves: &[(Action, usize, usize)]) -> (Game, Loss) {
    let mut game = game(layout);
    for &(action, row, col) in moves {
        game.apply(action.at(row, col)).unwrap();
    }
    let loss = game.loss().unwrap();
    (game, loss)
}

#[test]
fn opening_a_proven_mine_is_never_forced() {
    let (game, loss) = lose("*..*", &[(Action::Reveal, 0, 1), (Action::Reveal, 0, 3)]);
    assert_eq!(game.review().unwrap()[0].verdict, Verdict::NeedlessGuess);
    let why = loss.mine.unwrap();
    assert_eq!((why.row, why.col, loss.bad_luck), (0, 3, false));
}

#[test]
fn a_forced_guess_is_bad_luck_only_if_it_was_about_as_good_as_the_best() {
    // Beside the 1 the risk is a half, and elsewhere an eighth.
    for (col, bad_luck) in [(0, false), (10, true)] {
        let (_, loss) = lose(
            "*.........*",
            &[(Action::Reveal, 0, 1), (Action::Reveal, 0, col)],
        );
        assert_eq!(
            (loss.kind, loss.bad_luck),
            (LossKind::ForcedGuess, bad_luck)
        );
        assert_eq!(loss.instead.unwrap().kind, HintKind::Guess);
    }
}

#[test]
fn a_fatal_chord_names_the_wrong_flag() {
    use Action::*;
    let (_, loss) = lose(
        ".*..*.",
        &[(Reveal, 0, 0), (Reveal, 0, 2), (Flag, 0, 3), (Chord, 0, 2)],
    );
    let (flag, mine) = (loss.wrong_flag.unwrap(), loss.mine.unwrap());
    assert_eq!(
        (flag.col, flag.explanation.unwrap().col, mine.col),
        (3, 3, 1)
    );

    let (_, loss) = lose("*..*", &[(Reveal, 0, 1), (Flag, 0, 2), (Chord, 0, 1)]);
    let flag = loss.wrong_flag.unwrap();
    assert_eq!((flag.col, flag.explanation, loss.mine), (2, None, None));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_lesson_is_a_wrong_flag_or_else_a_safe_cell_or_else_a_guess(view in brute::positions()) {
        let chances = brute::chances(&view);
        let any_safe = |shown: Cell| view.cells().iter().zip(&chances).any(|(&cell, &p)| cell == shown && p == 0.0);
        let expected = [(HintKind::WrongFlag, any_safe(Cell::Flag)), (HintKind::Safe, any_safe(Cell::Covered)), (HintKind::Guess, chances.iter().any(|&p| p > 0.0 && p < 1.0))];
        let lesson = Solver::default().lesson(&view).unwrap();
        prop_assert_eq!(lesson.as_ref().map(|lesson| lesson.kind), expected.iter().find(|kind| kind.1).map(|kind| kind.0));
        if let Some(lesson) = lesson {
            let chance = chances[lesson.row * view.grid().cols() + lesson.col];
            prop_assert!(lesson.exact && (lesson.mine_probability - chance).abs() < 1e-12);
            prop_assert_eq!(lesson.explanation.is_some(), chance == 0.0);
            lesson.explanation.inspect(|why| check(&view, &chances, why));
        }
    }

    #[test]
    fn a_loss_explains_the_position_before_it(seed: u32, cells in prop::collection::vec(0..16usize, 30)) {
        let mut game = Game::new(Config::new(4, 4, 4).unwrap(), seed);
        for cell in cells {
            game.reveal(cell / 4, cell % 4).unwrap();
        }
        let Some(loss) = game.loss() else { return Ok(()) };
        let before = game.replay(loss.move_index).unwrap();
        let (view, chances) = (before.view(), brute::chances(before.view()));
        let any_safe = view.cells().iter().zip(&chances).any(|(cell, &p)| !cell.is_open() && p == 0.0);
        let safe = loss.instead.and_then(|lesson| lesson.explanation);
        match (chances[loss.row * 4 + loss.col], &loss.mine, &safe) {
            (1.0, Some(why), None) => prop_assert_eq!((loss.kind, why.row, why.col), (LossKind::ProvenMine, loss.row, loss.col)),
            (..1.0, None, Some(_)) => prop_assert!(loss.kind == LossKind::NeedlessGuess && !loss.bad_luck),
            (..1.0, None, None) => prop_assert!(loss.kind == LossKind::ForcedGuess && !any_safe),
            other => prop_assert!(false, "{other:?}"),
        }
        loss.mine.iter().chain(&safe).for_each(|why| check(view, &chances, why));
    }
}
