//! What the search bot weighs in Pasur. A value is the side's points for the round, less the others' mean.

use arrayvec::ArrayVec;

use super::policy::Outlook;
use super::rollout::{best_against_club_players, roll_out};
use super::seen::Seen;
use super::solver::Solver;
use crate::search::{Decision, Halt, Hidden, QuickRandom, Watch};
use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face};
use cardrules_rules::pasur::{Position, Setting};

const SWAPS: usize = 80;
/// Too small to outweigh a whole point.
const TRAP_SHARE: f32 = 0.01;
/// Under a draw, and over any loss by a whole point.
const NEARLY_LEVEL: f32 = -0.55;
/// How much merit a player may overlook for a hand to be e times less likely.
const CARELESSNESS: f32 = 0.1;

pub struct CardPlay {
    seen: Seen,
    hidden: Hidden,
    /// For each seat, how much merit it gave up in each move of this deal if it held each card.
    regrets: [ArrayVec<[f32; 52], 4>; 4],
}

impl CardPlay {
    pub fn new(seen: Seen) -> Option<Self> {
        let mut regrets = <[ArrayVec<_, 4>; 4]>::default();
        for turn in seen.this_deal() {
            let outlook = Outlook::of(&turn.position, &seen.setting, turn.unplayed);
            let merit = outlook.merit(&outlook.appraise(turn.made), CardSet::EMPTY);
            let mut regret = [0.0f32; 52];
            turn.position.moves_of(turn.unplayed, |other| {
                let missed = outlook.merit(&outlook.appraise(other), CardSet::EMPTY) - merit;
                regret[other.card.index()] = regret[other.card.index()].max(missed);
            });
            regrets[usize::from(turn.position.turn)].push(regret);
        }
        let mut sizes = seen.position.hands.map(CardSet::len);
        sizes[usize::from(seen.position.turn)] = 0;
        let hidden = Hidden::new(seen.unseen(), sizes, [CardSet::EMPTY; 4])?;
        Some(Self { seen, hidden, regrets })
    }

    fn is_solved(&self) -> bool {
        self.seen.position.deals_left == 0 && self.seen.setting.sides() == 2
    }
}

impl Decision for CardPlay {
    type World = (Position, Setting);
    type Scratch = ();

    fn scratch(&self) {}

    fn nudges(&self, (): &mut ()) -> Vec<f32> {
        self.seen.shortfalls().map(|shortfall| 0.01 * shortfall).collect()
    }

    fn is_certain(&self) -> bool {
        self.is_solved() && self.seen.setting.players == 2
    }

    fn sample(&self, random: &mut QuickRandom, (): &mut ()) -> Self::World {
        let (mut position, mut setting) = (self.seen.position, self.seen.setting.clone());
        let plausible = |seat: usize, hand: CardSet| {
            let regret = |regret: &[f32; 52]| {
                hand.iter().map(|card| regret[card.index()]).fold(0.0, f32::max)
            };
            self.regrets[seat].iter().map(|it| 0.01 + (-regret(it) / CARELESSNESS).exp()).product()
        };
        let dealt = self.hidden.sample(random, SWAPS, plausible);
        position.hands.copy_from_slice(&dealt[..4]);
        position.hands[usize::from(position.turn)] = self.seen.position.hand();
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
        let made = self.seen.moves[choice];
        if self.is_solved() {
            let exact = Solver::new(setting).value_of(world, made, 0, watch)? as f32;
            if !self.is_certain() {
                return Ok(exact);
            }
            // Among moves that are equally good, it sets the most traps.
            let hoped = best_against_club_players(*world, setting, made, world.turn.into());
            let value = exact + TRAP_SHARE * (hoped - exact).min(40.0);
            // If the match ends here, a loss that a club player would let slip beats any other loss.
            return Ok(match setting.final_lead {
                Some(lead) if exact + lead < 0.0 && hoped + lead >= 0.0 => {
                    NEARLY_LEVEL + TRAP_SHARE * (hoped + lead).min(1.0) - lead
                }
                _ => value,
            });
        }
        Ok(roll_out(*world, setting, made, self.seen.unplayed))
    }
}
