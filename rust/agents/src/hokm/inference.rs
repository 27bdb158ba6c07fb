//! How plausible a hidden Hokm hand is, given what its seat has done so far.

use cardrules_cards::CardSet;
use cardrules_rules::MOST_SEATS;
use cardrules_rules::hokm::{History, PastPlay, Seen, Table};

use super::RuleBot;

/// How much less likely a hand is for each card that the rule bot would not have played from it.
const SURPRISE: f32 = 0.2;
/// A rival may well play as the rule bot throughout, so its first such card counts for more.
const FIRST_SURPRISE: f32 = 0.02;
/// Roughly how likely a Hakem with this many cards of a suit, or more, is to have named it.
const NAMED_BY_LENGTH: [f32; 8] = [0.002, 0.03, 0.09, 0.19, 0.32, 0.46, 0.6, 0.75];
/// How much more likely a hand is for each card worth keeping in the two-player draw.
const KEPT_IN_DRAW: f32 = 3.0;

/// What the seat to move has watched each seat play.
pub struct Inference {
    table: Table,
    plays: [Vec<PastPlay>; MOST_SEATS],
    played: [CardSet; MOST_SEATS],
}

impl Inference {
    pub fn new(history: &History) -> Self {
        Self {
            table: history.table,
            plays: std::array::from_fn(|seat| history.plays_of(seat).copied().collect()),
            played: std::array::from_fn(|seat| {
                history.plays_of(seat).map(|play| play.card).collect()
            }),
        }
    }

    /// A weight for `seat` holding `hand` now. Only its ratio to other hands' weights matters.
    pub fn plausibility(&self, bot: &RuleBot, seat: usize, hand: CardSet) -> f32 {
        let (seating, trumps) = (self.table.seating, self.table.trump.cards());
        let dealt = hand | self.played[seat];
        let mut weight = 1.0;
        if seat == seating.hakem() && !trumps.is_empty() {
            weight = NAMED_BY_LENGTH[(dealt & trumps).len().min(NAMED_BY_LENGTH.len() - 1)];
        }
        if seating.players() == 2 {
            let kept = dealt.iter().filter(|&card| bot.keeps(card)).count();
            weight *= KEPT_IN_DRAW.powi(kept as i32);
        }
        let is_rival = seating.are_rivals(seat, self.table.turn);
        let mut surprise = if is_rival { FIRST_SURPRISE } else { SURPRISE };
        for PastPlay { table, card } in &self.plays[seat] {
            let seen = Seen { table, seat, hand: dealt & table.unplayed, discards: CardSet::EMPTY };
            if bot.choose_card(&seen) != *card {
                weight *= surprise;
                surprise = SURPRISE;
            }
        }
        weight
    }
}
