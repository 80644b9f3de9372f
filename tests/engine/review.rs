use crate::common::{number, records, text};
use crate::{brute, game, history::games, seeded};
use minewise::{Action, Cell, Game, LossKind, Status, Verdict};
use proptest::prelude::*;

#[test]
fn metrics_match_the_known_answers() {
    for known in records(include_str!("../data/metrics.jsonl")) {
        let mut game = game(&text(&known["layout"]));
        let (layout, grid) = (game.layout().unwrap().clone(), game.config().grid());
        // Zeros first, and only covered cells: the fewest clicks there are.
        let mut safe: Vec<usize> = (0..grid.area())
            .filter(|&index| !layout.is_mine(index))
            .collect();
        safe.sort_by_key(|&index| layout.cells()[index].code());
        for (row, col) in safe.into_iter().map(|index| grid.coords(index)) {
            if game.view().cell(row, col) == Some(Cell::Covered) {
                game.reveal(row, col).unwrap();
            }
        }
        let metrics = game.metrics().unwrap();
        let found = [
            metrics.bbbv,
            metrics.bbbv_solved,
            metrics.clicks,
            metrics.openings,
            metrics.islands,
        ];
        assert_eq!(
            found,
            ["bbbv", "bbbv", "bbbv", "openings", "islands"].map(|key| number(&known[key]) as u32)
        );
    }
}

#[test]
fn a_lost_game_counts_what_was_solved_and_every_click() {
    let mut game = game("..*.*.*");
    assert_eq!(game.metrics().unwrap_err().code(), "wrong-status");
    for (now, col) in [(0, 0), (1000, 0), (2000, 3), (4000, 2), (9000, 5)] {
        game.tick(now);
        game.reveal(0, col).unwrap();
    }
    let metrics = game.metrics().unwrap();
    assert_eq!(
        (metrics.bbbv, metrics.bbbv_solved, metrics.clicks),
        (3, 2, 4)
    );
    assert_eq!((metrics.efficiency, metrics.bbbv_per_second), (0.5, 0.5));
}

/// The review of a finished game, by brute force.
fn expected_review(game: &mut Game) -> Vec<(usize, usize, Verdict, f64)> {
    let mut expected = Vec::new();
    for (count, made) in game.moves().collect::<Vec<_>>().into_iter().enumerate() {
        let before = game.replay(count).unwrap();
        if made.wasted || made.action == Action::Flag || before.status() == Status::Ready {
            continue;
        }
        let (view, layouts) = (before.view(), brute::layouts(before.view()));
        let index = view.grid().index(made.row, made.col).unwrap();
        let covered = view
            .grid()
            .neighbours(index)
            .filter(|&next| view.cells()[next] == Cell::Covered);
        let opened = if made.action == Action::Chord {
            brute::mask(covered)
        } else {
            1 << index
        };
        let risk = layouts
            .iter()
            .filter(|&layout| layout & opened != 0)
            .count() as f64
            / layouts.len() as f64;
        let any_safe = (0..20)
            .any(|cell| !view.cells()[cell].is_open() && brute::chance(&layouts, cell) == 0.0);
        let verdict = match (risk == 0.0, any_safe) {
            (true, _) => Verdict::Proven,
            (_, true) => Verdict::NeedlessGuess,
            // Any other move has a chance, so one that is sure to lose is never forced.
            _ if risk == 1.0 => Verdict::NeedlessGuess,
            _ => Verdict::ForcedGuess,
        };
        expected.push((made.row, made.col, verdict, risk));
    }
    expected
}

#[test]
fn a_chord_risks_a_mine_in_any_of_its_cells() {
    let mut game = game("*../.../..*");
    game.reveal(1, 1).unwrap();
    game.flag(0, 1).unwrap();
    game.flag(1, 0).unwrap();
    game.chord(1, 1).unwrap();
    let last = game.judge_last().unwrap().unwrap();
    assert!(
        last.verdict == Verdict::ForcedGuess && (last.mine_probability - 27.0 / 28.0).abs() < 1e-12
    );
}

#[test]
fn a_loss_is_one_of_four_kinds() {
    let cases: [(_, &[usize], _, _); 4] = [
        ("*..*", &[0], LossKind::FirstMove, 0.5),
        ("*..*", &[1, 1, 3], LossKind::ProvenMine, 1.0),
        ("*..*", &[1, 0], LossKind::ForcedGuess, 0.5),
        ("*...", &[1, 0], LossKind::NeedlessGuess, 0.5),
    ];
    for (layout, cols, kind, risk) in cases {
        let mut game = game(layout);
        for &col in cols {
            assert_eq!(game.loss(), None);
            game.reveal(0, col).unwrap();
        }
        let (loss, last) = (game.loss().unwrap(), cols.len() - 1);
        assert_eq!((loss.kind, loss.mine_probability), (kind, risk));
        assert_eq!((loss.move_index, loss.row, loss.col), (last, 0, cols[last]));
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_review_matches_brute_force(mut game in games().prop_filter("over", |game| game.status().is_over())) {
        let (review, expected) = (game.review().unwrap(), expected_review(&mut game));
        prop_assert_eq!(review.len(), expected.len());
        for (found, (row, col, verdict, risk)) in review.into_iter().zip(expected) {
            prop_assert_eq!((found.row, found.col, found.verdict), (row, col, verdict));
            prop_assert!((found.mine_probability - risk).abs() < 1e-12);
        }
    }
}
