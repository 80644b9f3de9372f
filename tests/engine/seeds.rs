use crate::common::{number, records, text};
use minewise::{Cell, Config, FirstClick, Game, Status};

#[test]
fn seeded_boards_match_the_known_answers() {
    for known in records(include_str!("../data/seeded-boards.jsonl")) {
        let config = Config::new(
            number(&known["rows"]),
            number(&known["cols"]),
            number(&known["mines"]),
        )
        .unwrap()
        .with_first_click(known["firstClick"].as_str().unwrap().parse().unwrap());
        let mut game = Game::new(config, number(&known["seed"]) as u32);
        game.reveal(number(&known["first"][0]), number(&known["first"][1]))
            .unwrap();
        assert_eq!(game.layout().unwrap().to_string(), text(&known["layout"]));
        assert_eq!(game.revealed(), number(&known["revealed"]));
        assert_eq!(game.status().name(), known["status"]);
    }
}

#[test]
fn the_first_reveal_is_safe_at_corners_edges_and_the_centre() {
    let config = Config::new(9, 9, 60).unwrap();
    for seed in 0..1000 {
        for (row, col) in [0, 4, 8]
            .into_iter()
            .flat_map(|row| [(row, 0), (row, 4), (row, 8)])
        {
            let mut opening = Game::new(config, seed);
            opening.reveal(row, col).unwrap();
            assert_eq!(opening.view().cell(row, col), Some(Cell::Zero));
            let mut classic = Game::new(config.with_first_click(FirstClick::Safe), seed);
            assert_ne!(classic.reveal(row, col).unwrap().status, Status::Lost);
        }
    }
}

#[test]
fn the_opening_shrinks_only_when_the_mines_do_not_fit() {
    let centre = |mines| {
        let mut game = Game::new(Config::new(5, 5, mines).unwrap(), 3);
        game.reveal(2, 2).unwrap();
        game.view().cell(2, 2).unwrap().number().unwrap()
    };
    assert_eq!(centre(16), 0);
    assert!(centre(17) > 0);
}
