//! A guess at the hidden cards that wanders, by Metropolis' rule, among those that fit the play.

use cardrules_cards::shuffle::Words;
use cardrules_rules::hokm::Position;

use super::learned::Hokm;
use super::viewpoint::CardPlay;
use crate::net::Player;
use crate::search::{Halt, QuickRandom, Walk, Watch};

/// The steps that a guess takes before it is first played out, and between playouts. With fewer,
/// the playouts are too much alike.
const FIRST_STEPS: usize = 32;
const NEXT_STEPS: usize = 8;
/// A step swaps one of these numbers of cards. Long steps are seldom taken but quickly refused.
const SWAPS_IN_A_STEP: [usize; 5] = [1, 2, 2, 4, 12];
/// A step is refused unread once the earlier moves would have to make up more than this factor.
/// That bends the rule a little, and saves about half of the work.
const GREATEST_COMEBACK: f64 = 3.0;

pub struct Guess {
    walk: Walk,
    pub position: Position,
    steps_due: usize,
    /// How many of the other seats' latest moves it must explain.
    moves_read: usize,
    /// How well it explains the deal, and then that with each further move.
    weights: Vec<f64>,
}

impl Guess {
    /// A deal that fits the rules. The first step leaves it, however little it explains.
    pub fn new(viewpoint: &CardPlay, moves_read: usize, random: &mut QuickRandom) -> Self {
        let walk = viewpoint.hidden.start(random);
        let position = viewpoint.supposing(&walk.hands);
        Self { position, walk, steps_due: FIRST_STEPS, moves_read, weights: Vec::new() }
    }

    pub fn wander(
        &mut self,
        viewpoint: &CardPlay,
        player: &mut Player<Hokm>,
        random: &mut QuickRandom,
        watch: &mut Watch,
    ) -> Result<(), Halt> {
        while self.steps_due > 0 {
            watch.check()?;
            self.try_a_step(viewpoint, player, random);
            self.steps_due -= 1;
        }
        self.steps_due = NEXT_STEPS;
        Ok(())
    }

    fn try_a_step(
        &mut self,
        viewpoint: &CardPlay,
        player: &mut Player<Hokm>,
        random: &mut QuickRandom,
    ) {
        let mut walk = self.walk.clone();
        let swaps = SWAPS_IN_A_STEP[random.below(SWAPS_IN_A_STEP.len())];
        viewpoint.hidden.advance(&mut walk, random, swaps, |_, _| 1.0);
        let (position, lot) = (viewpoint.supposing(&walk.hands), f64::from(random.fraction()));
        let needed = |factors: usize| self.weights.get(factors).map_or(0.0, |weight| lot * weight);
        let (mut weight, mut weights) = (1.0, Vec::with_capacity(self.weights.len()));
        let likelihoods = viewpoint.likelihoods(&position, player).take(self.moves_read);
        for factor in std::iter::once(viewpoint.odds(&position)).chain(likelihoods) {
            weight *= f64::from(factor);
            if weight * GREATEST_COMEBACK < needed(weights.len()) {
                return;
            }
            weights.push(weight);
        }
        if weight >= needed(weights.len() - 1) {
            (self.walk, self.position, self.weights) = (walk, position, weights);
        }
    }
}
