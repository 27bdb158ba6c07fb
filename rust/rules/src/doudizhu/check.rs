//! Comparing plays, and accepting or refusing one.

use super::counts::Counts;
use super::moves::{Play, Sink, answers, leads};
use super::pattern::Kind;
use super::reader::Selection;
use super::readings::Readings;
use super::rules::Allowances;
use super::table::kinds;
use crate::refusal::{Refusal, missing};
use cardrules_cards::{Card, CardSet};

/// Cards with the readings that count in play. With no cards it stands for a lead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Target {
    pub cards: Counts,
    pub readings: Readings,
}

impl Target {
    #[inline]
    pub fn new(cards: Counts, declared: Option<Kind>, rules: Allowances) -> Self {
        Self { cards, readings: kinds(cards, rules).declared(declared) }
    }
}

#[inline]
pub fn beats(play: &Target, other: &Target) -> bool {
    play.readings.iter().any(|ours| other.readings.iter().any(|theirs| ours.beats(theirs)))
}

#[inline]
pub fn for_each_legal_play(
    hand: Counts,
    to_beat: &Target,
    rules: Allowances,
    sink: &mut impl Sink,
) {
    if to_beat.cards.is_empty() {
        leads(hand, rules, sink);
    } else {
        answers(hand, to_beat.readings, rules, sink);
    }
}

/// `hand` is from one deck. Each selection comes with those of its cards that have ids.
#[inline]
pub fn check_play(
    (hand, held_with_ids): (&Selection, &[Card]),
    (chosen, chosen_with_ids): (&Selection, &[Card]),
    to_beat: &Target,
    rules: Allowances,
) -> Result<Play, Refusal> {
    let cards = chosen.counts;
    if cards.is_empty() {
        return Err(Refusal::NoCard);
    }
    chosen.well_formed()?;
    if chosen.has_suits() || !chosen_with_ids.is_empty() {
        let absent = absent_faces(hand, chosen) | stale_faces(held_with_ids, chosen_with_ids);
        if !absent.is_empty() {
            return Err(Refusal::NotInHand(absent));
        }
    }
    if !hand.counts.contains(cards) {
        return Err(Refusal::RanksNotInHand { wanted: cards, hand: hand.counts });
    }
    let mut readings = Target::new(cards, chosen.kind, rules).readings;
    if readings.is_empty() {
        return Err(Refusal::InvalidPattern { cards, kind: chosen.kind });
    }
    if !to_beat.cards.is_empty() {
        readings =
            readings.keeping(|ours| to_beat.readings.iter().any(|theirs| ours.beats(theirs)));
    }
    match readings.only() {
        None if readings.is_empty() => Err(Refusal::DoesNotBeat { cards, other: to_beat.cards }),
        Some(pattern) => Ok(Play { cards, pattern }),
        _ => Err(Refusal::Ambiguous { cards, readings }),
    }
}

/// The chosen faces that the hand surely lacks: a card held without a suit may be any of its rank.
fn absent_faces(hand: &Selection, chosen: &Selection) -> CardSet {
    let unmatched = chosen.faces - hand.faces;
    if unmatched.is_empty() {
        return unmatched;
    }
    let one = |face: cardrules_cards::Face| Counts::one(super::level_of(face.rank()));
    let mut suitless = hand.faces.iter().fold(hand.counts, |rest, face| rest - one(face));
    let lacks = |&face: &_| {
        let spare = suitless.contains(one(face));
        if spare {
            suitless -= one(face);
        }
        !spare
    };
    unmatched.iter().filter(lacks).collect()
}

/// The chosen faces that the hand holds under another id.
fn stale_faces(held: &[Card], chosen: &[Card]) -> CardSet {
    missing(chosen, held) & held.iter().map(|card| card.face).collect()
}
