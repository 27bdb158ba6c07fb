//! DouDizhu's card play for the guided search, at a table with no wild rank.

use cardrules_rules::doudizhu::{Board, Counts, Play, Position, SEATS, Seen, Turn, counts_of};

use super::certain::certain_win;
use super::inference::{Past, hidden_from, odds_if_clumped};
use super::learned::{Doudizhu, NETWORKS};
use super::rule_bot;
use super::solver::Solver;
use crate::guided::Viewpoint;
use crate::net::{Networks, Player};
use crate::search::{Halt, Hands, Hidden, Watch};

/// Endings with no more cards than this are solved.
const SOLVED_CARDS: usize = 12;
/// A hand with no more cards than this may be out in a lead or two.
const NEARLY_OUT: usize = 8;

pub struct CardPlay {
    seen: Seen,
    hidden: Hidden,
    /// The other seats' moves.
    past: Vec<Past>,
    is_clumped: bool,
}

impl CardPlay {
    /// `history` runs from the landlord's first lead. `None` if it does not fit what the seat to
    /// move has `seen`.
    pub fn new(seen: &Seen, history: &[Turn], is_clumped: bool) -> Option<Self> {
        let mut past = Past::replay(history, seen)?;
        past.retain(|then| then.board.mover != seen.seat);
        Some(Self { seen: *seen, hidden: hidden_from(seen)?, past, is_clumped })
    }

    /// What the mover at `board` saw then, if the cards now lie as in `position`.
    fn seen_then(&self, board: Board, position: &Position) -> Seen {
        let held_then = |seat: usize| {
            position.hands[seat] + (self.seen.board.played[seat] - board.played[seat])
        };
        Seen::of(&Position::new(std::array::from_fn(held_then), board), board.mover)
    }
}

impl Viewpoint for CardPlay {
    type Game = Doudizhu;
    type Solver = Solver;

    fn networks() -> &'static Networks {
        &NETWORKS
    }

    fn seat(&self) -> usize {
        self.seen.seat
    }

    /// The policy has never met an open hand. The guesses make use of it instead.
    fn seen(&self) -> Seen {
        Seen { shown: [Counts::NONE; SEATS], ..self.seen }
    }

    fn hidden(&self) -> &Hidden {
        &self.hidden
    }

    fn supposing(&self, hands: &Hands) -> Position {
        self.seen.with_unseen(std::array::from_fn(|seat| counts_of(hands[seat].iter())))
    }

    fn odds(&self, position: &Position) -> f32 {
        let others =
            (0..position.board.seats).filter(|&seat| self.is_clumped && seat != self.seen.seat);
        others.map(|seat| odds_if_clumped(&position.board, seat, position.hands[seat])).product()
    }

    fn likelihoods(
        &self,
        position: &Position,
        player: &mut Player<Doudizhu>,
    ) -> impl Iterator<Item = f32> {
        self.past
            .iter()
            .rev()
            .map(|then| player.likelihood(&self.seen_then(then.board, position), then.turn))
    }

    fn usual_move(&self) -> Turn {
        rule_bot::choose(&self.seen)
    }

    /// A partner's play is not bombed, unless the hand is nearly out.
    fn is_thinkable(&self, turn: Turn) -> bool {
        let Seen { hand, board, .. } = &self.seen;
        let is_on_partner = !board.is_lead() && board.is_with_mover(board.played_by);
        let is_early_bomb =
            |play: Play| play.pattern.kind.is_bomb() && (*hand - play.cards).len() > NEARLY_OUT;
        !(is_on_partner && turn.is_some_and(is_early_bomb))
    }

    fn certain_wins(&self) -> Vec<Turn> {
        certain_win(&self.seen).into_iter().collect()
    }

    fn solve(
        &self,
        position: &Position,
        turn: Turn,
        solver: &mut Solver,
        watch: &mut Watch,
    ) -> Result<Option<bool>, Halt> {
        let is_ending = position.hands.iter().map(|hand| hand.len()).sum::<usize>() <= SOLVED_CARDS;
        is_ending.then(|| solver.wins_by(position, turn, watch)).transpose()
    }
}
