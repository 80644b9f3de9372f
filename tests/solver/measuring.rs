use crate::common::{number, records, text};
use crate::grader::grade;
use minewise::{Cell, Config, FirstClick, Game, Grid, Layout};
use std::collections::BTreeSet;

#[test]
fn clicks_match_the_known_answers() {
    for known in records(include_str!("../data/metrics.jsonl")) {
        let measure = text(&known["layout"]).parse::<Layout>().unwrap().measure();
        assert_eq!(
            [measure.bbbv, measure.openings, measure.islands],
            ["bbbv", "openings", "islands"].map(|key| number(&known[key]) as u32)
        );
    }
}

/// Boards of many shapes and densities, each with the cell that was opened to lay it.
fn boards(count: usize) -> impl Iterator<Item = (Layout, usize)> {
    (0..count).map(|seed| {
        let (rows, cols) = (1 + seed % 9, 2 + seed / 9 % 11);
        let config = Config::new(rows, cols, rows * cols * (8 + seed % 23) / 100).unwrap();
        let rule = [FirstClick::Opening, FirstClick::Safe][seed % 4 / 3];
        let mut game = Game::new(config.with_first_click(rule), seed as u32);
        let first = seed * 7 % (rows * cols);
        game.reveal(first / cols, first % cols).unwrap();
        (game.layout().unwrap().clone(), first)
    })
}

#[test]
fn logic_agrees_with_the_definition() {
    let mut levels = BTreeSet::new();
    for (layout, first) in boards(3000) {
        let (row, col) = layout.config().grid().coords(first);
        let logic = layout.logic(row, col).unwrap();
        assert_eq!(
            logic.map(|logic| (logic.level, logic.pairs, logic.deep as usize)),
            grade(&layout, first).map(|grade| (grade.level, grade.pairs, grade.deep.len())),
            "from ({row}, {col})\n{layout}"
        );
        levels.insert(logic.map(|logic| logic.level));
    }
    assert_eq!(levels.len(), 5);
}

#[test]
fn a_start_on_a_mine_has_no_logic_and_one_off_the_board_is_refused() {
    let layout: Layout = "*..".parse().unwrap();
    assert_eq!(layout.logic(0, 0), Ok(None));
    assert_eq!(layout.logic(1, 0).unwrap_err().code(), "out-of-bounds");
}

/// Greedy ZiNi, with every premium worked out afresh before each move.
fn zini(layout: &Layout) -> u32 {
    let (grid, cells) = (layout.config().grid(), layout.cells());
    let block = |at: usize| grid.neighbours(at).chain([at]);
    let opened_by = |at: usize| {
        let mut opened = BTreeSet::from([at]);
        loop {
            let zeros = opened.iter().filter(|&&at| cells[at] == Cell::Zero);
            let more: BTreeSet<usize> = zeros.flat_map(|&at| block(at)).chain([at]).collect();
            if more == opened {
                return opened;
            }
            opened = more;
        }
    };
    let opened: Vec<_> = (0..grid.area()).map(opened_by).collect();
    let is_bbbv = |at: usize| {
        cells[at] == Cell::Zero
            || (cells[at].is_open() && block(at).all(|at| cells[at] != Cell::Zero))
    };
    let mut safe: Vec<usize> = (0..grid.area()).filter(|&at| !layout.is_mine(at)).collect();
    safe.sort_by_key(|&at| grid.coords(at).1);

    let (mut done, mut clicks) = (BTreeSet::<usize>::new(), 0);
    while let Some(&plain) = safe.iter().find(|&&at| is_bbbv(at) && !done.contains(&at)) {
        let cost = |at: usize| {
            let needed = block(at).filter(|&next| next == at || layout.is_mine(next));
            1 + needed.filter(|next| !done.contains(next)).count() as i32
        };
        let premium = |at: usize| {
            let gained = block(at).filter(|&next| is_bbbv(next) && !done.contains(&next));
            gained
                .map(|next| &opened[next])
                .collect::<BTreeSet<_>>()
                .len() as i32
                - cost(at)
        };
        let best = *safe.iter().min_by_key(|&&at| -premium(at)).unwrap();
        if premium(best) >= 0 {
            clicks += cost(best) as u32;
            done.extend(block(best).flat_map(|next| &opened[next]));
        } else {
            clicks += 1;
            done.extend(&opened[plain]);
        }
    }
    clicks
}

#[test]
fn zini_agrees_with_the_definition() {
    for (layout, _) in boards(400) {
        assert_eq!(layout.measure().zini, zini(&layout), "\n{layout}");
    }
    let empty = Layout::from_mines(Grid::new(1000, 1000).unwrap(), []).unwrap();
    assert_eq!(empty.measure().zini, 1);
}
