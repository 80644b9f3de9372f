//! Drawing boards as text.

use anstyle::{AnsiColor, Style};
use minewise::{Cell, Game, Grid};

const DIM: Style = Style::new().dimmed();

/// A table with row and column numbers, whose cells are at least `width` characters wide.
pub fn table(grid: Grid, width: usize, cell: impl Fn(usize) -> (String, Style)) -> String {
    let digits = |count: usize| (count - 1).to_string().len();
    let (margin, width) = (digits(grid.rows()), digits(grid.cols()).max(width));
    let header: String = (0..grid.cols())
        .map(|col| format!(" {col:>width$}"))
        .collect();
    let mut lines = vec![format!("{:margin$} {DIM}{header}{DIM:#}", "")];
    for row in 0..grid.rows() {
        let cells: String = (0..grid.cols())
            .map(|col| cell(row * grid.cols() + col))
            .map(|(text, style)| format!(" {style}{text:>width$}{style:#}"))
            .collect();
        lines.push(format!("{DIM}{row:>margin$}{DIM:#} {cells}"));
    }
    lines.join("\n")
}

pub fn styled(cell: Cell) -> (String, Style) {
    let style = match cell {
        Cell::Covered => Style::new(),
        Cell::Zero => DIM,
        Cell::One => AnsiColor::BrightBlue.on_default(),
        Cell::Two => AnsiColor::Green.on_default(),
        Cell::Three | Cell::Five => AnsiColor::Red.on_default(),
        Cell::Four | Cell::Seven => AnsiColor::Magenta.on_default(),
        Cell::Six | Cell::Eight => AnsiColor::Cyan.on_default(),
        Cell::Flag => AnsiColor::Yellow.on_default().bold(),
        Cell::Mine => AnsiColor::BrightRed.on_default().bold(),
        Cell::Exploded | Cell::WrongFlag => AnsiColor::BrightWhite.on(AnsiColor::Red).bold(),
    };
    (cell.symbol().to_string(), style)
}

/// The counters and the board. With `cheat`, covered mines show.
pub fn game(game: &mut Game, cheat: bool) -> String {
    let layout = if cheat { game.layout().cloned() } else { None };
    let board = table(game.view().grid(), 1, |index| {
        match game.view().cells()[index] {
            Cell::Covered if layout.as_ref().is_some_and(|layout| layout.is_mine(index)) => {
                styled(Cell::Mine)
            }
            cell => styled(cell),
        }
    });
    let seconds = game.elapsed_ms() / 1000;
    format!(
        "Mines left: {}   Time: {}:{:02}\n\n{board}\n",
        game.mines_left(),
        seconds / 60,
        seconds % 60
    )
}
