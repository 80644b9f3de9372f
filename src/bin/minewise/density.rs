use minewise::{Config, Error, Grid, text};
use std::str::FromStr;

/// The share of a board's cells that are mines: at least 0 and below 1.
#[derive(Clone, Copy)]
pub struct Density(f64);

impl Density {
    /// A board of this density, to the nearest mine that leaves one cell safe.
    pub fn config(self, rows: usize, cols: usize) -> Result<Config, Error> {
        let area = Grid::new(rows, cols)?.area();
        let mines = (area as f64 * self.0).round() as usize;
        Config::new(rows, cols, mines.min(area - 1))
    }
}

impl Default for Density {
    fn default() -> Self {
        Self(0.15)
    }
}

impl FromStr for Density {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let folded = text::fold(typed).replace(',', ".");
        let percent = folded.trim().strip_suffix('%');
        let share = match percent.unwrap_or(&folded).trim() {
            "easy" => Ok(0.10),
            "" | "medium" => return Ok(Self::default()),
            "hard" => Ok(0.20),
            number => number.parse().map(|n: f64| {
                if percent.is_some() || n >= 1.0 {
                    n / 100.0
                } else {
                    n
                }
            }),
        };
        share
            .ok()
            .filter(|share| (0.0..1.0).contains(share))
            .map(Self)
            .ok_or_else(|| {
                let typed = text::quote(typed.trim());
                format!(
                    "the density must be easy, medium, hard or a percentage below 100, not {typed}"
                )
            })
    }
}
