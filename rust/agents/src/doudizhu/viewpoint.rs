//! DouDizhu's card play for the guided search.

use std::time::Instant;

use cardrules_rules::doudizhu::{Play, Seen, Turn};

use super::habits::plays_among;
use super::known::Known;
use super::learned::{Doudizhu, Guesser, Round, Sight, trained_for};
use super::planner::Planner;
use super::rule_bot;
use super::solver::Solver;
use crate::guided::{self, Temper, Viewpoint, Wanted};
use crate::net::{Learned, Networks, Player};
use crate::search::{Effort, Halt, Poll, QuickRandom, Watch};

/// Endings with no more cards than this are solved.
const SOLVED_CARDS: usize = 12;
/// A hand with no more cards than this may be out in a lead or two.
const NEARLY_OUT: usize = 8;
/// Wild cards can make thousands of moves. Of more than this many, only the policy's are weighed.
const MOST_WEIGHED: usize = 120;
/// How far below the worst move that is weighed the others are valued.
const BEHIND_THE_WEIGHED: f64 = 1e-6;

pub struct CardPlay {
    sight: Sight,
    sure: Option<Turn>,
    usual: Turn,
}

/// The last guess, and what makes the next.
pub struct Guess {
    round: Round,
    guesser: Guesser<'static>,
}

impl CardPlay {
    /// The value of each of some legal `turns`. `None` if what is `known` does not fit together.
    pub fn estimate(
        known: &Known,
        turns: &[Turn],
        wanted: Wanted,
        effort: Effort,
        poll: Poll,
    ) -> Option<Result<Vec<f64>, Halt>> {
        let (sight, began) = (known.sight()?, Instant::now());
        let plays = plays_among(turns);
        let sure = rule_bot::sure_move(&sight.seen);
        let viewpoint =
            Self { sight, sure, usual: rule_bot::choose_knowing(sure, &sight.seen, &plays) };
        let weighed = viewpoint.worth_weighing(turns);
        let effort = effort.less(began.elapsed());
        let values = guided::estimate(&viewpoint, &weighed, wanted, effort, poll);
        Some(values.map(|values| spread_over(turns, &weighed, &values)))
    }

    /// Those of `turns` that the search is given, in their order.
    fn worth_weighing(&self, turns: &[Turn]) -> Vec<Turn> {
        let mut weighed = turns.to_vec();
        if turns.len() > MOST_WEIGHED && !self.sight.seen.board.wild.is_none() {
            let mut listed = Vec::new();
            Doudizhu::default().list_moves(&self.seen(), &mut listed);
            listed.extend([self.usual, turns[0]]);
            weighed.retain(|turn| listed.contains(turn));
        }
        weighed
    }
}

/// A value for each of `turns`, from the `values` of those among them that were `weighed`.
fn spread_over(turns: &[Turn], weighed: &[Turn], values: &[f64]) -> Vec<f64> {
    let worst = values.iter().copied().fold(f64::INFINITY, f64::min);
    let of_the_rest = worst - BEHIND_THE_WEIGHED * worst.abs().max(1.0);
    let mut valued = weighed.iter().zip(values).peekable();
    let value_of =
        |turn| valued.next_if(|&(next, _)| next == turn).map_or(of_the_rest, |(_, &value)| value);
    turns.iter().map(value_of).collect()
}

impl Viewpoint for CardPlay {
    type Game = Doudizhu;
    type Guess = Guess;
    type Solver = Solver;

    const TEMPER: Temper = Temper {
        early_stops: &[2, 5],
        late_stops: &[4, 8, 13, 22],
        trust_in_policy: 1.0,
        favour_for_the_usual: 0.01,
    };

    fn networks(&self) -> &'static Networks {
        &trained_for(self.sight.seen.board.wild.levels().len()).networks
    }

    fn seat(&self) -> usize {
        self.sight.seen.seat
    }

    fn seen(&self) -> Sight {
        self.sight.with_hands_closed()
    }

    fn first_guess(&self, _is_hurried: bool, random: &mut QuickRandom) -> Guess {
        let network = &trained_for(self.sight.seen.board.wild.levels().len()).guesser;
        let mut guesser = Guesser::new(network, &self.sight, &mut Planner::default());
        Guess { round: guesser.guess(random), guesser }
    }

    fn guess_again(
        &self,
        guess: &mut Guess,
        _: &mut Player<Doudizhu>,
        random: &mut QuickRandom,
        _: &mut Watch,
    ) -> Result<(), Halt> {
        guess.round = guess.guesser.guess(random);
        Ok(())
    }

    fn position_in(guess: &Guess) -> &Round {
        &guess.round
    }

    fn usual_move(&self) -> Turn {
        self.usual
    }

    /// A partner's play is not bombed, unless the hand is nearly out.
    fn is_thinkable(&self, turn: Turn) -> bool {
        let Seen { hand, board, .. } = &self.sight.seen;
        let is_on_partner = !board.is_lead() && board.is_with_mover(board.played_by);
        let is_early_bomb =
            |play: Play| play.pattern.kind.is_bomb() && (*hand - play.cards).len() > NEARLY_OUT;
        !(is_on_partner && turn.is_some_and(is_early_bomb))
    }

    fn certain_wins(&self) -> Vec<Turn> {
        self.sure.into_iter().collect()
    }

    fn solve(
        &self,
        Round { position, .. }: &Round,
        turn: Turn,
        solver: &mut Solver,
        watch: &mut Watch,
    ) -> Result<Option<bool>, Halt> {
        let is_ending = position.hands.iter().map(|hand| hand.len()).sum::<usize>() <= SOLVED_CARDS;
        is_ending.then(|| solver.wins_by(position, turn, watch)).transpose()
    }
}
