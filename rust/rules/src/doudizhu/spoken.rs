//! Reads a play as Chinese players type it: counted cards, runs, kickers and a named reading.

use cardrules_cards::Rank;
use cardrules_cards::text::{self, ReadError, Token, after_word};

use super::counts::{Counts, Levels};
use super::declaration::Declared;
use super::kind_names::NamedKind;
use super::level::{level_of, rank_at};
use super::pattern::{Kind, Pattern};
use super::rules::Allowances;
use super::table::readings;
use super::wild::Wild;
use crate::shorthand::{self, KICKER_SIGNS, Listed, PLAY, READING_SIGNS, bare_rank, is_gap};

/// After the sign for kickers this says how many they are, and not that they are a 2.
const WITH_TWO: &str = "二";
/// The cards of a play, and the reading that its words declare.
pub struct Spoken {
    pub cards: Vec<Token>,
    pub declared: Option<Declared>,
}

/// Cards with no named reading, and what the way that they are put says of it.
struct Phrase {
    cards: Vec<Token>,
    declared: Option<Declared>,
    /// What is meant unless a reading is named that says otherwise.
    likeliest: Option<Declared>,
}

/// Whether `text` may have more in it than `text::scan` reads.
#[inline]
pub fn may_be_spoken(text: &str) -> bool {
    !text.is_ascii() || text.contains('+') || english_reading(text).is_some()
}

/// The cards and the reading of `9-9-9-Q (as bomb)`, which is how English is written for players.
#[inline]
fn english_reading(play: &str) -> Option<(&str, &str)> {
    let (cards, bracketed) = play.trim_end().strip_suffix(')')?.split_once('(')?;
    let (word, reading) = bracketed.split_once(char::is_whitespace)?;
    word.eq_ignore_ascii_case("as").then_some((cards, reading))
}

/// Reads `text`, from which the English declaration `written` was split.
#[cold]
pub fn read_spoken(text: &str, written: Option<Declared>, wild: Wild) -> Result<Spoken, ReadError> {
    let folded = text::fold_all(text);
    let play = text::without_end_marks(folded.trim());
    let after_verb = PLAY.iter().find_map(|verb| play.strip_prefix(verb));
    let play = after_verb.filter(|rest| !rest.chars().all(is_gap)).map_or(play, str::trim_start);
    let (cards_text, reading) = split_reading(play);
    let Phrase { cards, mut declared, likeliest } = read_phrase(cards_text, wild)
        .or_else(|error| read_after_name(cards_text, wild).ok_or(error))
        .map_err(|error| as_typed(error, text))?;
    let not_a_reading = || ReadError::NotAReading { text: text.trim().into() };
    let named = match reading {
        Some(reading) => {
            let named = declared_by(&reading.to_ascii_lowercase(), counts_in(&cards), wild);
            Some(named.ok_or_else(not_a_reading)?)
        }
        None => None,
    };
    for later in [named, written].into_iter().flatten() {
        declared = Some(declared.unwrap_or(later).and(later).ok_or_else(not_a_reading)?);
    }
    let narrowed = likeliest.and_then(|likeliest| declared.unwrap_or(likeliest).and(likeliest));
    Ok(Spoken { cards, declared: narrowed.filter(|both| !both.allows_nothing()).or(declared) })
}

/// Reads `顺子34567`. One rank after the name of a pair, a trio or a bomb stands for all its cards.
fn read_after_name(text: &str, wild: Wild) -> Option<Phrase> {
    let (named, rest) = NamedKind::read_before_cards(text)?;
    let mut phrase = read_phrase(rest.trim_start_matches([' ', ':']), wild).ok()?;
    if let [only] = phrase.cards[..]
        && bare_rank(only).is_some()
    {
        phrase.cards = vec![only; named.cards_of_one_rank()];
    }
    let by_name = named.declared_of(counts_in(&phrase.cards), wild);
    phrase.declared = Some(phrase.declared.unwrap_or(by_name).and(by_name)?);
    let names_its_cards = phrase.cards.len() > 1 || by_name.kind().size() == phrase.cards.len();
    names_its_cards.then_some(phrase)
}

/// The same fault, with its word as it was typed if that was a whole word of `text`.
fn as_typed(error: ReadError, text: &str) -> ReadError {
    let ReadError::Unreadable { word, joker } = error else { return error };
    let typed = text.split_whitespace().find(|typed| text::fold_all(typed) == word);
    let shown = |typed: &str| typed.chars().filter(|&next| text::fold(next).is_some()).collect();
    ReadError::Unreadable { word: typed.map_or(word, shown), joker }
}

/// The cards, and the words after them that say how they are to be read.
fn split_reading(play: &str) -> (&str, Option<&str>) {
    if let Some((cards, reading)) = english_reading(play) {
        return (cards, Some(reading.trim()));
    }
    let Some(first_card) = play.find(|character| !is_gap(character)) else { return (play, None) };
    for (at, _) in play.char_indices().filter(|&(at, next)| at > first_card && !next.is_ascii()) {
        let (cards, rest) = play.split_at(at);
        if let Some(reading) = READING_SIGNS.iter().find_map(|sign| after_word(rest, sign)) {
            return (cards, Some(reading.trim_start()));
        }
        // The rocket's name is also its cards, which a hand or some kickers may end with.
        if NamedKind::read(rest).is_some_and(|named| !named.is_rocket() || has_joker(cards)) {
            return (cards, Some(rest));
        }
    }
    (play, None)
}

fn has_joker(cards: &str) -> bool {
    cards_in(cards).is_ok_and(|listed| listed.cards.iter().any(|card| card.rank.is_joker()))
}

/// What a kind's name, or the cards stood for, declare of `cards`.
fn declared_by(reading: &str, cards: Counts, wild: Wild) -> Option<Declared> {
    if let Some(named) = NamedKind::read(reading) {
        return Some(named.declared_of(cards, wild));
    }
    let stood_for = read_phrase(reading, Wild::NONE).ok()?;
    let counts = counts_in(&stood_for.cards);
    let in_one_deck = Counts::DECK.contains(counts).then_some(counts)?;
    let pattern = readings(in_one_deck, Allowances::OPEN).declared(stood_for.declared).only()?;
    Some(Declared::exactly(pattern))
}

fn counts_in(cards: &[Token]) -> Counts {
    cards.iter().fold(Counts::NONE, |counts, card| counts.saturating_add_one(level_of(card.rank)))
}

/// A sign for kickers declares the reading, so that `333带3` is never taken for a bomb.
fn read_phrase(text: &str, wild: Wild) -> Result<Phrase, ReadError> {
    let Some((body, kickers)) = text.split_once(KICKER_SIGNS) else {
        let listed = cards_in(text)?;
        return Ok(Phrase {
            likeliest: listed.spelled_out(wild),
            declared: None,
            cards: listed.cards,
        });
    };
    let fault = || ReadError::NotKickers { text: text.trim().into() };
    let mut cards = cards_in(body)?.cards;
    let (body, body_size) = (counts_in(&cards), cards.len());
    for part in kickers.split(KICKER_SIGNS) {
        let kickers = cards_in(part)?.cards;
        if kickers.is_empty() || part.trim() == WITH_TWO {
            return Err(fault());
        }
        cards.extend(kickers);
    }
    let has_these_parts = |kind: &Kind| {
        let shape = kind.shape();
        usize::from(shape.width * shape.length) == body_size && kind.size() == cards.len()
    };
    let kind = Kind::all().find(has_these_parts).ok_or_else(fault)?;
    // Wild cards fill the body. If they can, they avoid the kickers' ranks and are themselves.
    let kickers = wild.naturals_in(counts_in(&cards[body_size..])).at_least(1);
    let fitting = weights_holding(kind, wild.naturals_in(body));
    let strain = |&weight: &u8| {
        let pattern = Pattern { kind, weight };
        (!(pattern.levels() & kickers).is_empty(), body.beyond(pattern.body()).len())
    };
    let least = fitting.iter().map(strain).min();
    let plainest = fitting.iter().copied().filter(|weight| Some(strain(weight)) == least);
    let likeliest = Some(Declared::among(kind, plainest));
    Ok(Phrase { cards, declared: Some(Declared::among(kind, fitting)), likeliest })
}

/// The weights at which the body of `kind` has all of `cards` in it.
fn weights_holding(kind: Kind, cards: Counts) -> Vec<u8> {
    kind.weights().filter(|&weight| Pattern { kind, weight }.body().contains(cards)).collect()
}

impl Listed {
    /// The play that the shorthands spell out: `4到8` is from 4 to 8, even if the 4 is wild.
    fn spelled_out(&self, wild: Wild) -> Option<Declared> {
        let (cards, spelled) = (counts_in(&self.cards), counts_in(&self.by_shorthand));
        if !wild.is_mixed(cards) || !(self.has_a_run || spelled == cards) {
            return None;
        }
        let fixed = spelled + wild.naturals_in(cards).beyond(spelled);
        let is_chain = |kind: &Kind| kind.shape().length > 1 && kind.shape().kickers == 0;
        let chains = Kind::of_size(self.cards.len()).filter(is_chain);
        chains
            .map(|kind| Declared::among(kind, weights_holding(kind, fixed)))
            .find(|chain| !chain.allows_nothing())
            .or_else(|| {
                let natural =
                    (spelled == cards && Counts::DECK.contains(cards)).then_some(cards)?;
                readings(natural, Allowances::OPEN).only().map(Declared::exactly)
            })
    }
}

fn cards_in(text: &str) -> Result<Listed, ReadError> {
    shorthand::cards_in(text, run)
}

fn run(low: Rank, high: Rank) -> Option<Vec<Rank>> {
    let (low, high) = (level_of(low), level_of(high));
    (low < high && Levels::CHAINABLE.contains(high)).then(|| (low..=high).map(rank_at).collect())
}
