//! The search bot's estimates, and the solver.

use crate::hokm::read_trump;
use crate::piles::{Pile, face_of, faces_of};
use crate::python::Object;
use crate::search::{Effort, unfit};
use cardrules_cards::{CardSet, Face};
use cardrules_rules::hokm;
use pyo3::prelude::*;

fn plain_faces(cards: &[Object<'_>]) -> PyResult<Vec<Face>> {
    let plain =
        |card| Some(face_of(card)).filter(|it| !it.as_ref().is_ok_and(|it| it.suit().is_none()));
    cards.iter().map(|card| plain(card).ok_or_else(unfit)?).collect()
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
    effort.estimate(
        hand.py(),
        &cardrules_agents::hokm::Naming::new(cards, players, &calls).ok_or_else(unfit)?,
    )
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
    let decision = cardrules_agents::hokm::CardPlay::new(
        opening,
        &history,
        held,
        faces_of(discards)?,
        plain_faces(&cards)?,
    );
    effort.estimate(hand.py(), &decision.ok_or_else(unfit)?)
}
