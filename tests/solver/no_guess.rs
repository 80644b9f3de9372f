use crate::follow;
use minewise::{Config, FirstClick, Game, HintKind, Status};

fn no_guess(rows: usize, cols: usize, mines: usize) -> Config {
    Config::new(rows, cols, mines).unwrap().with_no_guess(true)
}

fn assert_logic_wins(mut game: Game) {
    while let Some(hint) = game.hint() {
        assert_ne!(hint.kind, HintKind::Guess, "seed {:?}\n{game}", game.seed());
        follow(&mut game, &hint);
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn logic_alone_clears_the_board_from_wherever_it_starts() {
    let sizes = [
        (9, 9, 10, 81),
        (16, 16, 40, 30),
        (16, 30, 99, 30),
        (16, 30, 130, 30),
        (16, 30, 170, 30),
        (9, 9, 30, 81),
        (50, 50, 500, 3),
        (100, 100, 2000, 1),
        (1, 30, 6, 30),
        (10, 10, 99, 5),
        (5, 5, 0, 1),
    ];
    for (rows, cols, mines, games) in sizes {
        for seed in 0..games {
            let rule = [FirstClick::Opening, FirstClick::Safe][seed % 2];
            let mut game = Game::new(
                no_guess(rows, cols, mines).with_first_click(rule),
                seed as u32,
            );
            game.reveal(seed * 7 % rows, seed * 13 / 3 % cols).unwrap();
            assert_eq!(game.layout().unwrap().config().mines(), mines);
            assert_logic_wins(game);
        }
    }
}

#[test]
fn preparing_in_slices_gives_the_same_board() {
    let (mut whole, mut sliced) = (
        Game::new(no_guess(120, 120, 3000), 5),
        Game::new(no_guess(120, 120, 3000), 5),
    );
    sliced.prepare(0, 0).unwrap();
    let slices = (1..)
        .find(|_| sliced.prepare(9, 9).unwrap() == 1.0)
        .unwrap();
    assert!(slices > 1 && sliced.status() == Status::Ready && sliced.layout().is_none());
    assert_eq!(whole.reveal(9, 9), sliced.reveal(9, 9));
    assert_eq!(whole.layout(), sliced.layout());
}

#[test]
fn when_no_board_exists_the_game_stays_ready() {
    let mut game = Game::new(no_guess(2, 2, 1), 1);
    assert_eq!(game.reveal(0, 0).unwrap_err().code(), "no-guess-failed");
    assert_eq!((game.status(), game.layout()), (Status::Ready, None));
    assert_eq!(game.flag(0, 0).unwrap().changed, [0]);
}

/// The same file is checked in wasm. Changing the generator also changes the daily boards.
#[test]
fn a_seed_gives_a_known_board() {
    let mut game = Game::new(no_guess(16, 30, 130), 7);
    game.reveal(8, 15).unwrap();
    assert_eq!(
        game.layout().unwrap().to_string(),
        include_str!("../data/no-guess-seed-7.txt").trim_end()
    );
}
