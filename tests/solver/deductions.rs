//! All that is provable, against trying every layout.

use crate::brute::{layouts, positions};
use crate::{game, position, seeded};
use minewise::Solver;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_covered_cell_is_listed_if_all_layouts_agree_on_it(view in positions()) {
        let layouts = layouts(&view);
        let always = |bit: u32| -> Vec<u32> {
            (0..view.cells().len() as u32)
                .filter(|&index| !view.cells()[index as usize].is_open())
                .filter(|&index| layouts.iter().all(|layout| layout >> index & 1 == bit))
                .collect()
        };
        let found = Solver::default().deduce(&view).unwrap();
        prop_assert_eq!((found.exact, found.safe, found.mines), (true, always(0), always(1)));
    }
}

#[test]
fn a_game_lists_what_its_position_proves_whatever_is_flagged() {
    let mut game = game("*..*./.....");
    for (row, col) in [(0, 1), (1, 0), (1, 1), (1, 2)] {
        game.reveal(row, col).unwrap();
    }
    let found = game.deduce().unwrap();
    assert_eq!(
        (&found.safe[..], &found.mines[..]),
        (&[2, 4, 9][..], &[0][..])
    );
    game.flag(0, 0).unwrap();
    game.flag(0, 2).unwrap();
    assert_eq!(game.deduce(), Ok(found));
}

#[test]
fn a_position_that_no_layout_fits_proves_nothing() {
    let error = Solver::default().deduce(&position("0.1", 1)).unwrap_err();
    assert_eq!(error.code(), "inconsistent-position");
}
