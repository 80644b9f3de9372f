//! A game as the tests write it down, to be put into each format.

/// The names of the mouse events, in the order in which RMV and EVF number them from 1.
pub const NAMES: [&str; 12] = [
    "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m",
];

#[derive(Clone)]
pub struct Step {
    /// A mouse event, or `open`, `flag`, `mark` or `cover` for what a cell then showed.
    pub name: &'static str,
    pub time_ms: u32,
    pub row: i32,
    pub col: i32,
}

#[derive(Clone)]
pub struct Script {
    pub rows: Vec<String>,
    pub steps: Vec<Step>,
    pub player: Vec<u8>,
    pub won: bool,
    pub marks: bool,
    pub mode: u8,
    pub cell_size: i32,
}

impl Script {
    /// `layout` has `/` between its rows. `play` is like `lc+lr 0 2, rc 1 1`: events, and the row and
    /// column at which they happen. Each group comes 100 ms after the one before.
    pub fn new(layout: &str, play: &'static str) -> Self {
        let mut steps = Vec::new();
        for (time_ms, group) in (0..).step_by(100).zip(play.split(", ")) {
            let [names, row, col] = group.split(' ').collect::<Vec<_>>()[..] else {
                panic!("{group}");
            };
            let [row, col] = [row, col].map(|number| number.parse().unwrap());
            steps.extend(names.split('+').map(|name| Step {
                name,
                time_ms,
                row,
                col,
            }));
        }
        Self {
            rows: layout.split('/').map(String::from).collect(),
            steps,
            player: b"Ada".to_vec(),
            won: false,
            marks: false,
            mode: 0,
            cell_size: 16,
        }
    }

    pub fn won(self) -> Self {
        Self { won: true, ..self }
    }

    /// The rows and the columns.
    pub fn size(&self) -> [u8; 2] {
        [self.rows.len() as u8, self.rows[0].len() as u8]
    }

    /// The row and the column of each mine.
    pub fn mines(&self) -> Vec<[u8; 2]> {
        let cells = (0..)
            .zip(&self.rows)
            .flat_map(|(row, text)| (0..).zip(text.chars()).map(move |(col, c)| (row, col, c)));
        cells
            .filter(|cell| cell.2 == '*')
            .map(|(row, col, _)| [row, col])
            .collect()
    }

    pub fn mine_count(&self) -> [u8; 2] {
        (self.mines().len() as u16).to_be_bytes()
    }

    pub fn mouse(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| step.name.len() <= 2)
    }

    pub fn time_ms(&self) -> u32 {
        self.mouse().last().unwrap().time_ms
    }

    /// The last pixel of a step's cell, as x and y.
    pub fn point(&self, step: &Step) -> [i32; 2] {
        [step.col, step.row].map(|cell| (cell + 1) * self.cell_size - 1)
    }
}

impl Step {
    pub fn code(&self) -> u8 {
        NAMES.iter().position(|&name| name == self.name).unwrap() as u8 + 1
    }
}
