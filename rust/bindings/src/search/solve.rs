//! The exact solvers.

use cardrules_core::cards::CardSet;
use cardrules_core::doudizhu::{self, Selection};
use cardrules_core::pasur::{self, Setting};
use cardrules_core::search::Watch;
use cardrules_core::text::ReadError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::{detached, unfit};
use crate::doudizhu::{held, read_each, read_rules, read_to_beat};
use crate::piles::{face_of, faces_of};
use crate::python::{InvalidCards, Object};

type Pile<'py> = Bound<'py, PyTuple>;
pub type PasurMove<'py> = (Object<'py>, Pile<'py>);
/// The players, what a sur is worth to each side, and whether surs cancel.
pub type PasurRules = (usize, [i32; 3], bool);

pub fn pasur_setting((players, sur_points, cancel_surs): PasurRules) -> PyResult<Setting> {
    let fits = (2..=4).contains(&players) && sur_points.iter().all(|it| (0..=100).contains(it));
    fits.then(|| Setting { players, sur_points, cancel_surs, ..Setting::default() })
        .ok_or_else(unfit)
}

pub fn pasur_moves(moves: &[PasurMove<'_>]) -> PyResult<Vec<pasur::Move>> {
    let read = |(card, captured): &PasurMove| {
        Ok(pasur::Move { card: face_of(card)?, captured: faces_of(captured)? })
    };
    moves.iter().map(read).collect()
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
    let mut position = doudizhu::Position::opening(Default::default(), seats.1, rules);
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
    (position.seats, position.turn, position.played_by) = (hands.len(), 0, seats.0);
    position.to_beat = read_to_beat(to_beat, rules)?.readings;
    detached(
        py,
        |_| Ok(()),
        |poll| {
            Watch::alone(poll, |watch| {
                watch.max_nodes = max_nodes;
                let mut solver = doudizhu::Solver::default();
                position
                    .turns()
                    .into_iter()
                    .map(|turn| solver.wins_by(&position, turn, watch))
                    .collect()
            })
        },
    )
}

/// The value of a game's position, and whether each of `moves` reaches it.
/// `cards` has each seat's hand, the cards it is still to get, and those it has taken.
#[pyfunction]
pub fn solve_pasur(
    table: &Pile<'_>,
    cards: Vec<(Pile<'_>, Pile<'_>, Pile<'_>)>,
    state: (u8, Option<u8>, [u8; 2]),
    rules: PasurRules,
    moves: Vec<PasurMove<'_>>,
    max_nodes: u64,
) -> PyResult<(i32, Vec<bool>)> {
    let (mut setting, (turn, last_capture, [ours, theirs])) = (pasur_setting(rules)?, state);
    let mut position =
        pasur::Position { turn, last_capture, surs: [ours, theirs, 0], ..Default::default() };
    position.table = faces_of(table)?;
    for (seat, (hand, undealt, taken)) in cards.iter().enumerate() {
        position.hands[seat] = faces_of(hand)?;
        position.take(seat % 2, faces_of(taken)?);
        position.deals_left = (undealt.len() / 4) as u8;
        for (at, card) in undealt.iter().rev().enumerate() {
            setting.packets[at / 4][seat] |= CardSet::of(face_of(&card)?);
        }
    }
    let moves = pasur_moves(&moves)?;
    detached(
        table.py(),
        |_| Ok(()),
        |poll| {
            Watch::alone(poll, |watch| {
                watch.max_nodes = max_nodes;
                pasur::Solver::new(&setting).best_of(&position, &moves, watch)
            })
        },
    )
}
