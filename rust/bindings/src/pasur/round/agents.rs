//! The search bot's estimates, and the solver.

use crate::piles::{Pile, face_of, faces_of};
use crate::python::Object;
use crate::search::{Effort, detached, unfit};
use cardrules_agents::search::Watch;
use cardrules_cards::CardSet;
use cardrules_rules::pasur::{self, Setting};
use pyo3::prelude::*;

pub type PasurMove<'py> = (Object<'py>, Pile<'py>);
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
    let seen = cardrules_agents::pasur::Seen::new(start, setting, &history, faces_of(hand)?, moves);
    let seen = seen.ok_or_else(unfit)?;
    match cardrules_agents::pasur::Duel::new(&seen) {
        Some(duel) => effort.spend(hand.py(), |key, budget, threads, poll| {
            duel.estimate(key, budget, threads, poll)
        }),
        None => effort
            .estimate(hand.py(), &cardrules_agents::pasur::CardPlay::new(seen).ok_or_else(unfit)?),
    }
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
                cardrules_agents::pasur::Solver::new(&setting).best_of(&position, &moves, watch)
            })
        },
    )
}
