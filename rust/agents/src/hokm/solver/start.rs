//! Puts a position of the rules into the solver's terms, and its answer back into cards.

use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::MOST_SEATS;
use cardrules_rules::hokm::Position;
use cardrules_rules::tricks::Trump;

use super::layout::Layout;
use super::places::{Places, TRUMP_SUIT, place, whole_suit};
use super::shape::Shape;
use super::trick::{Trick, beating};
use crate::tricks::suit_of;

pub struct Start {
    pub layout: Layout,
    pub trick: Trick,
    places: Numbering,
}

/// Gives each card in play its place.
struct Numbering {
    trump: Trump,
    /// For each suit, a bit for the strength of each of its cards in play.
    strengths: [u16; Suit::ALL.len()],
}

impl Numbering {
    fn new(in_play: CardSet, trump: Trump) -> Self {
        let mut numbering = Self { trump, strengths: Default::default() };
        for card in in_play.iter() {
            numbering.strengths[numbering.suit_of(card)] |= 1 << trump.strength(card);
        }
        numbering
    }

    /// The suits are turned so that trumps come first, which lets deals share their proofs.
    fn suit(&self, suit: Suit) -> usize {
        match self.trump {
            Trump::Suit(trumps) => suit.index() ^ trumps.index() ^ TRUMP_SUIT,
            _ => suit.index(),
        }
    }

    fn suit_of(&self, card: Face) -> usize {
        self.suit(suit_of(card))
    }

    fn place(&self, card: Face) -> Places {
        let suit = self.suit_of(card);
        place(suit, (self.strengths[suit] >> (self.trump.strength(card) + 1)).count_ones())
    }
}

impl Start {
    pub fn new(position: &Position) -> Self {
        let table = &position.table;
        let players = table.seating.players();
        let held = position.hands[..players].iter().fold(CardSet::EMPTY, |all, &hand| all | hand);
        let winning = table.trick.map_or(CardSet::EMPTY, |open| CardSet::of(open.best_card));
        let places = Numbering::new(held | winning, table.trump);

        let size = table.trick.map_or(0, |open| open.size);
        let from_leader = |seat: usize| (seat + size + players - table.turn) % players;
        let (mut hands, mut shape) = ([0; MOST_SEATS], Shape::default());
        for seat in 0..players {
            for card in position.hands[seat].iter() {
                hands[from_leader(seat)] |= places.place(card);
                shape.add_card(from_leader(seat), places.suit_of(card));
            }
        }
        let trumps = if table.trump.cards().is_empty() { 0 } else { whole_suit(TRUMP_SUIT) };
        let tricks_left = position.hands[table.turn].len() as u32;

        let trick = table.trick.map_or_else(Trick::default, |open| {
            let best = places.place(open.best_card);
            Trick {
                size,
                led: whole_suit(places.suit(open.lead)),
                played: best,
                spent: Shape::default(),
                best,
                best_seat: from_leader(open.best_seat),
                beating: beating(best, trumps),
            }
        });
        Self { layout: Layout { hands, shape, trumps, players, tricks_left }, trick, places }
    }

    /// Those of `cards` that stand at `places`.
    pub fn cards_at(&self, places: Places, cards: CardSet) -> CardSet {
        cards.iter().filter(|&card| self.places.place(card) & places != 0).collect()
    }
}
