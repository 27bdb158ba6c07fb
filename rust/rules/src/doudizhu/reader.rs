//! Gathers the cards, ranks or text that a caller gave into counts, and finds their faults.

use cardrules_cards::text::{self, ForeignJoker, ReadError, Token};
use cardrules_cards::{CardSet, Face, Rank};

use super::counts::Counts;
use super::declaration::{Declared, SplitText, refuse_unbracketed, split_declared};
use super::level::{level_of, one_like, rank_at};
use super::rules::MOST_OF_A_RANK;
use super::spoken::{may_be_spoken, read_spoken};
use super::wild::Wild;

/// What players type for a pass in the card play.
const PASS_WORDS: [&str; 8] = ["pass", "不出", "不要", "不要了", "过", "要不起", "管不上", "پاس"];

/// Cards as a caller gave them, before anyone has asked whether a deck holds them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection {
    /// Each count stops at 7.
    pub counts: Counts,
    /// The cards that were named with their suits, and the jokers.
    pub faces: CardSet,
    /// The reading that a `Play` or ` as KIND` declares.
    pub declared: Option<Declared>,
    twice: CardSet,
    text_with_suit: bool,
    text_without_suit: bool,
    /// Another engine's joker that a suit letter may have been meant as.
    suspect: Option<&'static ForeignJoker>,
}

impl Selection {
    #[inline]
    pub fn of(counts: Counts, declared: Option<Declared>) -> Self {
        Self { counts, declared, ..Self::default() }
    }

    #[inline]
    fn count(&mut self, rank: Rank) {
        self.counts = self.counts.saturating_add_one(level_of(rank));
    }

    #[inline]
    pub fn add_face(&mut self, face: Face) {
        self.twice |= self.faces & CardSet::of(face);
        self.faces |= CardSet::of(face);
        self.count(face.rank());
    }

    #[inline]
    pub fn add_rank(&mut self, rank: Rank) {
        match Face::named(rank, None) {
            Some(joker) => self.add_face(joker),
            None => self.count(rank),
        }
    }

    #[inline]
    pub fn add_token(&mut self, token: Token) {
        match token.suit {
            Some(suit) => {
                self.text_with_suit = true;
                self.suspect = token.foreign_joker().or(self.suspect);
                self.add_face(Face::new(token.rank, suit));
            }
            None => {
                self.text_without_suit |= !token.rank.is_joker();
                self.add_rank(token.rank);
            }
        }
    }

    /// Reads cards, perhaps followed by ` as KIND`, and shows `each` card.
    #[inline]
    pub fn read(text: &str, each: impl FnMut(Token)) -> Result<Self, ReadError> {
        Self::read_under(text, Wild::NONE, each)
    }

    /// As `read`, for a play. What its words declare depends on the ranks that are `wild`.
    #[inline]
    pub fn read_under(
        text: &str,
        wild: Wild,
        mut each: impl FnMut(Token),
    ) -> Result<Self, ReadError> {
        if !text::is_in_alphabet(text) {
            return Self::read_any(text, wild, &mut each);
        }
        Self::read_cards(text, None, &mut each).or_else(|_| Self::read_again(text, wild, &mut each))
    }

    #[inline(never)]
    fn read_any(text: &str, wild: Wild, each: &mut dyn FnMut(Token)) -> Result<Self, ReadError> {
        Self::read_written(text, wild, each).or_else(|_| Self::read_again(text, wild, each))
    }

    /// For text that has failed once: drops the punctuation at its end, and takes 0 for ten.
    #[cold]
    fn read_again(text: &str, wild: Wild, each: &mut dyn FnMut(Token)) -> Result<Self, ReadError> {
        text::check_length(text)?;
        let mut shown = 0;
        let _ = Self::read_written(text, wild, &mut |_| shown += 1);
        let (text, mut cards) = (text::without_end_marks(text), Vec::new());
        let selection = Self::read_written(&with_tens(text), wild, &mut |card| cards.push(card));
        // A fault is told in the player's own spelling.
        let selection = selection.or_else(|_| Self::read_written(text, wild, &mut |_| {}))?;
        cards.into_iter().skip(shown).for_each(each);
        Ok(selection)
    }

    #[inline]
    fn read_written(
        text: &str,
        wild: Wild,
        each: &mut dyn FnMut(Token),
    ) -> Result<Self, ReadError> {
        let trimmed = text.trim();
        if PASS_WORDS.iter().any(|word| trimmed.eq_ignore_ascii_case(word)) {
            return Err(ReadError::Pass);
        }
        let SplitText { cards, declared } = split_declared(text)?;
        if may_be_spoken(&cards) {
            return Self::read_words(&cards, declared, wild, each);
        }
        Self::read_cards(&cards, declared, each)
    }

    #[inline]
    fn read_cards(
        text: &str,
        declared: Option<Declared>,
        mut each: impl FnMut(Token),
    ) -> Result<Self, ReadError> {
        let mut selection = Self::of(Counts::NONE, declared);
        text::scan(text, |token| {
            selection.add_token(token);
            each(token);
        })?;
        if selection.text_with_suit && selection.text_without_suit {
            refuse_unbracketed(text)?;
        }
        Ok(selection)
    }

    #[cold]
    fn read_words(
        text: &str,
        declared: Option<Declared>,
        wild: Wild,
        each: &mut dyn FnMut(Token),
    ) -> Result<Self, ReadError> {
        let spoken = read_spoken(text, declared, wild)?;
        let mut selection = Self::of(Counts::NONE, spoken.declared);
        for token in spoken.cards {
            selection.add_token(token);
            each(token);
        }
        Ok(selection)
    }

    /// The cards that came with their suits, which no joker does.
    #[inline]
    pub fn suited(&self) -> CardSet {
        self.faces - CardSet::JOKERS
    }

    pub fn has_suits(&self) -> bool {
        !self.suited().is_empty()
    }

    /// The faults that make it no move at all. Five of a rank is only a move that no hand holds.
    #[inline]
    pub fn well_formed(&self) -> Result<(), ReadError> {
        if self.text_with_suit && self.text_without_suit {
            return Err(ReadError::SomeSuits { joker: self.suspect.copied() });
        }
        self.twice.first().map_or(Ok(()), |face| Err(ReadError::Twice(face)))
    }

    /// The counts, if one deck holds these cards.
    #[inline]
    pub fn in_one_deck(&self) -> Result<Counts, ReadError> {
        self.well_formed()?;
        match self.counts.at_least(MOST_OF_A_RANK + 1).next() {
            Some(level) => Err(ReadError::FiveOfRank(rank_at(level))),
            None => Ok(self.counts),
        }
    }
}

/// `text` with a T for each ten, which a 0 is by itself too.
fn with_tens(text: &str) -> String {
    text::fold_all(text).replace("10", "T").replace('0', "T")
}

/// Gathers faces with less work than a `Selection`, in the hope that none stands twice.
#[derive(Default)]
pub struct DistinctFaces {
    faces: CardSet,
    twice: CardSet,
    /// The bits of `Counts`, which mean nothing once a face has stood twice.
    sum: u64,
}

impl DistinctFaces {
    #[inline(always)]
    pub fn add(&mut self, face: Face) {
        self.twice |= self.faces & CardSet::of(face);
        self.faces |= CardSet::of(face);
        self.sum = self.sum.wrapping_add(one_like(face).0);
    }

    #[inline(always)]
    pub fn selection(self) -> Option<Selection> {
        let Self { faces, twice, sum } = self;
        twice.is_empty().then(|| Selection { counts: Counts(sum), faces, ..Selection::default() })
    }
}
