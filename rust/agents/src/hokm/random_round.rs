//! Four-player rounds of Hokm played uniformly at random, with a random suit as trump.

use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::hokm::{Position, Scoring, Seating};
use cardrules_rules::tricks::Trump;
use cardrules_rules::{MOST_SEATS, Position as _};

use super::calls::text_of_call;
use crate::search::{Played, QuickRandom, RandomRound, Step};

const PLAYERS: usize = 4;
const HAND_SIZE: usize = 13;

pub struct UniformRound {
    seating: Seating,
    scoring: Scoring,
    deal: Option<[Face; PLAYERS * HAND_SIZE]>,
}

impl UniformRound {
    /// A fixed `deal` is each seat's hand in turn. `None` if `hakem` is not a seat, or if the deal
    /// is not the deck.
    pub fn new(
        hakem: usize,
        scoring: Scoring,
        deal: Option<[Face; PLAYERS * HAND_SIZE]>,
    ) -> Option<Self> {
        let seating = Seating::new(PLAYERS, hakem)?;
        if deal.is_some_and(|cards| CardSet::from_iter(cards) != seating.deck()) {
            return None;
        }
        Some(Self { seating, scoring, deal })
    }
}

impl RandomRound for UniformRound {
    fn seats(&self) -> usize {
        PLAYERS
    }

    #[inline]
    fn play(&self, random: &mut QuickRandom, mut report: impl FnMut(Step)) -> Played {
        let cards = random.deal(self.deal);
        let mut hands = [CardSet::EMPTY; MOST_SEATS];
        for (hand, pile) in hands.iter_mut().zip(cards.chunks_exact(HAND_SIZE)) {
            report(Step::Pile(pile));
            *hand = pile.iter().copied().collect();
        }
        let trump = Trump::Suit(Suit::ALL[random.below(Suit::ALL.len())]);
        report(Step::Move(&|| text_of_call(trump)));
        let mut position = Position::opening(hands, self.seating, trump, self.scoring);
        let mut moves = 0;
        while position.to_move().is_some() {
            let legal = position.legal();
            let card =
                legal.iter().nth(random.below(legal.len())).expect("a hand has a legal card");
            report(Step::Move(&|| card.to_string()));
            position.play_unchecked(card);
            moves += 1;
        }
        Played { points: position.points(), moves }
    }
}
