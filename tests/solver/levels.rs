use crate::grader::{Grade, grade};
use minewise::{Config, Error, FirstClick, Game, Layout, Level, Preset, Status};

fn board(size: Config, level: Level, seed: usize, first: usize) -> Result<Layout, Error> {
    let rule = [FirstClick::Opening, FirstClick::Safe][seed % 2];
    let config = size.with_level(Some(level)).with_first_click(rule);
    let mut game = Game::new(config, seed as u32);
    let (row, col) = size.grid().coords(first);
    game.reveal(row, col)?;
    assert_eq!(game.layout().unwrap().config().mines(), size.mines());
    Ok(game.layout().unwrap().clone())
}

/// Boards that start in each corner, on each edge, beside a corner and in the centre.
fn grades(preset: Preset, level: Level) -> Vec<Grade> {
    let grid = preset.config().grid();
    let [rows, cols] = [grid.rows(), grid.cols()].map(|side| [0, side / 2, side - 1]);
    let starts = rows.into_iter().flat_map(|row| cols.map(|col| (row, col)));
    let graded = |(seed, (row, col))| {
        let first = grid.index(row, col).unwrap();
        let layout = board(preset.config(), level, seed, first).unwrap();
        let grade = grade(&layout, first).unwrap();
        assert_eq!(grade.level, level, "from ({row}, {col})\n{layout}");
        grade
    };
    starts.chain([(1, 1)]).enumerate().map(graded).collect()
}

#[test]
fn each_preset_gives_each_level_from_any_kind_of_start() {
    for preset in Preset::ALL {
        for level in Level::ALL {
            let grades = grades(preset, level);
            if (preset, level) == (Preset::Expert, Level::Hard) {
                assert!(grades.iter().all(|it| (3..=5).contains(&it.deep.len())));
            }
            let deep: Vec<f64> = grades.into_iter().flat_map(|grade| grade.deep).collect();
            if preset == Preset::Expert && level >= Level::Hard {
                for third in 0..3 {
                    let within = deep.iter().filter(|&share| (share * 3.0) as u32 == third);
                    assert!(within.count() * 8 > deep.len(), "{level:?}: {deep:?}");
                }
            }
        }
    }
}

#[test]
fn every_cell_of_beginner_starts_a_board_of_each_level() {
    for level in Level::ALL {
        for first in 0..81 {
            let layout = board(Preset::Beginner.config(), level, first + 100, first).unwrap();
            assert_eq!(grade(&layout, first).unwrap().level, level, "{layout}");
        }
    }
}

#[test]
fn custom_sizes_give_their_levels() {
    for (rows, cols, mines) in [(4, 4, 3), (8, 8, 10), (3, 40, 20), (60, 60, 720)] {
        for level in Level::ALL {
            let layout = board(Config::new(rows, cols, mines).unwrap(), level, 1, 0).unwrap();
            assert_eq!(layout.logic(0, 0).unwrap().unwrap().level, level);
        }
    }
}

#[test]
fn a_level_out_of_reach_fails_and_names_one_within_it() {
    let cases = [
        ((4, 4, 0), Level::Evil, Some(Level::Easy)),
        ((1, 12, 3), Level::Medium, Some(Level::Easy)),
        ((2, 2, 1), Level::Hard, None),
    ];
    for ((rows, cols, mines), level, expected) in cases {
        let size = Config::new(rows, cols, mines).unwrap();
        let mut game = Game::new(size.with_level(Some(level)), 2);
        let error = game.reveal(0, 0).unwrap_err();
        assert_eq!(error.code(), "no-guess-failed");
        assert!(matches!(error, Error::LevelFailed { nearest, .. } if nearest == expected));
        assert_eq!((game.status(), game.layout()), (Status::Ready, None));
        assert_eq!(game.prepare(0, 0), Err(error));
        assert!(expected.is_none_or(|nearest| board(size, nearest, 2, 0).is_ok()));
    }
}

#[test]
fn preparing_in_slices_gives_the_same_board() {
    let size = Preset::Expert.config();
    let mut game = Game::new(size.with_level(Some(Level::Evil)), 4);
    game.prepare(0, 0).unwrap();
    let mut shares = vec![0.0];
    while shares[shares.len() - 1] < 1.0 {
        shares.push(game.prepare(1, 3).unwrap());
    }
    assert!(shares.len() > 3 && shares.is_sorted());
    game.reveal(1, 3).unwrap();
    assert_eq!(
        game.layout(),
        Some(&board(size, Level::Evil, 4, 33).unwrap())
    );
}
