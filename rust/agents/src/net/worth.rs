//! What a round is worth to a seat.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Worth {
    /// From -1 for a sure loss to 1 for a sure win.
    pub win: f32,
    pub points: f32,
}

impl Add for Worth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { win: self.win + other.win, points: self.points + other.points }
    }
}

impl Sub for Worth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { win: self.win - other.win, points: self.points - other.points }
    }
}

impl Mul<f32> for Worth {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { win: self.win * factor, points: self.points * factor }
    }
}

/// How a player weighs winning against points.
#[derive(Clone, Copy)]
pub struct Taste {
    /// From 0 to 1. The rest goes to the win.
    pub share_of_points: f32,
}

impl Taste {
    /// One number for `worth`, where `stake` points were at stake before the move.
    #[inline]
    pub fn of(self, worth: Worth, stake: f32) -> f32 {
        worth.win + self.share_of_points * (worth.points / stake - worth.win)
    }
}
