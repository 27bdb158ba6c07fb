//! Hokm's rule checks.

use cardrules_cards::text::ReadError;
use cardrules_cards::{Card, CardSet, Suit};
use cardrules_rules::held::plain_faces;
use cardrules_rules::hokm::{self, HokmRefusal, MOST_PLAYERS, NAME, Trick, Trump, Turn};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::card::{card_of, deck, tuple_of};
use crate::explanation::CheckedState;
use crate::input::{Cards, Gaps};
use crate::python::{Object, doubts, int_between, unknown_name, wrong_type};
use crate::reading::{Bad, MAX_ITEMS, Read, for_each_item, is_listed, text_of};
use crate::verdict::Verdict;

/// The hand that a card was checked against.
struct CheckedHand {
    hand: Box<[Card]>,
    playable: CardSet,
}

impl CheckedState for CheckedHand {
    type Refusal = HokmRefusal;

    fn options<'py>(
        &self,
        py: Python<'py>,
        _: Option<&HokmRefusal>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        tuple_of(py, self.hand.iter().copied().filter(|card| self.playable.contains(card.face)))
    }
}

#[inline]
fn read_hand<'py>(cards: &mut Cards<'py>, hand: &Object<'py>) -> Read<CardSet> {
    cards.read(hand, Gaps::Skipped)?;
    Ok(plain_faces(&cards.values, NAME)?)
}

/// `taken` holds the cards known to be elsewhere.
#[inline]
fn read_trick(turns: &Object<'_>, players: usize, mut taken: CardSet) -> Read<Trick> {
    const WANTED: &str = "a trick must be (seat, card) pairs";
    if !is_listed(turns) {
        doubts(turns.py())?.call_method1("warn_if_unordered", (turns, "trick"))?;
    }
    let mut trick = Trick::new();
    for_each_item(turns, WANTED, MAX_ITEMS, |turn| {
        let listed = turn.cast::<PyList>().ok().map(|list| list.to_tuple());
        let pair = listed.as_ref().or(turn.cast().ok()).filter(|pair| pair.len() == 2);
        let pair = pair.ok_or_else(|| wrong_type(WANTED, turn))?;
        if trick.len() == players {
            let fault = format!("a trick for {players} players holds at most {players} cards");
            return Err(PyValueError::new_err(fault).into());
        }
        let seat = int_between(&*pair.get_borrowed_item(0)?, "seat", 0, players as i64 - 1)? as u8;
        if trick.iter().any(|earlier| earlier.seat == seat) {
            return Err(PyValueError::new_err(format!("seat {seat} is in the trick twice")).into());
        }
        let card = card_of(&*pair.get_borrowed_item(1)?)?.get().0;
        let face = plain_faces(&[card], NAME)?;
        if taken.contains(card.face) {
            return Err(Bad::from(ReadError::Twice(card.face)));
        }
        taken |= face;
        trick.push(Turn { seat, card: card.face });
        Ok(())
    })?;
    Ok(trick)
}

fn read_players(players: &Object<'_>) -> PyResult<i64> {
    const FEWEST_PLAYERS: i64 = 2;
    int_between(players, "players", FEWEST_PLAYERS, MOST_PLAYERS as i64)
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
    let (py, mut cards) = (hand.py(), Cards::default());
    let faces = read_hand(&mut cards, hand)?;
    let lead = lead_suit.map(|suit| deck(py)?.suit_or_error(suit)).transpose()?;
    cards.among(py, hokm::legal_cards(faces, lead))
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
    let players = players.map_or(Ok(MOST_PLAYERS as i64), read_players)?;
    let seat = seat.map(|seat| int_between(seat, "seat", 0, players - 1)).transpose()?;
    let (mut held, mut named) = (Cards::default(), Cards::default());
    let faces = read_hand(&mut held, hand)?;
    let trick =
        trick.map_or(Ok(Trick::new()), |trick| read_trick(trick, players as usize, faces))?;
    let playable = hokm::playable(faces, &trick, seat.map(|seat| seat as u8), players as usize);
    let checked = CheckedHand {
        hand: held.values[..].into(),
        playable: playable.as_ref().copied().unwrap_or_default(),
    };
    let outcome = match named.read_move(card)? {
        Ok(()) => hokm::check_play(&held.values, &named.values, playable, hokm::lead_suit(&trick)),
        Err(refusal) => Err(refusal.into()),
    };
    Verdict::of_check(
        hand.py(),
        outcome.map(|place| held.objects[place].clone().into_any()),
        checked,
    )
}

/// The seat whose card wins `trick`. `trump` is a suit, "saras", "naras" or "taknaras".
///
/// >>> hokm.trick_winner([(0, "Ah"), (1, "2c")], "c")
/// 1
#[pyfunction]
pub fn trick_winner(trick: &Object<'_>, trump: &Object<'_>) -> PyResult<u8> {
    let winner =
        hokm::trick_winner(&read_trick(trick, MOST_PLAYERS, CardSet::EMPTY)?, read_trump(trump)?);
    winner
        .map(|turn| turn.seat)
        .ok_or_else(|| PyValueError::new_err("an empty trick has no winner"))
}
