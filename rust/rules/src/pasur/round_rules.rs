//! The options of a table, and what they come to in one round.

/// Three players each play alone. Two or four make two sides.
pub const MOST_SIDES: usize = 3;

/// The options that bear on a round's play.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub players: u8,
    pub sur_points: u8,
    /// A side that begins the round with this score or more cannot make a sur.
    pub sur_limit: Option<i64>,
    pub cancel_surs: bool,
    /// The points for taking a lone jack with a jack. With 0 that is no sur.
    pub jack_sur: u8,
    pub last_deal_surs: bool,
}

impl Options {
    /// The rules of a round that the seats begin on `scores`.
    /// `None` unless there are two to four players and a score for each.
    pub fn for_round(self, scores: &[i64]) -> Option<RoundRules> {
        if !(2..=4).contains(&self.players) || scores.len() != usize::from(self.players) {
            return None;
        }
        let Self { players, sur_points, sur_limit, cancel_surs, jack_sur, last_deal_surs } = self;
        let may_sur = [false; MOST_SIDES];
        let mut rules =
            RoundRules { players, sur_points, may_sur, cancel_surs, jack_sur, last_deal_surs };
        for (side, &score) in scores.iter().enumerate().take(rules.sides()) {
            rules.may_sur[side] = sur_limit.is_none_or(|limit| score < limit);
        }
        Some(rules)
    }
}

/// What stays the same through a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundRules {
    pub players: u8,
    pub sur_points: u8,
    /// Whether each side can make a sur.
    pub may_sur: [bool; MOST_SIDES],
    pub cancel_surs: bool,
    pub jack_sur: u8,
    pub last_deal_surs: bool,
}

impl RoundRules {
    #[inline]
    pub fn seats(&self) -> usize {
        self.players.into()
    }

    #[inline]
    pub fn sides(&self) -> usize {
        if self.players == 3 { 3 } else { 2 }
    }

    #[inline]
    pub fn side_of(&self, seat: usize) -> usize {
        if self.players == 3 { seat } else { seat % 2 }
    }

    #[inline]
    pub fn seat_after(&self, seat: usize) -> usize {
        if seat + 1 == self.seats() { 0 } else { seat + 1 }
    }
}
