//! What the solver asks of a position, and what it finds.

use super::places::Places;

/// To take at least `tricks` of the next `within` tricks.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub tricks: u32,
    pub within: u32,
}

impl Goal {
    /// The other side's goal, which it reaches just when this one is missed.
    #[inline]
    pub fn opposed(self) -> Self {
        Self { tricks: (self.within + 1).saturating_sub(self.tricks), within: self.within }
    }

    /// What remains of it once its side has taken a trick.
    #[inline]
    pub fn after_taking(self) -> Self {
        Self { tricks: self.tricks - 1, within: self.within - 1 }
    }

    /// Whether it is reached, if no play can change that.
    pub fn foregone(self) -> Option<bool> {
        (self.tricks == 0 || self.tricks > self.within).then_some(self.tricks == 0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Proof {
    pub is_reached: bool,
    /// Some of the strongest places of each suit. The answer is the same wherever the same seats
    /// hold these and the suits' lengths are the same, whoever has which of the weaker cards.
    pub decisive: Places,
}

impl Proof {
    #[inline]
    pub fn reached(decisive: Places) -> Self {
        Self { is_reached: true, decisive }
    }

    #[inline]
    pub fn missed(decisive: Places) -> Self {
        Self { is_reached: false, decisive }
    }

    /// The same finding, for the other side.
    #[inline]
    pub fn opposed(self) -> Self {
        Self { is_reached: !self.is_reached, ..self }
    }
}
