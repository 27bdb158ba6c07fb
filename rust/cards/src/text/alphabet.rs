//! The characters of card text, as one byte each, and the rank or suit that a byte names.

use crate::rank::Rank;
use crate::suit::Suit;

// Characters outside ASCII get these bytes. The four suit symbols are in the order of the suits.
pub const CLUB_SYMBOL: u8 = 0x80;
pub const DIAMOND_SYMBOL: u8 = 0x81;
pub const HEART_SYMBOL: u8 = 0x82;
pub const SPADE_SYMBOL: u8 = 0x83;
/// A Chinese name of the jack. As `J` it would make a joker of an `L` or a `B` before it.
pub const JACK_WORD: u8 = 0x84;
const OTHER: u8 = 0xff;

pub const fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b',' | b';' | b'-' | b'\t'..=b'\r')
}

/// Whether `text` has only ASCII characters that card text uses, and so has no word in it.
#[inline]
pub fn is_in_alphabet(text: &str) -> bool {
    const USED: [bool; 256] = {
        const OTHERS: &[u8] = b"01*LBlbCDHScdhs";
        let (mut used, mut byte, mut other) = ([false; 256], 0, 0);
        while byte <= b'z' {
            used[byte as usize] = is_separator(byte) || rank_of(byte).is_some();
            byte += 1;
        }
        while other < OTHERS.len() {
            used[OTHERS[other] as usize] = true;
            other += 1;
        }
        used
    };
    text.bytes().all(|byte| USED[usize::from(byte)])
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
        ranks[JACK_WORD as usize] = ranks[b'J' as usize];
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

/// The byte of a folded character.
pub fn byte_of(character: char) -> u8 {
    match character {
        '♣' => CLUB_SYMBOL,
        '♦' => DIAMOND_SYMBOL,
        '♥' => HEART_SYMBOL,
        '♠' => SPADE_SYMBOL,
        '\0'..='\x7f' => character as u8,
        _ => OTHER,
    }
}
