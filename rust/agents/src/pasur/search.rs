//! The search by sampled deals, for three or four players and for the last deal of two.
//! A value is the side's points for the round, less the others' mean.

use arrayvec::ArrayVec;
use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face};
use cardrules_rules::MOST_SEATS;
use cardrules_rules::pasur::{HAND_SIZE, Position};

use super::other_seats::odds_of;
use super::playout::play_out;
use super::rule_bot::Outlook;
use super::situation::{Past, Situation};
use super::solver::value_of;
use super::stakes::Stakes;
use crate::search::{Decision, Halt, Hidden, QuickRandom, Watch};

/// How many swaps of hidden cards bring a sample into line with the moves made.
const SWAPS: usize = 80;
/// The share of the rule bot's opinion that settles near ties.
const NUDGE: f32 = 0.01;

/// For each card, the merit that a seat gave up in one move if it held that card.
type Regrets = [f32; Face::SUITED];

pub struct CardPlay {
    situation: Situation,
    stakes: Option<Stakes>,
    hidden: Hidden,
    /// For each seat, those of each of its moves in this deal.
    regrets: [ArrayVec<Regrets, HAND_SIZE>; MOST_SEATS],
}

fn regrets_of(Past { board, made }: &Past) -> Regrets {
    let (outlook, mut regrets) = (Outlook::of(board), [0.0f32; Face::SUITED]);
    let merit = outlook.merit_of(*made, CardSet::EMPTY);
    board.moves_of(board.unplayed(), |other| {
        let regret = &mut regrets[other.card.index()];
        *regret = regret.max(outlook.merit_of(other, CardSet::EMPTY) - merit);
    });
    regrets
}

impl CardPlay {
    /// `None` if the unseen cards cannot fill the other hands.
    pub fn new(situation: Situation) -> Option<Self> {
        let mut regrets = <[ArrayVec<_, HAND_SIZE>; MOST_SEATS]>::default();
        for then in situation.this_deal() {
            regrets[then.board.turn()].push(regrets_of(then));
        }
        let board = &situation.seen.board;
        let mut sizes = std::array::from_fn(|seat| board.hand_size(seat));
        sizes[board.turn()] = 0;
        let hidden = Hidden::new(situation.seen.unseen(), sizes, [CardSet::EMPTY; MOST_SEATS])?;
        Some(Self { stakes: situation.stakes(), situation, hidden, regrets })
    }

    /// Whether each sample is solved exactly instead of being played out.
    fn is_solved(&self) -> bool {
        let board = &self.situation.seen.board;
        board.deals_left() == 0 && board.rules.sides() == 2
    }

    /// How likely a seat's moves in this deal were if it still holds `hand`.
    fn plausibility(&self, seat: usize, hand: CardSet) -> f32 {
        let odds = |regrets: &Regrets| {
            odds_of(hand.iter().map(|card| regrets[card.index()]).fold(0.0, f32::max))
        };
        self.regrets[seat].iter().map(odds).product()
    }
}

impl Decision for CardPlay {
    type World = Position;
    type Scratch = ();

    fn scratch(&self) {}

    fn nudges(&self, (): &mut ()) -> Vec<f32> {
        self.situation.shortfalls().map(|shortfall| NUDGE * shortfall).collect()
    }

    fn is_certain(&self) -> bool {
        self.is_solved() && self.situation.seen.board.rules.seats() == 2
    }

    fn sample(&self, random: &mut QuickRandom, (): &mut ()) -> Position {
        let [hands @ .., undealt] =
            self.hidden.sample(random, SWAPS, |seat, hand| self.plausibility(seat, hand));
        let mut stock: ArrayVec<Face, { Face::SUITED }> = undealt.iter().collect();
        random.shuffle(&mut stock);
        self.situation.seen.supposing(&hands, &stock)
    }

    fn play_out(
        &self,
        position: &Position,
        choice: usize,
        (): &mut (),
        watch: &mut Watch,
    ) -> Result<f32, Halt> {
        let made = self.situation.moves[choice];
        if !self.is_solved() {
            return Ok(play_out(*position, made, self.stakes));
        }
        Ok(value_of(position, made, watch)? as f32)
    }
}
