//! A program written against the released crate. Its matches and patterns are exhaustive wherever
//! the release allowed that, so a new variant or field stops it compiling.
#![cfg(not(target_arch = "wasm32"))]

use minewise::{
    Action, Analysis, Cell, Config, Conflict, ConflictingNumber, Error, FirstClick, FormatError,
    Game, Grid, Hint, HintKind, Layout, Metrics, Move, Preset, Proof, Reason, Reviewed, Rule,
    Solver, Status, TimedMove, Update, Verdict, View, text,
};
use serde::Serialize;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

type Outcome<T> = Result<T, Error>;

/// Compiles only if each function has this type.
macro_rules! signatures {
    ($($function:path: $type:ty;)*) => { $(let _: $type = $function;)* };
}

/// Compiles only if each type has these traits, and can be shared between threads.
macro_rules! traits {
    ($($($type:ty),+: [$($bound:tt)+];)*) => { $({
        fn has<T: $($bound)+ + Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
        $(has::<$type>();)+
    })* };
}

const _: fn() = || {
    signatures! {
        Cell::from_code: fn(u8) -> Option<Cell>;
        Cell::code: fn(Cell) -> u8;
        Cell::number: fn(Cell) -> Option<u8>;
        Cell::is_open: fn(Cell) -> bool;
        Cell::symbol: fn(Cell) -> char;
        FirstClick::name: fn(FirstClick) -> &'static str;
        Preset::name: fn(Preset) -> &'static str;
        Preset::config: fn(Preset) -> Config;
        Config::new: fn(usize, usize, usize) -> Outcome<Config>;
        Config::with_first_click: fn(Config, FirstClick) -> Config;
        Config::with_no_guess: fn(Config, bool) -> Config;
        Config::no_guess: fn(Config) -> bool;
        Config::grid: fn(Config) -> Grid;
        Config::mines: fn(Config) -> usize;
        Config::first_click: fn(Config) -> FirstClick;
        Grid::new: fn(usize, usize) -> Outcome<Grid>;
        Grid::rows: fn(Grid) -> usize;
        Grid::cols: fn(Grid) -> usize;
        Grid::area: fn(Grid) -> usize;
        Grid::index: fn(Grid, usize, usize) -> Outcome<usize>;
        Grid::coords: fn(Grid, usize) -> (usize, usize);
        Layout::config: fn(&Layout) -> Config;
        Layout::is_mine: fn(&Layout, usize) -> bool;
        Layout::cells: fn(&Layout) -> &[Cell];
        Layout::from_mbf: fn(&[u8]) -> Outcome<Layout>;
        Layout::to_mbf: fn(&Layout) -> Outcome<Vec<u8>>;
        View::from_codes: fn(Config, &[u8]) -> Outcome<View>;
        View::covered: fn(Config) -> View;
        View::parse: fn(&str, Option<usize>) -> Outcome<View>;
        View::grid: fn(&View) -> Grid;
        View::mines: fn(&View) -> usize;
        View::cells: fn(&View) -> &[Cell];
        View::cell: fn(&View, usize, usize) -> Option<Cell>;
        Status::is_over: fn(Status) -> bool;
        Status::name: fn(Status) -> &'static str;
        Action::at: fn(Action, usize, usize) -> Move;
        Error::code: fn(&Error) -> &'static str;
        Solver::analyze: fn(&mut Solver, &View) -> Outcome<Analysis>;
        Solver::hint: fn(&mut Solver, &View) -> Outcome<Option<Hint>>;
        Solver::prove: fn(&mut Solver, &View, usize, usize) -> Outcome<Option<Hint>>;
        Game::new: fn(Config, u32) -> Game;
        Game::from_layout: fn(Layout) -> Game;
        Game::from_file: fn(&[u8]) -> Outcome<Game>;
        Game::load: fn(&str) -> Outcome<Game>;
        Game::save: fn(&Game) -> String;
        Game::reveal: fn(&mut Game, usize, usize) -> Outcome<Update>;
        Game::flag: fn(&mut Game, usize, usize) -> Outcome<Update>;
        Game::chord: fn(&mut Game, usize, usize) -> Outcome<Update>;
        Game::apply: fn(&mut Game, Move) -> Outcome<Update>;
        Game::prepare: fn(&mut Game, usize, usize) -> Outcome<f64>;
        Game::restart: fn(&mut Game, u32);
        Game::tick: fn(&mut Game, u64);
        Game::pause: fn(&mut Game);
        Game::resume: fn(&mut Game);
        Game::is_paused: fn(&Game) -> bool;
        Game::elapsed_ms: fn(&Game) -> u32;
        Game::config: fn(&Game) -> Config;
        Game::seed: fn(&Game) -> Option<u32>;
        Game::status: fn(&Game) -> Status;
        Game::view: fn(&Game) -> &View;
        Game::mines_left: fn(&Game) -> i32;
        Game::revealed: fn(&Game) -> usize;
        Game::is_assisted: fn(&Game) -> bool;
        Game::layout: fn(&mut Game) -> Option<&Layout>;
        Game::to_mbf: fn(&mut Game) -> Outcome<Vec<u8>>;
        Game::probabilities: fn(&mut Game) -> Outcome<Analysis>;
        Game::hint: fn(&mut Game) -> Option<Hint>;
        Game::play_out: fn(&mut Game) -> Outcome<Status>;
        Game::undo: fn(&mut Game) -> Update;
        Game::retry: fn(&mut Game) -> Outcome<()>;
        Game::fresh_copy: fn(&Game) -> Outcome<Game>;
        Game::replay: fn(&mut Game, usize) -> Outcome<Game>;
        Game::start: fn(&Game) -> Option<(usize, usize)>;
        Game::metrics: fn(&Game) -> Outcome<Metrics>;
        Game::review: fn(&Game) -> Outcome<Vec<Reviewed>>;
        Game::judge_last: fn(&Game) -> Outcome<Option<Reviewed>>;
        Game::judge: fn(&mut Game, Move) -> Outcome<Option<Reviewed>>;
        text::fold: fn(&str) -> String;
        text::quote: fn(&str) -> String;
        text::decode: fn(&[u8]) -> Result<String, FormatError>;
    }
    traits! {
        Cell, Config, Grid, Move: [Copy + Eq];
        FirstClick: [Copy + Eq + Default + FromStr<Err = Error>];
        Preset: [Copy + Eq + FromStr<Err = Error>];
        Action, Status, TimedMove, HintKind, Reason, Rule, Verdict, ConflictingNumber: [Copy + Eq + Serialize];
        Metrics, Reviewed: [Copy + PartialEq + Serialize];
        Layout: [Eq + Display + FromStr<Err = Error>];
        View: [Eq + Display];
        Update: [Eq];
        Analysis: [PartialEq];
        Hint: [PartialEq + Serialize];
        Proof: [Eq + Serialize];
        Conflict: [Eq + Display + Serialize];
        Error: [Eq + Serialize + std::error::Error + From<FormatError>];
        FormatError: [Eq + Serialize + std::error::Error];
        Move: [From<TimedMove>];
        Game: [Display];
        Solver: [Default];
    }
};

const _: fn(Cell, FirstClick, Preset, Status, Action) = |cell, rule, preset, status, action| {
    use Cell::*;
    let (Zero | One | Two | Three | Four | Five | Six | Seven | Eight | Covered | Flag | Mine
    | Exploded | WrongFlag) = cell;
    let (FirstClick::Opening | FirstClick::Safe) = rule;
    let (Preset::Beginner | Preset::Intermediate | Preset::Expert) = preset;
    let (Status::Ready | Status::Playing | Status::Won | Status::Lost) = status;
    let (Action::Reveal | Action::Flag | Action::Chord) = action;
};

const _: fn(HintKind, Reason, Rule, Verdict) = |kind, reason, rule, verdict| {
    use Reason::*;
    let (HintKind::Safe | HintKind::Mine | HintKind::WrongFlag | HintKind::Guess) = kind;
    let (Start | Endgame | FiftyFifty | Lookahead | Safest) = reason;
    let (Rule::Single | Rule::Pair | Rule::Chain | Rule::MineCount) = rule;
    let (Verdict::Proven | Verdict::ForcedGuess | Verdict::NeedlessGuess) = verdict;
};

fn layout(rows: &str) -> Game {
    Game::from_layout(rows.parse().unwrap())
}

#[test]
fn constants_keep_their_values() {
    let [.., expert]: [Preset; 3] = Preset::ALL;
    assert_eq!(expert.config(), Config::new(16, 30, 99).unwrap());
    assert_eq!((Grid::MAX_SIDE, Game::MAX_MOVES), (1000, 4_000_000));
    assert_eq!(text::MAX_INPUT, 64 << 20);
    assert_eq!((Cell::WrongFlag as u8, Action::Chord as u8), (13, 2));
    assert!(Grid::new(2, 2).unwrap().neighbours(0).eq([1, 2, 3]));
}

#[test]
fn a_seeded_game_is_played_saved_and_reviewed() -> Outcome<()> {
    let mut game = Game::new(Preset::Beginner.config(), 42);
    game.tick(1_000);
    let opened = game.reveal(0, 0)?;
    assert_eq!((opened.status, opened.mines_left), (Status::Playing, 10));
    assert_eq!((opened.changed.len(), opened.cells.len()), (65, 65));
    game.tick(3_000);
    game.apply(Move {
        action: Action::Reveal,
        row: 0,
        col: 6,
    })?;

    let game = Game::load(&game.save())?;
    let last: TimedMove = game.moves().last().unwrap();
    assert_eq!((game.moves().len(), last.action), (2, Action::Reveal));
    assert_eq!((last.row, last.col, last.time_ms), (0, 6, 2_000));
    assert!(!last.wasted && !game.is_assisted());
    let fatal = game.review()?[0];
    assert_eq!((fatal.row, fatal.col, fatal.mine_probability), (0, 6, 1.0));
    assert_eq!(fatal.verdict, Verdict::NeedlessGuess);
    let metrics = game.metrics()?;
    assert_eq!((metrics.clicks, metrics.bbbv_solved), (2, 1));
    assert_eq!((metrics.efficiency, metrics.bbbv_per_second), (0.5, 0.5));
    assert!(metrics.bbbv >= metrics.openings + metrics.islands);
    Ok(())
}

#[test]
fn a_hint_has_its_proof() -> Outcome<()> {
    let mut game = layout("*..*");
    game.reveal(0, 1)?;
    let analysis = game.probabilities()?;
    assert!(analysis.exact && analysis.probabilities == [0.5, 0.0, 0.5, 1.0]);
    let hint = game.hint().unwrap();
    assert_eq!((hint.kind, hint.row, hint.col), (HintKind::Mine, 0, 3));
    assert_eq!((hint.mine_probability, hint.reason), (1.0, None));
    let proof = Proof {
        rule: Rule::MineCount,
        clues: vec![1],
        known_mines: vec![],
        uses_mine_count: true,
    };
    assert_eq!(hint.proof, Some(proof));
    Ok(())
}

#[test]
fn a_retried_game_may_be_opened_anywhere() -> Outcome<()> {
    let mut game = layout("*..*");
    game.reveal(0, 1)?;
    game.retry()?;
    assert_eq!(game.start(), Some((0, 1)));
    assert_eq!(game.reveal(0, 2)?.changed, [2]);
    Ok(())
}

#[test]
fn errors_keep_their_variants_and_fields() {
    let conflict = Conflict {
        numbers: vec![ConflictingNumber {
            row: 0,
            col: 0,
            number: 3,
        }],
        mines: None,
    };
    let impossible = View::parse("3.", Some(1)).unwrap();
    assert_eq!(
        Solver::default().analyze(&impossible),
        Err(Error::Inconsistent(conflict))
    );
    assert_eq!(Game::load("x").err(), Some(FormatError::NotASave.into()));

    let (name, allowed, call, status, part) = ("", "", "", "", "");
    let (min, max, line, found, expected, supported) = (0, 0, 0, 0, 0, 0);
    let (rows, cols, mines, row, col) = (0, 0, 0, 0, 0);
    let value = String::new;
    #[rustfmt::skip]
    let errors = [
        (Error::Range { name, value: value(), min, max }, "invalid-argument"),
        (Error::Argument { name, value: value(), allowed }, "invalid-argument"),
        (Error::CellCount { found, expected }, "invalid-argument"),
        (Error::OutOfBounds { name, value: value(), max }, "out-of-bounds"),
        (Error::NoGuessFailed { rows, cols, mines }, "no-guess-failed"),
        (Error::NotOver { call, status }, "wrong-status"),
        (Error::NoMinesYet { call }, "wrong-status"),
        (Error::TooManyMoves { max }, "wrong-status"),
    ];
    for (error, code) in errors {
        assert_eq!(error.code(), code);
    }
    #[rustfmt::skip]
    let faults = [
        FormatError::Empty,
        FormatError::TooLarge { max },
        FormatError::BoardTooLarge { line, max },
        FormatError::Symbol { line, found: '%', allowed },
        FormatError::RowLength { line, found, expected },
        FormatError::NoSafeCell,
        FormatError::RowCount { found, expected },
        FormatError::NoMineCount,
        FormatError::NewerVersion { found, supported },
        FormatError::Damaged { part },
        FormatError::MbfLength { found, expected },
        FormatError::MbfEmpty,
        FormatError::MbfMine { row, col },
    ];
    for fault in faults {
        assert_eq!(Error::Format(fault).code(), "invalid-format");
    }
}
