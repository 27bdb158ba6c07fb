//! Other engines' ways of writing cards.

use super::reader::{level_of, rank_at};
use cardrules_cards::text::{self, ReadError, Token};
use cardrules_cards::{Rank, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Rlcard,
    Douzero,
    Onestraw,
}

impl Notation {
    pub const ALL: [Self; 3] = [Self::Rlcard, Self::Douzero, Self::Onestraw];

    pub fn name(self) -> &'static str {
        ["rlcard", "douzero", "onestraw"][self as usize]
    }

    /// The little joker's name and the big one's.
    fn jokers(self) -> [&'static str; 2] {
        [["B", "R"], ["X", "D"], ["BJ", "CJ"]][self as usize]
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
        for word in folded.split(|c: char| c.is_ascii() && text::is_separator(c as u8)) {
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

    fn read_card(self, text: &str) -> Option<(Token, &str)> {
        for (name, rank) in self.jokers().into_iter().zip([Rank::LITTLE_JOKER, Rank::BIG_JOKER]) {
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
                Rank::LITTLE_JOKER => self.jokers()[0],
                Rank::BIG_JOKER => self.jokers()[1],
                Rank::TEN if onestraw => "10",
                rank => rank.name(),
            };
            [rank, card.suit.filter(|_| onestraw).map_or("", Suit::letter)].concat()
        };
        cards.iter().map(write_card).collect::<Vec<_>>().join(if onestraw { "-" } else { "" })
    }
}
