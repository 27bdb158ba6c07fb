//! The search bot's estimates, and the solver.

use crate::doudizhu::{PyPlay, PyRules, held, read_each, read_rules, read_to_beat};
use crate::piles::{Pile, faces_of};
use crate::python::{InvalidCards, Object};
use crate::search::{Effort, detached, unfit};
use cardrules_agents::search::Watch;
use cardrules_cards::text::ReadError;
use cardrules_rules::doudizhu::{self, Selection};
use pyo3::prelude::*;

/// The value of being landlord, and of being peasant against the seat `rival` places on.
#[pyfunction]
pub fn estimate_bid(
    hand: &Pile<'_>,
    rival: usize,
    rules: &PyRules,
    effort: Effort,
) -> PyResult<Vec<f64>> {
    effort.estimate(
        hand.py(),
        &cardrules_agents::doudizhu::Bidding::new(faces_of(hand)?, rival, rules.0)
            .ok_or_else(unfit)?,
    )
}

#[pyfunction]
pub fn estimate_doudizhu(
    hand: &Pile<'_>,
    kitty: &Pile<'_>,
    landlord: usize,
    history: Vec<Option<Bound<'_, PyPlay>>>,
    rules: &PyRules,
    effort: Effort,
) -> PyResult<Vec<f64>> {
    let turns: Vec<_> = history.iter().map(|turn| turn.as_ref().map(|it| it.get().play)).collect();
    let decision = cardrules_agents::doudizhu::CardPlay::new(
        faces_of(hand)?,
        faces_of(kitty)?,
        landlord,
        &turns,
        rules.0,
    );
    effort.estimate(hand.py(), &decision.ok_or_else(unfit)?)
}

/// Whether each legal move of seat 0 wins, in the order of `legal_plays`, with a pass last.
#[pyfunction]
pub fn solve_doudizhu(
    py: Python<'_>,
    hands: Vec<Object<'_>>,
    to_beat: Option<&Object<'_>>,
    seats: (usize, usize),
    rules: &Object<'_>,
    max_nodes: u64,
) -> PyResult<Vec<bool>> {
    let (rules, mut all) = (read_rules(Some(rules))?, Selection::default());
    let mut position = doudizhu::Position::new(
        Default::default(),
        doudizhu::Board::opening(3, seats.1, rules, doudizhu::Stake::NOMINAL),
    );
    for (hand, counts) in hands.iter().zip(&mut position.hands) {
        let selection = read_each(hand, |given| match given.token().face() {
            Ok(face) => all.add_face(face),
            Err(_) => all.add_rank(given.token().rank),
        })?;
        *counts = held(&selection)?;
        if counts.is_empty() {
            return Err(InvalidCards::new_err("a hand is empty, so the round is over"));
        }
    }
    all.in_one_deck()
        .map_err(|error: ReadError| InvalidCards::new_err(format!("among the hands, {error}")))?;
    (position.board.seats, position.board.mover, position.board.played_by) =
        (hands.len(), 0, seats.0);
    position.board.to_beat = read_to_beat(to_beat, rules)?.readings;
    detached(
        py,
        |_| Ok(()),
        |poll| {
            Watch::alone(poll, |watch| {
                watch.max_nodes = max_nodes;
                let mut solver = cardrules_agents::doudizhu::Solver::default();
                position
                    .turns()
                    .into_iter()
                    .map(|turn| solver.wins_by(&position, turn, watch))
                    .collect()
            })
        },
    )
}
