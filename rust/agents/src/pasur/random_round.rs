//! Rounds that are dealt and played uniformly at random, for `simulate`.

use cardrules_cards::Face;
use cardrules_cards::shuffle::Words;
use cardrules_rules::Position as _;
use cardrules_rules::pasur::{
    MOVES_IN_A_ROUND, Move, Position, RoundRules, is_spoiled, jack_to_bury,
};

use crate::search::{Played, QuickRandom, RandomRound, Step};

/// Few turns have more legal moves.
const USUAL_MOVES: usize = 32;

#[derive(Clone)]
pub struct UniformRound {
    rules: RoundRules,
    first: usize,
    /// Each seat's cards in the order received, then the table.
    deal: Option<[Face; Face::SUITED]>,
}

impl UniformRound {
    /// Rounds that all have `deal`, if it is given. `None` if it or `first` does not fit.
    pub fn new(
        rules: RoundRules,
        first: usize,
        deal: Option<[Face; Face::SUITED]>,
    ) -> Option<Self> {
        let cards = deal.unwrap_or_else(|| std::array::from_fn(Face::at));
        Position::new(rules, &cards, first)?.is_whole().then_some(Self { rules, first, deal })
    }

    /// The same rounds, all with `deal`.
    pub(super) fn fixed(&self, deal: [Face; Face::SUITED]) -> Option<Self> {
        Self::new(self.rules, self.first, Some(deal))
    }

    /// The start of a round.
    pub fn start(&self, random: &mut QuickRandom) -> Position {
        self.lay_out(&self.cards(random))
    }

    pub(super) fn lay_out(&self, cards: &[Face; Face::SUITED]) -> Position {
        Position::new(self.rules, cards, self.first).expect("`new` checked the deal and the seat")
    }

    /// How many cards each seat gets in a round.
    pub(super) fn share(&self) -> usize {
        MOVES_IN_A_ROUND / self.seats()
    }

    /// The fixed deal, or a shuffled one in the same order.
    pub(super) fn cards(&self, random: &mut QuickRandom) -> [Face; Face::SUITED] {
        if let Some(cards) = self.deal {
            return cards;
        }
        let dealer = (self.first + self.seats() - 1) % self.seats();
        let bottom_of_stock = (dealer + 1) * self.share() - 1;
        let mut cards = std::array::from_fn(Face::at);
        loop {
            random.shuffle(&mut cards);
            if let Some(jack) = jack_to_bury(&cards[MOVES_IN_A_ROUND..]) {
                // The stock is in random order, so its bottom card will do as the top one.
                cards.swap(bottom_of_stock, MOVES_IN_A_ROUND + jack);
            }
            if !is_spoiled(&cards[MOVES_IN_A_ROUND..]) {
                return cards;
            }
        }
    }
}

pub(super) fn text_of(made: Move) -> String {
    if made.captured.is_empty() {
        made.card.to_string()
    } else {
        format!("{} x {}", made.card, made.captured)
    }
}

impl RandomRound for UniformRound {
    fn seats(&self) -> usize {
        self.rules.seats()
    }

    fn play(&self, random: &mut QuickRandom, mut report: impl FnMut(Step)) -> Played {
        let cards = self.cards(random);
        cards.chunks(self.share()).for_each(|pile| report(Step::Pile(pile)));
        let mut position = self.lay_out(&cards);
        let mut moves = Vec::with_capacity(USUAL_MOVES);
        while position.to_move().is_some() {
            moves.clear();
            position.for_each_move(|legal| moves.push(legal));
            let made = moves[random.below(moves.len())];
            report(Step::Move(&|| text_of(made)));
            position.play_unchecked(made);
        }
        Played { points: position.points(), moves: MOVES_IN_A_ROUND as u32 }
    }
}
