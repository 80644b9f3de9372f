//! Going through a game with the notes that its player could have kept.
//!
//! The notes hold all that single numbers show, and all that the player's earlier moves showed
//! them to have seen. The player's own flags play no part, so it is the same with or without them.

use crate::replay::loss::is_about_as_good;
use crate::replay::{Cursor, Replay};
use crate::solver::{Finding, Means, Notes};
use crate::{Action, Cell, Explanation, Pattern, Status, View};

/// Cells are near each other within so many rows and columns.
pub(super) const NEAR: usize = 3;
/// The solver's steps for one game.
const MOST_STEPS: usize = 1_000_000_000;

/// A move that opened a cell or flagged a mine, by what it took to find.
pub(crate) enum Decision {
    /// It was provable by this pattern, or a guess about as good as the best.
    Right(Pattern),
    /// It opened a provable mine, as these steps show.
    ProvenMine(Explanation),
    /// It took a risk although these steps show a cell to be safe.
    NeedlessGuess(Explanation),
    /// It had to guess, and chose a cell that was clearly worse than the best.
    PoorGuess,
}

impl Decision {
    /// The pattern that the player had to see, in the position `view`.
    pub(super) fn pattern(&self, view: &View) -> Pattern {
        match self {
            Self::Right(pattern) => *pattern,
            Self::ProvenMine(why) | Self::NeedlessGuess(why) => why.filed_under(view),
            Self::PoorGuess => Pattern::Guess,
        }
    }
}

/// The position before one of a game's moves.
pub(crate) struct Walk<'a> {
    replay: &'a Replay,
    cursor: Cursor,
    pub notes: Notes,
}

impl<'a> Walk<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        let cursor = Cursor::new(&replay.history);
        let mut notes = Notes::new(cursor.board().view());
        notes.read_singles();
        Self {
            replay,
            cursor,
            notes,
        }
    }

    pub(super) fn view(&self) -> &View {
        self.cursor.board().view()
    }

    /// Whether the game's budget allows more moves to be judged.
    pub fn can_judge(&self) -> bool {
        self.notes.is_exact() && self.notes.steps_taken() < MOST_STEPS
    }

    /// Makes the next move.
    pub fn step(&mut self) {
        let moves = &self.replay.history.entries()[..=self.cursor.played()];
        let update = self.cursor.seek_and_compare(&self.replay.layout, moves);
        for (&index, &cell) in update.changed.iter().zip(&update.cells) {
            self.notes.open(index as usize, cell);
        }
        self.notes.read_singles();
    }

    /// Judges the next move, and notes what it shows the player to have seen. `None` for the first
    /// reveal, a move that changes nothing or is no click, and a flag that is lifted or not provably right.
    pub fn judge(&mut self) -> Option<Decision> {
        let (board, played) = (self.cursor.board(), self.cursor.played());
        let next = self.replay.history.entries()[played];
        let index = next.index as usize;
        if next.wasted || board.status() != Status::Playing || self.replay.is_implied(played) {
            return None;
        }
        if next.action == Action::Flag {
            let is_set = board.view().cells()[index] == Cell::Covered;
            return is_set
                .then(|| self.pattern_of(&[index], true))?
                .map(Decision::Right);
        }
        let targets = board.targets(next.action, index);
        if let Some(pattern) = self.pattern_of(&targets, false) {
            return Some(Decision::Right(pattern));
        }
        let mut mines = targets
            .iter()
            .filter(|&&cell| self.replay.layout.is_mine(cell));
        if let Some(why) = mines.find_map(|&cell| self.notes.explain_cell(cell)) {
            return Some(Decision::ProvenMine(why));
        }
        match self.safe_cell_near(index) {
            Some(why) => Some(Decision::NeedlessGuess(why)),
            None => self.judge_guess(&targets),
        }
    }

    /// The steps to the simplest safe cell near `centre`, or else to the nearest one.
    pub(super) fn safe_cell_near(&mut self, centre: usize) -> Option<Explanation> {
        let grid = self.view().grid();
        let apart = |index| super::distance(grid, centre, index);
        let provable = self.notes.provable(Means::NumbersAndCount);
        let safe = provable.iter().filter(|found| !found.1);
        let reach = safe.map(|found| apart(found.0)).min()?.max(NEAR);
        (self.notes).explain(&|(index, mine)| !mine && apart(index) <= reach)
    }

    /// The hardest pattern that it takes to prove `cells` all mines or all safe, if they are.
    fn pattern_of(&mut self, cells: &[usize], mine: bool) -> Option<Pattern> {
        if (cells.iter()).any(|&cell| self.replay.layout.is_mine(cell) != mine) {
            return None;
        }
        let mut hardest = Pattern::Single;
        for &cell in cells {
            if self.notes.is_mine(cell).is_none() {
                let why = self.notes.explain(&|found: Finding| found.0 == cell)?;
                hardest = hardest.max(why.filed_under(self.view()));
                self.notes.take_in(&why);
                self.notes.read_singles();
            }
        }
        Some(hardest)
    }

    fn judge_guess(&mut self, targets: &[usize]) -> Option<Decision> {
        let (risk, best_risk) = self.notes.risks(targets)?;
        Some(match is_about_as_good(risk, best_risk) {
            true => Decision::Right(Pattern::Guess),
            false => Decision::PoorGuess,
        })
    }
}
