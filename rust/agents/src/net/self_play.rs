//! Trains a game's networks on rounds that the policy plays against itself.
//!
//! It is an actor-critic method with λ-returns (Schulman et al., arXiv 1506.02438). The policy sees
//! one seat's cards and the critic sees all, as in PerfectDou (Yang et al., arXiv 2203.16406).

use arrayvec::ArrayVec;
use cardrules_rules::{MOST_SEATS, Position as _};

use super::flags::{Choice, Flags};
use super::learning::{Adam, learn_policy, learn_value};
use super::networks::{Networks, PolicyPass, ValuePass, Worth, run_policy, run_value};
use super::player::{Learned, MoveOf, Taste};
use crate::search::QuickRandom;

/// λ: how far a return trusts what happened next, rather than what the critic foresaw.
const TRUST_IN_EVENTS: f32 = 0.7;
/// A rare round with many bombs teaches no more than one that is this far off.
const LARGEST_SURPRISE: f32 = 4.0;

/// This share of the curiosity draws every move toward an equal chance. Unlike the entropy, it still
/// acts on a move that is never made, so that the policy cannot freeze.
const SHARE_FOR_THE_UNTRIED: f32 = 0.06;
/// A fainter pull on a score is made this strong or dropped, by lot. That spares most of the work.
const FAINTEST_PULL: f32 = 0.01;

/// How one update learns.
#[derive(Clone, Copy)]
pub struct Pace {
    pub rounds: usize,
    pub learning_rate: f32,
    /// The reward for each nat of the policy's entropy, which keeps it trying other moves.
    pub curiosity: f32,
}

/// Sums over the choices that were learnt from.
#[derive(Clone, Copy, Default)]
pub struct Report {
    pub choices: u64,
    pub entropy: f64,
    /// The squared errors of the critic's estimate of the mover's win.
    pub value_error: f64,
}

/// One choice of a round, kept until the round's end tells how good it was.
#[derive(Default)]
struct Lesson {
    mover: usize,
    stakes: [f32; MOST_SEATS],
    choice: Choice,
    policy_pass: PolicyPass,
    chances: Vec<f32>,
    made: usize,
    position: Flags,
    value_pass: Option<ValuePass>,
}

pub struct SelfPlay<G: Learned> {
    pub networks: Networks,
    pub report: Report,
    slopes: Networks,
    adam: Adam,
    game: G,
    moves: Vec<MoveOf<G>>,
    /// Kept from round to round for the memory that they hold.
    lessons: Vec<Lesson>,
    pulls: Vec<f32>,
}

impl<G: Learned> SelfPlay<G> {
    pub fn new(networks: Networks) -> Self {
        Self {
            networks,
            report: Report::default(),
            slopes: Networks::zeroed(),
            adam: Adam::new(),
            game: G::default(),
            moves: Vec::new(),
            lessons: Vec::new(),
            pulls: Vec::new(),
        }
    }

    /// Plays some rounds, and then changes the weights once.
    pub fn update(&mut self, pace: Pace, random: &mut QuickRandom) {
        for _ in 0..pace.rounds {
            let mut position = G::deal_for_training(random);
            let lessons = self.play(&mut position, random);
            let results = (0..position.seats()).map(|seat| G::result(&position, seat)).collect();
            self.learn(lessons, results, pace.curiosity, random);
        }
        self.adam.step(&mut self.networks, &mut self.slopes, pace.learning_rate);
    }

    /// Plays to the end, and tells how many lessons that filled.
    fn play(&mut self, position: &mut G::Position, random: &mut QuickRandom) -> usize {
        let mut filled = 0;
        while let Some(mover) = position.to_move() {
            self.moves.clear();
            self.game.list_moves(&G::seen_by_mover(position), &mut self.moves);
            if let [forced] = self.moves[..] {
                position.play_unchecked(forced);
                continue;
            }
            if filled == self.lessons.len() {
                self.lessons.push(Lesson::default());
            }
            let lesson = &mut self.lessons[filled];
            filled += 1;
            lesson.mover = mover;
            for seat in 0..position.seats() {
                lesson.stakes[seat] = G::stake(position, seat);
            }
            lesson.choice.clear();
            self.game.describe_choice(&G::seen_by_mover(position), &self.moves, &mut lesson.choice);
            run_policy(&self.networks.policy, &lesson.choice, &mut lesson.policy_pass);
            lesson.policy_pass.chances(1.0, &mut lesson.chances);
            lesson.made = draw(&lesson.chances, random);
            lesson.position.clear();
            self.game.describe_position(position, &mut lesson.position);
            lesson.value_pass = Some(run_value(&self.networks.value, &lesson.position));
            position.play_unchecked(self.moves[lesson.made]);
        }
        filled
    }

    /// Goes back through a round's `lessons`. `returns` start as each seat's result.
    fn learn(
        &mut self,
        lessons: usize,
        mut returns: ArrayVec<Worth, MOST_SEATS>,
        curiosity: f32,
        random: &mut QuickRandom,
    ) {
        let seats = returns.len();
        for lesson in self.lessons[..lessons].iter().rev() {
            let value_pass = lesson.value_pass.as_ref().expect("`play` filled the lesson");
            let mut advantage = 0.0;
            self.pulls.clear();
            for turns in 0..seats {
                let seat = (lesson.mover + turns) % seats;
                let (stake, got) = (lesson.stakes[seat], &mut returns[seat]);
                let foreseen = value_pass.worth(turns, stake);
                let surprise = Worth {
                    win: got.win - foreseen.win,
                    points: ((got.points - foreseen.points) / stake)
                        .clamp(-LARGEST_SURPRISE, LARGEST_SURPRISE),
                };
                self.pulls.extend([surprise.win, surprise.points]);
                if turns == 0 {
                    advantage = Taste::BALANCED.of(surprise, 1.0);
                    self.report.value_error += f64::from(surprise.win * surprise.win);
                }
                got.win = foreseen.win + TRUST_IN_EVENTS * surprise.win;
                got.points = foreseen.points + TRUST_IN_EVENTS * surprise.points * stake;
            }
            let Networks { policy, value } = &self.networks;
            learn_value(&mut self.slopes.value, value, &lesson.position, value_pass, &self.pulls);
            let entropy = pulls_on_scores(lesson, advantage, curiosity, &mut self.pulls);
            for pull in self.pulls.iter_mut().filter(|pull| pull.abs() < FAINTEST_PULL) {
                let is_kept = random.fraction() * FAINTEST_PULL < pull.abs();
                *pull = if is_kept { FAINTEST_PULL.copysign(*pull) } else { 0.0 };
            }
            learn_policy(
                &mut self.slopes.policy,
                policy,
                &lesson.choice,
                &lesson.policy_pass,
                &self.pulls,
            );
            self.report.choices += 1;
            self.report.entropy += f64::from(entropy);
        }
    }
}

/// The slope, in each move's score, of the made move's log chance times its `advantage` plus the
/// entropy times `curiosity`. Gives the entropy.
fn pulls_on_scores(lesson: &Lesson, advantage: f32, curiosity: f32, pulls: &mut Vec<f32>) -> f32 {
    pulls.clear();
    pulls.extend(lesson.chances.iter().map(|chance| -chance.max(f32::MIN_POSITIVE).ln()));
    let entropy: f32 = lesson.chances.iter().zip(&*pulls).map(|(chance, nats)| chance * nats).sum();
    for (pull, chance) in pulls.iter_mut().zip(&lesson.chances) {
        let toward_equal = SHARE_FOR_THE_UNTRIED * (1.0 / lesson.chances.len() as f32 - chance);
        *pull = curiosity * (chance * (*pull - entropy) + toward_equal) - chance * advantage;
    }
    pulls[lesson.made] += advantage;
    entropy
}

fn draw(chances: &[f32], random: &mut QuickRandom) -> usize {
    let mut ticket = random.fraction();
    let drawn = chances.iter().position(|chance| {
        ticket -= chance;
        ticket < 0.0
    });
    drawn.unwrap_or(chances.len() - 1)
}
