//! Games in which the engine plays what single numbers force.

use crate::{game, seeded, shown};
use minewise::{Action, Cell, Config, Game, Layout, Status};
use proptest::{collection::vec, prelude::*};

fn automatic(rows: &str) -> Game {
    let mut game = game(rows);
    game.restart_under(None, true);
    game
}

/// Sweeps the board until no number settles anything, and returns the mines that it found.
fn sweep(layout: &Layout, open: &mut [bool]) -> Vec<bool> {
    let (grid, mut mines) = (layout.config().grid(), vec![false; open.len()]);
    for index in (0..open.len()).cycle().take(open.len().pow(2)) {
        let Some(number) = layout.cells()[index].number().filter(|_| open[index]) else {
            continue;
        };
        let covered: Vec<usize> = grid.neighbours(index).filter(|&next| !open[next]).collect();
        if covered.len() == usize::from(number) {
            covered.iter().for_each(|&next| mines[next] = true);
        } else if covered.iter().filter(|&&next| mines[next]).count() == usize::from(number) {
            covered.iter().for_each(|&next| open[next] = !mines[next]);
        }
    }
    mines
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn exactly_what_single_numbers_force_follows_each_move(
        seed: u32, mines in 4..12usize, moves in vec((any::<bool>(), 0..42usize), 1..25),
    ) {
        let mut game = Game::new(Config::new(6, 7, mines).unwrap().with_auto_singles(true), seed);
        let (mut open, mut views) = (vec![false; 42], vec![game.view().clone()]);
        for (is_flag, index) in moves {
            if game.status().is_over() || (!is_flag && game.layout().is_some_and(|layout| layout.is_mine(index))) {
                continue;
            }
            let before = game.view().clone();
            let action = if is_flag { Action::Flag } else { Action::Reveal };
            let mut update = game.apply(action.at(index / 7, index % 7)).unwrap();
            let view = game.view().clone();
            update.changed.sort_unstable();
            let differing = (0..42).filter(|&cell| before.cells()[cell as usize] != view.cells()[cell as usize]);
            prop_assert_eq!(update.changed, differing.collect::<Vec<u32>>());
            let flags = view.cells().iter().filter(|&&cell| cell == Cell::Flag).count();
            prop_assert_eq!(update.mines_left, mines as i32 - flags as i32);
            open[index] |= !is_flag && before.cells()[index] == Cell::Covered;
            if let Some(layout) = game.layout() {
                let proven = sweep(layout, &mut open);
                prop_assert!(view.cells().iter().map(|cell| cell.is_open()).eq(open.iter().copied()));
                for cell in (0..42).filter(|&cell| update.status == Status::Playing && !open[cell]) {
                    let by_player = (before.cells()[cell] == Cell::Flag) != (is_flag && cell == index);
                    prop_assert_eq!(view.cells()[cell] == Cell::Flag, proven[cell] || by_player);
                }
            }
            views.push(view);
        }
        prop_assert_eq!(game.moves().len() + 1, views.len());
        prop_assert_eq!(Game::load(&game.save()).unwrap().to_string(), game.to_string());
        if let Ok(mut replay) = game.to_replay() {
            for count in (0..views.len()).rev().chain(0..views.len()) {
                replay.seek(count).unwrap();
                prop_assert_eq!(replay.view(), &views[count]);
            }
        }
        views.dedup();
        for earlier in views.iter().rev().skip(1) {
            game.undo();
            prop_assert_eq!(game.view(), earlier);
        }
    }
}

#[test]
fn only_the_players_own_moves_are_counted_and_judged() {
    let mut game = automatic("..*...*..");
    game.flag(0, 1).unwrap();
    game.reveal(0, 0).unwrap();
    assert_eq!(shown(&game), "01F......");
    assert!(game.flag(0, 2).unwrap().changed.is_empty());
    game.reveal(0, 3).unwrap();
    assert_eq!(shown(&game), "01F101F..");
    assert_eq!(game.reveal(0, 7).unwrap().status, Status::Won);
    assert_eq!(
        (game.metrics().unwrap().clicks, game.review().unwrap().len()),
        (5, 2)
    );
    assert!(!game.is_assisted());
}
