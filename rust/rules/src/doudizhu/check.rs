//! Compares DouDizhu plays, and accepts or refuses one.

use cardrules_cards::{Card, CardSet};

use super::counts::Counts;
use super::declaration::Declared;
use super::level::{counts_of, one_like};
use super::play::Play;
use super::reader::Selection;
use super::readings::Readings;
use super::refusal::DoudizhuRefusal;
use super::rules::Allowances;
use super::to_beat::ToBeat;
use super::wild::{Wild, counted_readings};
use crate::held::missing;
use crate::refusal::CardRefusal;

/// Cards with the readings that count in play. With no cards it stands for a lead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Target {
    pub cards: Counts,
    pub readings: Readings,
}

impl Target {
    #[inline]
    pub fn new(cards: Counts, declared: Option<Declared>, rules: Allowances, wild: Wild) -> Self {
        Self { cards, readings: counted_readings(cards, declared, rules, wild) }
    }

    /// For a play of this table that needs no lookup, since it reads the same under all rules.
    #[inline]
    pub fn of_simple(Play { cards, pattern }: Play, wild: Wild) -> Option<Self> {
        // `Rules::mixed_wilds` is about cards that are all wild.
        (pattern.kind.shape().kickers <= 1 && !wild.naturals_in(cards).is_empty())
            .then(|| Self { cards, readings: Readings::one(pattern) })
    }

    /// What an answer to these cards must beat.
    #[inline]
    pub fn to_beat(&self, wild: Wild) -> ToBeat {
        ToBeat::new(self.cards, self.readings, wild)
    }
}

#[inline]
pub fn beats(play: &Target, other: &Target, wild: Wild) -> bool {
    let to_beat = other.to_beat(wild);
    let cards = play.cards;
    play.readings.iter().any(|pattern| to_beat.is_beaten_by(Play { cards, pattern }, wild))
}

/// A hand, or the cards chosen from it, as the caller gave them.
#[derive(Clone, Copy)]
pub struct GivenCards<'a> {
    pub selection: &'a Selection,
    /// Those of the cards that came from a deck.
    pub with_ids: &'a [Card],
}

impl<'a> GivenCards<'a> {
    pub fn without_ids(selection: &'a Selection) -> Self {
        Self { selection, with_ids: &[] }
    }
}

/// The play that `chosen` makes from `hand`, which is from one deck.
#[inline(always)]
pub fn check_play(
    hand: GivenCards<'_>,
    chosen: GivenCards<'_>,
    to_beat: &Target,
    rules: Allowances,
    wild: Wild,
) -> Result<Play, DoudizhuRefusal> {
    let Selection { counts: cards, declared, .. } = *chosen.selection;
    if cards.is_empty() {
        return Err(CardRefusal::NoCard.into());
    }
    chosen.selection.well_formed().map_err(CardRefusal::from)?;
    if chosen.selection.has_suits() || !chosen.with_ids.is_empty() {
        let absent = absent_faces(hand.selection, chosen.selection)
            | stale_faces(hand.with_ids, chosen.with_ids);
        if !absent.is_empty() {
            return Err(CardRefusal::NotInHand(absent).into());
        }
    }
    if !hand.selection.counts.contains(cards) {
        return Err(DoudizhuRefusal::RanksNotInHand { cards, hand: hand.selection.counts });
    }
    let mut readings = Target::new(cards, declared, rules, wild).readings;
    if readings.is_empty() {
        return Err(DoudizhuRefusal::InvalidPattern { cards, declared });
    }
    if !to_beat.cards.is_empty() {
        let on_table = to_beat.to_beat(wild);
        readings = readings.keeping(|pattern| on_table.is_beaten_by(Play { cards, pattern }, wild));
    }
    match readings.only() {
        None if readings.is_empty() => {
            Err(DoudizhuRefusal::DoesNotBeat { cards, to_beat: to_beat.cards })
        }
        Some(pattern) => Ok(Play { cards, pattern }),
        _ => Err(DoudizhuRefusal::Ambiguous { cards, readings }),
    }
}

/// The chosen faces that the hand surely lacks: a card held without a suit may be any of its rank.
#[inline]
fn absent_faces(hand: &Selection, chosen: &Selection) -> CardSet {
    let unmatched = chosen.faces - hand.faces;
    if unmatched.is_empty() {
        return unmatched;
    }
    let mut suitless = hand.counts - counts_of(hand.faces.iter());
    let mut absent = CardSet::EMPTY;
    for face in unmatched.iter() {
        let card = one_like(face);
        if suitless.contains(card) {
            suitless -= card;
        } else {
            absent |= CardSet::of(face);
        }
    }
    absent
}

/// The chosen faces that the hand holds under another id.
#[inline]
fn stale_faces(held: &[Card], chosen: &[Card]) -> CardSet {
    let absent = missing(chosen, held.iter().copied());
    if absent.is_empty() { absent } else { absent & held.iter().map(|card| card.face).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::{Rules, leads};

    #[test]
    fn a_simple_play_reads_the_same_under_the_loosest_rules_and_the_strictest() {
        let mut simple = 0;
        leads(Counts::DECK, Allowances::OPEN, &mut |play: Play| {
            let Some(target) = Target::of_simple(play, Wild::NONE) else { return };
            let declared = Some(Declared::by(play, Wild::NONE));
            for rules in [Allowances::OPEN, Allowances(0)] {
                let looked_up = Target::new(play.cards, declared, rules, Wild::NONE);
                assert_eq!(target.readings, looked_up.readings);
            }
            simple += 1;
        });
        assert_eq!(simple, 526);
    }

    #[test]
    fn so_does_a_simple_play_with_wild_cards() {
        let wild = Wild::new(Counts::one(4) + Counts::one(12)).unwrap();
        let hand = Counts(0x0114_0000_0004_1234);
        let mut simple = 0;
        let loosest = Allowances::of(Rules { mixed_wilds: true, ..Allowances::OPEN.rules() });
        ToBeat::NOTHING.plays(hand, loosest, wild, &mut |play: Play| {
            let Some(target) = Target::of_simple(play, wild) else { return };
            let declared = Some(Declared::by(play, wild));
            let looked_up = Target::new(play.cards, declared, Allowances(0), wild);
            assert_eq!(target.readings, looked_up.readings, "{play:?}");
            simple += 1;
        });
        assert!(simple > 1000);
    }
}
