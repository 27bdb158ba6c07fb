//! One choice of a round of self-play, and what it teaches once the round is over.

use cardrules_rules::MOST_SEATS;

use super::flags::{Choice, Flags};
use super::networks::PolicyPass;
use super::player::Worths;
use super::worth::{Taste, Worth};
use crate::search::QuickRandom;

/// λ: how far a return trusts what happened next, rather than what the critic foresaw.
const TRUST_IN_EVENTS: f32 = 0.7;
/// A rare round with many bombs teaches no more than one that is this many stakes off.
const LARGEST_SURPRISE: f32 = 4.0;
/// This share of the curiosity draws every move toward an equal chance. Unlike the entropy, it still
/// acts on a move that is never made, so that the policy cannot freeze.
const SHARE_FOR_THE_UNTRIED: f32 = 0.06;
/// A fainter pull on a score is made this strong or dropped, by lot. That spares most of the work.
const FAINTEST_PULL: f32 = 0.01;

/// A move that the critic judges.
pub struct Judged {
    pub place: usize,
    /// Its chance, or more if it stands for other rare moves too.
    pub weight: f32,
    pub worths: Worths,
}

#[derive(Default)]
pub struct Lesson {
    pub mover: usize,
    pub stakes: [f32; MOST_SEATS],
    /// By seat, as `Learned::pair_of` gives them.
    pub pairs: [usize; MOST_SEATS],
    pub choice: Choice,
    pub policy_pass: PolicyPass,
    pub chances: Vec<f32>,
    pub made: usize,
    /// The policy's best move is first.
    pub judged: Vec<Judged>,
    pub position: Flags,
    pub value_pass: Vec<f32>,
    pub foreseen: Worths,
}

impl Lesson {
    /// By how much `seat` did better than the critic foresaw, if it did so by `later` from the next
    /// choice on. The mean over the judged moves takes out the luck of the one that was drawn.
    pub fn surprise(&self, seat: usize, later: Worth) -> Worth {
        let of_best = self.judged[0].worths[seat];
        let leads = self.judged.iter().map(|other| (other.worths[seat] - of_best) * other.weight);
        let got = leads.fold(of_best, |sum, lead| sum + lead) + later * TRUST_IN_EVENTS;
        let (Worth { win, points }, most) =
            (got - self.foreseen[seat], LARGEST_SURPRISE * self.stakes[seat]);
        Worth { win, points: points.clamp(-most, most) }
    }

    pub fn entropy(&self) -> f32 {
        self.chances.iter().map(|&chance| chance * nats(chance)).sum()
    }

    /// The slope, in each move's score, of the mover's worth plus the entropy times `curiosity`.
    /// `later` is the mover's surprise from the next choice on, which corrects the critic.
    pub fn pulls_on_scores(
        &self,
        later: Worth,
        taste: Taste,
        curiosity: f32,
        pulls: &mut Vec<f32>,
        random: &mut QuickRandom,
    ) {
        let (stake, of_best) = (self.stakes[self.mover], self.judged[0].worths[self.mover]);
        pulls.clear();
        pulls.resize(self.chances.len(), 0.0);
        for judged in &self.judged {
            let lead = taste.of(judged.worths[self.mover] - of_best, stake);
            pulls[judged.place] = judged.weight * lead.clamp(-LARGEST_SURPRISE, LARGEST_SURPRISE);
        }
        pulls[self.made] += TRUST_IN_EVENTS * taste.of(later, stake);
        let (total, entropy): (f32, f32) = (pulls.iter().sum(), self.entropy());
        for (pull, &chance) in pulls.iter_mut().zip(&self.chances) {
            let toward_equal = SHARE_FOR_THE_UNTRIED * (1.0 / self.chances.len() as f32 - chance);
            *pull +=
                curiosity * (chance * (nats(chance) - entropy) + toward_equal) - chance * total;
            if pull.abs() < FAINTEST_PULL {
                let is_kept = random.fraction() * FAINTEST_PULL < pull.abs();
                *pull = if is_kept { FAINTEST_PULL.copysign(*pull) } else { 0.0 };
            }
        }
    }
}

fn nats(chance: f32) -> f32 {
    -chance.max(f32::MIN_POSITIVE).ln()
}
