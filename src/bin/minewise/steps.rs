//! An explanation in plain sentences, one for each step.

use minewise::{Explanation, Pattern, Premise, Step, StepRule, View};

/// The most cells, or numbers, that a sentence lists.
const MOST_NAMED: usize = 8;

/// What follows a claim such as "(0, 2) is safe": one sentence, or numbered lines.
pub fn because(why: &Explanation, view: &View) -> String {
    let words = Words { view };
    let pattern = match why.pattern {
        Some(Pattern::OneOne) => ", by the 1-1 pattern",
        Some(Pattern::OneTwo) => ", by the 1-2 pattern",
        Some(Pattern::OneTwoOne) => ", by the 1-2-1 pattern",
        Some(Pattern::OneTwoTwoOne) => ", by the 1-2-2-1 pattern",
        Some(Pattern::Hole) => ", by the hole pattern",
        Some(Pattern::Corner) => ", by a corner pattern",
        Some(Pattern::Counting) => ", by counting mines",
        _ => "",
    };
    if let [only] = &why.steps[..] {
        return format!("{pattern}: {}.", words.sentence(only));
    }
    let mut text = format!("{pattern}:");
    let (mut depth, width) = (0, why.steps.len().to_string().len() + 2);
    for (place, step) in (1..).zip(&why.steps) {
        let mut sentence = words.sentence(step);
        sentence[..1].make_ascii_uppercase();
        text += &format!("\n{place:>width$}. {}{sentence}.", "  ".repeat(depth));
        depth = depth + usize::from(step.suppose) - usize::from(step.impossible);
    }
    text
}

struct Words<'a> {
    view: &'a View,
}

impl Words<'_> {
    fn sentence(&self, step: &Step) -> String {
        let claim = self.claim(step);
        let Some((first, others)) = step.premises.split_first() else {
            return format!("suppose that {claim}");
        };
        let (a, b) = (self.subject(first), self.subjects(others));
        let (needs, takes) = (still(first, first.min), still(first, first.max));
        let needs = if first.min < first.max {
            format!("at least {needs}")
        } else {
            needs
        };
        let (shared, fewest, most) = match &step.shared {
            Some(shared) => (self.cells(&shared.cells), shared.min, shared.max),
            None => Default::default(),
        };
        let outside = |inside: usize| count(first.cells.len() - inside, "other cell");
        let rest = outside(step.shared.as_ref().map_or(0, |shared| shared.cells.len()));
        let left = count(first.cells.len(), "cell");
        let (need, take) = match others {
            [_] => (format!("needs {fewest}"), format!("takes at most {most}")),
            _ => (
                format!("need {}{fewest}", addition(others, |group| group.min)),
                format!("take at most {}{most}", addition(others, |group| group.max)),
            ),
        };
        let reason = match step.rule {
            StepRule::AllSafe if first.mines.is_empty() => format!("{a} can take no mine"),
            StepRule::AllSafe => format!("{a} has all its mines"),
            StepRule::AllMines => format!("{a} needs {needs} and has only {left} left"),
            StepRule::Subset if first.min == 0 => {
                format!("{a} can take {takes}, and {b} puts exactly {most} in {shared}")
            }
            StepRule::Subset => {
                format!("{a} needs {needs}, and {b} puts exactly {most} in {shared}")
            }
            StepRule::AtLeast => {
                format!("{a} needs {needs}, but {b} allows at most {most} in {shared}")
            }
            StepRule::AtMost => {
                format!("{a} can take {takes}, and {b} must put at least {fewest} in {shared}")
            }
            StepRule::PartAtLeast => format!(
                "{a} needs {needs} and has only {}",
                outside(step.cells.len())
            ),
            StepRule::PartAtMost => format!("{a} can take only {takes}"),
            StepRule::CountAtMost => format!("{a} has {takes}, and {b} {need}"),
            StepRule::CountAtLeast => format!("{a} has {takes}, and {b} {take}"),
            StepRule::TooMany => format!("{a} would have too many mines"),
            StepRule::TooFew => format!("{a} would need {needs} with {left} left"),
            StepRule::Clash => format!(
                "{a} would need at least {fewest} in {shared}, where {b} allows at most {most}"
            ),
            StepRule::CountTooMany => format!("{a} would have {takes}, but {b} {need}"),
            StepRule::CountTooFew => {
                format!("{a} would have {takes}, too many for {rest} when {b} {take}")
            }
            _ => return format!("in every layout that fits {b}, {claim}"),
        };
        let so = if step.impossible {
            "which cannot be, so"
        } else {
            "so"
        };
        format!("{reason}, {so} {claim}")
    }

    /// What the step says of its cells.
    fn claim(&self, step: &Step) -> String {
        let (cells, size) = (self.cells(&step.cells), step.cells.len());
        let (min, max) = (step.min as usize, step.max as usize);
        match size {
            1 if max == 0 => format!("{cells} is safe"),
            1 => format!("{cells} is a mine"),
            _ if max == 0 => format!("{cells} are safe"),
            _ if min == size => format!("{cells} are mines"),
            _ if min == max => format!("{cells} hold exactly {}", count(min, "mine")),
            _ if min == 0 => format!("{cells} hold at most {}", count(max, "mine")),
            _ if max == size => format!("{cells} hold at least {}", count(min, "mine")),
            _ => format!("{cells} hold from {min} to {max} mines"),
        }
    }

    /// Who says it, and the settled mines that it allows for.
    fn subject(&self, premise: &Premise) -> String {
        let name = self.name(premise);
        match premise.mines.len() {
            0 => name,
            1 => format!("{name}, with the mine at {},", self.cells(&premise.mines)),
            2 | 3 => format!("{name}, with the mines at {},", self.cells(&premise.mines)),
            known => format!("{name}, with {known} mines known,"),
        }
    }

    fn subjects(&self, premises: &[Premise]) -> String {
        match premises {
            [] => "the mine count".into(),
            [only] => self.subject(only),
            _ => {
                let mut names: Vec<String> = premises
                    .iter()
                    .take(MOST_NAMED)
                    .map(|premise| self.name(premise))
                    .collect();
                if premises.len() > MOST_NAMED {
                    names.push(format!("{} more", premises.len() - MOST_NAMED));
                }
                list(&names)
            }
        }
    }

    fn name(&self, premise: &Premise) -> String {
        match (premise.number, premise.step) {
            (Some(cell), _) => format!(
                "the {} at {}",
                self.view.cells()[cell as usize].symbol(),
                self.cells(&[cell])
            ),
            (_, Some(step)) => format!("the group of step {}", step + 1),
            _ => "the board".into(),
        }
    }

    /// Only the mine total gives more cells than can be listed.
    fn cells(&self, cells: &[u32]) -> String {
        if cells.len() > MOST_NAMED {
            return format!("the other {} cells", cells.len());
        }
        let coords = cells
            .iter()
            .map(|&cell| self.view.grid().coords(cell as usize));
        list(
            &coords
                .map(|(row, col)| format!("({row}, {col})"))
                .collect::<Vec<_>>(),
        )
    }
}

/// So many mines, beyond those that the premise allows for.
fn still(premise: &Premise, mines: u32) -> String {
    count(
        mines as usize,
        if premise.mines.is_empty() {
            "mine"
        } else {
            "more mine"
        },
    )
}

/// Such as "1 + 2 = ", if the groups are few enough to be named.
fn addition(groups: &[Premise], mines: fn(&Premise) -> u32) -> String {
    if groups.len() > MOST_NAMED {
        return String::new();
    }
    let terms: Vec<String> = groups
        .iter()
        .map(|group| mines(group).to_string())
        .collect();
    terms.join(" + ") + " = "
}

fn count(number: usize, thing: &str) -> String {
    match number {
        0 => format!("no {thing}s"),
        1 => format!("1 {thing}"),
        _ => format!("{number} {thing}s"),
    }
}

fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
