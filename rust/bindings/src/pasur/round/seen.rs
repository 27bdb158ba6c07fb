//! What one seat knows of a Pasur round, and the bots that choose from it.

use cardrules_agents::pasur::{
    Known, Match, PasurEpisode, Situation, beginner, estimate, rule_bot,
};
use cardrules_cards::CardSet;
use cardrules_rules::pasur::{Board, MOST_SIDES, Move, Seen, Snapshot};
use pyo3::prelude::*;

use super::arguments::{GivenMove, TableRules, read_moves};
use crate::encoding::{Encoded, Features};
use crate::piles::{Pile, faces_of};
use crate::search::Effort;
use crate::view::{number_in_view, unfit};

/// What the seat to move knows of a round of Pasur.
#[pyclass(frozen, module = "cardrules._native")]
pub struct PasurSeen {
    seen: Seen,
    the_match: Match,
}

impl PasurSeen {
    /// `moves`, if there are some and all are legal.
    fn read_legal(&self, moves: &[GivenMove<'_>]) -> PyResult<Vec<Move>> {
        let moves = read_moves(moves)?;
        let fit = !moves.is_empty() && moves.iter().all(|&made| self.seen.is_legal(made));
        if fit { Ok(moves) } else { Err(unfit()) }
    }
}

#[pymethods]
impl PasurSeen {
    /// The arguments are named as in the view of the seat to move, or in its rules.
    #[new]
    #[pyo3(signature = (*, rules, scores, seat, hand, table, captured, surs, last_capture, jack_surs, target, claims, is_last_round))]
    #[expect(clippy::too_many_arguments, reason = "Python gives them by keyword")]
    fn new(
        rules: TableRules,
        scores: Vec<i64>,
        seat: i64,
        hand: &Pile<'_>,
        table: &Pile<'_>,
        captured: Vec<Pile<'_>>,
        surs: Vec<i64>,
        last_capture: Option<i64>,
        jack_surs: Vec<i64>,
        target: i64,
        claims: bool,
        is_last_round: bool,
    ) -> PyResult<Self> {
        let rules = rules.for_round(&scores)?;
        if captured.len() != rules.seats() || surs.len() != rules.seats() {
            return Err(unfit());
        }
        let mut snapshot = Snapshot {
            turn: number_in_view(seat)?,
            table: faces_of(table)?,
            taken: [CardSet::EMPTY; MOST_SIDES],
            surs: [0; MOST_SIDES],
            jack_surs: [0; MOST_SIDES],
            last_capture: last_capture.map(number_in_view).transpose()?,
        };
        for (seat, (pile, &surs)) in captured.iter().zip(&surs).enumerate() {
            snapshot.taken[rules.side_of(seat)] |= faces_of(pile)?;
            snapshot.surs[rules.side_of(seat)] = number_in_view(surs)?;
        }
        for (by_side, &count) in snapshot.jack_surs[..rules.sides()].iter_mut().zip(&jack_surs) {
            *by_side = number_in_view(count)?;
        }
        let board = Board::resume(rules, snapshot).ok_or_else(unfit)?;
        let seen = Seen::new(board, faces_of(hand)?).ok_or_else(unfit)?;
        let scores = std::array::from_fn(|side| scores.get(side).copied().unwrap_or_default());
        let has_claims = claims && rules.sides() == 2;
        Ok(Self { seen, the_match: Match { scores, target, has_claims, is_last_round } })
    }

    /// The place in `moves` of the rule bot's choice.
    fn rule_bot(&self, moves: Vec<GivenMove<'_>>) -> PyResult<usize> {
        Ok(rule_bot::choose_among(&self.seen, &self.read_legal(&moves)?, &self.the_match))
    }

    /// The place in `moves` of the beginner's choice.
    fn beginner(&self, moves: Vec<GivenMove<'_>>) -> PyResult<usize> {
        Ok(beginner::choose_among(self.seen.board.table, &self.read_legal(&moves)?))
    }

    /// The rows that a batch would give for these `moves`, after the round's `history`.
    #[pyo3(signature = (moves, features, *, history))]
    fn encode(
        &self,
        moves: Vec<GivenMove<'_>>,
        features: Features,
        history: Vec<GivenMove<'_>>,
    ) -> PyResult<Encoded> {
        let history = read_moves(&history)?;
        let has_joker =
            |made: &Move| !((made.captured | CardSet::of(made.card)) & CardSet::JOKERS).is_empty();
        if history.iter().any(has_joker) {
            return Err(unfit());
        }
        features.encode::<PasurEpisode>(
            &Known { seen: self.seen, history: &history },
            self.read_legal(&moves)?,
        )
    }

    /// The search's value for each of `moves`. `history` is the round's moves so far. If the match
    /// ends with this round, `final_lead` is how far the seat's side was ahead as it began.
    #[pyo3(signature = (moves, *, history, final_lead, effort))]
    fn search(
        &self,
        py: Python<'_>,
        moves: Vec<GivenMove<'_>>,
        history: Vec<GivenMove<'_>>,
        final_lead: Option<f32>,
        effort: Effort,
    ) -> PyResult<Vec<f64>> {
        let (history, moves) = (read_moves(&history)?, self.read_legal(&moves)?);
        let situation = Situation::new(self.seen, &history, moves, final_lead).ok_or_else(unfit)?;
        effort.spend_if_fit(py, |effort, poll| estimate(situation, &self.the_match, effort, poll))
    }
}
