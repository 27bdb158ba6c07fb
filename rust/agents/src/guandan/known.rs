//! What the seat to move knows during the card play.

use cardrules_rules::guandan::{Cards, Level, Play, SEATS, Standing, Table};

/// The card play so far.
#[derive(Clone, Default)]
pub struct Log {
    /// Each seat and its play, or `None` for a pass.
    pub turns: Vec<(u8, Option<Play>)>,
    /// By seat.
    pub played: [Cards; SEATS],
    pub unplayed: Cards,
    /// The cards of the last play.
    pub last: Cards,
}

impl Log {
    pub fn new() -> Self {
        Self { unplayed: Cards::BOTH_DECKS, ..Self::default() }
    }

    /// Notes a move whose cards are unplayed.
    #[inline]
    pub fn note(&mut self, seat: usize, made: Option<Play>) {
        self.turns.push((seat as u8, made));
        if let Some(Play { cards, .. }) = made {
            self.played[seat] = self.played[seat].plus(cards).expect("the cards were unplayed");
            (self.unplayed, self.last) = (self.unplayed - cards, cards);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub level: Level,
    pub standing: Standing,
    pub table: &'a Table,
    pub hand: Cards,
    pub log: &'a Log,
    /// By seat: cards that it got in the tribute, and must still hold.
    pub received: [Cards; SEATS],
}

impl Known<'_> {
    #[inline]
    pub fn unseen(&self) -> Cards {
        self.log.unplayed - self.hand
    }
}
