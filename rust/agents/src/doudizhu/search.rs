//! The decisions that the search bot weighs in DouDizhu. A playout is worth +1 if won, -1 if lost.

use cardrules_cards::CardSet;
use cardrules_rules::doudizhu::{
    Counts, Outcome, Position, SEATS, Seen, Turn, counts_of, some_faces,
};
use cardrules_rules::{MOST_SEATS, Position as _};

use super::burden::GONE_OUT;
use super::inference::Passes;
use super::open_handed::play_out;
use super::planner::Planner;
use super::shortlist::shortlist;
use super::solver::Solver;
use crate::search::{Decision, Halt, Hidden, QuickRandom, Watch};

/// Endings with no more cards than this are solved.
const SOLVED_CARDS: usize = 14;
/// A rival who cannot see the cards may miss a win, so the playout keeps a share of the value.
const SOLVED_SHARE: f32 = 0.5;
/// How many swaps of hidden cards are tried, to make a sample fit what the others have done.
pub(super) const SWAPS: usize = 16;

// Near ties go to the move that leaves the lightest hand.
const NUDGE_PER_BURDEN: f32 = 1e-4;
const MOST_BURDEN_NUDGED: i32 = 400;
const BURDEN_OF_PASSING: i32 = 50;
/// A move that was not worth searching is valued this far below the worst that was.
const MARGIN_OF_THE_UNSEARCHED: f64 = 0.01;

pub(super) const NOTHING_BARRED: [CardSet; MOST_SEATS] = [CardSet::EMPTY; MOST_SEATS];

pub(super) fn value_of(won: bool) -> f32 {
    if won { 1.0 } else { -1.0 }
}

/// Which play to make, or whether to pass.
pub struct CardPlay {
    seen: Seen,
    /// The cards that each seat surely holds.
    known: [Counts; SEATS],
    /// The moves to search: with wild cards, only a few of the legal ones.
    turns: Vec<Turn>,
    hidden: Hidden,
    passes: Passes,
}

impl CardPlay {
    /// `history` runs from the landlord's first lead. `None` if it does not fit what the seat to
    /// move has `seen`.
    pub fn new(seen: &Seen, history: &[Turn]) -> Option<Self> {
        if seen.seat != seen.board.mover || !seen.is_possible() {
            return None;
        }
        let passes = Passes::in_history(history, seen)?;
        let known: [Counts; SEATS] = std::array::from_fn(|seat| seen.known_in(seat));
        let mut sizes = [0; MOST_SEATS];
        for seat in 0..seen.board.seats {
            sizes[seat] = seen.hand_sizes[seat] - known[seat].len();
        }
        let hidden = Hidden::new(some_faces(seen.unseen()?), sizes, NOTHING_BARRED)?;
        let mut turns = Vec::new();
        if seen.board.wild.is_none() {
            seen.board.for_each_turn(seen.hand, |turn| turns.push(turn));
        } else {
            let mut plays = Vec::new();
            seen.board.plays(seen.hand, &mut |play| plays.push(play));
            let short = shortlist(&seen.board, seen.hand, &plays, &mut Planner::default());
            turns.extend(short.into_iter().map(Some));
            turns.extend((!seen.board.is_lead()).then_some(None));
        }
        Some(Self { seen: *seen, known, turns, hidden, passes })
    }

    /// The value of each of `turns`, from the search's `estimates`. `None` if one is not legal.
    pub fn values_of(&self, turns: &[Turn], estimates: &[f64]) -> Option<Vec<f64>> {
        let Seen { hand, board, .. } = self.seen;
        let worst = estimates.iter().copied().fold(f64::INFINITY, f64::min);
        let value_of = |turn: &Turn| {
            if let Some(place) = self.turns.iter().position(|searched| searched == turn) {
                return Some(estimates[place]);
            }
            let play = (*turn)?;
            let was_left_out = !board.wild.wilds_in(play.cards).is_empty()
                && hand.contains(play.cards)
                && board.to_beat.allows(play, board.wild);
            was_left_out.then_some(worst - MARGIN_OF_THE_UNSEARCHED)
        };
        turns.iter().map(value_of).collect()
    }
}

impl Decision for CardPlay {
    type World = Position;
    type Scratch = Solver;

    fn scratch(&self) -> Solver {
        Solver::default()
    }

    fn nudges(&self, solver: &mut Solver) -> Vec<f32> {
        let Seen { seat, hand, board, .. } = self.seen;
        let mut burden =
            |hand| solver.planner.burden_under(hand, board.wild, board.spared_for(seat));
        let burden_after = |turn: &Turn| match turn {
            Some(play) if board.is_out_with(hand - play.cards) => GONE_OUT,
            Some(play) => burden(hand - play.cards),
            None => burden(hand) + BURDEN_OF_PASSING,
        };
        let burdens: Vec<i32> = self.turns.iter().map(burden_after).collect();
        let least = burdens.iter().copied().min().unwrap_or(0);
        let nudge =
            |burden: i32| (least - burden).max(-MOST_BURDEN_NUDGED) as f32 * NUDGE_PER_BURDEN;
        burdens.into_iter().map(nudge).collect()
    }

    fn sample(&self, random: &mut QuickRandom, solver: &mut Solver) -> Position {
        let plausible = |seat: usize, share: CardSet| match self.known.get(seat) {
            Some(&known) => {
                self.passes.chance_with(seat, known + counts_of(share.iter()), &mut solver.planner)
            }
            // These cards are in no hand.
            None => 1.0,
        };
        let swaps = if self.passes.is_empty() { 0 } else { SWAPS };
        let shares = self.hidden.sample(random, swaps, plausible);
        self.seen.with_unseen(std::array::from_fn(|seat| counts_of(shares[seat].iter())))
    }

    fn play_out(
        &self,
        world: &Position,
        choice: usize,
        solver: &mut Solver,
        watch: &mut Watch,
    ) -> Result<f32, Halt> {
        let (mut next, turn) = (*world, self.turns[choice]);
        let won = next.play(turn) == Outcome::WentOut
            || world.board.is_with_mover(play_out(next, &mut solver.planner));
        let played = value_of(won);
        if world.hands.iter().map(|hand| hand.len()).sum::<usize>() > SOLVED_CARDS {
            return Ok(played);
        }
        let solved = value_of(solver.wins_by(world, turn, watch)?);
        Ok(played + SOLVED_SHARE * (solved - played))
    }
}
