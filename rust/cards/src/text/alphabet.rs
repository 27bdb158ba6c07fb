//! The characters of card text, as one byte each, and the rank or suit that a byte names.

use std::borrow::Cow;

use super::fold::fold;
use crate::rank::Rank;
use crate::suit::Suit;

// Characters outside ASCII get these bytes. The four suit symbols are in the order of the suits.
pub const CLUB_SYMBOL: u8 = 0x80;
const DIAMOND_SYMBOL: u8 = 0x81;
const HEART_SYMBOL: u8 = 0x82;
pub const SPADE_SYMBOL: u8 = 0x83;
// The Chinese names of the jokers are "little king" and "big king".
pub const LITTLE: u8 = 0x84;
pub const BIG: u8 = 0x85;
pub const KING_OF_JOKERS: u8 = 0x86;
const OTHER: u8 = 0xff;

pub const fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b',' | b';' | b'-' | b'\t'..=b'\r')
}

/// The rank that one character names.
#[inline]
pub const fn rank_of(byte: u8) -> Option<Rank> {
    const RANKS: [Option<Rank>; 256] = {
        let (mut ranks, mut index) = ([None; 256], 0);
        while index < Rank::IN_SUIT {
            let letter = Rank::NAMES[index].as_bytes()[0];
            ranks[letter as usize] = Some(Rank::new(index));
            ranks[letter.to_ascii_lowercase() as usize] = Some(Rank::new(index));
            index += 1;
        }
        ranks
    };
    RANKS[byte as usize]
}

/// The suit that one character names.
#[inline]
pub fn suit_of(byte: u8) -> Option<Suit> {
    const SUITS: [Option<Suit>; 256] = {
        let (mut suits, mut index) = ([None; 256], 0);
        while index < Suit::ALL.len() {
            suits[b"cdhs"[index] as usize] = Some(Suit::ALL[index]);
            suits[b"CDHS"[index] as usize] = Some(Suit::ALL[index]);
            suits[CLUB_SYMBOL as usize + index] = Some(Suit::ALL[index]);
            index += 1;
        }
        suits
    };
    SUITS[byte as usize]
}

/// One byte for each character of `text` that shows.
#[inline]
pub fn folded_bytes(text: &str) -> Cow<'_, [u8]> {
    if text.is_ascii() {
        return Cow::Borrowed(text.as_bytes());
    }
    let byte = |character| match character {
        '♣' => CLUB_SYMBOL,
        '♦' => DIAMOND_SYMBOL,
        '♥' => HEART_SYMBOL,
        '♠' => SPADE_SYMBOL,
        '小' => LITTLE,
        '大' => BIG,
        '王' => KING_OF_JOKERS,
        '\0'..='\x7f' => character as u8,
        _ => OTHER,
    };
    Cow::Owned(text.chars().filter_map(fold).map(byte).collect())
}
