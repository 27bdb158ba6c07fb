//! The exact solver.

use cardrules_agents::doudizhu::winning_turns;
use cardrules_agents::search::Request;
use cardrules_cards::CardSet;
use cardrules_rules::doudizhu::{Board, Counts, LARGEST_HAND, Position, SEATS, Selection, Stake};
use pyo3::prelude::*;

use super::arguments::{read_seat, read_seat_count, read_spared};
use crate::doudizhu::{held, read_each, read_rules, read_to_beat, read_wild};
use crate::python::{InvalidCards, Object};
use crate::search::detached;

/// Hands in any of the forms that the checks take. One deck must hold them all.
///
/// With them come the cards whose suits were named.
fn read_hands(hands: &[Object<'_>]) -> PyResult<([Counts; SEATS], CardSet)> {
    let mut by_seat = [Counts::NONE; SEATS];
    let mut together = Selection::default();
    for (hand, counts) in hands.iter().zip(&mut by_seat) {
        let selection = read_each(hand, |given| match given.token().face() {
            Ok(face) => together.add_face(face),
            Err(_) => together.add_rank(given.token().rank),
        })?;
        *counts = held(&selection)?;
        if counts.is_empty() {
            return Err(InvalidCards::new_err("a hand is empty, so the round is over"));
        }
    }
    match together.in_one_deck() {
        Ok(_) => Ok((by_seat, together.suited())),
        Err(error) => Err(InvalidCards::new_err(format!("among the hands, {error}"))),
    }
}

fn check_in_one_deck(hands: &[Counts], to_beat: Counts) -> PyResult<()> {
    let in_no_hand = hands.iter().fold(Counts::DECK, |rest, &hand| rest - hand);
    let lacking = to_beat.beyond(in_no_hand);
    if lacking.is_empty() {
        return Ok(());
    }
    Err(InvalidCards::new_err(format!(
        "one deck cannot hold the hands and to_beat: they have {lacking} too many"
    )))
}

fn check_sizes(hands: &[Counts], board: &Board) -> PyResult<()> {
    for (seat, &hand) in hands.iter().enumerate() {
        if hand.len() <= board.spared_for(seat) {
            let why = "the peasant holds no more cards than are spared, so the round is over";
            return Err(InvalidCards::new_err(why));
        }
        if hand.len() > LARGEST_HAND && !board.wild.wilds_in(hand).is_empty() {
            return Err(InvalidCards::new_err(format!(
                "a hand with wild cards may have at most {LARGEST_HAND} cards, not {}",
                hand.len()
            )));
        }
    }
    Ok(())
}

/// Whether each legal move of seat 0 wins, in the order of `legal_plays`, with a pass last.
#[pyfunction]
#[pyo3(signature = (hands, *, to_beat, played_by, landlord, rules, wild, spared, all_moves, max_nodes, threads))]
#[expect(clippy::too_many_arguments, reason = "Python gives them by keyword")]
pub fn solve_doudizhu(
    py: Python<'_>,
    hands: Vec<Object<'_>>,
    to_beat: Option<&Object<'_>>,
    played_by: i64,
    landlord: i64,
    rules: &Object<'_>,
    wild: Option<&Object<'_>>,
    spared: i64,
    all_moves: bool,
    max_nodes: u64,
    threads: usize,
) -> PyResult<Vec<bool>> {
    let (rules, wild) = (read_rules(Some(rules))?, read_wild(wild)?);
    let seats = read_seat_count(hands.len())?;
    let (hands, suited) = read_hands(&hands)?;
    let target = read_to_beat(suited, to_beat, rules, wild)?;
    check_in_one_deck(&hands, target.cards)?;
    let board = Board {
        wild,
        spared: read_spared(spared, seats)?,
        mover: 0,
        to_beat: target.to_beat(wild),
        played_by: read_seat(played_by, "played_by", seats)?,
        ..Board::opening(seats, read_seat(landlord, "landlord", seats)?, rules, Stake::NOMINAL)
    };
    check_sizes(&hands[..seats], &board)?;
    let position = Position::new(hands, board);
    let request = Request { all_moves, max_nodes, threads };
    detached(py, |poll| winning_turns(&position, request, poll))
}
