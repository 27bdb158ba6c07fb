//! Reads Guandan's level, hands and moves.

use cardrules_cards::text::{self, Token};
use cardrules_rules::guandan::{self, Cards, Hand, Level, Selection, ToBeat};
use cardrules_rules::refusal::Refusal;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString, PyTuple};

use super::play::PyPlay;
use crate::card::{deck, for_each_listed_card, value_of};
use crate::input::{self, CARDS_WANTED, Gaps};
use crate::python::{InvalidCards, Object, wrong_type};
use crate::reading::{MAX_ITEMS, Read, for_each_item, or_refusal, text_of};
use crate::sentence::sentence_object;

#[inline]
pub fn read_level(given: &Object<'_>) -> PyResult<Level> {
    let level = if let Ok(string) = given.cast::<PyString>() {
        Level::named(&text_of(string)?)
    } else if let Some(rank) = deck(given.py())?.rank_of(given) {
        Level::of(rank).map_or_else(|| Level::named(rank.name()), Ok)
    } else if given.is_exact_instance_of::<PyInt>() {
        Level::named(
            &given.extract::<u8>().map_or("that number".into(), |number| number.to_string()),
        )
    } else {
        return Err(wrong_type("level must be a Rank or its text", given));
    };
    level.map_err(PyValueError::new_err)
}

/// The rank that a caller gave as a level.
#[pyfunction]
pub fn guandan_level<'py>(level: &Object<'py>) -> PyResult<Object<'py>> {
    Ok(deck(level.py())?.rank(level.py(), read_level(level)?.rank()).clone())
}

/// Fills `hand` in place, since moving it would cost as much as reading it.
#[inline(always)]
pub fn read_hand(given: &Object<'_>, hand: &mut Hand) -> Read<()> {
    let mut fault = Ok(());
    if for_each_listed_card(given, |card| {
        if let Err(error) = hand.add(card) {
            fault = Err(error);
        }
    })
    .is_some()
    {
        return Ok(fault?);
    }
    *hand = Hand::default();
    let cards = match given.cast_exact::<PyPlay>() {
        Ok(play) => play.get().cards(given.py())?.into_any(),
        Err(_) => given.clone(),
    };
    Ok(input::Cards::read(&cards, Gaps::Refused)?.values().try_for_each(|card| hand.add(card))?)
}

pub fn read_cards(given: &Object<'_>) -> PyResult<Cards> {
    let mut hand = Hand::default();
    read_hand(given, &mut hand)?;
    Ok(hand.cards)
}

/// Fills a new `selection` with the cards of a move. `None` is no card.
#[inline(always)]
pub fn read_move(given: &Object<'_>, level: Level, selection: &mut Selection) -> Read<()> {
    if let Ok(play) = given.cast_exact::<PyPlay>() {
        *selection = Selection::of(play.get().play, play.get().level);
        return Ok(());
    }
    let mut is_sound = true;
    if for_each_listed_card(given, |card| is_sound &= selection.add(card).is_ok()).is_none()
        || !is_sound
    {
        *selection = read_any(given, level, &mut |_| {})?;
    }
    Ok(())
}

/// Shows `each` card as it was given.
#[inline(never)]
fn read_any(given: &Object<'_>, level: Level, each: &mut dyn FnMut(Token)) -> Read<Selection> {
    if let Ok(string) = given.cast::<PyString>() {
        return Ok(Selection::read(&text_of(string)?, level, each)?);
    }
    let (deck, mut selection) = (deck(given.py())?, Selection::default());
    let mut add = |item: &Object<'_>| -> Read<()> {
        if let Some(card) = value_of(item) {
            each(Token::new(card.face.rank(), card.face.suit()));
            return Ok(selection.add(card)?);
        }
        let token = match (item.cast::<PyString>(), deck.rank_of(item)) {
            (Ok(string), _) => text::scan_one(&text_of(string)?)?,
            (_, Some(rank)) => Token::new(rank, None),
            _ => return Err(wrong_type("a card must be a Card, a Rank or text", item).into()),
        };
        each(token);
        Ok(selection.add_token(token)?)
    };
    if value_of(given).is_some() || deck.rank_of(given).is_some() {
        add(given)?;
    } else if !given.is_none() {
        for_each_item(given, CARDS_WANTED, MAX_ITEMS, add)?;
    }
    Ok(selection)
}

pub fn read_selection(given: &Object<'_>, level: Level) -> PyResult<Selection> {
    let mut selection = Selection::default();
    read_move(given, level, &mut selection)?;
    Ok(selection)
}

#[inline(always)]
pub fn read_to_beat(given: Option<&Object<'_>>, hand: Cards, level: Level) -> PyResult<ToBeat> {
    let Some(given) = given else { return Ok(ToBeat::default()) };
    // A play of this level is known to have its reading.
    if let Ok(object) = given.cast_exact::<PyPlay>()
        && let PyPlay { play, level: own_level } = *object.get()
        && own_level == level
        && hand.plus(play.cards).is_ok()
    {
        return Ok(ToBeat::of(Some(play)));
    }
    guandan::to_beat(&read_selection(given, level)?, hand, level).map_err(InvalidCards::new_err)
}

/// The cards and bare ranks of a move, with any kinds and lowest rank that its words declare.
/// Cards that cannot be read give the `Sentence` to tell the player.
#[pyfunction]
pub fn guandan_read<'py>(cards: &Object<'py>, level: &Object<'py>) -> PyResult<Object<'py>> {
    let (py, level, mut tokens) = (cards.py(), read_level(level)?, Vec::new());
    let read = match cards.cast_exact::<PyPlay>() {
        Ok(object) => {
            let PyPlay { play, level } = *object.get();
            tokens.extend(play.cards.iter().map(|face| Token::new(face.rank(), face.suit())));
            Ok(Selection::of(play, level))
        }
        Err(_) => read_any(cards, level, &mut |token| tokens.push(token)),
    };
    let declared = match or_refusal(read)? {
        Ok(selection) => selection.declared,
        Err(refusal) => {
            return sentence_object(py, guandan::GuandanRefusal::from(refusal).sentence());
        }
    };
    let deck = deck(py)?;
    let objects = tokens.iter().map(|token| match token.face() {
        Ok(face) => deck.card(py, face).as_any(),
        Err(_) => deck.rank(py, token.rank),
    });
    let from = declared.and_then(|said| said.from).map(|rank| deck.rank(py, rank));
    let kinds = guandan::Kind::all().filter(|&kind| declared.is_some_and(|said| said.covers(kind)));
    let kinds: Vec<_> = kinds.map(guandan::Kind::name).collect();
    let read = (PyTuple::new(py, objects)?, kinds, from);
    Ok(read.into_pyobject(py)?.into_any())
}
