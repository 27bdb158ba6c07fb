//! What is trump, and which card beats which under it.

use cardrules_cards::text::{fold_all, is_word};
use cardrules_cards::{CardSet, Face, Rank, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trump {
    Suit(Suit),
    /// No trump; A K ... 2.
    Saras,
    /// No trump; 2 3 ... K A.
    Naras,
    /// No trump; A 2 3 ... K.
    Taknaras,
}

impl Trump {
    /// The calls with no trump, by name.
    pub const CALLS: [(&str, Self); 3] =
        [("saras", Self::Saras), ("naras", Self::Naras), ("taknaras", Self::Taknaras)];

    const PERSIAN_CALLS: [(&str, Self); 3] =
        [("سرس", Self::Saras), ("نرس", Self::Naras), ("تکنرس", Self::Taknaras)];

    /// The call with no trump that `text` names, in English or Persian.
    pub fn call_named(text: &str) -> Option<Self> {
        let folded = fold_all(text);
        let english = Self::CALLS.iter().find(|(name, _)| name.eq_ignore_ascii_case(folded.trim()));
        let persian = || Self::PERSIAN_CALLS.iter().find(|(name, _)| is_word(text, name));
        english.or_else(persian).map(|&(_, call)| call)
    }

    /// A card's place in its own suit, from 0 for the weakest to 12.
    #[inline]
    pub fn strength(self, card: Face) -> u8 {
        const STRONGEST: u8 = Rank::IN_SUIT as u8 - 1;
        let rank = card.rank().index() as u8;
        let ace_high = if card.rank() == Rank::ACE { STRONGEST } else { rank - 1 };
        match self {
            Self::Suit(_) | Self::Saras => ace_high,
            Self::Naras => STRONGEST - ace_high,
            Self::Taknaras => STRONGEST - rank,
        }
    }

    /// The cards that are trumps.
    #[inline]
    pub fn cards(self) -> CardSet {
        match self {
            Self::Suit(suit) => CardSet::suit(suit),
            _ => CardSet::EMPTY,
        }
    }

    /// Whether `card` takes the trick from `best`, which is winning it so far.
    #[inline]
    pub fn beats(self, card: Face, best: Face) -> bool {
        if card.suit() == best.suit() {
            self.strength(card) > self.strength(best)
        } else {
            self.cards().contains(card)
        }
    }
}
