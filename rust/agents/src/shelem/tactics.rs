//! The rule bot's card play. It weighs the points that a card wins or gives away in this trick
//! against what the card would be worth later, by counting the cards that it has not seen.

use cardrules_cards::{CardSet, Face, Rank, Suit};
use cardrules_rules::shelem::{SEATS, Seen, partner_of, side_of};
use cardrules_rules::tricks::{OpenTrick, Trump};

use super::hand::{above, best_trump};
use crate::tricks::{suit_of, whole_suit_of};

/// What a card that is sure to take a later trick is worth, besides its own points.
const LATER_TRICK: f32 = 11.0;
/// What any trump is worth, since it can ruff.
const LATER_RUFF: f32 = 9.0;
/// What each seat that is still to play is expected to add to a trick.
const POINTS_TO_COME: f32 = 2.0;
/// For the Hakem's side, what it is worth to lead a trump while its rivals may have some.
const DRAWING_TRUMPS: f32 = 22.0;
/// What it costs to lead a trump otherwise.
const WASTING_TRUMPS: f32 = 6.0;
/// Of two cards that are otherwise as good, the lower is played.
const PER_STRENGTH: f32 = 0.05;
/// Far more than any card is worth, for a first lead that names another suit than the best.
const WRONG_TRUMP: f32 = 200.0;

/// By how many seats may hold a suit, and then by a number of its cards: the chance that one of
/// those seats has none of them.
const LACKS: [[f32; Rank::IN_SUIT + 1]; SEATS] = {
    let mut table = [[1.0; Rank::IN_SUIT + 1]; SEATS];
    let mut holders = 1;
    while holders < SEATS {
        let mut cards = 1;
        while cards <= Rank::IN_SUIT {
            table[holders][cards] = table[holders][cards - 1] * (1.0 - 1.0 / holders as f32);
            cards += 1;
        }
        holders += 1;
    }
    table
};

/// The rule bot's choice among some legal `cards`, of which there is at least one.
#[inline]
pub fn choose_card(seen: &Seen, cards: CardSet) -> Face {
    let mut rest = cards.iter();
    let first = rest.next().expect("the mover has a card");
    if rest.next().is_none() {
        return first;
    }
    let outlook = Outlook::new(seen);
    let rated = cards.iter().map(|card| (outlook.rate(card), card));
    rated.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(first, |(_, card)| card)
}

/// What the mover has counted.
pub struct Outlook<'a> {
    seen: &'a Seen<'a>,
    seat: usize,
    trump: Suit,
    trumps: CardSet,
    unseen: CardSet,
    /// By suit: how many of the other seats may hold it.
    holders: [usize; Suit::ALL.len()],
}

impl<'a> Outlook<'a> {
    #[inline]
    pub fn new(seen: &'a Seen<'a>) -> Self {
        let (table, seat) = (seen.table, seen.table.turn);
        let trump = table.trump.unwrap_or_else(|| best_trump(seen.hand));
        let holders = Suit::ALL.map(|suit| {
            let may_hold =
                |step: usize| (table.voids[(seat + step) % SEATS] & CardSet::suit(suit)).is_empty();
            (1..SEATS).filter(|&step| may_hold(step)).count()
        });
        Self { seen, seat, trump, trumps: CardSet::suit(trump), unseen: seen.unseen(), holders }
    }

    /// How good a legal card is, roughly in points.
    pub fn rate(&self, card: Face) -> f32 {
        let table = self.seen.table;
        let (trick, bonus) = match table.trick {
            Some(mut trick) => {
                trick.add(self.seat, card, Trump::Suit(self.trump));
                (trick, 0.0)
            }
            None => {
                (OpenTrick::led(self.seat, card), self.purpose_of_leading(card) + self.signal(card))
            }
        };
        let at_stake = (table.at_stake + table.scoring.points_of(card)) as f32
            + POINTS_TO_COME * (SEATS - trick.size) as f32;
        (2.0 * self.chance_to_take(&trick) - 1.0) * at_stake + bonus - self.worth_later(card)
    }

    /// Of cards that are all sure to win, the highest tells the partner so.
    fn signal(&self, card: Face) -> f32 {
        let is_sure = (above(card) & self.unseen).is_empty();
        if is_sure { 2.0 * self.by_strength(card) } else { 0.0 }
    }

    fn by_strength(&self, card: Face) -> f32 {
        PER_STRENGTH * f32::from(Trump::Suit(self.trump).strength(card))
    }

    fn purpose_of_leading(&self, card: Face) -> f32 {
        let table = self.seen.table;
        if !self.trumps.contains(card) {
            return if table.trump.is_none() { -WRONG_TRUMP } else { 0.0 };
        }
        let rivals = [(self.seat + 1) % SEATS, (self.seat + 3) % SEATS];
        let out = self.unseen & self.trumps;
        let rivals_may_ruff = rivals.iter().any(|&rival| !(out - table.voids[rival]).is_empty());
        let is_hakems_side = side_of(self.seat) == side_of(table.contract.hakem);
        if is_hakems_side && rivals_may_ruff { DRAWING_TRUMPS } else { -WASTING_TRUMPS }
    }

    /// What keeping `card` is worth.
    fn worth_later(&self, card: Face) -> f32 {
        let guards = (self.seen.hand & whole_suit_of(card)).len() - 1;
        let stronger = (above(card) & self.unseen).len();
        let is_trump = self.trumps.contains(card);
        let wins = match stronger {
            0 if is_trump => 1.0,
            0 => 0.7,
            _ if stronger > guards => 0.0,
            _ => 0.6 / stronger as f32,
        };
        // A point card that wins no trick may still be given to a partner's.
        let keeps_its_points = if is_trump { 0.6 + 0.4 * wins } else { 0.4 + 0.6 * wins };
        let points = self.seen.table.scoring.points_of(card) as f32;
        wins * LATER_TRICK
            + (2.0 * keeps_its_points - 1.0) * points
            + if is_trump { LATER_RUFF } else { 0.0 }
            + self.by_strength(card)
    }

    /// The chance that the mover's side takes `trick`, which has the mover's card in it.
    fn chance_to_take(&self, trick: &OpenTrick) -> f32 {
        let (mut rivals_fail, mut partner_beats) = (1.0, 0.0);
        for seat in (1..=SEATS - trick.size).map(|step| (self.seat + step) % SEATS) {
            if seat == partner_of(self.seat) {
                partner_beats = self.chance_to_beat(seat, trick);
            } else {
                rivals_fail *= 1.0 - self.chance_to_beat(seat, trick);
            }
        }
        let holds = if side_of(trick.best_seat) == side_of(self.seat) { rivals_fail } else { 0.0 };
        // Where several could beat the card, any of them may have the best.
        let contested = if trick.size == 1 { 0.35 } else { 0.55 };
        holds + (1.0 - holds) * partner_beats * contested
    }

    fn chance_to_beat(&self, seat: usize, trick: &OpenTrick) -> f32 {
        let (best, lead) = (trick.best_card, trick.lead);
        let has_higher = 1.0 - self.lacks(seat, suit_of(best), above(best));
        if lead == self.trump {
            return has_higher;
        }
        let is_void = self.lacks(seat, lead, CardSet::suit(lead));
        if self.trumps.contains(best) {
            return is_void * has_higher;
        }
        has_higher + is_void * (1.0 - self.lacks(seat, self.trump, self.trumps))
    }

    /// The chance that another seat holds none of some `cards` of a suit.
    fn lacks(&self, seat: usize, suit: Suit, cards: CardSet) -> f32 {
        let possible = (cards & self.unseen) - self.seen.table.voids[seat];
        let chance = LACKS[self.holders[suit.index()]][possible.len()];
        let (table, is_trump) = (self.seen.table, suit == self.trump);
        // The Hakem named its longest suit, and discarded from the others.
        match (seat == table.contract.hakem, is_trump) {
            (true, true) => chance * chance,
            (true, false) => chance.sqrt(),
            (false, true) if self.seat != table.contract.hakem => chance.sqrt(),
            (false, _) => chance,
        }
    }
}
