//! Weighs what the playouts have shown of each candidate against the policy's opinion.

use super::viewpoint::Temper;
use crate::net::{Taste, Worth};

/// A few playouts that happen to agree prove little, so this is added to their squared leads.
const UNSEEN_SPREAD: f64 = 0.5;
/// A candidate is dropped once this many standard errors would not bring it level.
const DOUBT_ALLOWED: f64 = 2.8;

/// Sums over the guesses in which one move was played out.
#[derive(Clone, Copy, Default)]
pub struct Sums {
    guesses: f64,
    win: f64,
    points: f64,
    /// Its leads over the first candidate, in the same guesses.
    lead: f64,
    squared_lead: f64,
}

impl Sums {
    pub fn count(&mut self, worth: Worth, of_the_first: Worth, taste: Taste, stake: f32) {
        let lead = f64::from(taste.of(worth, stake) - taste.of(of_the_first, stake));
        self.guesses += 1.0;
        self.win += f64::from(worth.win - of_the_first.win);
        self.points += f64::from(worth.points - of_the_first.points);
        self.lead += lead;
        self.squared_lead += lead * lead;
    }

    pub fn is_empty(&self) -> bool {
        self.guesses == 0.0
    }

    pub fn add(&mut self, other: &Self) {
        self.guesses += other.guesses;
        self.win += other.win;
        self.points += other.points;
        self.lead += other.lead;
        self.squared_lead += other.squared_lead;
    }

    /// The mean by which the move was worth more than the one it was counted against.
    pub fn gain(&self) -> Worth {
        let guesses = self.guesses.max(1.0);
        Worth { win: (self.win / guesses) as f32, points: (self.points / guesses) as f32 }
    }

    /// The square of the mean lead's standard error.
    fn doubt(&self) -> f64 {
        let guesses = self.guesses.max(1.0);
        (self.squared_lead - self.lead * self.lead / guesses + UNSEEN_SPREAD) / (guesses * guesses)
    }
}

#[derive(Clone, Copy)]
pub struct Candidate<M> {
    pub made: M,
    /// The log of its chance under the policy, less that of the first candidate.
    pub opinion: f64,
    pub is_usual: bool,
    pub is_in_the_running: bool,
    pub sums: Sums,
}

impl<M> Candidate<M> {
    /// How much better than the first candidate it seems. This is the mean of a normal posterior
    /// whose prior follows the policy's opinion, but for a positive factor.
    fn merit(&self, temper: Temper) -> f64 {
        self.shown_merit(temper) + temper.trust_in_policy * self.sums.doubt() * self.opinion
    }

    /// The same without the policy's opinion.
    fn shown_merit(&self, temper: Temper) -> f64 {
        let favour = if self.is_usual { temper.favour_for_the_usual } else { 0.0 };
        self.sums.lead / self.sums.guesses.max(1.0) + favour
    }
}

/// The place of the best candidate that is still in the running.
pub fn leader<M>(candidates: &[Candidate<M>], temper: Temper) -> usize {
    let running = (0..candidates.len()).filter(|&place| candidates[place].is_in_the_running);
    let merit = |place: &usize| candidates[*place].merit(temper);
    running.min_by(|one, other| merit(other).total_cmp(&merit(one))).expect("the leader stays in")
}

/// Takes the candidates that can hardly catch up out of the running, and tells how many are left.
pub fn drop_the_hopeless<M>(candidates: &mut [Candidate<M>], temper: Temper) -> usize {
    let leader = leader(candidates, temper);
    let (best, its_doubt) = (candidates[leader].merit(temper), candidates[leader].sums.doubt());
    for (place, candidate) in candidates.iter_mut().enumerate() {
        let reach = DOUBT_ALLOWED * (candidate.sums.doubt() + its_doubt).sqrt();
        // The policy's opinion would fade with more guesses, so it drops no one.
        let hope = candidate.shown_merit(temper) + reach;
        candidate.is_in_the_running &= place == leader || hope > best + temper.favour_for_the_usual;
    }
    candidates.iter().filter(|candidate| candidate.is_in_the_running).count()
}
