//! Reads the cards that a play is compared with.

use cardrules_cards::{CardSet, Face};
use cardrules_rules::doudizhu::{Allowances, Counts, Declared, Target, Wild};
use pyo3::prelude::*;

use super::input::{Counted, read_counts};
use super::play::PyPlay;
use crate::python::{InvalidCards, Object};
use crate::reading::Read;

#[inline]
pub fn read_target(cards: &Object<'_>, rules: Allowances, wild: Wild) -> Read<Target> {
    let Counted { counts, declared, .. } = read_counts(cards, wild)?;
    Ok(Target::new(counts, declared, rules, wild))
}

#[cold]
fn card_twice(face: Face) -> PyErr {
    InvalidCards::new_err(format!(
        "{face} is both in a hand and in to_beat, but a deck has only one"
    ))
}

/// `None`, or no cards, is a lead. It may not name one of the suited cards that are `held`.
#[inline(always)]
pub fn read_to_beat(
    held: CardSet,
    to_beat: Option<&Object<'_>>,
    rules: Allowances,
    wild: Wild,
) -> PyResult<Target> {
    let Some(to_beat) = to_beat else { return Ok(Target::default()) };
    if let Ok(object) = to_beat.cast_exact::<PyPlay>()
        && object.get().wild == wild
        && let Some(target) = Target::of_simple(object.get().play, wild)
    {
        return Ok(target);
    }
    let Counted { counts: cards, declared, suited } = read_counts(to_beat, wild)?;
    if let Some(face) = (suited & held).first() {
        return Err(card_twice(face));
    }
    let target = Target::new(cards, declared, rules, wild);
    if target.readings.is_empty() && !cards.is_empty() {
        return Err(nothing_to_beat(to_beat, cards, declared, wild));
    }
    Ok(target)
}

#[cold]
fn nothing_to_beat(
    given: &Object<'_>,
    cards: Counts,
    declared: Option<Declared>,
    wild: Wild,
) -> PyErr {
    if declared.is_some_and(Declared::allows_nothing) {
        return InvalidCards::new_err(format!(
            "to_beat {cards} is not the play that its words name"
        ));
    }
    let what = declared.map_or("pattern".into(), |declared| declared.to_string());
    let own_wild = given.cast_exact::<PyPlay>().map_or(wild, |play| play.get().wild);
    let advice = if own_wild == wild || own_wild.is_none() {
        String::new()
    } else {
        format!(": it was played with wild cards, so give wild=\"{}\"", own_wild.ranks())
    };
    InvalidCards::new_err(format!("to_beat {cards} is no {what} under these rules{advice}"))
}
