//! Picks the search that suits a Pasur table.

use super::certain::Match;
use super::duel::Duel;
use super::rule_bot;
use super::search::CardPlay;
use super::situation::Situation;
use crate::search::{self, Effort, Halt, Poll};

/// The value of each of the situation's moves. `None` if no deal of the unseen cards fits.
pub fn estimate(
    situation: Situation,
    the_match: &Match,
    effort: Effort,
    poll: Poll,
) -> Option<Result<Vec<f64>, Halt>> {
    let (seen, moves) = (situation.seen, situation.moves.clone());
    let values = match Duel::new(&situation) {
        Some(duel) => duel.estimate(effort, poll),
        None => search::estimate(&CardPlay::new(situation)?, effort, poll),
    };
    Some(values.map(|mut values| {
        rule_bot::settle(&seen, &moves, the_match, &mut values);
        values
    }))
}
