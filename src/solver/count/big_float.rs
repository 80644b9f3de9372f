use std::ops::{Add, AddAssign, Mul};

/// A number that is zero or positive, and can neither overflow nor underflow: `value × 2^(600 ×
/// scale)`. Layout counts run to hundreds of thousands of digits, and a zero must mean "none".
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::solver) struct BigFloat {
    /// Zero, or within 2^±300, so that a product of two is still a normal float.
    value: f64,
    scale: i32,
}

const fn two_to(power: i32) -> f64 {
    f64::from_bits(((1023 + power) as u64) << 52)
}

impl BigFloat {
    pub const ZERO: Self = Self {
        value: 0.0,
        scale: 0,
    };
    pub const ONE: Self = Self {
        value: 1.0,
        scale: 0,
    };
    /// The largest float that [`new`](Self::new) takes.
    pub const MAX_FLOAT: f64 = two_to(900);

    pub fn new(value: f64) -> Self {
        Self::scaled(value, 0)
    }

    #[inline]
    fn scaled(value: f64, scale: i32) -> Self {
        if value >= two_to(300) {
            Self {
                value: value * two_to(-600),
                scale: scale + 1,
            }
        } else if value < two_to(-300) && value > 0.0 {
            Self {
                value: value * two_to(600),
                scale: scale - 1,
            }
        } else {
            Self { value, scale }
        }
    }

    pub fn is_zero(self) -> bool {
        self.value == 0.0
    }

    /// The number of ways to choose `k` of `n`.
    pub fn choose(n: usize, k: usize) -> Self {
        (0..k.min(n - k)).fold(Self::ONE, |ways, i| {
            Self::scaled(ways.value * ((n - i) as f64 / (i + 1) as f64), ways.scale)
        })
    }

    /// `self / whole` as a float, which is zero only if `self` is.
    pub fn over(self, whole: Self) -> f64 {
        if self.is_zero() {
            return 0.0;
        }
        let mut ratio = self.value / whole.value;
        let shift = (self.scale - whole.scale).clamp(-3, 3);
        for _ in 0..shift.abs() {
            ratio *= if shift > 0 { two_to(600) } else { two_to(-600) };
        }
        ratio.max(two_to(-1000))
    }
}

impl Mul for BigFloat {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::scaled(self.value * other.value, self.scale + other.scale)
    }
}

impl Add for BigFloat {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if self.scale == other.scale {
            return Self::scaled(self.value + other.value, self.scale);
        }
        let self_leads = other.is_zero() || (self.scale > other.scale && !self.is_zero());
        let (large, small) = if self_leads {
            (self, other)
        } else {
            (other, self)
        };
        let tail = if large.scale == small.scale + 1 {
            small.value * two_to(-600)
        } else {
            0.0
        };
        Self::scaled(large.value + tail, large.scale)
    }
}

impl AddAssign for BigFloat {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

#[cfg(test)]
mod tests {
    use super::BigFloat;

    #[test]
    fn pascals_rule_holds_far_beyond_floats() {
        for (n, k) in [(10, 3), (1100, 500), (100_000, 20_000)] {
            let sum = BigFloat::choose(n - 1, k - 1) + BigFloat::choose(n - 1, k);
            assert!((sum.over(BigFloat::choose(n, k)) - 1.0).abs() < 1e-11);
        }
    }

    #[test]
    fn a_tiny_share_is_never_zero() {
        let huge = BigFloat::choose(100_000, 50_000);
        assert!(BigFloat::ONE.over(huge) > 0.0);
        assert_eq!(
            (BigFloat::ZERO * huge + BigFloat::ONE).over(BigFloat::ONE),
            1.0
        );
    }
}
