//! Reads the arguments that describe a round, and refuses those that no round could have.

use cardrules_rules::doudizhu::{Counts, HAND_SIZE, SEATS, one_like};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::piles::{Pile, face_of};

const FEWEST_SEATS: usize = 2;

#[cold]
pub fn refused(why: &'static str) -> PyErr {
    PyValueError::new_err(why)
}

/// How many cards the peasant need not play. Only a table of two spares any.
pub fn read_spared(spared: i64, seats: usize) -> PyResult<u8> {
    if spared != 0 && seats != FEWEST_SEATS {
        return Err(refused("spared needs a table of two"));
    }
    u8::try_from(spared).ok().filter(|&spared| usize::from(spared) < HAND_SIZE).ok_or_else(|| {
        PyValueError::new_err(format!("spared must be from 0 to {}, not {spared}", HAND_SIZE - 1))
    })
}

/// The ranks of some cards that one deck could hold.
pub fn read_pile(cards: &Pile<'_>) -> PyResult<Counts> {
    let mut counts = Counts::NONE;
    for card in cards.iter_borrowed() {
        counts += one_like(face_of(&card)?);
        if !Counts::DECK.contains(counts) {
            return Err(refused("a pile holds more cards of one rank than a deck has"));
        }
    }
    Ok(counts)
}

/// One pile for each seat. Seats that the table lacks get no cards.
pub fn read_piles(piles: &[Pile<'_>]) -> PyResult<[Counts; SEATS]> {
    let mut by_seat = [Counts::NONE; SEATS];
    for (counts, pile) in by_seat.iter_mut().zip(piles) {
        *counts = read_pile(pile)?;
    }
    Ok(by_seat)
}

pub fn read_seat_count(seats: usize) -> PyResult<usize> {
    if (FEWEST_SEATS..=SEATS).contains(&seats) {
        return Ok(seats);
    }
    Err(PyValueError::new_err(format!("a table has {FEWEST_SEATS} or {SEATS} seats, not {seats}")))
}

pub fn read_seat(seat: i64, name: &str, seats: usize) -> PyResult<usize> {
    usize::try_from(seat).ok().filter(|&seat| seat < seats).ok_or_else(|| {
        PyValueError::new_err(format!("{name} must be from 0 to {}, not {seat}", seats - 1))
    })
}
