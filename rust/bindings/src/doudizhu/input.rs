//! Reads DouDizhu cards, which may also come as ranks, as a `Play`, or with a declared kind.

use arrayvec::ArrayVec;
use cardrules_cards::text::{self, Token};
use cardrules_cards::{Card, CardSet, Face};
use cardrules_rules::doudizhu::{
    Counts, Declared, DistinctFaces, GivenCards, Selection, Wild, quick_counts, rank_at,
};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use super::play::PyPlay;
use super::written::WrittenPlay;
use crate::card::{PyCard, deck, for_each_listed_card};
use crate::input::CARDS_WANTED;
use crate::python::{Object, wrong_type};
use crate::reading::{MAX_ITEMS, Read, for_each_item, is_listed, plain_text, text_of};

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

/// A tuple of the card or the rank, if `cards` is just one.
#[inline(never)]
fn lone_in_a_tuple<'py>(cards: &Object<'py>) -> Read<Option<Object<'py>>> {
    if cards.is_exact_instance_of::<PyCard>() || deck(cards.py())?.rank_of(cards).is_some() {
        return Ok(Some(PyTuple::new(cards.py(), [cards])?.into_any()));
    }
    Ok(None)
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
pub fn read_each<'py>(cards: &Object<'py>, each: impl FnMut(Given<'_, 'py>)) -> Read<Selection> {
    read_each_under(cards, Wild::NONE, each)
}

/// As `read_each`, for a play at a table with these `wild` ranks.
#[inline]
pub fn read_each_under<'py>(
    cards: &Object<'py>,
    wild: Wild,
    mut each: impl FnMut(Given<'_, 'py>),
) -> Read<Selection> {
    if let Ok(string) = cards.cast::<PyString>() {
        return Ok(Selection::read_under(&text_of(string)?, wild, |token| {
            each(Given::Token(token))
        })?);
    }
    if let Ok(play) = cards.cast_exact::<PyPlay>() {
        let object = play.get();
        for level in object.play.cards.levels().rev() {
            each(Given::Token(Token::new(rank_at(level), None)));
        }
        return Ok(Selection::of(object.play.cards, Some(object.meaning())));
    }
    let mut selection = Selection::default();
    if !is_listed(cards)
        && let Some(tuple) = lone_in_a_tuple(cards)?
    {
        return read_each_under(&tuple, wild, each);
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

/// Cards that one deck holds, and the reading declared for them.
#[derive(Clone, Copy)]
pub struct Counted {
    pub counts: Counts,
    pub declared: Option<Declared>,
    /// Those that were named with their suits.
    pub suited: CardSet,
}

/// Text with no suits, or a `Play`. Like `quick_cards`, it leaves every fault to `read_each`.
#[inline(always)]
pub fn quick_ranks(cards: &Object<'_>) -> Option<Counted> {
    if let Some(text) = plain_text(cards) {
        return Some(Counted {
            counts: quick_counts(text)?,
            declared: None,
            suited: CardSet::EMPTY,
        });
    }
    let object = cards.cast_exact::<PyPlay>().ok()?.get();
    Some(Counted {
        counts: object.play.cards,
        declared: Some(object.meaning()),
        suited: CardSet::EMPTY,
    })
}

/// A list or tuple of `Card`s that are all different. `each` may be shown some even if it is not.
#[inline(always)]
fn quick_cards(cards: &Object<'_>, mut each: impl FnMut(Card)) -> Option<Selection> {
    let mut distinct = DistinctFaces::default();
    for_each_listed_card(cards, |card| {
        distinct.add(card.face);
        each(card);
    })?;
    distinct.selection()
}

#[inline(always)]
pub fn read_counts(cards: &Object<'_>, wild: Wild) -> Read<Counted> {
    #[inline(never)]
    fn full(cards: &Object<'_>, wild: Wild) -> Read<Counted> {
        let selection = match quick_cards(cards, |_| {}) {
            Some(selection) => selection,
            None => read_each_under(cards, wild, |_| {})?,
        };
        Ok(Counted {
            counts: selection.in_one_deck()?,
            declared: selection.declared,
            suited: selection.suited(),
        })
    }
    quick_ranks(cards).map_or_else(|| full(cards, wild), Ok)
}

/// A hand or a move, with the ids of its cards.
#[derive(Default)]
pub struct Identified {
    pub selection: Selection,
    with_ids: ArrayVec<Card, { Face::COUNT }>,
}

impl Identified {
    /// Fills `self` in place, since moving it would cost as much as reading it.
    #[inline(always)]
    pub fn read(&mut self, cards: &Object<'_>, wild: Wild) -> Read<()> {
        if let Some(Counted { counts, declared, .. }) = quick_ranks(cards) {
            self.selection = Selection::of(counts, declared);
        } else if let Some(selection) = quick_cards(cards, |card| self.note_id(card)) {
            self.selection = selection;
        } else {
            self.read_any(cards, wild)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn read_any(&mut self, cards: &Object<'_>, wild: Wild) -> Read<()> {
        self.with_ids.clear();
        if let Ok(written) = cards.cast_exact::<WrittenPlay>() {
            self.selection = written.get().selection;
            return Ok(());
        }
        self.selection = read_each_under(cards, wild, |given| {
            if let Given::Card(card) = given {
                self.note_id(card.get().0);
            }
        })?;
        Ok(())
    }

    #[inline(always)]
    fn note_id(&mut self, card: Card) {
        if card.id().is_some() {
            // More cards than a deck are refused for a repeat before ids matter.
            let _ = self.with_ids.try_push(card);
        }
    }

    pub fn as_given(&self) -> GivenCards<'_> {
        GivenCards { selection: &self.selection, with_ids: &self.with_ids }
    }
}

/// The counts of a hand, which must be from one deck.
pub fn held(selection: &Selection) -> Read<Counts> {
    Ok(selection.in_one_deck()?)
}
