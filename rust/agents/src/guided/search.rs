//! Spends a budget on one choice, in stages between which hopeless candidates are dropped.

use super::contest::{Candidate, drop_the_hopeless, leader};
use super::nomination::nominate;
use super::playouts::Playouts;
use super::viewpoint::{MoveFor, Viewpoint};
use crate::net::Worth;
use crate::search::{Budget, Effort, Halt, Poll, put_first_at_any_stake};

/// The share of the budget that is spent by the end of each stage.
const STAGES: [f64; 5] = [0.15, 0.3, 0.5, 0.75, 1.0];
/// The share of the budget for valuing the moves that are no candidates. With a budget of playouts
/// it comes on top, so that the best move is the same whether or not they are valued.
const SHARE_FOR_THE_REST: f64 = 0.3;

/// What the value of a move tells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// 1 for the best move and 0 for the others. The search stops once it is sure.
    BestMove,
    /// From -1 for a sure loss to 1 for a sure win.
    Wins,
    Points,
    /// The points of each of a few moves, which are all played out to the round's end. No move is
    /// chosen, and the value network has no say.
    PointsInTheEnd,
}

/// The value of each of some legal `moves`. None reaches that of the move that is chosen.
pub fn estimate<V: Viewpoint>(
    viewpoint: &V,
    moves: &[MoveFor<V>],
    wanted: Wanted,
    effort: Effort,
    poll: Poll,
) -> Result<Vec<f64>, Halt> {
    let mut playouts = Playouts::new(viewpoint, effort);
    if wanted == Wanted::PointsInTheEnd {
        playouts.stops = &[usize::MAX];
        let totals = playouts.run_stage(moves, 0.0..1.0, poll)?;
        let baseline = playouts.baseline(moves[0]);
        return Ok(totals.iter().map(|sums| f64::from((baseline + sums.gain()).points)).collect());
    }
    let mut candidates = nominate(viewpoint, moves, playouts.player());
    let leaves_time = matches!(effort.budget, Budget::Time(_)) && wanted != Wanted::BestMove;
    let share = if leaves_time { 1.0 - SHARE_FOR_THE_REST } else { 1.0 };
    hold_contest(&mut playouts, &mut candidates, wanted, share, poll)?;
    let chosen = candidates[leader(&candidates, V::TEMPER)].made;
    let best = moves.iter().position(|&made| made == chosen).expect("it was offered");
    if wanted == Wanted::BestMove {
        return Ok((0..moves.len()).map(|place| f64::from(place == best)).collect());
    }
    let value_of = |Worth { win, points }| {
        f64::from(if wanted == Wanted::Points { points } else { win.clamp(-1.0, 1.0) })
    };
    let worths = worths_of(moves, &mut playouts, &candidates, poll)?;
    let mut values: Vec<f64> = worths.into_iter().map(value_of).collect();
    put_first_at_any_stake(&mut values, best);
    Ok(values)
}

/// Plays the candidates out for that `share` of the budget, or until the best is plain.
fn hold_contest<V: Viewpoint>(
    playouts: &mut Playouts<V>,
    candidates: &mut [Candidate<MoveFor<V>>],
    wanted: Wanted,
    share: f64,
    poll: Poll,
) -> Result<(), Halt> {
    let (mut running, mut spent) = (candidates.len(), 0.0);
    for end in STAGES.map(|end| end * share) {
        if running == 1 && wanted == Wanted::BestMove {
            break;
        }
        let is_played = |&place: &usize| place == 0 || candidates[place].is_in_the_running;
        let places: Vec<usize> = (0..candidates.len()).filter(is_played).collect();
        let moves: Vec<_> = places.iter().map(|&place| candidates[place].made).collect();
        let totals = playouts.run_stage(&moves, spent..end, poll)?;
        places.iter().zip(&totals).for_each(|(&place, sums)| candidates[place].sums.add(sums));
        (running, spent) = (drop_the_hopeless(candidates, V::TEMPER), end);
    }
    Ok(())
}

/// After the contest. Those of `moves` that were no candidates are played out now.
fn worths_of<V: Viewpoint>(
    moves: &[MoveFor<V>],
    playouts: &mut Playouts<V>,
    candidates: &[Candidate<MoveFor<V>>],
    poll: Poll,
) -> Result<Vec<Worth>, Halt> {
    let first = candidates[0].made;
    let baseline = playouts.baseline(first);
    let mut sums: Vec<_> =
        candidates.iter().map(|candidate| (candidate.made, candidate.sums)).collect();
    let is_left = |made: &MoveFor<V>| candidates.iter().all(|candidate| candidate.made != *made);
    let rest: Vec<_> =
        std::iter::once(first).chain(moves.iter().copied().filter(is_left)).collect();
    if rest.len() > 1 {
        let totals = playouts.run_stage(&rest, 1.0 - SHARE_FOR_THE_REST..1.0, poll)?;
        sums.extend(rest.into_iter().zip(totals).skip(1));
    }
    // One guess is luckier than another for all the moves alike.
    let luck = playouts.glance(first) - baseline;
    let worth_of = |&made: &MoveFor<V>| match sums.iter().find(|(listed, _)| *listed == made) {
        Some((_, sums)) if !sums.is_empty() => baseline + sums.gain(),
        _ => playouts.glance(made) - luck,
    };
    Ok(moves.iter().map(worth_of).collect())
}
