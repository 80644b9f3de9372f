//! A lost game shows its mines. Whatever takes a position must answer as if it did not.

use crate::brute::{layouts, positions};
use crate::seeded;
use minewise::{Cell, Config, Game, Puzzle, Solver, View};
use proptest::prelude::*;

/// `view` as a loss on `layout` would show it, with the first unflagged mine exploded.
fn lost(view: &View, layout: u32) -> View {
    let mut mine = Cell::Exploded;
    let show = |(index, &cell): (usize, &Cell)| match (cell, layout >> index & 1 == 1) {
        (Cell::Covered, true) => std::mem::replace(&mut mine, Cell::Mine),
        (Cell::Flag, false) => Cell::WrongFlag,
        _ => cell,
    };
    let codes: Vec<u8> = view
        .cells()
        .iter()
        .enumerate()
        .map(show)
        .map(Cell::code)
        .collect();
    let config = Config::new(view.grid().rows(), view.grid().cols(), view.mines()).unwrap();
    View::from_codes(config, &codes).unwrap()
}

fn answers(solver: &mut Solver, view: &View) -> Vec<String> {
    let mut answers = vec![
        format!("{:?}", solver.hint(view)),
        format!("{:?}", solver.lesson(view)),
        format!("{:?}", solver.explain(view)),
        format!("{:?}", solver.analyze(view)),
        format!("{:?}", solver.deduce(view)),
        format!("{:?}", solver.sample(view, 1)),
        format!("{:?}", Puzzle::new(view.clone())),
        format!("{:?}", Game::from_position(view, 1).map(|game| game.save())),
    ];
    for (row, col) in (0..view.grid().area()).map(|index| view.grid().coords(index)) {
        answers.push(format!("{:?}", solver.prove(view, row, col)));
        answers.push(format!("{:?}", solver.explain_cell(view, row, col)));
    }
    answers
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_a_loss_shows_changes_no_answer(view in positions(), pick: prop::sample::Index) {
        let lost = lost(&view, *pick.get(&layouts(&view)));
        // A solver that has followed the game up to its loss, and then one that is new to it.
        for has_followed in [true, false] {
            let [expected, found] = [&view, &lost].map(|asked| {
                let mut solver = Solver::default();
                if has_followed {
                    solver.hint(&view).unwrap();
                }
                answers(&mut solver, asked)
            });
            prop_assert_eq!(found, expected);
        }
    }
}
