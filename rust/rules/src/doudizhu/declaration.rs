//! The ` as KIND` or ` as KIND from RANK` that may end the text of a play, to say what is meant.

use std::borrow::Cow;
use std::fmt;
use std::num::NonZeroU32;

use cardrules_cards::text::{self, ReadError};

use super::counts::Counts;
use super::level::{level_of, rank_at};
use super::pattern::{Kind, Pattern};
use super::play::Play;
use super::wild::Wild;
use crate::shorthand::bare_rank;

/// A word that starts with this many letters is a mistyped kind rather than a mistyped card.
const LETTERS_OF_A_NAME: usize = 3;

/// Which readings of some cards are meant: a kind, and its weights. The highest that fits counts.
///
/// It is one number, so that it stays in a register. As two fields it slowed a lookup by a tenth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Declared(NonZeroU32);

impl Declared {
    const ANY_WEIGHT: u16 = u16::MAX;
    /// Keeps the number from being zero, so that an `Option` of it is no larger.
    const PRESENT: u32 = 1 << 31;

    /// `weights` has a bit for each.
    #[inline]
    fn with_bits(kind: Kind, weights: u16) -> Self {
        let number = Self::PRESENT | (kind.index() as u32) << u16::BITS | u32::from(weights);
        Self(NonZeroU32::new(number).expect("it has the mark"))
    }

    #[inline]
    fn weight_bits(self) -> u16 {
        self.0.get() as u16
    }

    /// A `weight` of `None` means any.
    #[inline]
    pub fn new(kind: Kind, weight: Option<u8>) -> Self {
        Self::with_bits(kind, weight.map_or(Self::ANY_WEIGHT, |weight| 1 << weight))
    }

    pub fn among(kind: Kind, weights: impl IntoIterator<Item = u8>) -> Self {
        Self::with_bits(kind, weights.into_iter().fold(0, |bits, weight| bits | 1 << weight))
    }

    #[inline]
    pub fn highest(kind: Kind) -> Self {
        Self::new(kind, None)
    }

    #[inline]
    pub fn exactly(pattern: Pattern) -> Self {
        Self::new(pattern.kind, Some(pattern.weight))
    }

    #[inline]
    pub fn kind(self) -> Kind {
        Kind::at((self.0.get() >> u16::BITS) as u8)
    }

    /// The weight, if just one is meant.
    #[inline]
    pub fn weight(self) -> Option<u8> {
        let bits = self.weight_bits();
        bits.is_power_of_two().then(|| bits.trailing_zeros() as u8)
    }

    /// What both declare, or `None` if their kinds differ.
    pub fn and(self, other: Self) -> Option<Self> {
        (self.kind() == other.kind())
            .then(|| Self::with_bits(self.kind(), self.weight_bits() & other.weight_bits()))
    }

    /// Whether the words say what no reading of their cards can be.
    pub fn allows_nothing(self) -> bool {
        self.weight_bits() == 0
    }

    /// What is enough to tell `play` from the other plays of its cards.
    #[inline]
    pub fn by(play: Play, wild: Wild) -> Self {
        if wild.is_mixed(play.cards) {
            Self::exactly(play.pattern)
        } else {
            Self::highest(play.pattern.kind)
        }
    }

    #[inline]
    pub fn allows(self, pattern: Pattern) -> bool {
        pattern.kind == self.kind() && self.weight_bits() >> pattern.weight & 1 == 1
    }
}

/// The words that follow "as".
impl fmt::Display for Declared {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind().name())?;
        match self.weight() {
            Some(weight) => write!(f, " from {}", rank_at(weight).name()),
            None => Ok(()),
        }
    }
}

/// The text of a play, taken apart.
#[derive(Debug, PartialEq)]
pub struct SplitText<'a> {
    pub cards: Cow<'a, str>,
    pub declared: Option<Declared>,
}

/// The normal form of `cards`, followed by what is declared.
pub fn write_play(cards: Counts, declared: Option<Declared>) -> String {
    match declared {
        Some(declared) => format!("{cards} as {declared}"),
        None => cards.to_string(),
    }
}

/// Splits the declaration off the end of `text`, if it is there.
#[inline]
pub fn split_declared(text: &str) -> Result<SplitText<'_>, ReadError> {
    text::check_length(text)?;
    let folded = if text.is_ascii() { Cow::Borrowed(text) } else { text::fold_all(text).into() };
    let (mut ending, mut start) = (split_last_word(&folded), None);
    if let Some((before, word)) = ending
        && let Some(through_kind) = before_from(before)
    {
        (ending, start) = (split_last_word(through_kind), Some(word));
    }
    if let Some((before_name, name)) = ending
        && name.len() >= LETTERS_OF_A_NAME
        && let Some((cards, word)) = split_last_word(before_name)
        && word.eq_ignore_ascii_case("as")
        && let Some(kind) = declared_kind(name)?
    {
        let declared = Declared::new(kind, start.map(declared_weight).transpose()?);
        return Ok(SplitText { cards: cards.to_owned().into(), declared: Some(declared) });
    }
    Ok(SplitText { cards: text.into(), declared: None })
}

/// Names the fault in text such as `9TJQ2 as 9TJQK`, where "as" is not meant as the ace of spades.
#[cold]
pub fn refuse_unbracketed(text: &str) -> Result<(), ReadError> {
    const SIGN: &str = " as ";
    let Some(at) = text.to_ascii_lowercase().rfind(SIGN) else { return Ok(()) };
    let (cards, stood_for) = (text[..at].trim(), text[at + SIGN.len()..].trim());
    let (mut size, mut suitless, mut has_bare_rank) = (0, 0, false);
    text::scan(cards, |_| size += 1)?;
    text::scan(stood_for, |token| {
        suitless += usize::from(token.suit.is_none());
        has_bare_rank |= bare_rank(token).is_some();
    })?;
    // Jokers alone follow the ace of spades in any sorted hand.
    if size > 1 && suitless == size && has_bare_rank {
        return Err(ReadError::StandsForUnbracketed {
            bracketed: format!("{cards} (as {stood_for})"),
        });
    }
    Ok(())
}

/// What comes before the last word of `text`, if that word is "from".
#[inline]
fn before_from(text: &str) -> Option<&str> {
    // No card ends in this letter, so nearly all text is settled by one byte.
    if !matches!(text.as_bytes().trim_ascii_end().last(), Some(b'm' | b'M')) {
        return None;
    }
    let (before, word) = split_last_word(text)?;
    word.eq_ignore_ascii_case("from").then_some(before)
}

fn declared_weight(word: &str) -> Result<u8, ReadError> {
    match text::scan_one(word) {
        Ok(token) if token.suit.is_none() => Ok(level_of(token.rank)),
        _ => Err(ReadError::UnknownStart { word: word.into() }),
    }
}

/// What comes before the last word, and that word. `None` if no space precedes it.
#[inline]
fn split_last_word(text: &str) -> Option<(&str, &str)> {
    let is_space = |byte| matches!(byte, b' ' | b'\t'..=b'\r');
    let end = text.bytes().rposition(|byte| !is_space(byte))? + 1;
    let space = text[..end].bytes().rposition(is_space)?;
    Some((&text[..space], &text[space + 1..end]))
}

/// The kind named by the word after "as". "As" is also the ace of spades, so it may be more cards.
fn declared_kind(word: &str) -> Result<Option<Kind>, ReadError> {
    if let Some(kind) = Kind::named(word) {
        return Ok(Some(kind));
    }
    let is_name = word.bytes().take(LETTERS_OF_A_NAME).all(|byte| byte.is_ascii_alphabetic());
    if is_name && text::scan(word, |_| {}).is_err() {
        return Err(ReadError::UnknownKind { name: word.into() });
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_can_be_declared_after_an_ace_of_spades() {
        for kind in Kind::all() {
            let text = format!("Ad As as {}", kind.name());
            assert_eq!(
                split_declared(&text),
                Ok(SplitText { cards: "Ad As".into(), declared: Some(Declared::highest(kind)) })
            );
        }
    }

    #[test]
    fn a_rank_may_follow_the_kind() {
        let declared = Some(Declared::new(Kind::TRIO_PAIR, Some(7)));
        let split = split_declared("TT55Q AS trio_pair  From 10 ");
        assert_eq!(split, Ok(SplitText { cards: "TT55Q".into(), declared }));
        let unknown = ReadError::UnknownStart { word: "33".into() };
        assert_eq!(split_declared("3Q as pair from 33"), Err(unknown));
    }

    #[test]
    fn cards_after_an_ace_of_spades_declare_nothing() {
        for text in ["Ad as Ah", "Ad As AhAc", "Ad As Kx", "Ad As 10x"] {
            assert_eq!(split_declared(text), Ok(SplitText { cards: text.into(), declared: None }));
        }
        assert_eq!(
            split_declared("33 as pairs"),
            Err(ReadError::UnknownKind { name: "pairs".into() })
        );
    }
}
