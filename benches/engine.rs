//! The cost of the first reveal and of a whole game, in cells a second, as the board grows.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use criterion::{Criterion, Throughput};
use minewise::{Config, Game, Status};
use std::time::Duration;

fn started(side: usize, seed: u32) -> Game {
    let config = Config::new(side, side, side * side * 15 / 100).unwrap();
    let mut game = Game::new(config, seed);
    game.reveal(side / 2, side / 2).unwrap();
    game
}

/// Reveals every safe cell in turn.
fn won(side: usize, seed: u32) -> Game {
    let mut game = started(side, seed);
    let layout = game.layout().unwrap().clone();
    for index in (0..side * side).filter(|&index| !layout.is_mine(index)) {
        game.reveal(index / side, index % side).unwrap();
    }
    assert_eq!(game.status(), Status::Won);
    game
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    for (name, play) in [
        ("first reveal", started as fn(_, _) -> _),
        ("whole game", won),
    ] {
        let mut group = criterion.benchmark_group(name);
        for side in [9, 30, 100, 300, 1000] {
            let mut seeds = 0..;
            group.throughput(Throughput::Elements((side * side) as u64));
            group.bench_function(format!("{side}x{side}"), |b| {
                b.iter(|| play(side, seeds.next().unwrap()))
            });
        }
    }
    criterion.final_summary();
}
