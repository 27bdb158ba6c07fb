//! A guess at the hidden cards that wanders, by Metropolis' rule, among those that fit the play.

use cardrules_cards::shuffle::Words;

use super::viewpoint::{PositionOf, Viewpoint};
use crate::net::Player;
use crate::search::{QuickRandom, Walk};

/// A step swaps one of these numbers of cards. Long steps are seldom taken but quickly refused.
const SWAPS_IN_A_STEP: [usize; 5] = [1, 2, 2, 4, 12];
/// A step is refused unread once the earlier moves would have to make up more than this factor.
/// That bends the rule a little, and saves about half of the work.
const GREATEST_COMEBACK: f64 = 3.0;

pub struct Guess<V: Viewpoint> {
    walk: Walk,
    pub position: PositionOf<V>,
    /// How many of the other seats' latest moves it must explain.
    moves_read: usize,
    /// How well it explains the deal, and then that with each further move.
    weights: Vec<f64>,
}

impl<V: Viewpoint> Guess<V> {
    /// A deal that fits the rules. The first step leaves it, however little it explains.
    pub fn new(viewpoint: &V, moves_read: usize, random: &mut QuickRandom) -> Self {
        let walk = viewpoint.hidden().start(random);
        Self { position: viewpoint.supposing(&walk.hands), walk, moves_read, weights: Vec::new() }
    }

    /// Tries one step.
    pub fn wander(
        &mut self,
        viewpoint: &V,
        player: &mut Player<V::Game>,
        random: &mut QuickRandom,
    ) {
        let mut walk = self.walk.clone();
        let swaps = SWAPS_IN_A_STEP[random.below(SWAPS_IN_A_STEP.len())];
        viewpoint.hidden().advance(&mut walk, random, swaps, |_, _| 1.0);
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
