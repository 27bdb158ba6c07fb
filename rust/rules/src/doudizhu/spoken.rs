//! Reads a play as Chinese players type it: counted cards, runs, kickers and a named reading.

use cardrules_cards::Rank;
use cardrules_cards::text::{self, ReadError, Token, after_word};

use super::counts::{Counts, Levels};
use super::declaration::Declared;
use super::kind_names::NamedKind;
use super::level::{level_of, rank_at};
use super::pattern::Kind;
use super::rules::Allowances;
use super::table::readings;

/// "Play", which may come before the cards.
const PLAY: char = '出';
const KICKER_SIGNS: [char; 2] = ['带', '+'];
/// "As" and "in place of", in Chinese and Persian.
const READING_SIGNS: [&str; 3] = ["当", "بهعنوان", "بهجای"];

/// A word that makes several cards of the rank after it.
#[derive(Clone, Copy)]
enum Shorthand {
    Times(usize),
    /// The run from the rank before it.
    UpTo,
}

const SHORTHANDS: [(&str, Shorthand); 5] = [
    ("一对", Shorthand::Times(2)),
    ("对", Shorthand::Times(2)),
    ("三个", Shorthand::Times(3)),
    ("四个", Shorthand::Times(4)),
    ("到", Shorthand::UpTo),
];

/// The cards of a play, and the reading that its words declare.
pub struct Spoken {
    pub cards: Vec<Token>,
    pub declared: Option<Declared>,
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
pub fn read_spoken(text: &str, written: Option<Declared>) -> Result<Spoken, ReadError> {
    let folded = text::fold_all(text);
    let play = folded.trim();
    let play = play.strip_prefix(PLAY).filter(|rest| !rest.chars().all(is_gap)).unwrap_or(play);
    let (cards_text, reading) = split_reading(play);
    let mut spoken = with_kickers(cards_text).map_err(|error| as_typed(error, text))?;
    let not_a_reading = || ReadError::NotAReading { text: text.trim().into() };
    let named = match reading {
        Some(reading) => {
            let declared = declared_by(&reading.to_ascii_lowercase(), spoken.cards.len());
            Some(declared.ok_or_else(not_a_reading)?)
        }
        None => None,
    };
    // A declared weight outranks the one that the place of the kickers suggests.
    for later in [named, written].into_iter().flatten() {
        if spoken.declared.is_some_and(|earlier| earlier.kind() != later.kind()) {
            return Err(not_a_reading());
        }
        let weight = later.weight().or(spoken.declared.and_then(Declared::weight));
        spoken.declared = Some(Declared::new(later.kind(), weight));
    }
    Ok(spoken)
}

/// The same fault, with its word as it was typed if that was a whole word of `text`.
fn as_typed(error: ReadError, text: &str) -> ReadError {
    let ReadError::Unreadable { word, joker } = error else { return error };
    let typed = text.split_whitespace().find(|typed| text::fold_all(typed) == word);
    let shown = |typed: &str| typed.chars().filter(|&next| text::fold(next).is_some()).collect();
    ReadError::Unreadable { word: typed.map_or(word, shown), joker }
}

fn is_gap(character: char) -> bool {
    u8::try_from(character).is_ok_and(text::is_separator)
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
    cards_in(cards).is_ok_and(|cards| cards.iter().any(|card| card.rank.is_joker()))
}

/// What a kind's name, or the cards stood for, declare of a play of `size` cards.
fn declared_by(reading: &str, size: usize) -> Option<Declared> {
    if let Some(named) = NamedKind::read(reading) {
        return Some(named.for_size(size));
    }
    let stood_for = with_kickers(reading).ok()?;
    let counts = counts_in(&stood_for.cards);
    let in_one_deck = Counts::DECK.contains(counts).then_some(counts)?;
    let pattern = readings(in_one_deck, Allowances::OPEN).declared(stood_for.declared).only()?;
    Some(Declared::exactly(pattern))
}

fn counts_in(cards: &[Token]) -> Counts {
    cards.iter().fold(Counts::NONE, |counts, card| counts.saturating_add_one(level_of(card.rank)))
}

/// A sign for kickers declares the reading, so that `333带3` is never taken for a bomb.
fn with_kickers(text: &str) -> Result<Spoken, ReadError> {
    let Some((body, kickers)) = text.split_once(KICKER_SIGNS) else {
        return Ok(Spoken { cards: cards_in(text)?, declared: None });
    };
    let fault = || ReadError::NotKickers { text: text.trim().into() };
    let mut cards = cards_in(body)?;
    let body_size = cards.len();
    for part in kickers.split(KICKER_SIGNS) {
        let kickers = cards_in(part)?;
        if kickers.is_empty() {
            return Err(fault());
        }
        cards.extend(kickers);
    }
    let (body, kickers) = cards.split_at(body_size);
    let declared = carrying(body, kickers).ok_or_else(fault)?;
    Ok(Spoken { cards, declared: Some(declared) })
}

/// The reading in which `body` carries `kickers`. Wild cards may fill the body, so its weight is
/// the one that most of its cards fit.
fn carrying(body: &[Token], kickers: &[Token]) -> Option<Declared> {
    let kind = Kind::all().find(|kind| {
        let shape = kind.shape();
        usize::from(shape.width * shape.length) == body.len()
            && usize::from(shape.kickers * shape.kicker_width) == kickers.len()
    })?;
    let (shape, body) = (kind.shape(), counts_in(body));
    let lacking = |weight| Levels::run(weight, shape.length).times(shape.width).beyond(body);
    let fewest = kind.weights().map(|weight| lacking(weight).len()).min()?;
    let mut best = kind.weights().filter(|&weight| lacking(weight).len() == fewest);
    let weight = best.next()?;
    let is_a_kicker = |card: &Token| lacking(weight).get(level_of(card.rank)) > 0;
    let is_clear = best.next().is_none() && !kickers.iter().any(is_a_kicker);
    is_clear.then_some(Declared::new(kind, Some(weight)))
}

/// A text around its first shorthand.
struct Around<'a> {
    before: &'a str,
    shorthand: Shorthand,
    after: &'a str,
}

fn find_shorthand(text: &str) -> Option<Around<'_>> {
    text.char_indices().filter(|(_, next)| !next.is_ascii()).find_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        SHORTHANDS.iter().find_map(|&(word, shorthand)| {
            Some(Around { before, shorthand, after: rest.strip_prefix(word)?.trim_start() })
        })
    })
}

/// A shorthand takes a rank that stands alone: `对33` and `33到55` are refused, not guessed at.
fn cards_in(text: &str) -> Result<Vec<Token>, ReadError> {
    let fault = || ReadError::Unreadable { word: text.trim().into(), joker: None };
    let (mut cards, mut rest) = (Vec::new(), text);
    while let Some(Around { before, shorthand, after }) = find_shorthand(rest) {
        let stretch = find_shorthand(after).map_or(after, |next| next.before);
        let (word, later) = after.split_at(stretch.find(is_gap).unwrap_or(stretch.len()));
        let mut written = Vec::new();
        text::scan(word, |card| written.push(card)).map_err(|_| fault())?;
        let (&first, jokers) = written.split_first().ok_or_else(fault)?;
        let stands_alone = jokers.iter().all(|card| card.rank.is_joker());
        let rank = bare_rank(first).filter(|_| stands_alone).ok_or_else(fault)?;
        let (plain, ranks) = match shorthand {
            Shorthand::Times(count) => (before, vec![rank; count]),
            Shorthand::UpTo => {
                let before = before.trim_end();
                let (plain, word) = before.split_at(before.rfind(is_gap).map_or(0, |gap| gap + 1));
                let low = text::scan_one(word).ok().and_then(bare_rank);
                (plain, low.and_then(|low| run(low, rank)).ok_or_else(fault)?)
            }
        };
        text::scan(plain, |card| cards.push(card))?;
        cards.extend(ranks.into_iter().map(|rank| Token::new(rank, None)));
        cards.extend(jokers);
        rest = later;
    }
    text::scan(rest, |card| cards.push(card))?;
    Ok(cards)
}

fn bare_rank(card: Token) -> Option<Rank> {
    (card.suit.is_none() && !card.rank.is_joker()).then_some(card.rank)
}

fn run(low: Rank, high: Rank) -> Option<Vec<Rank>> {
    let (low, high) = (level_of(low), level_of(high));
    (low < high && Levels::CHAINABLE.contains(high)).then(|| (low..=high).map(rank_at).collect())
}
