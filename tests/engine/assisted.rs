use crate::game;
use minewise::{Action, Game, Preset};

type Call = fn(&mut Game);

#[test]
fn each_call_counts_as_help_when_the_rule_says() {
    #[rustfmt::skip]
    let calls: [(&str, Call, [bool; 3]); 18] = [
        //                                                              ready  playing lost
        ("hint",          |game| drop(game.hint()),                    [false, true,  false]),
        ("probabilities", |game| drop(game.probabilities()),           [false, true,  false]),
        ("deduce",        |game| drop(game.deduce()),                  [false, true,  false]),
        ("judge",         |game| drop(game.judge(Action::Reveal.at(0, 2))), [false, true, false]),
        ("save_board",    |game| drop(game.save_board()),              [false, true,  false]),
        ("replay",        |game| drop(game.replay(0)),                 [false, true,  false]),
        ("trial_copy",    |game| drop(game.trial_copy()),              [false, true,  false]),
        ("to_replay",     |game| drop(game.to_replay()),               [false, true,  false]),
        ("layout",        |game| drop(game.layout().cloned()),         [true,  true,  false]),
        ("to_mbf",        |game| drop(game.to_mbf()),                  [true,  true,  false]),
        ("play_out",      |game| drop(game.play_out()),                [true,  true,  false]),
        ("undo",          |game| drop(game.undo()),                    [false, true,  true]),
        ("restart",       |game| game.restart(1),                      [false, true,  true]),
        ("restart_under", |game| game.restart_under(None, true),       [false, true,  true]),
        ("retry",         |game| drop(game.retry()),                   [true,  true,  true]),
        ("mark_assisted", Game::mark_assisted,                         [true,  true,  true]),
        ("save",          |game| drop(game.save()),                    [false, false, false]),
        ("loss",          |game| _ = game.loss(),                      [false, false, false]),
    ];
    for (name, call, expected) in calls {
        let marked = [&[][..], &[1], &[1, 0]].map(|cols| {
            let mut game = game("*..*");
            for &col in cols {
                game.reveal(0, col).unwrap();
            }
            call(&mut game);
            game.is_assisted()
        });
        assert_eq!(marked, expected, "{name}");
    }
}

#[test]
fn the_mark_stays_as_long_as_the_mines() {
    let seeded = Game::new(Preset::Beginner.config(), 1);
    for (mut game, keeps_mines) in [(game("*..*"), true), (seeded, false)] {
        game.mark_assisted();
        game.restart(2);
        assert_eq!(game.is_assisted(), keeps_mines);
    }
}

#[test]
fn a_shared_board_is_unmarked_for_whoever_gets_it() {
    let mut game = Game::new(Preset::Beginner.config(), 42);
    assert_eq!(game.save_board().unwrap_err().code(), "wrong-status");
    assert!(!game.is_assisted());
    game.reveal(0, 0).unwrap();
    let shared = Game::load(&game.save_board().unwrap()).unwrap();
    assert_eq!((game.is_assisted(), shared.is_assisted()), (true, false));
}
