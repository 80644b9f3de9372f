//! Layouts drawn from a position, against the list of all that fit.

use crate::uniform::{assert_uniform, bits};
use crate::{brute, position, seeded};
use minewise::{Config, Error, Game, Layout, Preset, Solver, View};
use proptest::prelude::*;

fn assert_fits(layout: &Layout, view: &View) {
    assert_eq!(layout.config().mines(), view.mines());
    for (hidden, shown) in layout.cells().iter().zip(view.cells()) {
        assert!(!shown.is_open() || hidden == shown);
    }
}

fn assert_samples_are_uniform(view: &View, each: usize) {
    let (layouts, mut solver) = (brute::layouts(view), Solver::default());
    let seeds = 0..(each * layouts.len()) as u32;
    let drawn: Vec<u32> = seeds
        .map(|seed| bits(&solver.sample(view, seed).unwrap()))
        .collect();
    assert_uniform(&layouts, &drawn);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_layout_that_fits_is_drawn_equally_often(view in brute::positions()) {
        prop_assume!(brute::layouts(&view).len() <= 150);
        assert_samples_are_uniform(&view, 40);
    }
}

#[test]
fn the_total_is_shared_fairly_among_parts_that_can_hold_more_or_fewer() {
    // Each pair of 1s holds one mine or two. Between them lie cells that touch no number.
    for mines in 3..=8 {
        assert_samples_are_uniform(&position(".1.1....1.1...1.1...", mines), 300);
    }
}

#[test]
fn on_expert_boards_each_cell_is_mined_as_often_as_its_probability_says() {
    const DRAWS: u32 = 2000;
    let mut solver = Solver::default();
    for seed in 0..4 {
        let mut game = Game::new(Preset::Expert.config(), seed);
        game.reveal(8, 15).unwrap();
        let layout = game.layout().unwrap().clone();
        for index in (0..480).step_by(11).filter(|&index| !layout.is_mine(index)) {
            game.reveal(index / 30, index % 30).unwrap();
        }
        let (view, mut mined) = (game.view(), [0.0; 480]);
        for seed in 0..DRAWS {
            let drawn = solver.sample(view, seed).unwrap();
            assert_fits(&drawn, view);
            (0..480).for_each(|index| mined[index] += f64::from(drawn.is_mine(index)));
        }
        let draws = f64::from(DRAWS);
        for (chance, mined) in solver
            .analyze(view)
            .unwrap()
            .probabilities
            .iter()
            .zip(mined)
        {
            let deviation = (draws * chance * (1.0 - chance)).sqrt();
            assert!((mined - draws * chance).abs() <= 5.0 * deviation + 1.0);
        }
    }
}

#[test]
fn a_seed_decides_the_layout_even_among_more_than_a_float_can_count() {
    let mut game = Game::new(Config::new(300, 300, 18_000).unwrap(), 5);
    game.reveal(150, 150).unwrap();
    let [first, again, other] =
        [1, 1, 2].map(|seed| Solver::default().sample(game.view(), seed).unwrap());
    assert_fits(&first, game.view());
    assert!(first == again && first != other);
}

#[test]
fn a_position_that_cannot_be_drawn_from_is_refused_by_cause() {
    let mut solver = Solver::default();
    let impossible = position("1.../....", 0);
    assert_eq!(
        solver.sample(&impossible, 0).unwrap_err(),
        solver.analyze(&impossible).unwrap_err()
    );
    let lattice = Game::load(include_str!("../data/lattice.minewise")).unwrap();
    let error = solver.sample(lattice.view(), 0).unwrap_err();
    assert_eq!((error.code(), &error), ("over-budget", &Error::TooTangled));
}
