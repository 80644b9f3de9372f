use crate::checker::{check, verify};
use crate::common::{number, records, text};
use crate::{brute, position, seeded};
use minewise::{Cell, Config, Explanation, Game, Pattern, Rule, Solver, Status, StepRule, View};
use proptest::prelude::*;

/// The position with its flags replaced: `flag` chooses from each covered cell's index and chance.
fn with_flags(view: &View, chances: &[f64], flag: impl Fn(usize, f64) -> bool) -> View {
    let code = |(index, cell): (usize, &Cell)| {
        cell.number()
            .unwrap_or(9 + u8::from(flag(index, chances[index])))
    };
    let codes: Vec<u8> = view.cells().iter().enumerate().map(code).collect();
    let config = Config::new(view.grid().rows(), view.grid().cols(), view.mines()).unwrap();
    View::from_codes(config, &codes).unwrap()
}

/// Without flags, with every provable mine flagged, and with flags scattered right and wrong.
fn three_ways(view: &View, chances: &[f64]) -> [View; 3] {
    [
        with_flags(view, chances, |_, _| false),
        with_flags(view, chances, |_, chance| chance == 1.0),
        with_flags(view, chances, |index, chance| {
            index % 7 == 0 || (chance == 1.0 && index % 3 > 0)
        }),
    ]
}

/// Calls `visit` before every move of games in which the simplest safe cell is opened, or else a
/// cell that happens to be safe.
fn play(config: Config, seeds: std::ops::Range<u32>, mut visit: impl FnMut(&View, &[f64])) {
    let mut solver = Solver::default();
    for seed in seeds {
        let mut game = Game::new(config, seed);
        game.reveal(3, 3).unwrap();
        let layout = game.layout().unwrap().clone();
        while game.status() == Status::Playing {
            let chances = solver.analyze(game.view()).unwrap().probabilities;
            visit(game.view(), &chances);
            let lucky = || {
                let is_next =
                    |&cell: &usize| !layout.is_mine(cell) && !game.view().cells()[cell].is_open();
                config
                    .grid()
                    .coords((0..chances.len()).find(is_next).unwrap())
            };
            let (row, col) = solver
                .explain(game.view())
                .unwrap()
                .map_or_else(lucky, |why| (why.row, why.col));
            game.reveal(row, col).unwrap();
        }
    }
}

fn explained(board: &str, mines: usize, row: usize, col: usize) -> Explanation {
    let (view, mut solver) = (position(board, mines), Solver::default());
    let why = solver.explain_cell(&view, row, col).unwrap().expect(board);
    check(&view, &solver.analyze(&view).unwrap().probabilities, &why);
    why
}

fn rules(why: &Explanation) -> Vec<StepRule> {
    why.steps.iter().map(|step| step.rule).collect()
}

#[test]
fn each_kind_of_step_by_example() {
    use StepRule::*;
    let examples: [(_, _, _, &[_]); 8] = [
        ("1.1..", 2, (0, 3), &[AllMines, AllSafe]),
        ("1F1..", 2, (0, 3), &[AllSafe]),
        ("11../....", 2, (0, 2), &[Subset]),
        ("...../.122.", 3, (0, 0), &[AtMost]),
        ("...../.122.", 3, (0, 3), &[AtLeast]),
        (".1..", 1, (0, 3), &[CountAtMost]),
        (".1..", 2, (0, 3), &[CountAtLeast]),
        (".1.1.", 2, (0, 2), &[CountAtLeast, AllSafe]),
    ];
    for (board, mines, (row, col), expected) in examples {
        assert_eq!(
            rules(&explained(board, mines, row, col)),
            expected,
            "{board}"
        );
    }
}

#[test]
fn a_ring_of_numbers_needs_a_supposition() {
    let why = explained("......./.112F2./..1112./..2001./.F2111./.......", 9, 0, 5);
    let (first, last) = (&why.steps[0], why.steps.last().unwrap());
    assert!(first.suppose && last.impossible && why.pattern.is_none());
}

#[test]
fn any_number_of_groups_add_up_in_one_step() {
    let why = explained(&".1..".repeat(100), 100, 0, 3);
    assert_eq!(rules(&why), [StepRule::CountAtMost]);
    assert_eq!(why.steps[0].numbers.len(), 100);
}

#[test]
fn past_the_budget_one_step_cites_the_whole_proof() {
    // The count has to allow for hundreds of unflagged mines.
    let rows = ["111", "1.1", "111"].map(|block| block.repeat(300) + "..");
    let why = explained(&rows.join("/"), 300, 0, 901);
    assert_eq!(rules(&why), [StepRule::EveryLayout]);
}

#[test]
fn only_flags_that_are_provable_and_needed_are_known_mines() {
    assert_eq!(explained("1F1..F1", 3, 0, 3).known_mines, [1]);
    assert_eq!(explained("1F1F.", 2, 0, 3).known_mines, [1]);
    assert!(explained("1F1..", 2, 0, 1).known_mines.is_empty());
}

#[test]
fn patterns_are_named_in_every_rotation_and_reflection() {
    use Pattern::*;
    // `?` marks the cell to explain.
    let examples = [
        ("..../..?./11..", 4, Some(OneOne)),
        ("...../?..../.122.", 4, Some(OneTwo)),
        (".../.?./121", 3, Some(OneTwoOne)),
        ("...../..?../.121.", 4, Some(OneTwoOne)),
        (".../.?./232/1F1/111", 4, Some(OneTwoOne)),
        (".../.?./232/1.1/111", 4, Some(OneTwoOne)),
        ("..../.?../1221", 3, Some(OneTwoTwoOne)),
        ("..../?.../1221", 3, Some(OneTwoTwoOne)),
        ("...../..?../..1../.111.", 3, Some(Hole)),
        ("?..../.311./.101./.111./.....", 6, Some(Corner)),
        (".1.?", 1, Some(Counting)),
        ("1.1?.", 2, None),
    ];
    for (board, mines, pattern) in examples {
        let mut rows: Vec<Vec<char>> = board.split('/').map(|row| row.chars().collect()).collect();
        for turn in 0..8 {
            if turn % 2 == 0 {
                rows.reverse();
            } else {
                rows = (0..rows[0].len())
                    .map(|col| rows.iter().map(|row| row[col]).collect())
                    .collect();
            }
            let cell = rows.concat().iter().position(|&mark| mark == '?').unwrap();
            let board: Vec<String> = rows.iter().map(String::from_iter).collect();
            let (board, cols) = (board.join("/"), rows[0].len());
            let why = explained(&board.replace('?', "."), mines, cell / cols, cell % cols);
            assert_eq!(why.pattern, pattern, "{board}");
        }
    }
}

#[test]
fn the_checker_notices_a_false_an_uncited_and_an_unused_step() {
    let view = position(".../.../121", 3);
    let chances = Solver::default().analyze(&view).unwrap().probabilities;
    let spoilers: [fn(&mut Explanation); 5] = [
        |why| drop(why.steps.remove(0)),
        |why| why.steps.insert(0, why.steps[0].clone()),
        |why| why.steps[0].numbers.truncate(1),
        |why| why.steps[1].cells.push(0),
        |why| why.known_mines.push(3),
    ];
    for spoil in spoilers {
        let mut why = explained(".../.../121", 3, 1, 1);
        spoil(&mut why);
        assert!(verify(&view, &chances, &why).is_err(), "{why:?}");
    }
}

#[test]
fn every_step_holds_in_play_and_nine_in_ten_hard_ones_suppose_nothing() {
    let (mut checked, mut hard, mut supposing, mut moves) = (0, 0, 0, 0);
    for (rows, cols, mines, games) in [(16, 30, 99, 40), (16, 16, 70, 60), (9, 9, 24, 200)] {
        play(
            Config::new(rows, cols, mines).unwrap(),
            0..games,
            |view, chances| {
                let ways = three_ways(view, chances);
                let proof = Solver::default()
                    .hint(&ways[1])
                    .unwrap()
                    .and_then(|hint| hint.proof);
                moves += 1;
                let Some(proof) =
                    proof.filter(|proof| proof.rule != Rule::Single || moves % 10 == 0)
                else {
                    return;
                };
                for view in &ways {
                    let why = Solver::default().explain(view).unwrap().unwrap();
                    check(view, chances, &why);
                    assert_ne!(why.steps[0].rule, StepRule::EveryLayout, "{view}");
                    checked += 1;
                    if matches!(proof.rule, Rule::Chain | Rule::MineCount) {
                        hard += 1;
                        supposing += usize::from(why.steps.iter().any(|step| step.suppose));
                    } else if view == &ways[1] {
                        assert!(why.steps.len() <= proof.clues.len(), "{view}");
                    }
                }
            },
        );
    }
    println!("{checked} checked, {hard} hard, {supposing} of them with a supposition");
    assert!(checked > 5000 && hard > 300 && supposing * 10 <= hard);
}

#[test]
fn provable_cells_of_the_known_positions_have_steps_that_hold() {
    let mut solver = Solver::default();
    for known in records(include_str!("../data/positions.jsonl")) {
        let view = position(&text(&known["board"]), number(&known["mines"]));
        let chances: Vec<f64> = serde_json::from_value(known["p"].clone()).unwrap();
        let is_proven =
            |&cell: &usize| !view.cells()[cell].is_open() && [0.0, 1.0].contains(&chances[cell]);
        let proven: Vec<usize> = (0..chances.len()).filter(is_proven).collect();
        for view in three_ways(&view, &chances) {
            for &cell in proven.iter().step_by(1 + proven.len() / 8) {
                let (row, col) = view.grid().coords(cell);
                let why = solver.explain_cell(&view, row, col).unwrap().unwrap();
                assert_ne!(why.steps[0].rule, StepRule::EveryLayout, "{}", known["id"]);
                check(&view, &chances, &why);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn exactly_the_provable_cells_are_explained_and_every_step_holds(view in brute::positions()) {
        let chances = brute::chances(&view);
        let (mut solver, mut any_safe) = (Solver::default(), false);
        for (index, &chance) in chances.iter().enumerate() {
            let (row, col) = view.grid().coords(index);
            let why = solver.explain_cell(&view, row, col).unwrap();
            prop_assert_eq!(why.is_some(), !view.cells()[index].is_open() && [0.0, 1.0].contains(&chance));
            if let Some(why) = why {
                check(&view, &chances, &why);
                prop_assert_eq!((why.row, why.col), (row, col));
                prop_assert_ne!(why.steps[0].rule, StepRule::EveryLayout);
                any_safe |= chance == 0.0;
            }
        }
        let simplest = solver.explain(&view).unwrap();
        prop_assert_eq!(simplest.is_some(), any_safe);
        if let Some(why) = simplest {
            check(&view, &chances, &why);
            prop_assert_eq!(chances[why.row * view.grid().cols() + why.col], 0.0);
        }
    }
}
