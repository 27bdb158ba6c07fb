//! Other engines' ways of writing cards.

use cardrules_cards::text::{self, ReadError, Token};
use cardrules_cards::{Rank, Suit};

use super::level::{level_of, rank_at};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Rlcard,
    Douzero,
    Onestraw,
}

impl Notation {
    pub const ALL: [Self; 3] = [Self::Rlcard, Self::Douzero, Self::Onestraw];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rlcard => "rlcard",
            Self::Douzero => "douzero",
            Self::Onestraw => "onestraw",
        }
    }

    fn little_joker(self) -> &'static str {
        match self {
            Self::Rlcard => "B",
            Self::Douzero => "X",
            Self::Onestraw => "BJ",
        }
    }

    fn big_joker(self) -> &'static str {
        match self {
            Self::Rlcard => "R",
            Self::Douzero => "D",
            Self::Onestraw => "CJ",
        }
    }

    /// The rank of one of DouZero's numbers.
    pub fn douzero_rank(number: i64) -> Option<Rank> {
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
        let folded = text::fold_all(text).to_ascii_uppercase();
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

    /// The card that `text` starts with, and the text after it.
    fn read_card(self, text: &str) -> Option<(Token, &str)> {
        for (name, rank) in
            [(self.little_joker(), Rank::LITTLE_JOKER), (self.big_joker(), Rank::BIG_JOKER)]
        {
            if let Some(rest) = text.strip_prefix(name) {
                return Some((Token::new(rank, None), rest));
            }
        }
        let (rank, rest) = match text.strip_prefix("10") {
            Some(rest) => (Rank::TEN, rest),
            None => (text::rank_of(text.as_bytes()[0])?, &text[1..]),
        };
        let letter = rest.chars().next().map_or(0, char::len_utf8);
        match text::scan_suit(&rest[..letter]) {
            Some(suit) if self == Self::Onestraw => {
                Some((Token::new(rank, Some(suit)), &rest[letter..]))
            }
            _ => Some((Token::new(rank, None), rest)),
        }
    }

    /// RLCard and DouZero look cards up sorted, low to high; onestraw takes any order.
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
                rank => rank.name(),
            };
            let suit = if onestraw { card.suit.map_or("", Suit::letter) } else { "" };
            [rank, suit].concat()
        };
        cards.iter().map(write_card).collect::<Vec<_>>().join(if onestraw { "-" } else { "" })
    }
}
