//! Teaches the guesser, on rounds that the policy plays more or less carelessly.

use cardrules_cards::shuffle::Words;
use cardrules_rules::Position as _;
use cardrules_rules::doudizhu::{Levels, SEATS};

use super::guesser::{COUNTS, Guesser, SHAPE, SHORT_HAND};
use super::{Doudizhu, Round};
use crate::doudizhu::planner::Planner;
use crate::net::{Deal, Learned, Networks, Optimiser, Pace, Player, Stack, learn_stack};
use crate::search::QuickRandom;

/// Each seat plays at one of these, so that a guess leaves room for other styles and for slips.
const TEMPERATURES: [f32; 4] = [1.0, 1.5, 2.5, 4.0];
/// The levels of one position teach much the same, so only this many are drawn. All are learnt where
/// a seat that is nearly out has just bombed, which is rare and tells much.
const LEVELS_LEARNT: usize = 3;

/// How much the true counts have surprised the guesser.
#[derive(Default)]
pub struct Surprise {
    pub counts: u64,
    /// Summed over those counts.
    pub nats: f64,
}

pub struct GuesserTraining<'a> {
    pub surprise: Surprise,
    deal: Deal<Doudizhu>,
    player: Player<'a, Doudizhu>,
    planner: Planner,
    optimiser: Optimiser,
}

impl<'a> GuesserTraining<'a> {
    pub fn new(networks: &'a Networks, deal: Deal<Doudizhu>, random: &mut QuickRandom) -> Self {
        Self {
            surprise: Surprise::default(),
            deal,
            player: Player::new(networks),
            planner: Planner::default(),
            optimiser: Optimiser::new(SHAPE, random),
        }
    }

    pub fn weights(&self) -> impl Iterator<Item = i16> {
        self.optimiser.rounded_weights()
    }

    /// Plays some rounds, and then changes the weights once.
    pub fn update(&mut self, pace: Pace, random: &mut QuickRandom) {
        let network = Stack::new(SHAPE, &mut self.weights()).expect("the shape is the same");
        for _ in 0..pace.rounds {
            let mut round = (self.deal)(random);
            let temperatures = [(); SEATS].map(|()| TEMPERATURES[random.below(TEMPERATURES.len())]);
            while let Some(mover) = round.to_move() {
                let sight = Doudizhu::seen_by_mover(&round);
                let (moves, chances): (Vec<_>, Vec<_>) =
                    self.player.chances(&sight, temperatures[mover]).unzip();
                if moves.len() > 1 {
                    self.learn(&network, &round, random);
                }
                round.play_unchecked(moves[random.draw(&chances)]);
            }
        }
        self.optimiser.step(pace.learning_rate);
    }

    fn learn(&mut self, network: &Stack, round: &Round, random: &mut QuickRandom) {
        let sight = Doudizhu::seen_by_mover(round);
        let mut guesser = Guesser::new(network, &sight, &mut self.planner);
        let next = sight.seen.board.after(sight.seen.seat);
        let held = round.position.hands[next] - sight.seen.known_in(next);
        let mut levels: Vec<u8> = sight.seen.unseen().unwrap_or_default().at_least(1).collect();
        random.shuffle(&mut levels);
        let board = &sight.seen.board;
        let is_bombed = board.to_beat.readings.iter().any(|pattern| pattern.kind.is_bomb());
        if !is_bombed || sight.seen.hand_sizes[board.played_by] > SHORT_HAND {
            levels.truncate(LEVELS_LEARNT);
        }
        for level in levels {
            let chances = guesser.chances(level, held.without(Levels::run(0, level + 1)));
            let (count, mut pulls) = (usize::from(held.get(level)), [0.0; SHAPE.scores]);
            let of_level: &mut [f32; COUNTS] = &mut pulls.as_chunks_mut().0[usize::from(level)];
            *of_level = chances.map(|chance| -chance);
            of_level[count] += 1.0;
            learn_stack(
                network,
                &guesser.flags,
                &guesser.values,
                &pulls,
                &mut self.optimiser.slopes,
            );
            self.surprise.nats -= f64::from(chances[count].ln());
            self.surprise.counts += 1;
        }
    }
}
