use crate::{game, history::games, seeded};
use minewise::{Action::Reveal, Game, Preset, Replay, Status};
use proptest::{collection::vec, prelude::*, sample::Index};

#[test]
fn a_replay_is_made_from_a_layout_and_timed_moves() {
    let replay = |moves: &[(usize, u32)]| {
        let moves = moves.iter().map(|&(col, time)| (Reveal.at(0, col), time));
        Replay::new("*..*".parse().unwrap(), moves)
    };
    let mut won = replay(&[(1, 0), (2, 500), (0, 900)]).unwrap();
    assert_eq!((won.outcome(), won.elapsed_ms()), (Status::Won, 500));
    assert_eq!((won.moves().len(), won.metrics().bbbv_per_second), (2, 4.0));
    assert_eq!(won.seek(3).unwrap_err().code(), "invalid-argument");
    assert_eq!(won.judge(2).unwrap_err().code(), "invalid-argument");
    assert_eq!(replay(&[]).unwrap().judge(0), Ok(None));
    assert_eq!(replay(&[(4, 0)]).unwrap_err().code(), "out-of-bounds");
    assert_eq!(
        replay(&[(1, 70), (2, 60)]).unwrap_err().to_string(),
        "a move's time must be a whole number from 70 to 4294967295, not 60"
    );
}

#[test]
fn only_a_loss_with_a_pace_has_a_projected_time() {
    let projected = |moves: &[(usize, u32)]| {
        let moves = moves.iter().map(|&(col, time)| (Reveal.at(0, col), time));
        Replay::new(".*.*.".parse().unwrap(), moves)
            .unwrap()
            .projected_ms()
    };
    assert_eq!(projected(&[(0, 0), (2, 300), (1, 1000)]), Some(1500));
    assert_eq!(
        projected(&[(0, 0), (1, u32::MAX)]),
        Some(3 * u64::from(u32::MAX))
    );
    assert_eq!(projected(&[(0, 0), (2, 300), (4, 1000)]), None);
    assert_eq!(projected(&[(0, 0), (2, 300)]), None);
    assert_eq!(projected(&[(0, 0), (1, 0)]), None);
    assert_eq!(projected(&[(1, 500)]), None);
}

#[test]
fn a_save_has_a_replay_once_it_has_mines() {
    let unstarted = Game::new(Preset::Beginner.config(), 1).save();
    assert_eq!(Replay::load(&unstarted).unwrap_err().code(), "wrong-status");
    let given = Replay::load(&game("*..*").save()).unwrap();
    assert_eq!(given.layout().to_string(), "*..*");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn seeking_and_judging_in_any_order_agree_with_playing_again(
        mut game in games().prop_filter("has mines", Game::has_mines),
        stops in vec(any::<Index>(), 1..12),
    ) {
        let mut replay = Replay::load(&game.save()).unwrap();
        prop_assert_eq!((replay.is_assisted(), replay.elapsed_ms()), (game.is_assisted(), game.elapsed_ms()));
        let moves: Vec<_> = game.moves().collect();
        let mut mirror = replay.view().cells().to_vec();
        let progress = replay.progress();
        prop_assert_eq!(progress.len(), moves.len() + 1);
        for count in stops.iter().map(|stop| stop.index(moves.len() + 1)) {
            let mut again = Game::from_layout(game.layout().unwrap().clone());
            again.restart_under(None, game.config().auto_singles());
            for &made in &moves[..count] {
                again.tick(made.time_ms.into());
                again.apply(made.into()).unwrap();
            }
            let update = replay.seek(count).unwrap();
            for (&index, &cell) in update.changed.iter().zip(&update.cells) {
                prop_assert_ne!(std::mem::replace(&mut mirror[index as usize], cell), cell);
            }
            prop_assert_eq!((replay.view(), &mirror[..]), (again.view(), again.view().cells()));
            prop_assert_eq!((update.status, update.mines_left), (again.status(), again.mines_left()));
            prop_assert_eq!((replay.played(), replay.time_ms()), (count, again.elapsed_ms()));
            let so_far = Replay::load(&again.save()).unwrap();
            prop_assert_eq!(progress[count], so_far.metrics().bbbv_solved);
            if let Some(&next) = moves.get(count) {
                let verdicts = [replay.judge(count), again.judge(next.into())];
                let [found, expected] = verdicts.map(|judged| judged.unwrap().map(|judged| judged.verdict));
                prop_assert_eq!(found, expected);
            }
        }
    }
}
