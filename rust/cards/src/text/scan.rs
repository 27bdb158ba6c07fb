//! Reads the cards in a text, one after another.

use std::borrow::Cow;

use super::alphabet::{CLUB_SYMBOL, SPADE_SYMBOL, byte_of, is_separator, rank_of, suit_of};
use super::error::{ForeignJoker, MAX_TEXT, ReadError};
use super::fold::{fold, is_end_mark};
use super::token::{Suspect, Token};
use super::words::{origin, spell};
use crate::face::Face;
use crate::rank::Rank;
use crate::suit::Suit;

/// The most characters before a fault that an error quotes.
const QUOTED_BEFORE_FAULT: usize = 20;

/// `text` in the scanner's alphabet, which ASCII is already.
#[inline]
fn folded_bytes(text: &str) -> Cow<'_, [u8]> {
    if text.is_ascii() { Cow::Borrowed(text.as_bytes()) } else { Cow::Owned(spell(text)) }
}

/// The rank that `text` starts with, and the text after it.
#[inline]
fn scan_rank(text: &[u8]) -> Option<(Rank, &[u8])> {
    let (&first, rest) = text.split_first()?;
    if let Some(rank) = rank_of(first) {
        return Some((rank, rest));
    }
    match text {
        [b'1', b'0', rest @ ..] => Some((Rank::TEN, rest)),
        [b'L' | b'l', b'J' | b'j', rest @ ..] => Some((Rank::LITTLE_JOKER, rest)),
        [b'B' | b'b', b'J' | b'j', rest @ ..] => Some((Rank::BIG_JOKER, rest)),
        _ => None,
    }
}

/// The card that `text` starts with, and the text after it.
#[inline]
fn scan_card(text: &[u8]) -> Option<(Token, &[u8])> {
    if let [symbol @ CLUB_SYMBOL..=SPADE_SYMBOL, rest @ ..] = text {
        let (rank, rest) = scan_rank(rest).filter(|(rank, _)| !rank.is_joker())?;
        return Some((Token::new(rank, suit_of(*symbol)), rest));
    }
    let (rank, after_rank) = scan_rank(text)?;
    let at_suit = after_rank.strip_prefix(b"*").unwrap_or(after_rank);
    match at_suit.first().and_then(|&byte| suit_of(byte)) {
        Some(suit) if !rank.is_joker() => {
            let suspect = match at_suit {
                [b'D' | b'd', ..] => Suspect::D,
                [b'C' | b'c', b'J' | b'j', ..] => Suspect::Cj,
                _ => Suspect::No,
            };
            Some((Token { rank, suit: Some(suit), suspect }, &at_suit[1..]))
        }
        _ => Some((Token::new(rank, None), after_rank)),
    }
}

/// Whether the last `length` bytes of `folded` are punctuation that follows some cards.
#[cold]
fn ends_a_sentence(folded: &[u8], length: usize) -> bool {
    let (cards, ending) = folded.split_at(folded.len() - length);
    !cards.iter().copied().all(is_separator)
        && ending.iter().all(|&byte| byte.is_ascii() && fold(byte.into()).is_some_and(is_end_mark))
}

/// The error for the player's own word around the byte of the spelling that could not be read.
#[cold]
fn unreadable(text: &str, spelled_at: usize) -> ReadError {
    let at = origin(text, spelled_at);
    let folded: Vec<u8> = text.chars().filter_map(fold).map(byte_of).collect();
    let start = folded[..at].iter().rposition(|&byte| is_separator(byte)).map_or(0, |gap| gap + 1);
    let start = start.max(at.saturating_sub(QUOTED_BEFORE_FAULT));
    let length = folded[start..].iter().take_while(|&&byte| !is_separator(byte)).count();
    let shown = text.chars().filter(|&character| fold(character).is_some());
    let word = shown.skip(start).take(length).collect();
    // In "bad" or "xyz" the letter is no joker, and naming a notation would mislead.
    let in_some_notation =
        |byte: &u8| rank_of(*byte).is_some() || b"01BRXDCHS".contains(&byte.to_ascii_uppercase());
    let plausible = folded[start..start + length].iter().all(in_some_notation);
    let joker = ForeignJoker::starting(&folded[at..]).filter(|_| plausible);
    ReadError::Unreadable { word, joker }
}

#[inline]
pub fn check_length(text: &str) -> Result<(), ReadError> {
    if text.len() > MAX_TEXT && text.chars().nth(MAX_TEXT).is_some() {
        return Err(ReadError::TextTooLong);
    }
    Ok(())
}

/// Calls `each` for every card in `text`, with or without a suit.
#[inline]
pub fn scan(text: &str, mut each: impl FnMut(Token)) -> Result<(), ReadError> {
    check_length(text)?;
    let folded = folded_bytes(text);
    let mut rest = &folded[..];
    while let [first, tail @ ..] = rest {
        if is_separator(*first) {
            rest = tail;
        } else if let Some((token, after)) = scan_card(rest) {
            each(token);
            rest = after;
        } else if ends_a_sentence(&folded, rest.len()) {
            break;
        } else {
            return Err(unreadable(text, folded.len() - rest.len()));
        }
    }
    Ok(())
}

/// Calls `each` for every card in `text`. All must have suits.
#[inline]
pub fn scan_faces(text: &str, mut each: impl FnMut(Face)) -> Result<(), ReadError> {
    let (mut bare, mut suspect) = (None, None);
    scan(text, |token| {
        if token.suspect != Suspect::No {
            suspect = Some(token);
        }
        match Face::named(token.rank, token.suit) {
            Some(face) => each(face),
            None => bare = bare.or(Some(token.rank)),
        }
    })?;
    match (bare, suspect) {
        (None, _) => Ok(()),
        // A run such as "333D": no separators, so hardly a forgotten suit.
        (Some(_), Some(token)) if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {
            Err(ReadError::SomeSuits { joker: token.foreign_joker().copied() })
        }
        (Some(rank), _) => Err(ReadError::NoSuit(rank)),
    }
}

/// Calls `each` for every card of the commonest text: a rank's letter, a suit's, and perhaps a
/// space, again and again. `None` means only that `scan_faces` must look at it.
#[inline(always)]
pub fn quick_faces(text: &str, mut each: impl FnMut(Face)) -> Option<()> {
    if text.len() > MAX_TEXT {
        return None;
    }
    let mut rest = text.as_bytes();
    while let [rank, suit, after @ ..] = rest {
        // The scanner's own bytes for suit symbols lie outside ASCII, where UTF-8's do too.
        // Both bytes are asked at once, to spare a branch.
        if !(rank | suit).is_ascii() {
            return None;
        }
        each(Face::new(rank_of(*rank)?, suit_of(*suit)?));
        rest = after.strip_prefix(b" ").unwrap_or(after);
    }
    rest.is_empty().then_some(())
}

/// The one card that `text` names.
#[inline]
pub fn scan_one(text: &str) -> Result<Token, ReadError> {
    let (mut last, mut count) = (None, 0);
    scan(text, |token| {
        last = Some(token);
        count += 1;
    })?;
    last.filter(|_| count == 1).ok_or_else(|| ReadError::NotOneCard { text: text.to_owned() })
}

/// The suit that a letter, a symbol or a word names.
#[inline]
pub fn scan_suit(text: &str) -> Option<Suit> {
    match folded_bytes(text).trim_ascii() {
        [byte] => suit_of(*byte),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shuffle::{Stream, Words};

    fn read(text: &str) -> Result<String, ReadError> {
        let mut faces = Vec::new();
        scan_faces(text, |face| faces.push(face.to_string()))?;
        Ok(faces.join(" "))
    }

    #[test]
    fn reads_every_spelling() {
        for text in ["ks th", "K*S,10H", "K♠\u{fe0f}10❤", "♠K♥T", "\u{feff}Ｋｓ、۱۰h\r\n"]
        {
            assert_eq!(read(text).unwrap(), "Ks Th", "{text}");
        }
        assert_eq!(read("小王大王 lj").unwrap(), "LJ BJ LJ");
    }

    #[test]
    fn the_quick_reader_agrees_with_the_full_one() {
        let pieces = ["A", "t", "3", "1", "0", "J", "L", "c", "D", "s", " ", " ", "*", "♠", "Ä"];
        let (mut words, mut quick) = (Stream::new([2; 32]), 0);
        for _ in 0..200_000 {
            let text: String =
                (0..words.below(7)).map(|_| pieces[words.below(pieces.len())]).collect();
            let mut faces = Vec::new();
            if quick_faces(&text, |face| faces.push(face.to_string())).is_some() {
                assert_eq!(read(&text), Ok(faces.join(" ")));
                quick += usize::from(!faces.is_empty());
            }
        }
        assert!(quick > 1000);
    }

    #[test]
    fn names_the_word_at_fault() {
        let error = read("\u{200e}As 1z♠ Kd").unwrap_err();
        assert_eq!(error, ReadError::Unreadable { word: "1z♠".into(), joker: None });
        assert_eq!(read("As K"), Err(ReadError::NoSuit(Rank::KING)));
        assert!(read("BJ-CJ").unwrap_err().to_string().contains("onestraw"));
    }

    #[test]
    fn a_suit_word_joins_only_the_rank_on_its_own_side() {
        assert_eq!(read("黑桃尖红心10 草花勾").unwrap(), "As Th Jc");
        assert_eq!(read("آسِ پيك، ده‌لو دل بی بی خاج").unwrap(), "As Th Qc");
        for (text, word) in
            [("A黑桃", "A黑桃"), ("دل ۷", "دل"), ("7h  دل 8h", "دل"), ("L勾", "L勾")]
        {
            assert_eq!(read(text), Err(ReadError::Unreadable { word: word.into(), joker: None }));
        }
    }

    #[test]
    fn the_limit_counts_characters() {
        assert!(read(&"、".repeat(MAX_TEXT)).is_ok());
        assert_eq!(read(&" ".repeat(MAX_TEXT + 1)), Err(ReadError::TextTooLong));
    }
}
