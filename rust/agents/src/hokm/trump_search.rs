//! The search bot's choice of trump.
//!
//! A value is the side's points for the round, or minus the winner's points if it loses.

use arrayvec::ArrayVec;
use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face};
use cardrules_rules::MOST_SEATS;
use cardrules_rules::hokm::{Position, Scoring, Seating, Trump};

use super::RuleBot;
use super::calls::NAMING_CARDS;
use super::learned::{Hokm, NETWORKS};
use crate::net::Player;
use crate::search::{Decision, Halt, Hidden, QuickRandom, Watch};

/// The value network is asked before the first lead, and after about a trick.
const STOPS: &[usize] = &[0, 4];
/// Near ties go to the longer suit: a call loses this for each of those cards that is no trump.
const SHORT_SUIT_NUDGE: f32 = 0.001;

/// The Hakem's choice of trump. The two-player draw is taken as a plain deal.
/// Where a redeal is weighed, it is the choice after the calls.
pub struct TrumpDecision {
    hand: CardSet,
    seating: Seating,
    scoring: Scoring,
    hidden: Hidden,
    calls: Vec<Trump>,
    weighs_redeal: bool,
}

/// A sample for the choice of trump.
#[derive(Clone, Copy)]
pub struct Deals {
    hands: [CardSet; MOST_SEATS],
    redeal: Option<FreshDeal>,
}

/// The cards after a redeal, and the place of the call that the rule bot makes on them.
#[derive(Clone, Copy)]
struct FreshDeal {
    hands: [CardSet; MOST_SEATS],
    call: usize,
}

impl TrumpDecision {
    /// The seats are alike until trump is named, so any may stand for the Hakem's.
    const HAKEM: usize = 0;

    /// `None` if there is no call, or if `hand` cannot be the start of a hand for `players`.
    /// `scoring` counts the seats from the Hakem's on.
    pub fn new(
        hand: CardSet,
        players: usize,
        scoring: Scoring,
        calls: &[Trump],
        weighs_redeal: bool,
    ) -> Option<Self> {
        let seating = Seating::new(players, Self::HAKEM)?;
        if calls.is_empty() || !(hand - seating.deck()).is_empty() {
            return None;
        }
        let mut sizes = [0; MOST_SEATS];
        sizes[..players].fill(seating.hand_size());
        sizes[Self::HAKEM] = seating.hand_size().checked_sub(hand.len())?;
        let hidden = Hidden::new(seating.deck() - hand, sizes, [CardSet::EMPTY; MOST_SEATS])?;
        Some(Self { hand, seating, scoring, hidden, calls: calls.to_vec(), weighs_redeal })
    }

    fn deal_again(&self, random: &mut QuickRandom) -> FreshDeal {
        let mut cards: ArrayVec<Face, 52> = self.seating.deck().iter().collect();
        random.shuffle(&mut cards);
        let mut hands = [CardSet::EMPTY; MOST_SEATS];
        let piles = cards.chunks(self.seating.hand_size()).take(self.seating.players());
        for (hand, pile) in hands.iter_mut().zip(piles) {
            *hand = pile.iter().copied().collect();
        }
        let first_cards = cards[..NAMING_CARDS].iter().copied().collect();
        let call = RuleBot::choose_trump(first_cards, &self.calls).expect("`new` saw a call");
        FreshDeal { hands, call }
    }
}

impl Decision for TrumpDecision {
    type World = Deals;
    type Scratch = Player<'static, Hokm>;

    fn scratch(&self) -> Self::Scratch {
        Player::new(&NETWORKS)
    }

    fn nudges(&self, _player: &mut Self::Scratch) -> Vec<f32> {
        let trumps_held = |call: &Trump| (call.cards() & self.hand).len() as f32;
        let nudge = |call| (trumps_held(call) - NAMING_CARDS as f32) * SHORT_SUIT_NUDGE;
        self.calls.iter().map(nudge).chain(self.weighs_redeal.then_some(0.0)).collect()
    }

    fn sample(&self, random: &mut QuickRandom, _player: &mut Self::Scratch) -> Deals {
        let mut hands = self.hidden.start(random).seat_hands();
        hands[Self::HAKEM] |= self.hand;
        Deals { hands, redeal: self.weighs_redeal.then(|| self.deal_again(random)) }
    }

    fn play_out(
        &self,
        deals: &Deals,
        choice: usize,
        player: &mut Self::Scratch,
        _watch: &mut Watch,
    ) -> Result<f32, Halt> {
        let (hands, call) = match deals.redeal {
            Some(fresh) if choice == self.calls.len() => (fresh.hands, fresh.call),
            _ => (deals.hands, choice),
        };
        let position = Position::opening(hands, self.seating, self.calls[call], self.scoring);
        Ok(player.play_out(position, Self::HAKEM, STOPS).points)
    }
}
