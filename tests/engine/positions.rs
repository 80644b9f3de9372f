//! Games that begin under way.

use crate::games::position;
use crate::{brute, seeded, shown};
use minewise::{Game, Solver, Status};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_game_begins_in_its_position_and_goes_back_no_further(view in brute::positions(), seed: u32) {
        let is_cleared = brute::open_cells(&view).len() + view.mines() == view.cells().len();
        let made = Game::from_position(&view, seed);
        prop_assert_eq!(made.as_ref().err().map(|error| error.code()), is_cleared.then_some("invalid-argument"));
        let Ok(mut game) = made else { return Ok(()) };
        prop_assert!(game.view() == &view && game.moves().len() == 0 && !game.is_assisted());
        prop_assert!(game.undo().changed.is_empty());
        prop_assert_eq!(game.layout(), Some(&Solver::default().sample(&view, seed).unwrap()));

        game.play_out().unwrap();
        let mut loaded = Game::load(&game.save()).unwrap();
        prop_assert_eq!((loaded.view(), loaded.review()), (game.view(), game.review()));
        let (replay, shared) = (loaded.to_replay().unwrap(), Game::load(&game.save_board().unwrap()).unwrap());
        loaded.retry().unwrap();
        game.restart(1);
        prop_assert_eq!([replay.view(), shared.view(), loaded.view(), game.view()], [&view; 4]);
    }
}

#[test]
fn its_clock_runs_from_the_first_tick_and_single_numbers_wait_for_a_move() {
    let mut game = Game::from_position(&position("0.....1.", 1), 3).unwrap();
    game.restart_under(None, true);
    game.tick(9_000);
    game.tick(9_500);
    assert_eq!(
        (game.status(), game.elapsed_ms(), game.is_paused()),
        (Status::Playing, 500, false)
    );
    assert_eq!(
        (shown(&game).as_str(), game.is_assisted()),
        ("0.....1.", false)
    );
    game.reveal(0, 3).unwrap();
    assert!(shown(&game).starts_with("0000"));
}
