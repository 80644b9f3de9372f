//! A test of whether draws are uniform.
#![allow(dead_code, reason = "each test program uses some of these")]

use minewise::Layout;
use std::collections::BTreeMap;

/// A small layout as a bit mask.
pub fn bits(layout: &Layout) -> u32 {
    let cells = 0..layout.cells().len();
    cells
        .map(|index| u32::from(layout.is_mine(index)) << index)
        .sum()
}

/// Asserts that `drawn` holds each of `possible` and nothing else, about equally often: χ² is within
/// six standard deviations of its mean, and a little more where there are few.
pub fn assert_uniform(possible: &[u32], drawn: &[u32]) {
    let mut counts: BTreeMap<u32, f64> = possible.iter().map(|&one| (one, 0.0)).collect();
    for one in drawn {
        *counts.get_mut(one).expect("a layout that fits") += 1.0;
    }
    let expected = drawn.len() as f64 / possible.len() as f64;
    assert!(expected >= 20.0, "too few draws to tell: {expected} each");
    let squares = counts.values().map(|count| (count - expected).powi(2));
    let (chi_squared, freedom) = (squares.sum::<f64>() / expected, counts.len() as f64 - 1.0);
    assert!(
        chi_squared <= freedom + 6.0 * (2.0 * freedom).sqrt() + 10.0
            && counts.values().all(|&count| count > 0.0),
        "χ² is {chi_squared} for {counts:?}"
    );
}
