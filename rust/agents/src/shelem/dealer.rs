//! Deals rounds for `simulate` and the batch: the Hakem bids the least, and the rule bot discards.

use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face};
use cardrules_rules::Position as _;
use cardrules_rules::shelem::{Contract, HAND_SIZE, LOWEST_BID, Position, SEATS, Scoring};

use super::discard::Holding;
use super::playout::opening;
use crate::search::{Played, QuickRandom, RandomRound, Step};

/// Each seat's cards in turn, and then the widow.
pub type Deal = [Face; Face::SUITED];

#[derive(Clone, Copy)]
pub struct Dealer {
    scoring: Scoring,
    hakem: usize,
    deal: Option<Deal>,
}

impl Dealer {
    /// `None` if `hakem` is not a seat, or if a fixed `deal` is not the deck.
    pub fn new(scoring: Scoring, hakem: usize, deal: Option<Deal>) -> Option<Self> {
        let is_the_deck = |cards| CardSet::from_iter(cards) == CardSet::WITHOUT_JOKERS;
        (hakem < SEATS && deal.is_none_or(is_the_deck)).then_some(Self { scoring, hakem, deal })
    }

    pub(super) fn fixed(&self, cards: &[Face]) -> Option<Self> {
        Self::new(self.scoring, self.hakem, Some(cards.try_into().ok()?))
    }

    #[inline]
    pub(super) fn deal(&self, random: &mut QuickRandom) -> (Deal, Position) {
        let cards = random.deal(self.deal);
        let mut piles = cards.chunks(HAND_SIZE).map(|pile| pile.iter().copied().collect());
        let mut hands: [CardSet; SEATS] = std::array::from_fn(|_| piles.next().unwrap_or_default());
        hands[self.hakem] |= piles.next().unwrap_or_default();
        let contract = Contract { hakem: self.hakem, bid: LOWEST_BID };
        (cards, opening(self.scoring, contract, hands, Holding::new(hands[self.hakem]).choose()))
    }
}

/// Tells the deal, and the moves before the first lead.
#[inline]
pub fn report_opening(deal: &Deal, discards: CardSet, mut report: impl FnMut(Step)) {
    deal.chunks(HAND_SIZE).for_each(|pile| report(Step::Pile(pile)));
    report(Step::Move(&|| format!("bid {LOWEST_BID}")));
    (1..SEATS).for_each(|_| report(Step::Move(&|| "pass".into())));
    report(Step::Move(&|| format!("discard {discards}")));
}

impl RandomRound for Dealer {
    fn seats(&self) -> usize {
        SEATS
    }

    #[inline]
    fn play(&self, random: &mut QuickRandom, mut report: impl FnMut(Step)) -> Played {
        let (deal, mut position) = self.deal(random);
        report_opening(&deal, position.discards, &mut report);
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
