use crate::{game, seeded, shown};
use minewise::{Action, Config, Game, Guesses, Preset, Status};
use proptest::{collection::vec, prelude::*};

/// A small game after some timed moves, in any status.
pub fn games() -> impl Strategy<Value = Game> {
    let moves = vec((0..4usize, 0..4usize, 0..5usize, 0..5000u64), 0..25);
    let rules = (any::<bool>(), 0..6usize, prop::bool::weighted(0.2));
    (any::<u32>(), 0..6usize, rules, moves).prop_map(|(seed, mines, rules, moves)| {
        let (safe, guesses, auto_singles) = rules;
        let rule = if safe { "safe" } else { "opening" };
        let mut game = Game::new(
            Config::new(4, 5, mines)
                .unwrap()
                .with_first_click(rule.parse().unwrap())
                .with_guesses(Guesses::ALL.get(guesses).copied())
                .with_auto_singles(auto_singles),
            seed,
        );
        let mut now = 0;
        for (kind, row, col, wait) in moves {
            now += wait;
            game.tick(now);
            match [Action::Reveal, Action::Flag, Action::Chord].get(kind) {
                Some(action) => drop(game.apply(action.at(row, col))),
                None if row == 0 => drop(game.retry()),
                None => drop(game.undo()),
            }
        }
        game
    })
}

#[test]
fn undo_takes_back_a_fatal_move_and_passes_over_wasted_ones() {
    let mut game = game("*..*");
    assert!(game.undo().changed.is_empty() && !game.is_assisted());
    for (row, col) in [(0, 1), (0, 1), (0, 0)] {
        game.reveal(row, col).unwrap();
    }
    let update = game.undo();
    assert_eq!(
        (update.status, update.changed, shown(&game)),
        (Status::Playing, vec![0, 3], ".1..".into())
    );
    assert!(game.is_assisted() && !game.is_paused());
    assert_eq!(game.undo().status, Status::Ready);
    assert!(game.layout().is_some());
}

#[test]
fn undoing_the_first_reveal_takes_back_its_mines() {
    let mut game = Game::new(Preset::Beginner.config(), 42);
    game.reveal(0, 0).unwrap();
    game.tick(900);
    game.undo();
    assert_eq!((game.elapsed_ms(), game.layout()), (0, None));
    assert_eq!(game.reveal(4, 4).unwrap().changed.len(), 57);
}

#[test]
fn a_retry_is_assisted_and_a_fresh_copy_is_not() {
    let mut game = Game::new(Preset::Beginner.config(), 42);
    assert_eq!(game.retry().unwrap_err().code(), "wrong-status");
    let first = game.reveal(0, 0).unwrap();
    game.reveal(0, 6).unwrap();
    let mut copy = Game::load(&game.fresh_copy().unwrap().save()).unwrap();
    game.retry().unwrap();
    assert_eq!((game.is_assisted(), copy.is_assisted()), (true, false));
    for again in [&mut game, &mut copy] {
        assert_eq!(
            (again.status(), again.start()),
            (Status::Ready, Some((0, 0)))
        );
        assert_eq!(again.reveal(0, 0).unwrap(), first);
    }
    game.restart(1);
    assert_eq!(
        (game.start(), game.is_assisted(), game.layout()),
        (None, false, None)
    );
}

#[test]
fn the_revision_counts_each_change_and_names_its_move() {
    let mut game = game("*..*");
    let mut after = |step: fn(&mut Game)| {
        step(&mut game);
        let made = game.last_move().map(|made| (made.col, made.wasted));
        (game.revision(), made)
    };
    assert_eq!(after(|game| drop(game.undo())), (0, None));
    assert_eq!(after(|game| drop(game.reveal(0, 1))), (1, Some((1, false))));
    assert_eq!(after(|game| drop(game.reveal(0, 1))), (2, Some((1, true))));
    assert_eq!(after(|game| drop(game.reveal(0, 9))), (2, Some((1, true))));
    assert_eq!(after(|game| drop(game.hint())), (2, Some((1, true))));
    assert_eq!(after(|game| drop(game.reveal(0, 0))), (3, Some((0, false))));
    assert_eq!(after(|game| drop(game.flag(0, 3))), (3, Some((0, false))));
    assert_eq!(after(|game| drop(game.undo())), (4, None));
    assert_eq!(after(|game| drop(game.retry())), (5, None));
    assert_eq!(after(|game| game.restart(0)), (6, None));
    game.flag(0, 0).unwrap();
    assert_eq!(Game::load(&game.save()).unwrap().last_move(), None);
}

#[test]
fn only_the_start_is_allowed_as_a_first_reveal() {
    let mut game = game("*..*");
    let allowed =
        |game: &Game, action: Action| [1, 2].map(|col| game.allows(action.at(0, col)).unwrap());
    assert_eq!(allowed(&game, Action::Reveal), [true, true]);
    game.reveal(0, 1).unwrap();
    game.retry().unwrap();
    assert_eq!(allowed(&game, Action::Reveal), [true, false]);
    assert_eq!(allowed(&game, Action::Flag), [true, true]);
    let off_the_board = game.allows(Action::Reveal.at(1, 0)).unwrap_err();
    assert_eq!(off_the_board.code(), "out-of-bounds");
    game.reveal(0, 1).unwrap();
    assert_eq!(allowed(&game, Action::Reveal), [true, true]);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn undo_is_the_inverse_of_any_move(mut game in games(), kind in 0..3usize, row in 0..4usize, col in 0..5usize) {
        let before = (game.view().clone(), game.status(), game.mines_left(), game.revealed());
        let mut changed = game.apply([Action::Reveal, Action::Flag, Action::Chord][kind].at(row, col)).unwrap().changed;
        if !changed.is_empty() {
            changed.sort_unstable();
            prop_assert_eq!(game.undo().changed, changed);
            prop_assert_eq!((game.view().clone(), game.status(), game.mines_left(), game.revealed()), before);
        }
    }
}
