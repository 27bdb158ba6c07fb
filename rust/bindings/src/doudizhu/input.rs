//! Reads DouDizhu cards, which may also come as ranks, as a `Play`, or with a declared kind.

use arrayvec::ArrayVec;
use cardrules_cards::text::{self, Token};
use cardrules_cards::{Card, Face};
use cardrules_rules::doudizhu::{
    Allowances, Counts, Kind, Selection, Target, quick_counts, rank_at,
};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use super::play::PyPlay;
use crate::card::{PyCard, deck};
use crate::input::CARDS_WANTED;
use crate::python::{InvalidCards, Object, wrong_type};
use crate::reading::{MAX_ITEMS, Read, for_each_item, short_text, text_of};

/// One card as the caller gave it.
pub enum Given<'a, 'py> {
    Card(&'a Bound<'py, PyCard>),
    /// Text, or a `Rank`.
    Token(Token),
}

impl Given<'_, '_> {
    pub fn token(&self) -> Token {
        match self {
            Self::Card(card) => Token::new(card.get().0.face.rank(), card.get().0.face.suit()),
            Self::Token(token) => *token,
        }
    }
}

/// A `Card` for a token with a suit, or a joker among such; else a `Rank`.
pub fn token_object<'py>(py: Python<'py>, token: Token, suited: bool) -> PyResult<Object<'py>> {
    Ok(match token.face() {
        Ok(face) if suited => deck(py)?.card(py, face).clone().into_any(),
        _ => deck(py)?.rank(py, token.rank).clone(),
    })
}

fn is_rank(cards: &Object<'_>) -> PyResult<bool> {
    let listed = cards.is_exact_instance_of::<PyList>() || cards.is_exact_instance_of::<PyTuple>();
    Ok(!listed && deck(cards.py())?.rank_of(cards).is_some())
}

/// Adds an item that is not a `Card`.
#[inline(never)]
fn add_other(item: &Object<'_>, selection: &mut Selection) -> Read<Token> {
    if let Ok(string) = item.cast::<PyString>() {
        let token = text::scan_one(&text_of(string)?)?;
        selection.add_token(token);
        return Ok(token);
    }
    let wanted = "a card must be a Card, a Rank or text (doudizhu.parse reads DouZero's ints)";
    let rank = deck(item.py())?.rank_of(item).ok_or_else(|| wrong_type(wanted, item))?;
    selection.add_rank(rank);
    Ok(Token::new(rank, None))
}

/// Reads `cards`, and shows `each` of them in order.
#[inline]
pub fn read_each<'py>(
    cards: &Object<'py>,
    mut each: impl FnMut(Given<'_, 'py>),
) -> Read<Selection> {
    if let Ok(string) = cards.cast::<PyString>() {
        return Ok(Selection::read(&text_of(string)?, |token| each(Given::Token(token)))?);
    }
    if let Ok(play) = cards.cast_exact::<PyPlay>() {
        let play = play.get().play;
        for level in play.cards.levels().rev() {
            each(Given::Token(Token::new(rank_at(level), None)));
        }
        return Ok(Selection::of(play.cards, Some(play.pattern.kind)));
    }
    let mut selection = Selection::default();
    if cards.is_exact_instance_of::<PyCard>() || is_rank(cards)? {
        return read_each(PyTuple::new(cards.py(), [cards])?.as_any(), each);
    }
    for_each_item(
        cards,
        CARDS_WANTED,
        MAX_ITEMS,
        #[inline(always)]
        |item| {
            if let Ok(card) = item.cast_exact::<PyCard>() {
                selection.add_face(card.get().0.face);
                each(Given::Card(card));
            } else {
                each(Given::Token(add_other(item, &mut selection)?));
            }
            Ok(())
        },
    )?;
    Ok(selection)
}

/// Cards that one deck holds, without their suits, and the kind declared for them.
#[derive(Clone, Copy)]
pub struct Counted {
    pub counts: Counts,
    pub kind: Option<Kind>,
}

/// The common forms, which need no `Selection`.
#[inline(always)]
fn quick(cards: &Object<'_>) -> Option<Counted> {
    if let Ok(string) = cards.cast_exact::<PyString>() {
        return Some(Counted { counts: quick_counts(short_text(string)?.as_bytes())?, kind: None });
    }
    let play = cards.cast_exact::<PyPlay>().ok()?.get().play;
    Some(Counted { counts: play.cards, kind: Some(play.pattern.kind) })
}

#[inline(always)]
pub fn read_counts(cards: &Object<'_>) -> Read<Counted> {
    #[inline(never)]
    fn full(cards: &Object<'_>) -> Read<Counted> {
        let selection = read_each(cards, |_| {})?;
        Ok(Counted { counts: selection.in_one_deck()?, kind: selection.kind })
    }
    quick(cards).map_or_else(|| full(cards), Ok)
}

pub type WithIds = ArrayVec<Card, { Face::COUNT }>;

/// Reads `cards`, and adds those that have ids to `with_ids`.
#[inline]
pub fn read_selection(cards: &Object<'_>, with_ids: &mut WithIds) -> Read<Selection> {
    if let Some(Counted { counts, kind }) = quick(cards) {
        return Ok(Selection::of(counts, kind));
    }
    read_each(cards, |given| {
        if let Given::Card(card) = given
            && card.get().0.id().is_some()
        {
            // More cards than a deck are refused for a repeat before ids matter.
            let _ = with_ids.try_push(card.get().0);
        }
    })
}

#[inline]
pub fn read_target(cards: &Object<'_>, rules: Allowances) -> Read<Target> {
    let Counted { counts, kind } = read_counts(cards)?;
    Ok(Target::new(counts, kind, rules))
}

/// `None`, or no cards, is a lead.
#[inline(always)]
pub fn read_to_beat(to_beat: Option<&Object<'_>>, rules: Allowances) -> PyResult<Target> {
    let Some(to_beat) = to_beat else { return Ok(Target::default()) };
    let Counted { counts: cards, kind } = read_counts(to_beat)?;
    let target = Target::new(cards, kind, rules);
    if target.readings.is_empty() && !cards.is_empty() {
        let what = kind.map_or("pattern", Kind::name);
        return Err(InvalidCards::new_err(format!(
            "to_beat {cards} is no {what} under these rules"
        )));
    }
    Ok(target)
}

/// The counts of a hand, which must be from one deck.
pub fn held(selection: &Selection) -> Read<Counts> {
    Ok(selection.in_one_deck()?)
}
