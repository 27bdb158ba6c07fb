//! Hokm's rule checks.

use std::iter::once;

use cardrules_cards::text::ReadError;
use cardrules_cards::{CardSet, Suit};
use cardrules_rules::held::plain_faces;
use cardrules_rules::hokm::NAME;
use cardrules_rules::tricks::{self, MOST_PLAYERS, Trick, TrickRefusal, Trump, Turn};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::card::{card_of, deck};
use crate::explanation::CheckedState;
use crate::input::{Cards, Gaps, Named, read_move};
use crate::python::{Object, int_between, unknown_name, wrong_type};
use crate::reading::{Bad, MAX_ITEMS, Read, for_each_item, require_ordered, text_of};
use crate::verdict::Verdict;

/// The hand that a card was checked against.
struct CheckedHand {
    hand: Py<PyTuple>,
    playable: CardSet,
}

impl CheckedState for CheckedHand {
    type Refusal = TrickRefusal;

    fn options<'py>(
        &self,
        py: Python<'py>,
        _: Option<&TrickRefusal>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        Cards::kept(py, &self.hand).among(self.playable)
    }
}

const TRICK_WANTED: &str = "a trick must be (seat, card) pairs";

/// `taken` holds the cards known to be elsewhere.
#[inline(always)]
fn read_trick(turns: &Object<'_>, players: usize, mut taken: CardSet) -> Read<Trick> {
    require_ordered(turns, "a trick")?;
    let mut trick = Trick::new();
    for_each_item(
        turns,
        TRICK_WANTED,
        MAX_ITEMS,
        #[inline(always)]
        |turn| {
            let pair = as_tuple(turn).ok_or_else(|| wrong_type(TRICK_WANTED, turn))?;
            let [seat, card] = pair.as_slice() else {
                return Err(wrong_type(TRICK_WANTED, turn).into());
            };
            if trick.len() == players {
                return Err(too_many_turns(players));
            }
            let seat = read_seat(seat, players)?;
            if trick.iter().any(|earlier| earlier.seat == seat) {
                return Err(seat_twice(seat));
            }
            let card = card_of(card)?.get().0;
            let face = plain_faces(once(card), NAME)?;
            if taken.contains(card.face) {
                return Err(Bad::from(ReadError::Twice(card.face)));
            }
            taken |= face;
            trick.push(Turn { seat, card: card.face });
            Ok(())
        },
    )?;
    Ok(trick)
}

#[inline(always)]
fn as_tuple<'py>(turn: &Object<'py>) -> Option<Bound<'py, PyTuple>> {
    match turn.cast::<PyTuple>() {
        Ok(tuple) => Some(tuple.clone()),
        Err(_) => turn.cast::<PyList>().ok().map(|list| list.to_tuple()),
    }
}

#[cold]
fn too_many_turns(players: usize) -> Bad {
    let fault = format!("a trick for {players} players holds at most {players} cards");
    PyValueError::new_err(fault).into()
}

#[cold]
fn seat_twice(seat: u8) -> Bad {
    PyValueError::new_err(format!("seat {seat} is in the trick twice")).into()
}

#[inline(always)]
fn read_seat(seat: &Object<'_>, players: usize) -> PyResult<u8> {
    Ok(int_between(seat, "seat", 0, players as i64 - 1)? as u8)
}

fn read_players(players: &Object<'_>) -> PyResult<usize> {
    const FEWEST_PLAYERS: i64 = 2;
    Ok(int_between(players, "players", FEWEST_PLAYERS, MOST_PLAYERS as i64)? as usize)
}

/// A suit, or the name of a call with no trump.
pub fn read_trump(trump: &Object<'_>) -> PyResult<Trump> {
    if let Some(suit) = deck(trump.py())?.suit_of(trump, "trump must be a Suit or text")? {
        return Ok(Trump::Suit(suit));
    }
    let name = trump.cast::<PyString>()?;
    text_of(name).ok().and_then(|text| Trump::call_named(&text)).ok_or_else(|| {
        let good =
            [&Suit::ALL.map(Suit::letter)[..], &Trump::CALLS.map(|(known, _)| known)].concat();
        unknown_name("trump", name, &good)
    })
}

/// The cards of `hand` that may be played when `lead_suit` was led, in the hand's order.
///
/// >>> hokm.legal_cards("2h Ks As", "h")
/// (Card('2h'),)
#[pyfunction]
#[pyo3(signature = (hand, lead_suit=None))]
pub fn legal_cards<'py>(
    hand: &Object<'py>,
    lead_suit: Option<&Object<'py>>,
) -> PyResult<Bound<'py, PyTuple>> {
    let (py, cards) = (hand.py(), Cards::read(hand, Gaps::Skipped)?);
    let faces = cards.plain_faces(NAME)?;
    let lead = lead_suit.map(|suit| deck(py)?.suit_or_error(suit)).transpose()?;
    cards.among(tricks::legal_cards(faces, lead))
}

/// Whether `card` may be added to `trick` from `hand`. It knows nothing of turns.
///
/// >>> hokm.check_play("2h Ks As", "Ks", [(0, "9h")]).reason
/// <Reason.MUST_FOLLOW_SUIT: 'must_follow_suit'>
#[pyfunction]
#[pyo3(
    signature = (hand, card, trick=None, seat=None, *, players=None),
    text_signature = "(hand, card, trick=(), seat=None, *, players=4)"
)]
pub fn hokm_check_play<'py>(
    hand: &Object<'py>,
    card: &Object<'py>,
    trick: Option<&Object<'py>>,
    seat: Option<&Object<'py>>,
    players: Option<&Object<'py>>,
) -> PyResult<Bound<'py, Verdict>> {
    let players = players.map_or(Ok(MOST_PLAYERS), read_players)?;
    let seat = match seat {
        Some(seat) => Some(read_seat(seat, players)?),
        None => None,
    };
    let held = Cards::read(hand, Gaps::Skipped)?;
    let faces = held.plain_faces(NAME)?;
    let trick = match trick {
        Some(turns) => read_trick(turns, players, faces)?,
        None => Trick::new(),
    };
    let playable = tricks::playable(faces, &trick, seat, players);
    let legal = playable.as_ref().copied().unwrap_or_default();
    let mut named = Named::new();
    let place = match read_move(card, &mut named)? {
        Ok(()) => {
            tricks::check_play(held.values(), &named, playable, tricks::lead_suit(&trick), NAME)
        }
        Err(refusal) => Err(refusal.into()),
    };
    let outcome = place.map(|place| held.objects()[place].clone());
    Verdict::of_check(hand.py(), outcome, CheckedHand { hand: held.unbind(), playable: legal })
}

/// The seat whose card wins `trick`. `trump` is a suit, "saras", "naras" or "taknaras".
///
/// >>> hokm.trick_winner([(0, "Ah"), (1, "2c")], "c")
/// 1
#[pyfunction]
pub fn trick_winner(trick: &Object<'_>, trump: &Object<'_>) -> PyResult<u8> {
    let winner =
        tricks::trick_winner(&read_trick(trick, MOST_PLAYERS, CardSet::EMPTY)?, read_trump(trump)?);
    winner
        .map(|turn| turn.seat)
        .ok_or_else(|| PyValueError::new_err("an empty trick has no winner"))
}
