//! DouDizhu's rule checks.

pub mod given;
mod written;

use cardrules_cards::CardSet;
use cardrules_rules::doudizhu::{
    self, Choice, Counts, DoudizhuRefusal, GivenCards, LARGEST_HAND, MOST_PLAYS_LISTED, Play,
    counts_of, level_of,
};
use cardrules_rules::sentence::Sentence;
use serde::Deserialize;

use self::given::{GivenTable, Ranks, Table};
use self::written::{WrittenMove, WrittenPattern, WrittenPlay};
use crate::given::{Answer, Cards, Picked, Pile};
use crate::verdict::Verdict;

#[derive(Deserialize)]
pub struct Reading {
    cards: Ranks,
    table: GivenTable,
}

pub fn patterns(given: Reading) -> Answer<Vec<WrittenPattern>> {
    let Table { rules, wild } = given.table.read()?;
    let cards = given.cards.held(wild)?;
    let mut readings = doudizhu::all_readings(cards.counts, rules, wild);
    readings.retain(|&pattern| cards.declared.is_none_or(|declared| declared.allows(pattern)));
    Ok(readings.into_iter().map(WrittenPattern::from).collect())
}

#[derive(Deserialize)]
pub struct Comparing {
    cards: Ranks,
    other: Ranks,
    table: GivenTable,
}

pub fn beats(given: Comparing) -> Answer<bool> {
    let table = given.table.read()?;
    let (cards, other) = (given.cards.held(table.wild)?, given.other.held(table.wild)?);
    Ok(doudizhu::beats(&table.target(&cards), &table.target(&other), table.wild))
}

#[derive(Deserialize)]
pub struct Playing<Hand = Ranks, Chosen = Ranks> {
    hand: Hand,
    cards: Option<Chosen>,
    to_beat: Option<Ranks>,
    table: GivenTable,
}

/// A turn, and what the check makes of the cards that were played in it.
struct Checked {
    table: Table,
    choice: Choice,
    outcome: Result<Play, DoudizhuRefusal>,
}

fn checked(given: Playing) -> Answer<Checked> {
    let table @ Table { rules, wild } = given.table.read()?;
    let hand = given.hand.held(wild)?;
    let target = table.to_beat(given.to_beat.as_ref(), &hand)?;
    let chosen = given.cards.unwrap_or_default().read(wild);
    let outcome = chosen.map_err(|error| DoudizhuRefusal::Cards(error.into())).and_then(|chosen| {
        let (hand, chosen) = (GivenCards::without_ids(&hand), GivenCards::without_ids(&chosen));
        doudizhu::check_play(hand, chosen, &target, rules, wild)
    });
    let choice = Choice { hand: hand.counts, to_beat: target.to_beat(wild), rules, wild };
    Ok(Checked { table, choice, outcome })
}

fn listed(choice: Choice, table: Table) -> Answer<Vec<WrittenPlay>> {
    if choice.has_more_plays_than(MOST_PLAYS_LISTED) {
        let fault = "with wild cards this hand has too many plays to list";
        return Err(format!("{fault}: a real one has at most {LARGEST_HAND} cards").into());
    }
    let mut plays = Vec::new();
    choice.plays(&mut |play| plays.push(WrittenPlay::of(play, table)));
    Ok(plays)
}

pub fn legal_plays(given: Playing) -> Answer<Vec<WrittenPlay>> {
    let Checked { table, choice, .. } = checked(given)?;
    listed(choice, table)
}

/// It leaves out the options, which `options_of` gives if they are asked for.
pub fn check_play(given: Playing) -> Answer<Verdict<WrittenPlay>> {
    let Checked { table, outcome, .. } = checked(given)?;
    let accept = |play| {
        let written = WrittenPlay::of(play, table);
        let sentence = Sentence::new("legal").with("move", written.text.as_str());
        (written, sentence)
    };
    Ok(Verdict::of(outcome.map(accept), None))
}

pub fn options_of(given: Playing) -> Answer<Vec<WrittenPlay>> {
    let Checked { table, choice, outcome } = checked(given)?;
    let Err(DoudizhuRefusal::Ambiguous { cards, readings }) = outcome else {
        return listed(choice, table);
    };
    let ways = choice.ways_to_mean(cards, readings.iter());
    Ok(ways.into_iter().map(|play| WrittenPlay::of(play, table)).collect())
}

pub fn select(given: Playing<Cards, Cards>) -> Answer<Picked<WrittenMove>> {
    let hand = Pile::of(given.hand.read()?)?;
    if hand.cards.len() > LARGEST_HAND {
        return Err(format!("a hand has at most {LARGEST_HAND} cards").into());
    }
    let chosen = hand.chosen(&given.cards.unwrap_or_default())?;
    let Playing { to_beat, table, .. } = given;
    let turn = Playing { hand: Ranks::Cards(given.hand), cards: None, to_beat, table };
    let Checked { table, choice, .. } = checked(turn)?;
    let counts: Counts = counts_of(chosen.iter());
    let suited = (!(chosen - CardSet::JOKERS).is_empty()).then(|| hand.among(chosen));
    let plays = choice.plays_of(counts).into_iter();
    let mut moves: Vec<_> =
        plays.map(|play| WrittenMove::of(play, suited.clone(), table)).collect();
    if chosen.is_empty() && !choice.to_beat.is_nothing() {
        moves.push(WrittenMove::pass());
    }
    let levels = choice.addable(counts);
    let addable =
        (hand.faces - chosen).iter().filter(|face| levels.contains(level_of(face.rank())));
    Ok(Picked { moves, addable: hand.among(addable.collect()) })
}
