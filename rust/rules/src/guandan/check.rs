//! Reads and compares plays as a caller gave them, and accepts or refuses one.

use cardrules_cards::text::ReadError;

use super::play::{Readings, highest_of_each_kind, readings};
use super::{Cards, Declared, GuandanRefusal, Hand, Level, Pattern, Play, Selection, ToBeat};
use crate::refusal::CardRefusal;

/// The cards that `given` most likely means from among `available`, and their readings.
#[inline]
fn read(given: &Selection, available: Cards, level: Level) -> Result<(Cards, Readings), String> {
    let with_readings = |cards| (cards, readings(cards, given.declared, level));
    if given.ranks.is_empty() {
        return Ok(with_readings(given.cards));
    }
    let ways = given.ways_to_take(&Hand::of(available), level);
    let ways = ways.map_err(|_| "that is more cards of a rank than two decks have".to_owned())?;
    let readable = ways.iter().copied().map(with_readings).find(|(_, found)| !found.is_empty());
    Ok(readable.unwrap_or((ways[0], Readings::new())))
}

/// Every reading of some cards. Bare ranks are not wild, as long as the decks have others.
#[inline]
pub fn patterns(given: &Selection, level: Level) -> Result<Readings, String> {
    Ok(read(given, Cards::BOTH_DECKS, level)?.1)
}

/// Bare cards on the table that can be a bomb are that bomb.
#[inline]
fn on_the_table(cards: Cards, readings: Readings) -> ToBeat {
    let mut readings = highest_of_each_kind(readings);
    if readings.iter().any(|pattern| pattern.kind.is_bomb()) {
        readings.retain(|pattern| pattern.kind.is_bomb());
    }
    ToBeat { cards, readings }
}

/// What `hand` must beat. No cards at all are a lead.
#[inline]
pub fn to_beat(given: &Selection, hand: Cards, level: Level) -> Result<ToBeat, String> {
    if let Err(face) = hand.plus(given.cards) {
        return Err(format!("with the hand and to_beat, {}", ReadError::Thrice(face)));
    }
    let (cards, found) = read(given, Cards::BOTH_DECKS, level)?;
    if found.is_empty() && !cards.is_empty() {
        let what = given.declared.map_or("pattern".to_owned(), |declared| declared.to_string());
        return Err(format!(
            "to_beat {} is no {what} at level {}",
            written(given),
            level.rank().name()
        ));
    }
    let cards = if given.ranks.is_empty() { cards } else { Cards::EMPTY };
    Ok(on_the_table(cards, found))
}

fn written(given: &Selection) -> String {
    let ranks = given.ranks.iter().map(|rank| rank.name().to_owned());
    ranks.chain(given.cards.iter().map(|face| face.to_string())).collect::<Vec<_>>().join(" ")
}

/// Whether any kind of `given` wins against `other`. False if either is no pattern.
pub fn beats(given: &Selection, other: &Selection, level: Level) -> Result<bool, String> {
    let (own, other) =
        (patterns(given, level)?, on_the_table(Cards::EMPTY, patterns(other, level)?));
    Ok(!other.is_lead() && own.iter().any(|&pattern| other.allows(pattern)))
}

/// The play that `chosen` makes from `hand`.
#[inline(always)]
pub fn check_play(
    hand: &Hand,
    chosen: &Selection,
    to_beat: &ToBeat,
    level: Level,
) -> Result<Play, GuandanRefusal> {
    if chosen.is_empty() {
        return Err(CardRefusal::NoCard.into());
    }
    chosen.require_held(hand)?;
    if chosen.ranks.is_empty() {
        judge(chosen.cards, chosen.declared, &[], to_beat, level)
    } else {
        judge_ranks(hand, chosen, to_beat, level)
    }
}

#[inline(never)]
fn judge_ranks(
    hand: &Hand,
    chosen: &Selection,
    to_beat: &ToBeat,
    level: Level,
) -> Result<Play, GuandanRefusal> {
    let ways = chosen.ways_to_take(hand, level)?;
    let may_take_a_wild = chosen.ranks.contains(&level.rank());
    let as_written = may_take_a_wild.then(|| patterns(chosen, level).ok()).flatten();
    let as_written = as_written.unwrap_or_default();
    let judged =
        || ways.iter().map(|&cards| judge(cards, chosen.declared, &as_written, to_beat, level));
    // Of the refusals, the one that came nearest says the most.
    let nearness = |outcome: &Result<Play, GuandanRefusal>| match outcome {
        Ok(_) | Err(GuandanRefusal::Ambiguous { .. }) => 0,
        Err(GuandanRefusal::DoesNotBeat { .. }) => 1,
        Err(_) => 2,
    };
    judged().min_by_key(nearness).expect("there is a way to take the ranks")
}

/// A wild card that was written as a bare rank stays that rank, if the play is then legal.
fn keep_as_written(found: &mut Readings, as_written: &[Pattern], level: Level) {
    let start = |pattern: Pattern| pattern.rank_at(0, level);
    let starts_alike = |one: Pattern| as_written.iter().any(|&other| start(one) == start(other));
    if found.iter().any(|one| as_written.contains(one)) {
        found.retain(|one| as_written.contains(one));
    } else if found.iter().copied().any(starts_alike) {
        found.retain(|&mut one| starts_alike(one));
    }
}

#[inline]
fn judge(
    cards: Cards,
    declared: Option<Declared>,
    as_written: &[Pattern],
    to_beat: &ToBeat,
    level: Level,
) -> Result<Play, GuandanRefusal> {
    let mut found = readings(cards, declared, level);
    if found.is_empty() {
        return Err(GuandanRefusal::InvalidPattern { cards, declared });
    }
    found.retain(|&mut pattern| to_beat.allows(pattern));
    if found.len() > 1 {
        keep_as_written(&mut found, as_written, level);
        found = highest_of_each_kind(found);
    }
    match found[..] {
        [] => Err(GuandanRefusal::DoesNotBeat { cards, to_beat: to_beat.cards }),
        [pattern] => Ok(Play { cards, pattern }),
        _ => Err(GuandanRefusal::Ambiguous { cards, readings: found }),
    }
}
