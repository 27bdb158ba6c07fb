//! Other engines' ways of writing cards.

use cardrules_cards::text::{self, ReadError, Token};
use cardrules_cards::{Face, Rank, Suit};

use super::level::{level_of, rank_at};

/// Botzone numbers the cards of each rank in this order, and the jokers after them all.
const BOTZONE_SUITS: [Suit; 4] = [Suit::HEARTS, Suit::DIAMONDS, Suit::SPADES, Suit::CLUBS];
const BOTZONE_LITTLE_JOKER: usize = 52;
const BOTZONE_BIG_JOKER: usize = 53;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Rlcard,
    Douzero,
    Onestraw,
    Botzone,
    Chat,
}

impl Notation {
    pub const ALL: [Self; 5] =
        [Self::Rlcard, Self::Douzero, Self::Onestraw, Self::Botzone, Self::Chat];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rlcard => "rlcard",
            Self::Douzero => "douzero",
            Self::Onestraw => "onestraw",
            Self::Botzone => "botzone",
            Self::Chat => "chat",
        }
    }

    fn little_joker(self) -> &'static str {
        match self {
            Self::Rlcard => "B",
            Self::Douzero => "X",
            Self::Onestraw => "BJ",
            Self::Botzone => "52",
            Self::Chat => "w",
        }
    }

    fn big_joker(self) -> &'static str {
        match self {
            Self::Rlcard => "R",
            Self::Douzero => "D",
            Self::Onestraw => "CJ",
            Self::Botzone => "53",
            Self::Chat => "W",
        }
    }

    pub fn has_numbers(self) -> bool {
        matches!(self, Self::Douzero | Self::Botzone)
    }

    /// The card that a number stands for.
    pub fn numbered(self, number: i64) -> Option<Token> {
        match self {
            Self::Douzero => Self::douzero_rank(number).map(|rank| Token::new(rank, None)),
            Self::Botzone => (0..Face::COUNT)
                .map(Face::at)
                .find(|&face| usize::try_from(number) == Ok(Self::botzone_number(face)))
                .map(|face| Token::new(face.rank(), face.suit())),
            _ => None,
        }
    }

    pub fn botzone_number(face: Face) -> usize {
        match BOTZONE_SUITS.iter().position(|&suit| Some(suit) == face.suit()) {
            Some(place) => usize::from(level_of(face.rank())) * BOTZONE_SUITS.len() + place,
            None if face.rank() == Rank::LITTLE_JOKER => BOTZONE_LITTLE_JOKER,
            None => BOTZONE_BIG_JOKER,
        }
    }

    fn douzero_rank(number: i64) -> Option<Rank> {
        match number {
            3..=14 => Some(rank_at(number as u8 - 3)),
            17 => Some(Rank::TWO),
            20 => Some(Rank::LITTLE_JOKER),
            30 => Some(Rank::BIG_JOKER),
            _ => None,
        }
    }

    pub fn read(self, text: &str, mut each: impl FnMut(Token)) -> Result<(), ReadError> {
        text::check_length(text)?;
        let folded = self.plain(text);
        for word in
            folded.split(|letter: char| letter.is_ascii() && text::is_separator(letter as u8))
        {
            let mut rest = match (self, word) {
                // RLCard's card objects call its jokers BJ and RJ; its hands never put a jack last.
                (Self::Rlcard, "BJ" | "RJ") => &word[..1],
                _ => word,
            };
            while !rest.is_empty() {
                let fault =
                    || ReadError::NotInNotation { word: word.into(), notation: self.name() };
                let (token, after) = self.read_card(rest).ok_or_else(fault)?;
                each(token);
                rest = after;
            }
        }
        Ok(())
    }

    /// `text` folded, and in upper case wherever case means nothing.
    fn plain(self, text: &str) -> String {
        let folded = text::fold_all(text);
        match self {
            Self::Botzone => folded.trim().trim_start_matches('[').trim_end_matches(']').into(),
            Self::Chat => folded,
            _ => folded.to_ascii_uppercase(),
        }
    }

    /// The card that `text` starts with, and the text after it.
    fn read_card(self, text: &str) -> Option<(Token, &str)> {
        if self == Self::Botzone {
            return Some((self.numbered(text.parse().ok()?)?, ""));
        }
        for (name, rank) in
            [(self.little_joker(), Rank::LITTLE_JOKER), (self.big_joker(), Rank::BIG_JOKER)]
        {
            if let Some(rest) = text.strip_prefix(name) {
                return Some((Token::new(rank, None), rest));
            }
        }
        if self == Self::Rlcard
            && let Some((suit, rest)) = read_suit(text)
        {
            let (rank, rest) = self.read_rank(rest)?;
            return Some((Token::new(rank, Some(suit)), rest));
        }
        let (rank, rest) = self.read_rank(text)?;
        Some(match read_suit(rest) {
            Some((suit, rest)) if self == Self::Onestraw => (Token::new(rank, Some(suit)), rest),
            _ => (Token::new(rank, None), rest),
        })
    }

    fn read_rank(self, text: &str) -> Option<(Rank, &str)> {
        match text.as_bytes() {
            [b'1', b'0', ..] => Some((Rank::TEN, &text[2..])),
            [b'0', ..] if self == Self::Chat => Some((Rank::TEN, &text[1..])),
            [letter, ..] if letter.is_ascii() => Some((text::rank_of(*letter)?, &text[1..])),
            _ => None,
        }
    }

    /// RLCard and DouZero look cards up sorted, low to high; onestraw takes any order. Botzone
    /// has no text: see `botzone_number`.
    pub fn write(self, mut cards: Vec<Token>) -> String {
        let onestraw = self == Self::Onestraw;
        if !onestraw {
            cards.sort_by_key(|card| level_of(card.rank));
        }
        let write_card = |card: &Token| {
            let rank = match card.rank {
                Rank::LITTLE_JOKER => self.little_joker(),
                Rank::BIG_JOKER => self.big_joker(),
                Rank::TEN if onestraw => "10",
                Rank::TEN if self == Self::Chat => "0",
                rank => rank.name(),
            };
            let suit = if onestraw { card.suit.map_or("", Suit::letter) } else { "" };
            [rank, suit].concat()
        };
        cards.iter().map(write_card).collect::<Vec<_>>().join(if onestraw { "-" } else { "" })
    }
}

/// The suit whose letter or symbol `text` starts with, and the text after it.
fn read_suit(text: &str) -> Option<(Suit, &str)> {
    let (sign, rest) = text.split_at(text.chars().next()?.len_utf8());
    Some((text::scan_suit(sign)?, rest))
}
