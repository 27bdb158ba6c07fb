//! Picks the few moves that are worth playing out.

use super::contest::{Candidate, Sums};
use super::viewpoint::{MoveFor, Viewpoint};
use crate::net::Player;

const MOST_CANDIDATES: usize = 5;
/// A move that the policy finds this many nats less likely than its best is no candidate.
const FAINTEST_OPINION: f64 = -9.0;

/// A move and its chance under the policy.
struct Liked<M> {
    made: M,
    chance: f32,
}

/// The policy's favourites, its best first, and the usual move; or else the certain wins.
pub fn nominate<V: Viewpoint>(
    viewpoint: &V,
    offered: &[MoveFor<V>],
    player: &mut Player<V::Game>,
) -> Vec<Candidate<MoveFor<V>>> {
    let is_eligible = |made| offered.contains(&made) && viewpoint.is_thinkable(made);
    let mut liked: Vec<_> = player
        .chances(&viewpoint.seen(), 1.0)
        .map(|(made, chance)| Liked { made, chance })
        .filter(|liked| is_eligible(liked.made))
        .collect();
    if liked.is_empty() {
        liked.extend(offered.iter().map(|&made| Liked { made, chance: 1.0 }));
    }
    liked.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    let opinion_of = |made| match liked.iter().find(|listed| listed.made == made) {
        Some(listed) => f64::from(listed.chance / liked[0].chance).ln().max(FAINTEST_OPINION),
        None => FAINTEST_OPINION,
    };

    let mut moves = viewpoint.certain_wins();
    moves.retain(|&made| is_eligible(made));
    if moves.is_empty() {
        let favourites = liked.iter().take(MOST_CANDIDATES).map(|liked| liked.made);
        moves.extend(favourites.filter(|&made| opinion_of(made) > FAINTEST_OPINION));
    }
    let usual = Some(viewpoint.usual_move()).filter(|usual| offered.contains(usual));
    let usual = usual.unwrap_or(offered[0]);
    if !moves.contains(&usual) {
        moves.push(usual);
    }

    let of_the_first = opinion_of(moves[0]);
    let candidate = |made| Candidate {
        made,
        opinion: opinion_of(made) - of_the_first,
        is_usual: made == usual,
        is_in_the_running: true,
        sums: Sums::default(),
    };
    moves.into_iter().map(candidate).collect()
}
