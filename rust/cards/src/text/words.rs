//! The Chinese and Persian words for cards, and their spelling in the scanner's alphabet.

use super::alphabet::{
    CLUB_SYMBOL, DIAMOND_SYMBOL, HEART_SYMBOL, JACK_WORD, SPADE_SYMBOL, byte_of, is_separator,
    suit_of,
};
use super::fold::fold_all;

/// What a word stands for, and so how it joins its neighbours.
#[derive(Clone, Copy)]
enum Meaning {
    /// A Chinese suit, which belongs to the rank after it.
    SuitBefore(u8),
    /// A Persian suit, which belongs to the rank before it.
    SuitAfter(u8),
    /// A Chinese rank, which stands wherever its letter can.
    Letter(u8),
    /// A Persian number, which `PIPS` may follow.
    Number(&'static str),
    /// A Persian rank or any joker, which starts a new card.
    Name(&'static str),
    /// A word between two cards.
    And,
}

use Meaning::{And, Letter, Name, Number, SuitAfter, SuitBefore};

/// Persian puts this after a number to make it a card's rank. The first form leads to a suit.
const PIPS: [&str; 2] = ["لوی", "لو"];

/// The first match counts, so a word comes before any that it starts with.
const WORDS: &[(&str, Meaning)] = &[
    ("黑桃", SuitBefore(SPADE_SYMBOL)),
    ("红桃", SuitBefore(HEART_SYMBOL)),
    ("红心", SuitBefore(HEART_SYMBOL)),
    ("方块", SuitBefore(DIAMOND_SYMBOL)),
    ("方片", SuitBefore(DIAMOND_SYMBOL)),
    ("梅花", SuitBefore(CLUB_SYMBOL)),
    ("草花", SuitBefore(CLUB_SYMBOL)),
    ("小王", Name("LJ")),
    ("小鬼", Name("LJ")),
    ("大王", Name("BJ")),
    ("大鬼", Name("BJ")),
    ("王炸", Name("BJ LJ")),
    ("火箭", Name("BJ LJ")),
    ("双王", Name("BJ LJ")),
    ("大小王", Name("BJ LJ")),
    ("勾", Letter(JACK_WORD)),
    ("钩", Letter(JACK_WORD)),
    ("圈", Letter(b'Q')),
    ("尖", Letter(b'A')),
    ("老K", Letter(b'K')),
    ("老k", Letter(b'K')),
    ("老A", Letter(b'A')),
    ("老a", Letter(b'A')),
    ("老2", Letter(b'2')),
    ("老二", Letter(b'2')),
    ("小2", Letter(b'2')),
    ("小二", Letter(b'2')),
    ("二", Letter(b'2')),
    ("三", Letter(b'3')),
    ("四", Letter(b'4')),
    ("五", Letter(b'5')),
    ("六", Letter(b'6')),
    ("七", Letter(b'7')),
    ("八", Letter(b'8')),
    ("九", Letter(b'9')),
    ("十", Letter(b'T')),
    ("和", And),
    ("دل", SuitAfter(HEART_SYMBOL)),
    ("خشت", SuitAfter(DIAMOND_SYMBOL)),
    ("پیک", SuitAfter(SPADE_SYMBOL)),
    ("گشنیز", SuitAfter(CLUB_SYMBOL)),
    ("گیشنیز", SuitAfter(CLUB_SYMBOL)),
    ("خاج", SuitAfter(CLUB_SYMBOL)),
    ("آس", Name("A")),
    // The same word, with its first letter in two parts.
    ("\u{0627}\u{0653}\u{0633}", Name("A")),
    ("اس", Name("A")),
    ("تک", Name("A")),
    ("شاه", Name("K")),
    ("بیبی", Name("Q")),
    ("سرباز", Name("J")),
    ("جوکرکوچک", Name("LJ")),
    ("جوکربزرگ", Name("BJ")),
    ("جوکر", Name("BJ")),
    ("دو", Number("2")),
    ("سه", Number("3")),
    ("چهار", Number("4")),
    ("چار", Number("4")),
    ("پنج", Number("5")),
    ("شش", Number("6")),
    ("شیش", Number("6")),
    ("هفت", Number("7")),
    ("هشت", Number("8")),
    ("نه", Number("9")),
    ("ده", Number("10")),
    ("و", And),
];

/// The folded `text` after `word`, if it starts with it.
pub fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    // Persian is typed with a space, a half-space or nothing between the parts of a word.
    let is_persian = |letter| matches!(letter, '\u{0600}'..='\u{06ff}');
    let mut letters = word.chars();
    let rest = text.strip_prefix(letters.next()?)?;
    letters.try_fold(rest, |rest, letter| {
        let rest = if is_persian(letter) { rest.trim_start_matches(' ') } else { rest };
        rest.strip_prefix(letter)
    })
}

/// Whether `text` is `word` and no more, however it was typed.
pub fn is_word(text: &str, word: &str) -> bool {
    after_word(fold_all(text).trim(), word) == Some("")
}

fn after_pips(text: &str) -> &str {
    PIPS.iter().find_map(|pips| after_word(text.trim_start_matches(' '), pips)).unwrap_or(text)
}

/// A suit's symbol that stands alone belongs to the rank before it, unless that has a suit.
fn lone_symbol(symbol: u8, rest: &str, spelled: &[u8]) -> Option<Meaning> {
    let is_symbol = (CLUB_SYMBOL..=SPADE_SYMBOL).contains(&symbol);
    let is_joined = spelled.last().is_some_and(|&byte| !is_separator(byte))
        || rest.starts_with(char::is_alphanumeric);
    if !is_symbol || is_joined {
        return None;
    }
    let word = spelled.trim_ascii_end().rsplit(|&byte| is_separator(byte)).next()?;
    let is_bare = !word.is_empty() && word.iter().all(|&byte| suit_of(byte).is_none());
    Some(if is_bare { SuitAfter(symbol) } else { SuitBefore(symbol) })
}

/// Spells the word or the character that folded `text` starts with, and gives the text after it.
fn spell_next<'a>(text: &'a str, spelled: &mut Vec<u8>) -> Option<&'a str> {
    let mut characters = text.chars();
    let first = characters.next()?;
    let rest = characters.as_str();
    if !first.is_ascii() && first.is_alphabetic() {
        for &(word, meaning) in WORDS {
            if let Some(rest) = after_word(text, word) {
                return Some(spell_word(meaning, rest, spelled));
            }
        }
    }
    if let Some(meaning) = lone_symbol(byte_of(first), rest, spelled) {
        return Some(spell_word(meaning, rest, spelled));
    }
    spelled.push(byte_of(first));
    Some(if first.is_ascii_digit() { after_pips(rest) } else { rest })
}

/// The spaces keep a suit from joining the wrong rank.
fn spell_word<'a>(meaning: Meaning, rest: &'a str, spelled: &mut Vec<u8>) -> &'a str {
    match meaning {
        SuitBefore(symbol) => {
            spelled.extend([b' ', symbol]);
            return rest.trim_start_matches(' ');
        }
        SuitAfter(symbol) => {
            spelled.truncate(spelled.trim_ascii_end().len());
            spelled.extend([symbol, b' ']);
        }
        And => spelled.push(b' '),
        Letter(letter) => spelled.push(letter),
        Number(name) | Name(name) => {
            spelled.push(b' ');
            spelled.extend(name.bytes());
        }
    }
    if matches!(meaning, Number(_)) { after_pips(rest) } else { rest }
}

/// `text` in the scanner's alphabet.
#[inline(never)]
pub fn spell(text: &str) -> Vec<u8> {
    let folded = fold_all(text);
    let (mut rest, mut spelled) = (folded.as_str(), Vec::with_capacity(folded.len()));
    while let Some(after) = spell_next(rest, &mut spelled) {
        rest = after;
    }
    spelled
}

/// How many characters of folded `text` come before the word that is spelled at byte `at`.
pub fn origin(text: &str, at: usize) -> usize {
    let folded = fold_all(text);
    let (mut rest, mut spelled, mut found) = (folded.as_str(), Vec::new(), 0);
    // A Persian suit takes back the spaces before it, so a byte may be spelled more than once.
    loop {
        if spelled.trim_ascii_end().len() <= at {
            found = folded.len() - rest.len();
        }
        match spell_next(rest, &mut spelled) {
            Some(after) if !after.is_empty() => rest = after,
            _ => return folded[..found].chars().count(),
        }
    }
}
