//! Trains a game's networks on rounds that the policy plays against itself.
//!
//! It is an actor-critic method with λ-returns (Schulman et al., arXiv 1506.02438). The policy sees
//! one seat's cards and the critic sees all, as in PerfectDou (Yang et al., arXiv 2203.16406). The
//! critic also judges the likely moves that were not made, so that one choice teaches about several.

use std::mem::swap;

use cardrules_rules::Position as _;

use super::learning::{learn_policy, learn_stack};
use super::lesson::{Judged, Lesson};
use super::networks::Networks;
use super::optimiser::Optimiser;
use super::pace::Pace;
use super::player::{Learned, MoveOf, Player, Worths};
use crate::search::QuickRandom;

/// A move with this chance or more is always judged, and a rarer one by lot.
const CHANCE_ALWAYS_JUDGED: f32 = 0.1;

/// Gives the start of a round to train on.
pub type Deal<G> = fn(&mut QuickRandom) -> <G as Learned>::Position;

/// Sums over the choices that were learnt from.
#[derive(Clone, Copy, Default)]
pub struct Report {
    pub choices: u64,
    pub entropy: f64,
    /// The squared errors of the critic's estimate of the mover's win.
    pub value_error: f64,
}

pub struct SelfPlay<G: Learned> {
    pub report: Report,
    deal: Deal<G>,
    /// For each stack of the networks.
    optimisers: [Optimiser; 3],
    // Kept from round to round for the memory that they hold.
    lessons: Vec<Lesson>,
    moves: Vec<MoveOf<G>>,
    pulls: Vec<f32>,
}

impl<G: Learned> SelfPlay<G> {
    /// From networks that know nothing yet.
    pub fn new(deal: Deal<G>, random: &mut QuickRandom) -> Self {
        Self {
            report: Report::default(),
            deal,
            optimisers: G::SHAPES.map(|shape| Optimiser::new(shape, random)),
            lessons: Vec::new(),
            moves: Vec::new(),
            pulls: Vec::new(),
        }
    }

    pub fn weights(&self) -> impl Iterator<Item = i16> {
        self.optimisers.iter().flat_map(Optimiser::rounded_weights)
    }

    pub fn networks(&self) -> Networks {
        let weights: Vec<i16> = self.weights().collect();
        Networks::new(G::SHAPES, weights.into_iter()).expect("the shapes are the same")
    }

    /// Plays some rounds, and then changes the weights once.
    pub fn update(&mut self, pace: Pace, random: &mut QuickRandom) {
        let networks = self.networks();
        let mut player = Player::new(&networks);
        for _ in 0..pace.rounds {
            let mut position = (self.deal)(random);
            let lessons = self.play(&mut position, &mut player, random);
            self.learn(&networks, lessons, &position, pace.curiosity, random);
        }
        self.optimisers.iter_mut().for_each(|optimiser| optimiser.step(pace.learning_rate));
    }

    /// Plays to the end, and tells how many lessons that filled.
    fn play(
        &mut self,
        position: &mut G::Position,
        player: &mut Player<G>,
        random: &mut QuickRandom,
    ) -> usize {
        let mut filled = 0;
        while let Some(mover) = player.make_forced_moves(position) {
            if filled == self.lessons.len() {
                self.lessons.push(Lesson::default());
            }
            let lesson = &mut self.lessons[filled];
            filled += 1;
            lesson.mover = mover;
            for seat in 0..position.seats() {
                lesson.stakes[seat] = G::stake(position, seat);
                lesson.pairs[seat] = G::pair_of(position, seat);
            }
            player.score_moves(&G::seen_by_mover(position));
            player.pass.chances(1.0, &mut lesson.chances);
            lesson.made = random.draw(&lesson.chances);
            lesson.foreseen = player.foresee(position);
            swap(&mut player.moves, &mut self.moves);
            swap(&mut player.choice, &mut lesson.choice);
            swap(&mut player.pass, &mut lesson.policy_pass);
            swap(&mut player.flags, &mut lesson.position);
            swap(&mut player.values, &mut lesson.value_pass);
            judge_moves(lesson, &self.moves, position, player, random);
            position.play_unchecked(self.moves[lesson.made]);
        }
        filled
    }

    /// Goes back through the `lessons` of the round that came to `end`.
    fn learn(
        &mut self,
        networks: &Networks,
        lessons: usize,
        end: &G::Position,
        curiosity: f32,
        random: &mut QuickRandom,
    ) {
        let ([situation, moves, value], pulls) = (&mut self.optimisers, &mut self.pulls);
        let (mut foreseen_next, mut surprises) = (Worths::default(), Worths::default());
        (0..end.seats()).for_each(|seat| foreseen_next[seat] = G::result(end, seat));
        for lesson in self.lessons[..lessons].iter_mut().rev() {
            if let Some(made) = lesson.judged.iter_mut().find(|judged| judged.place == lesson.made)
            {
                made.worths = foreseen_next;
            }
            foreseen_next = lesson.foreseen;

            lesson.pulls_on_scores(surprises[lesson.mover], G::TASTE, curiosity, pulls, random);
            let Lesson { choice, policy_pass, position, value_pass, .. } = &lesson;
            learn_policy(
                networks,
                choice,
                policy_pass,
                pulls,
                &mut situation.slopes,
                &mut moves.slopes,
            );

            pulls.clear();
            pulls.resize(networks.value.shape.scores, 0.0);
            for (seat, surprise) in surprises.iter_mut().enumerate().take(end.seats()) {
                *surprise = lesson.surprise(seat, *surprise);
                pulls.as_chunks_mut().0[lesson.pairs[seat]] =
                    [surprise.win, surprise.points / lesson.stakes[seat]];
            }
            learn_stack(&networks.value, position, value_pass, pulls, &mut value.slopes);

            let error = G::result(end, lesson.mover).win - lesson.foreseen[lesson.mover].win;
            self.report.choices += 1;
            self.report.entropy += f64::from(lesson.entropy());
            self.report.value_error += f64::from(error * error);
        }
    }
}

/// Asks the critic about the likely `moves`. The one that is made is left for the next lesson to judge.
fn judge_moves<G: Learned>(
    lesson: &mut Lesson,
    moves: &[MoveOf<G>],
    position: &G::Position,
    player: &mut Player<G>,
    random: &mut QuickRandom,
) {
    let best = lesson.policy_pass.best();
    let is_drawn = |&place: &usize| {
        place != best && random.fraction() * CHANCE_ALWAYS_JUDGED < lesson.chances[place]
    };
    lesson.judged.clear();
    for place in std::iter::once(best).chain((0..moves.len()).filter(is_drawn)) {
        let mut worths = Worths::default();
        if place != lesson.made {
            let mut next = *position;
            next.play_unchecked(moves[place]);
            player.make_forced_moves(&mut next);
            worths = player.foresee(&next);
        }
        let weight = lesson.chances[place].max(CHANCE_ALWAYS_JUDGED);
        lesson.judged.push(Judged { place, weight, worths });
    }
}
