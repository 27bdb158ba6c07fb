//! What the search bot weighs in Pasur. A value is the side's points for the round, less the others' mean.

use arrayvec::ArrayVec;

use super::policy::Outlook;
use super::position::{Move, Position, Setting};
use super::rollout::{best_against_club_players, roll_out};
use super::solver::Solver;
use super::weights::FITTED;
use crate::cards::{CardSet, Face};
use crate::search::{Decision, Halt, Hidden, QuickRandom, Watch};
use crate::shuffle::Words;

const SWAPS: usize = 80;
/// Too small to outweigh a whole point.
const TRAP_SHARE: f32 = 0.01;
/// How much merit a player may overlook for a hand to be e times less likely.
const CARELESSNESS: f32 = 0.1;

pub struct CardPlay {
    /// Only the mover's hand is filled.
    position: Position,
    setting: Setting,
    moves: Vec<Move>,
    unplayed: CardSet,
    hidden: Hidden,
    /// For each seat, how much merit it gave up in each move of this deal if it held each card.
    regrets: [ArrayVec<[f32; 52], 4>; 4],
}

impl CardPlay {
    /// `opening` has the first table and no hands. `None` if the parts do not fit.
    pub fn new(
        opening: Position,
        setting: Setting,
        history: &[Move],
        hand: CardSet,
        moves: Vec<Move>,
    ) -> Option<Self> {
        let (players, mut position) = (setting.players, opening);
        let mut unplayed = CardSet::WITHOUT_JOKERS - opening.table;
        let mut regrets = <[ArrayVec<_, 4>; 4]>::default();
        // Hands of the right sizes, from bits that are no card.
        let sized = |count: usize| CardSet(((1 << count) - 1) << 56);
        let size_hands = |position: &mut Position, made: usize| {
            for step in 0..players {
                let played = (made % (4 * players) + players - 1 - step) / players;
                position.hands[(usize::from(opening.turn) + step) % players] = sized(4 - played);
            }
            position.deals_left = ((47 - made) / (4 * players)) as u8;
        };
        (history.len() < 48).then_some(())?;
        for (count, &made) in history.iter().enumerate() {
            (unplayed.contains(made.card) && (made.captured - position.table).is_empty())
                .then_some(())?;
            size_hands(&mut position, count);
            if count / (4 * players) == history.len() / (4 * players) {
                let outlook = Outlook::of(&position, &setting, unplayed);
                let mut regret = [0.0; 52];
                for card in unplayed.iter() {
                    regret[card.index()] =
                        (outlook.best_of(CardSet::of(card)).1 - outlook.merit(made)).max(0.0);
                }
                regrets[usize::from(position.turn)].push(regret);
            }
            position.apply(made, &setting);
            unplayed -= CardSet::of(made.card);
        }
        size_hands(&mut position, history.len());
        let mut sizes = std::mem::take(&mut position.hands).map(CardSet::len);
        position.hands[usize::from(position.turn)] = hand;
        let mut legal = Vec::new();
        position.moves_of(hand & unplayed, |made| legal.push(made));
        let fits = std::mem::take(&mut sizes[usize::from(position.turn)])
            == (hand & unplayed).len()
            && (hand - unplayed).is_empty()
            && opening.table.len() == 4
            && !moves.is_empty()
            && moves.iter().all(|made| legal.contains(made));
        let hidden = Hidden::new(unplayed - hand, sizes, [CardSet::EMPTY; 4])?;
        fits.then_some(Self { position, setting, moves, unplayed, hidden, regrets })
    }

    fn is_solved(&self) -> bool {
        self.position.deals_left == 0 && self.setting.sides() == 2
    }
}

impl Decision for CardPlay {
    type World = (Position, Setting);
    type Scratch = ();

    fn scratch(&self) {}

    fn nudges(&self, (): &mut ()) -> Vec<f32> {
        let outlook = Outlook::of(&self.position, &self.setting, self.unplayed);
        let best = outlook.best_of(self.position.hand()).1;
        self.moves.iter().map(|&made| 0.01 * (outlook.merit(made) - best)).collect()
    }

    fn is_certain(&self) -> bool {
        self.is_solved() && self.setting.players == 2
    }

    fn sample(&self, random: &mut QuickRandom, (): &mut ()) -> Self::World {
        let (mut position, mut setting) = (self.position, self.setting.clone());
        let plausible = |seat: usize, hand: CardSet| {
            let regret = |regret: &[f32; 52]| {
                hand.iter().map(|card| regret[card.index()]).fold(0.0, f32::max)
            };
            self.regrets[seat].iter().map(|it| 0.01 + (-regret(it) / CARELESSNESS).exp()).product()
        };
        let dealt = self.hidden.sample(random, SWAPS, plausible);
        position.hands.iter_mut().zip(dealt).for_each(|(hand, cards)| *hand |= cards);
        let mut stock: ArrayVec<Face, 52> = dealt[4].iter().collect();
        random.shuffle(&mut stock);
        for (at, packet) in stock.chunks(4).enumerate() {
            setting.packets[at / setting.players][at % setting.players] =
                packet.iter().copied().collect();
        }
        (position, setting)
    }

    fn play_out(
        &self,
        (world, setting): &Self::World,
        choice: usize,
        (): &mut (),
        watch: &mut Watch,
    ) -> Result<f32, Halt> {
        let made = self.moves[choice];
        if self.is_solved() {
            let exact = Solver::new(setting).value_of(world, made, 0, watch)? as f32;
            if !self.is_certain() {
                return Ok(exact);
            }
            // Among moves that are equally good, it sets the most traps.
            let hoped = best_against_club_players(*world, setting, made, world.turn.into());
            return Ok(exact + TRAP_SHARE * (hoped - exact).min(40.0));
        }
        Ok(roll_out(*world, setting, made, self.unplayed, &FITTED))
    }
}
