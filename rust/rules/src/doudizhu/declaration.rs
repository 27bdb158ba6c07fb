//! The ` as KIND` that may end the text of a play, to say which reading is meant.

use std::borrow::Cow;

use cardrules_cards::text::{self, ReadError};

use super::counts::Counts;
use super::pattern::Kind;

/// A word that starts with this many letters is a mistyped kind rather than a mistyped card.
const LETTERS_OF_A_NAME: usize = 3;

/// The text of a play, taken apart.
#[derive(Debug, PartialEq)]
pub struct SplitText<'a> {
    pub cards: Cow<'a, str>,
    pub kind: Option<Kind>,
}

/// The normal form of `cards`, followed by ` as KIND` if a kind is declared.
pub fn write_play(cards: Counts, declared: Option<Kind>) -> String {
    match declared {
        Some(kind) => format!("{cards} as {}", kind.name()),
        None => cards.to_string(),
    }
}

/// Splits ` as KIND` off the end of `text`, if it is there.
#[inline]
pub fn split_kind(text: &str) -> Result<SplitText<'_>, ReadError> {
    text::check_length(text)?;
    let folded = if text.is_ascii() { Cow::Borrowed(text) } else { text::fold_all(text).into() };
    if let Some((before_name, name)) = split_last_word(&folded)
        && name.len() >= LETTERS_OF_A_NAME
        && let Some((cards, word)) = split_last_word(before_name)
        && word.eq_ignore_ascii_case("as")
        && let Some(kind) = declared_kind(name)?
    {
        return Ok(SplitText { cards: cards.to_owned().into(), kind: Some(kind) });
    }
    Ok(SplitText { cards: text.into(), kind: None })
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
                split_kind(&text),
                Ok(SplitText { cards: "Ad As".into(), kind: Some(kind) })
            );
        }
    }

    #[test]
    fn cards_after_an_ace_of_spades_declare_nothing() {
        for text in ["Ad as Ah", "Ad As AhAc", "Ad As Kx", "Ad As 10x"] {
            assert_eq!(split_kind(text), Ok(SplitText { cards: text.into(), kind: None }));
        }
        assert_eq!(split_kind("33 as pairs"), Err(ReadError::UnknownKind { name: "pairs".into() }));
    }
}
