//! The search of the card play at a table with wild ranks, which the networks have not learnt.
//!
//! A playout is worth +1 if won and -1 if lost, and also counts what the move does to the bombs.

use cardrules_cards::CardSet;
use cardrules_rules::Position as _;
use cardrules_rules::doudizhu::{
    BombFactor, Counts, Outcome, Position, SEATS, Seen, Turn, counts_of,
};

use super::bombs::Bombs;
use super::burden::GONE_OUT;
use super::certain::{certain_points, certain_win};
use super::inference::{Passes, Past, hidden_from, odds_if_clumped};
use super::open_handed::play_out;
use super::planner::Planner;
use super::shortlist::shortlist;
use super::solver::Solver;
use crate::search::{Decision, Halt, Hidden, QuickRandom, Watch, put_first_at_any_stake};

/// Endings with no more cards than this are solved.
const SOLVED_CARDS: usize = 14;
/// A rival who cannot see the cards may miss a win, so the playout keeps a share of the value.
const SOLVED_SHARE: f32 = 0.5;
/// How many swaps of hidden cards are tried, to make a sample fit what the others have done.
const SWAPS: usize = 16;
/// A sample starts from a fair deal, and takes longer to gather its ranks.
const SWAPS_IF_CLUMPED: usize = 40;

// Near ties go to the move that leaves the lightest hand.
const NUDGE_PER_BURDEN: f32 = 1e-4;
const MOST_BURDEN_NUDGED: i32 = 400;
const BURDEN_OF_PASSING: i32 = 50;
/// A move that was not worth searching is valued this far below the worst that was.
const MARGIN_OF_THE_UNSEARCHED: f64 = 0.01;

/// A bomb that is broken up would have doubled a win, though not every bomb gets played as one.
const WIN_AFTER_BREAKING_A_BOMB: f32 = 0.6;
/// A value keeps this share of what lies below -1, which is enough to keep the moves in order.
const SHARE_BELOW_A_SURE_LOSS: f64 = 0.01;

/// What a playout after some move is worth.
#[derive(Clone, Copy)]
struct Payoff {
    win: f32,
    loss: f32,
}

impl Payoff {
    const EVEN: Self = Self { win: 1.0, loss: -1.0 };

    fn of(self, won: bool) -> f32 {
        if won { self.win } else { self.loss }
    }

    /// Puts `estimate` on the scale that runs from -1 for this loss to 1 for this win.
    fn rescale(self, estimate: f64) -> f64 {
        let chance = (estimate - f64::from(self.loss)) / f64::from(self.win - self.loss);
        let value = 2.0 * chance - 1.0;
        if value < -1.0 { -1.0 + SHARE_BELOW_A_SURE_LOSS * (value + 1.0) } else { value }
    }
}

/// Which play to make, or whether to pass.
pub struct WildCardPlay {
    seen: Seen,
    /// The cards that each seat surely holds.
    known: [Counts; SEATS],
    /// The moves to search, which are only a few of the legal ones.
    turns: Vec<Turn>,
    hidden: Hidden,
    passes: Passes,
    is_clumped: bool,
}

impl WildCardPlay {
    /// `history` runs from the landlord's first lead. `None` if it does not fit what the seat to
    /// move has `seen`.
    pub fn new(seen: &Seen, history: &[Turn], is_clumped: bool) -> Option<Self> {
        let hidden = hidden_from(seen)?;
        let passes = Passes::among(&Past::replay(history, seen)?, seen.board);
        let known: [Counts; SEATS] = std::array::from_fn(|seat| seen.known_in(seat));
        let mut plays = Vec::new();
        seen.board.plays(seen.hand, &mut |play| plays.push(play));
        let short = shortlist(&seen.board, seen.hand, &plays, &mut Planner::default());
        let mut turns: Vec<Turn> = short.into_iter().map(Some).collect();
        turns.extend((!seen.board.is_lead()).then_some(None));
        Some(Self { seen: *seen, known, turns, hidden, passes, is_clumped })
    }

    fn payoff(&self, turn: Turn) -> Payoff {
        let Seen { hand, board, .. } = &self.seen;
        let Some(play) = turn else { return Payoff::EVEN };
        if let Some(bomb) = BombFactor::of(play, board.wild) {
            // A winner plays its bombs sooner or later, but a loser could have kept them.
            let factor = board.stake.bomb_factors[bomb as usize];
            Payoff { loss: -f32::from(factor), ..Payoff::EVEN }
        } else if Bombs::among(*hand - play.cards).fours < Bombs::among(*hand).fours {
            Payoff { win: WIN_AFTER_BREAKING_A_BOMB, ..Payoff::EVEN }
        } else {
            Payoff::EVEN
        }
    }

    /// The `estimates` in the same order, with the best from -1 for a sure loss to 1 for a sure win.
    fn on_the_usual_scale(&self, estimates: &[f64]) -> Vec<f64> {
        let best = self.turns.iter().zip(estimates).max_by(|one, other| one.1.total_cmp(other.1));
        match best {
            Some((&turn, _)) => {
                let payoff = self.payoff(turn);
                estimates.iter().map(|&estimate| payoff.rescale(estimate)).collect()
            }
            None => Vec::new(),
        }
    }

    /// Puts a move that wins whatever the hidden cards are first, at its exact value.
    fn prefer_a_certain_win(&self, turns: &[Turn], values: &mut [f64], in_points: bool) {
        if let Some(certain) = certain_win(&self.seen)
            && let Some(place) = turns.iter().position(|&turn| turn == certain)
            && let Some(value) =
                if in_points { certain_points(&self.seen, certain) } else { Some(1) }
        {
            values[place] = value.into();
            put_first_at_any_stake(values, place);
        }
    }

    /// The value of each of `turns`, from the search's `estimates`. `None` if one is not legal.
    pub fn values_of(
        &self,
        turns: &[Turn],
        estimates: &[f64],
        in_points: bool,
    ) -> Option<Vec<f64>> {
        let Seen { hand, board, .. } = self.seen;
        let stake = f64::from(board.stake.by_seat(board.seats, board.landlord)[board.mover].max(1));
        let estimates = if in_points {
            estimates.iter().map(|estimate| estimate * stake).collect()
        } else {
            self.on_the_usual_scale(estimates)
        };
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
        let mut values: Vec<f64> = turns.iter().map(value_of).collect::<Option<_>>()?;
        self.prefer_a_certain_win(turns, &mut values, in_points);
        Some(values)
    }
}

impl Decision for WildCardPlay {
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
                let hand = known + counts_of(share.iter());
                let of_the_shuffle = if self.is_clumped {
                    odds_if_clumped(&self.seen.board, seat, hand)
                } else {
                    1.0
                };
                of_the_shuffle * self.passes.chance_with(seat, hand, &mut solver.planner)
            }
            // These cards are in no hand.
            None => 1.0,
        };
        let swaps = if self.is_clumped {
            SWAPS_IF_CLUMPED
        } else if self.passes.is_empty() {
            0
        } else {
            SWAPS
        };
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
        let won = next.play_unchecked(turn) == Outcome::WentOut
            || world.board.is_with_mover(play_out(next, &mut solver.planner));
        let payoff = self.payoff(turn);
        let played = payoff.of(won);
        if world.hands.iter().map(|hand| hand.len()).sum::<usize>() > SOLVED_CARDS {
            return Ok(played);
        }
        let solved = payoff.of(solver.wins_by(world, turn, watch)?);
        Ok(played + SOLVED_SHARE * (solved - played))
    }
}

#[cfg(test)]
mod tests {
    use cardrules_rules::doudizhu::{Allowances, Board, Kind, Play, Stake};

    use super::*;
    use crate::doudizhu::test_deals::cards;

    fn first_lead(is_clumped: bool) -> WildCardPlay {
        let hands = ["3333 4444 555 666 777 888", "5678 9999 TTTT JJJJ Q", "QQQ KKKK AAAA 2222"];
        let board = Board::opening(SEATS, 0, Allowances::OPEN, Stake::NOMINAL);
        let seen = Seen::of(&Position::new(hands.map(cards), board), 0);
        WildCardPlay::new(&Seen { hand_sizes: [20, 17, 17], ..seen }, &[], is_clumped).unwrap()
    }

    #[test]
    fn samples_of_a_clumped_table_hold_more_bombs() {
        let bombs_in_200_samples = |decision: WildCardPlay| -> usize {
            let (mut random, mut solver) = (QuickRandom::new(&[1; 32], 0), Solver::default());
            let hands = (0..200).map(|_| decision.sample(&mut random, &mut solver).hands[1]);
            hands.map(|hand| Bombs::among(hand).fours).sum()
        };
        let fair = bombs_in_200_samples(first_lead(false));
        assert!(bombs_in_200_samples(first_lead(true)) > 2 * fair);
    }

    #[test]
    fn the_best_move_of_a_clumped_table_is_valued_by_its_chance_to_win() {
        let decision = first_lead(true);
        let (bomb, broken) = (Some(Play::bare(Kind::BOMB, 0)), Some(Play::bare(Kind::SOLO, 0)));
        assert!(decision.payoff(bomb).loss < -1.0 && decision.payoff(broken).win < 1.0);
        let estimate = |&turn: &Turn| f64::from(decision.payoff(turn).of(turn == broken));
        let estimates: Vec<f64> = decision.turns.iter().map(estimate).collect();
        let values = decision.values_of(&[broken, bomb], &estimates, false).unwrap();
        assert!((values[0] - 1.0).abs() < 1e-6 && (-1.02..-1.0).contains(&values[1]), "{values:?}");
    }
}
