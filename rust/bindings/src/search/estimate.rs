//! The search bot's estimates. Each function takes the parts of a view, and values its moves.

use std::time::Duration;

use cardrules_core::cards::{CardSet, Face};
use cardrules_core::search::{self, Budget, Decision, Halt, Poll};
use cardrules_core::shuffle::Key;
use cardrules_core::{doudizhu, hokm, pasur};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::solve::{PasurMove, PasurRules, pasur_moves, pasur_setting};
use super::{detached, unfit};
use crate::doudizhu::{PyPlay, PyRules};
use crate::hokm::read_trump;
use crate::piles::{face_of, faces_of};
use crate::python::Object;

/// A key, the seconds or else the playouts to spend, and the threads.
type Effort = (Key, f64, Option<u64>, usize);
type Pile<'py> = Bound<'py, PyTuple>;

fn spend(
    py: Python<'_>,
    (key, seconds, playouts, threads): Effort,
    estimate: impl FnOnce(&Key, Budget, usize, Poll) -> Result<Vec<f64>, Halt> + Send,
) -> PyResult<Vec<f64>> {
    let time = Budget::Time(Duration::try_from_secs_f64(seconds).unwrap_or_default());
    let budget = playouts.map_or(time, Budget::Playouts);
    detached(py, |_| Ok(()), |poll| estimate(&key, budget, threads.max(1), poll))
}

fn run(py: Python<'_>, decision: Option<impl Decision>, effort: Effort) -> PyResult<Vec<f64>> {
    let decision = &decision.ok_or_else(unfit)?;
    spend(py, effort, |key, budget, threads, poll| {
        search::estimate(decision, key, budget, threads, poll)
    })
}

fn plain_faces(cards: &[Object<'_>]) -> PyResult<Vec<Face>> {
    let plain =
        |card| Some(face_of(card)).filter(|it| !it.as_ref().is_ok_and(|it| it.suit().is_none()));
    cards.iter().map(|card| plain(card).ok_or_else(unfit)?).collect()
}

/// The value of being landlord, and of being peasant against the seat `rival` places on.
#[pyfunction]
pub fn estimate_bid(
    hand: &Pile<'_>,
    rival: usize,
    rules: &PyRules,
    effort: Effort,
) -> PyResult<Vec<f64>> {
    run(hand.py(), doudizhu::Bidding::new(faces_of(hand)?, rival, rules.0), effort)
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
    let decision =
        doudizhu::CardPlay::new(faces_of(hand)?, faces_of(kitty)?, landlord, &turns, rules.0);
    run(hand.py(), decision, effort)
}

#[pyfunction]
pub fn estimate_trump(
    hand: &Pile<'_>,
    players: usize,
    calls: Vec<Object<'_>>,
    effort: Effort,
) -> PyResult<Vec<f64>> {
    let calls = calls.iter().map(read_trump).collect::<PyResult<Vec<_>>>()?;
    let cards = faces_of(hand)? & CardSet::WITHOUT_JOKERS;
    run(hand.py(), hokm::Naming::new(cards, players, &calls), effort)
}

#[pyfunction]
pub fn estimate_hokm(
    hand: &Pile<'_>,
    discards: &Pile<'_>,
    table: (usize, usize, Object<'_>),
    history: Vec<Object<'_>>,
    cards: Vec<Object<'_>>,
    effort: Effort,
) -> PyResult<Vec<f64>> {
    let (players, hakem, trump) = table;
    if !(2..=4).contains(&players) || hakem >= players {
        return Err(unfit());
    }
    let opening = hokm::Position::opening(Default::default(), players, hakem, read_trump(&trump)?);
    let (held, history) = (faces_of(hand)? & CardSet::WITHOUT_JOKERS, plain_faces(&history)?);
    let decision =
        hokm::CardPlay::new(opening, &history, held, faces_of(discards)?, plain_faces(&cards)?);
    run(hand.py(), decision, effort)
}

#[pyfunction]
pub fn estimate_pasur(
    hand: &Pile<'_>,
    opening: (Pile<'_>, u8, Option<f32>),
    rules: PasurRules,
    history: Vec<PasurMove<'_>>,
    moves: Vec<PasurMove<'_>>,
    effort: Effort,
) -> PyResult<Vec<f64>> {
    let (setting, table) = (pasur_setting(rules)?, faces_of(&opening.0)? & CardSet::WITHOUT_JOKERS);
    let setting = pasur::Setting { final_lead: opening.2, ..setting };
    let start =
        pasur::Position { table, turn: opening.1 % setting.players as u8, ..Default::default() };
    let (history, moves) = (pasur_moves(&history)?, pasur_moves(&moves)?);
    let seen = pasur::Seen::new(start, setting, &history, faces_of(hand)?, moves);
    let seen = seen.ok_or_else(unfit)?;
    match pasur::Duel::new(&seen) {
        Some(duel) => spend(hand.py(), effort, |key, budget, threads, poll| {
            duel.estimate(key, budget, threads, poll)
        }),
        None => run(hand.py(), pasur::CardPlay::new(seen), effort),
    }
}
