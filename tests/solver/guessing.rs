use crate::{brute, follow, position, seeded};
use minewise::{Config, FirstClick, Game, Grid, HintKind, Preset, Reason, Solver};
use proptest::prelude::*;
use std::collections::HashMap;

/// Exhaustive play, with no pruning: in how many of `layouts` the best strategy wins.
struct Perfect {
    grid: Grid,
    known: HashMap<Vec<u32>, usize>,
}

impl Perfect {
    fn wins(&mut self, layouts: &[u32]) -> usize {
        if layouts.len() <= 1 {
            return layouts.len();
        }
        if !self.known.contains_key(layouts) {
            let best = (0..self.grid.area())
                .map(|cell| self.wins_by(layouts, cell))
                .max()
                .unwrap();
            self.known.insert(layouts.into(), best);
        }
        self.known[layouts]
    }

    /// A move that rules out no layout is no move, and wins nothing.
    fn wins_by(&mut self, layouts: &[u32], cell: usize) -> usize {
        let mut by_number: [Vec<u32>; 9] = Default::default();
        for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
            by_number[usize::from(brute::number_at(self.grid, layout, cell))].push(layout);
        }
        by_number
            .iter()
            .filter(|part| part.len() < layouts.len())
            .map(|part| self.wins(part))
            .sum()
    }
}

fn guess(board: &str, mines: usize) -> (usize, usize, Option<Reason>) {
    let hint = Solver::default()
        .hint(&position(board, mines))
        .unwrap()
        .unwrap();
    (hint.row, hint.col, hint.reason)
}

#[test]
fn an_unavoidable_fifty_fifty_is_taken_before_safer_cells() {
    // Only the two 3s can ever see the top row, and both see all of it.
    let board = format!("../33/FF/44/FF{}", "/..".repeat(40));
    assert_eq!(guess(&board, 15), (0, 0, Some(Reason::FiftyFifty)));
}

#[test]
fn the_first_hint_suits_the_rule_for_the_first_click() {
    for (rule, cell) in [(FirstClick::Safe, (0, 0)), (FirstClick::Opening, (3, 3))] {
        let hint = Game::new(Preset::Expert.config().with_first_click(rule), 1)
            .hint()
            .unwrap();
        assert_eq!(
            ((hint.row, hint.col), hint.reason),
            (cell, Some(Reason::Start))
        );
    }
}

#[test]
fn a_guess_avoids_a_flag_unless_that_would_cost_safety() {
    for (board, col) in [("F1.", 2), (".1F", 0)] {
        assert_eq!(guess(board, 1).1, col);
    }
    let mut game = Game::new(Preset::Expert.config(), 1);
    game.flag(3, 3).unwrap();
    let hint = game.hint().unwrap();
    follow(&mut game, &hint);
    assert!(guess(".1.FFFFFF", 2).1 > 2);
}

#[test]
fn playing_out_is_following_the_hints() {
    for seed in 0..40 {
        let mut hinted = Game::new(
            Preset::Expert.config().with_first_click(FirstClick::Safe),
            seed,
        );
        let mut quick = hinted.clone();
        while let Some(hint) = hinted.hint() {
            follow(&mut hinted, &hint);
        }
        assert_eq!(
            (quick.play_out().unwrap(), quick.revealed()),
            (hinted.status(), hinted.revealed())
        );
    }
}

#[test]
fn the_chosen_guess_wins_more_games_than_the_safest_cell() {
    let config = Config::new(9, 9, 18)
        .unwrap()
        .with_first_click(FirstClick::Safe);
    let (mut chosen, mut safest) = (0, 0);
    for seed in 0..1500 {
        let mut game = Game::new(config, seed);
        chosen += usize::from(game.clone().play_out().unwrap() == minewise::Status::Won);
        while !game.status().is_over() {
            let risks = game.probabilities().unwrap().probabilities;
            let covered = (0..81).filter(|&index| !game.view().cells()[index].is_open());
            let index = covered
                .min_by(|&a, &b| risks[a].total_cmp(&risks[b]))
                .unwrap();
            game.reveal(index / 9, index % 9).unwrap();
        }
        safest += usize::from(game.status() == minewise::Status::Won);
    }
    assert!(chosen > safest + 20, "{chosen} against {safest}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_endgame_search_plays_perfectly(size in prop::sample::select(vec![(3, 4, 3), (4, 4, 4), (2, 7, 4), (3, 5, 6)]), seed: u32, first in 0..12usize) {
        let config = Config::new(size.0, size.1, size.2).unwrap().with_first_click(FirstClick::Safe);
        let mut game = Game::new(config, seed);
        let mut perfect = Perfect { grid: config.grid(), known: HashMap::new() };
        game.reveal(first / size.1, first % size.1).unwrap();
        while let Some(hint) = game.hint() {
            let layouts = brute::layouts(game.view());
            if hint.kind == HintKind::Guess && layouts.len() <= 80 {
                prop_assert_eq!(perfect.wins_by(&layouts, hint.row * size.1 + hint.col), perfect.wins(&layouts), "\n{}", game);
            }
            follow(&mut game, &hint);
        }
    }
}
