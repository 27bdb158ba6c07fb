//! The bots that a batch can seat, or ask for their choices.

use cardrules_cards::shuffle::Words;

use super::episode::Episode;
use crate::search::{Budget, Effort, QuickRandom};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bot {
    Random,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Bot {
    pub fn searches(self) -> bool {
        matches!(self, Self::Hard | Self::Expert)
    }

    /// One of `moves`, or a legal move that they leave out.
    #[inline]
    pub fn choose<E: Episode>(
        self,
        episode: &E,
        moves: &[E::Move],
        random: &mut QuickRandom,
    ) -> E::Move {
        match self {
            Self::Random => moves[random.below(moves.len())],
            Self::Easy => E::beginner(&episode.known(), moves),
            Self::Medium => E::rule_bot(&episode.known(), moves),
            Self::Hard => search(episode, moves, E::HARD_PLAYOUTS, random),
            Self::Expert => search(episode, moves, E::EXPERT_PLAYOUTS, random),
        }
    }
}

/// It counts playouts and not time, so that a seed gives the same rounds on any machine.
fn search<E: Episode>(
    episode: &E,
    moves: &[E::Move],
    playouts: u64,
    random: &mut QuickRandom,
) -> E::Move {
    if let [forced] = moves {
        return *forced;
    }
    let effort = Effort { key: random.key(), budget: Budget::Playouts(playouts), threads: 1 };
    let known = episode.known();
    let Some(values) = E::search(&known, moves, effort) else { return E::rule_bot(&known, moves) };
    let best = (0..moves.len()).min_by(|&one, &other| values[other].total_cmp(&values[one]));
    moves[best.unwrap_or(0)]
}
