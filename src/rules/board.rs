//! What each action does to the visible board.

use super::{Action, Entry, Status, Update};
use crate::{Cell, Config, Layout, View};

#[derive(Clone, Debug)]
pub(crate) struct Board {
    config: Config,
    /// What was on show before the first move. It is empty if all was covered.
    first_position: Vec<Cell>,
    pub(super) view: View,
    status: Status,
    pub(super) revealed: usize,
    pub(super) flags: usize,
    /// By index, the mines that single numbers have shown. It is empty until they are played.
    pub(super) proven_mines: Vec<bool>,
}

impl Board {
    pub fn new(config: Config) -> Self {
        Self::from_position(config, Vec::new())
    }

    /// A board that begins with some of the layout's cells open, and flags on others. `None` if one
    /// of the open cells is a mine, or every safe cell is among them.
    pub fn showing(
        config: Config,
        layout: &Layout,
        is_open: &dyn Fn(usize) -> bool,
        is_flagged: &dyn Fn(usize) -> bool,
    ) -> Option<Self> {
        let mut position = layout.cells().to_vec();
        for (index, cell) in position.iter_mut().enumerate() {
            if !is_open(index) {
                *cell = if is_flagged(index) {
                    Cell::Flag
                } else {
                    Cell::Covered
                };
            } else if *cell == Cell::Mine {
                return None;
            }
        }
        let board = Self::from_position(config, position);
        (board.revealed + config.mines() < config.grid().area()).then_some(board)
    }

    /// This board as it was before the first move, under the rules of `config`.
    pub fn anew(&self, config: Config) -> Self {
        Self::from_position(config, self.first_position.clone())
    }

    fn from_position(config: Config, first_position: Vec<Cell>) -> Self {
        let mut board = Self {
            config,
            first_position,
            view: View::covered(config),
            status: Status::Ready,
            revealed: 0,
            flags: 0,
            proven_mines: Vec::new(),
        };
        board.cover();
        board
    }

    /// Goes back to before the first move.
    pub fn cover(&mut self) {
        self.view.cover();
        (self.status, self.revealed, self.flags) = (Status::Ready, 0, 0);
        self.proven_mines.clear();
        for (index, &cell) in self.first_position.iter().enumerate() {
            self.view.set(index, cell);
            self.flags += usize::from(cell == Cell::Flag);
            if cell.is_open() {
                (self.status, self.revealed) = (Status::Playing, self.revealed + 1);
            }
        }
    }

    pub fn config(&self) -> Config {
        self.config
    }

    /// Empty, unless the game began with cells [on show](Self::showing).
    pub fn first_position(&self) -> &[Cell] {
        &self.first_position
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// The number of open safe cells.
    pub fn revealed(&self) -> usize {
        self.revealed
    }

    pub fn mines_left(&self) -> i32 {
        self.view.mines() as i32 - self.flags as i32
    }

    /// The cells that an action would open directly, before any flood.
    pub fn targets(&self, action: Action, index: usize) -> Vec<usize> {
        let cell = self.view.cells()[index];
        match action {
            Action::Reveal if cell == Cell::Covered => vec![index],
            Action::Chord if self.view.is_satisfied_at(index) => {
                self.view.around(index, Cell::Covered).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn would_open(&self, action: Action, index: usize) -> bool {
        !self.targets(action, index).is_empty()
    }

    /// Makes a move in an unfinished game, and returns the cells that changed. Only flags work
    /// without a layout.
    pub fn apply(&mut self, layout: Option<&Layout>, action: Action, index: usize) -> Vec<u32> {
        let mut changed = Vec::new();
        match (action, layout) {
            (Action::Flag, _) => self.toggle_flag(index, &mut changed),
            (Action::Reveal, Some(layout)) => self.open(layout, &[index], &mut changed),
            (Action::Chord, Some(layout)) => {
                self.open(layout, &self.targets(action, index), &mut changed)
            }
            (_, None) => {}
        }
        changed
    }

    /// Makes recorded moves again.
    pub fn apply_all(&mut self, layout: Option<&Layout>, entries: &[Entry]) {
        for entry in entries {
            self.apply(layout, entry.action, entry.index as usize);
        }
    }

    /// How the board stands, and what the `changed` cells show.
    pub fn update(&self, changed: Vec<u32>) -> Update {
        let shown = |&index: &u32| self.view.cells()[index as usize];
        Update {
            status: self.status,
            mines_left: self.mines_left(),
            cells: changed.iter().map(shown).collect(),
            changed,
            forgiven: false,
        }
    }

    /// The update that leads here from an earlier view of this board.
    pub fn update_since(&self, before: &View) -> Update {
        let pairs = (0..).zip(before.cells().iter().zip(self.view.cells()));
        let changed = pairs.filter_map(|(index, (was, is))| (was != is).then_some(index));
        self.update(changed.collect())
    }

    pub(super) fn show(&mut self, index: usize, cell: Cell, changed: &mut Vec<u32>) {
        self.view.set(index, cell);
        changed.push(index as u32);
    }

    pub(super) fn toggle_flag(&mut self, index: usize, changed: &mut Vec<u32>) {
        let (cell, flags) = match self.view.cells()[index] {
            Cell::Covered => (Cell::Flag, self.flags + 1),
            Cell::Flag if !self.is_proven_mine(index) => (Cell::Covered, self.flags - 1),
            _ => return,
        };
        self.flags = flags;
        self.show(index, cell, changed);
    }

    /// Opens those of `targets` that are covered, and floods from each zero.
    fn open(&mut self, layout: &Layout, targets: &[usize], changed: &mut Vec<u32>) {
        let grid = self.view.grid();
        let mut zeros = Vec::new();
        for &index in targets {
            self.open_one(layout, index, &mut zeros, changed);
        }
        while let Some(zero) = zeros.pop() {
            for next in grid.neighbours(zero as usize) {
                self.open_one(layout, next, &mut zeros, changed);
            }
        }
        if self.config.auto_singles() && self.status == Status::Playing && !changed.is_empty() {
            self.play_singles(layout, changed);
        }
        if self.status == Status::Playing && self.revealed == grid.area() - self.view.mines() {
            self.status = Status::Won;
            self.flags = self.view.mines();
        }
        if self.status.is_over() {
            self.show_mines(layout, changed);
        }
    }

    fn open_one(
        &mut self,
        layout: &Layout,
        index: usize,
        zeros: &mut Vec<u32>,
        changed: &mut Vec<u32>,
    ) {
        if self.view.cells()[index] != Cell::Covered {
            return;
        }
        let hidden = layout.cells()[index];
        if hidden == Cell::Mine {
            self.status = Status::Lost;
            return self.show(index, Cell::Exploded, changed);
        }
        if self.status == Status::Ready {
            self.status = Status::Playing;
        }
        if hidden == Cell::Zero {
            zeros.push(index as u32);
        }
        self.revealed += 1;
        self.show(index, hidden, changed);
    }

    /// The one pass over the whole board, made when the game ends.
    fn show_mines(&mut self, layout: &Layout, changed: &mut Vec<u32>) {
        let mine = if self.status == Status::Won {
            Cell::Flag
        } else {
            Cell::Mine
        };
        for (index, &hidden) in layout.cells().iter().enumerate() {
            match (self.view.cells()[index], hidden == Cell::Mine) {
                (Cell::Covered, true) => self.show(index, mine, changed),
                (Cell::Flag, false) => self.show(index, Cell::WrongFlag, changed),
                _ => {}
            }
        }
    }
}
