//! The decisions that the search bot weighs in Hokm: which trump to name, and which card to play.
//!
//! A value is the side's points for the round, or minus the winner's points if it loses.

use arrayvec::ArrayVec;
use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face};
use cardrules_rules::hokm::{History, Position, Scoring, Seating, Seen, Trump};
use cardrules_rules::{MOST_SEATS, Position as _};

use super::RuleBot;
use super::inference::Inference;
use super::playout::playout;
use super::solver::Solver;
use crate::search::{Decision, Halt, Hidden, QuickRandom, Walk, Watch};

/// Endings with no more cards than this are solved.
const SOLVED_CARDS: usize = 12;
/// A rival who cannot see the cards may miss a win, so the playout keeps the rest of the value.
const SOLVED_SHARE: f32 = 0.25;
/// The swaps that lead from a random deal to a likely one.
const FIRST_SWAPS: usize = 200;
/// The swaps that lead from one likely deal to the next.
const NEXT_SWAPS: usize = 8;
/// The Hakem names trump on seeing this many cards.
const NAMING_CARDS: usize = 5;
/// Near ties go to the longer suit: a call loses this for each of those cards that is no trump.
const SHORT_SUIT_NUDGE: f32 = 0.001;
/// Near ties go to the rule bot's card: each of the others loses this.
const UNUSUAL_CARD_NUDGE: f32 = 0.004;

/// The Hakem's choice of trump. The two-player draw is taken as a plain deal.
/// Where a redeal is weighed, it is the choice after the calls.
pub struct TrumpDecision {
    hand: CardSet,
    seating: Seating,
    scoring: Scoring,
    hidden: Hidden,
    calls: Vec<Trump>,
    /// One for each call.
    bots: Vec<RuleBot>,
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
        let bots = calls.iter().copied().map(RuleBot::new).collect();
        Some(Self { hand, seating, scoring, hidden, calls: calls.to_vec(), bots, weighs_redeal })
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
    type Scratch = ();

    fn scratch(&self) {}

    fn nudges(&self, _scratch: &mut ()) -> Vec<f32> {
        let trumps_held = |call: &Trump| (call.cards() & self.hand).len() as f32;
        let nudge = |call| (trumps_held(call) - NAMING_CARDS as f32) * SHORT_SUIT_NUDGE;
        self.calls.iter().map(nudge).chain(self.weighs_redeal.then_some(0.0)).collect()
    }

    fn sample(&self, random: &mut QuickRandom, _scratch: &mut ()) -> Deals {
        let mut hands = self.hidden.start(random).seat_hands();
        hands[Self::HAKEM] |= self.hand;
        Deals { hands, redeal: self.weighs_redeal.then(|| self.deal_again(random)) }
    }

    fn play_out(
        &self,
        deals: &Deals,
        choice: usize,
        _scratch: &mut (),
        _watch: &mut Watch,
    ) -> Result<f32, Halt> {
        let (hands, bot) = match deals.redeal {
            Some(fresh) if choice == self.calls.len() => (fresh.hands, &self.bots[fresh.call]),
            _ => (deals.hands, &self.bots[choice]),
        };
        let position = Position::opening(hands, self.seating, bot.trump(), self.scoring);
        Ok(playout(position, bot, self.seating.side(Self::HAKEM)) as f32)
    }
}

/// The choice of a card by the seat to move.
pub struct CardDecision<'a> {
    seen: Seen<'a>,
    choices: Vec<Face>,
    bot: RuleBot,
    hidden: Hidden,
    inference: Inference,
}

impl<'a> CardDecision<'a> {
    /// `seen` is the mover's, after `history`, and `choices` are some of its legal cards.
    /// `None` if no deal of the unseen cards fits.
    pub fn new(seen: Seen<'a>, history: &History, choices: Vec<Face>) -> Option<Self> {
        let mut sizes = [0; MOST_SEATS];
        for seat in (0..seen.table.seating.players()).filter(|&seat| seat != seen.seat) {
            sizes[seat] = seen.table.hand_size(seat);
        }
        Some(Self {
            seen,
            choices,
            bot: RuleBot::new(seen.table.trump),
            hidden: Hidden::new(seen.unseen(), sizes, seen.table.voids)?,
            inference: Inference::new(history),
        })
    }

    fn swap_cards(&self, walk: &mut Walk, random: &mut QuickRandom, swaps: usize) {
        let plausibility = |seat, hand| self.inference.plausibility(&self.bot, seat, hand);
        self.hidden.advance(walk, random, swaps, plausibility);
    }
}

impl Decision for CardDecision<'_> {
    type World = Walk;
    type Scratch = ();
    const RUN: u64 = 32;

    fn scratch(&self) {}

    fn nudges(&self, _scratch: &mut ()) -> Vec<f32> {
        let usual = self.bot.choose_card(&self.seen);
        let nudge = |&card| if card == usual { 0.0 } else { -UNUSUAL_CARD_NUDGE };
        self.choices.iter().map(nudge).collect()
    }

    fn sample(&self, random: &mut QuickRandom, _scratch: &mut ()) -> Walk {
        let mut walk = self.hidden.start(random);
        self.swap_cards(&mut walk, random, FIRST_SWAPS);
        walk
    }

    fn vary(&self, walk: &mut Walk, random: &mut QuickRandom) {
        self.swap_cards(walk, random, NEXT_SWAPS);
    }

    fn play_out(
        &self,
        walk: &Walk,
        choice: usize,
        _scratch: &mut (),
        watch: &mut Watch,
    ) -> Result<f32, Halt> {
        let side = self.seen.table.seating.side(self.seen.seat);
        let mut position = self.seen.with_hands(walk.seat_hands());
        let cards_held: usize = position.hands.iter().map(|hand| hand.len()).sum();
        position.play(self.choices[choice]);
        let played = playout(position, &self.bot, side) as f32;
        if cards_held > SOLVED_CARDS {
            return Ok(played);
        }
        let solved = Solver::default().points(&position, side, watch)? as f32;
        Ok(played + SOLVED_SHARE * (solved - played))
    }
}
