//! Turns cards, ranks and text into counts.

use super::counts::Counts;
use super::pattern::Kind;
use cardrules_cards::text::{self, ForeignJoker, ReadError, Token};
use cardrules_cards::{CardSet, Face, Rank};

#[inline]
pub const fn level_of(rank: Rank) -> u8 {
    [11, 12, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 14, 0][rank.index() & 15]
}

pub const fn rank_at(level: u8) -> Rank {
    Rank::new([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 1, 13, 14][level as usize])
}

/// The counts of faces that are all different.
#[inline]
pub fn counts_of(faces: impl Iterator<Item = Face>) -> Counts {
    faces.fold(Counts::NONE, |counts, face| counts + Counts::one(level_of(face.rank())))
}

/// Faces with these counts, in whatever suits.
pub fn some_faces(mut counts: Counts) -> CardSet {
    let wanted = |face: &Face| {
        let unit = Counts::one(level_of(face.rank()));
        counts.contains(unit) && {
            counts -= unit;
            true
        }
    };
    CardSet::ALL.iter().filter(wanted).collect()
}

/// Cards as a caller gave them, before anyone has asked whether a deck holds them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection {
    /// Each count stops at 7.
    pub counts: Counts,
    /// The cards that were named with their suits, and the jokers.
    pub faces: CardSet,
    /// The kind that a `Play` or ` as KIND` declares.
    pub kind: Option<Kind>,
    twice: CardSet,
    text_with_suit: bool,
    text_without_suit: bool,
    suspect: Option<&'static ForeignJoker>,
}

impl Selection {
    #[inline]
    pub fn of(counts: Counts, kind: Option<Kind>) -> Self {
        Self { counts, kind, ..Self::default() }
    }

    #[inline]
    fn count(&mut self, rank: Rank) {
        let sum = self.counts.0 + Counts::one(level_of(rank)).0;
        self.counts = Counts(sum - (sum >> 3 & 0x0111_1111_1111_1111));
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
    pub fn read(text: &str, mut each: impl FnMut(Token)) -> Result<Self, ReadError> {
        let (cards, kind) = split_kind(text)?;
        let mut selection = Self::of(Counts::NONE, kind);
        text::scan(&cards, |token| {
            selection.add_token(token);
            each(token);
        })?;
        Ok(selection)
    }

    /// Whether any card but a joker came with its suit.
    pub fn has_suits(&self) -> bool {
        !(self.faces - CardSet::JOKERS).is_empty()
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
        match self.counts.at_least(5).next() {
            Some(level) => Err(ReadError::FiveOfRank(rank_at(level))),
            None => Ok(self.counts),
        }
    }
}

/// The normal form of `cards`, followed by ` as KIND` if a kind is declared.
pub fn write_play(cards: Counts, declared: Option<Kind>) -> String {
    match declared {
        Some(kind) => format!("{cards} as {}", kind.name()),
        None => cards.to_string(),
    }
}

/// Splits ` as KIND` off the end. "As" is also a card, but no kind's name reads as cards.
#[inline]
fn split_kind(text: &str) -> Result<(std::borrow::Cow<'_, str>, Option<Kind>), ReadError> {
    text::check_length(text)?;
    // Every kind's name has an o or an i, and no card text has.
    if text.is_ascii() && !text.bytes().any(|byte| matches!(byte | 32, b'o' | b'i')) {
        return Ok((text.into(), None));
    }
    let folded = text::fold_all(text);
    let declared = folded.trim_end().rsplit_once(' ').and_then(|(before, name)| {
        let (cards, word) = before.trim_end().rsplit_once(' ')?;
        let is_name = name.bytes().any(|byte| matches!(byte | 32, b'o' | b'i'));
        (is_name && word.eq_ignore_ascii_case("as")).then_some((cards, name))
    });
    let Some((cards, name)) = declared else { return Ok((text.into(), None)) };
    let kind = Kind::named(name).ok_or_else(|| ReadError::UnknownKind { name: name.into() })?;
    Ok((cards.to_owned().into(), Some(kind)))
}

/// The counts of valid ASCII text without suits, in a loop with no branch on the text.
/// `None` means only that `Selection::read` must look at it.
#[inline]
pub fn quick_counts(text: &[u8]) -> Option<Counts> {
    const STOP: u64 = 8;
    // The row of `ADDS` for the next byte: after a `1`, an `L`, a `B` or anything else.
    static ROWS: [u8; 256] = {
        let mut rows = [0; 256];
        rows[b'1' as usize] = 1;
        (rows[b'L' as usize], rows[b'l' as usize]) = (2, 2);
        (rows[b'B' as usize], rows[b'b' as usize]) = (3, 3);
        rows
    };
    static ADDS: [[u64; 256]; 4] = {
        let (mut adds, mut byte) = ([[STOP; 256]; 4], 0);
        while byte < 256 {
            if let Some(rank) = text::rank_of(byte as u8) {
                adds[0][byte] = Counts::one(level_of(rank)).0;
            } else if text::is_separator(byte as u8) || ROWS[byte] != 0 {
                adds[0][byte] = 0;
            }
            byte += 1;
        }
        adds[1][b'0' as usize] = Counts::one(level_of(Rank::TEN)).0;
        (adds[2][b'J' as usize], adds[2][b'j' as usize]) = (Counts::one(13).0, Counts::one(13).0);
        (adds[3][b'J' as usize], adds[3][b'j' as usize]) = (Counts::one(14).0, Counts::one(14).0);
        adds
    };
    if text.len() > text::MAX_TEXT {
        return None;
    }
    // A count that ever reaches 8 leaves its mark in `seen`, even if it later overflows.
    let (mut sum, mut seen, mut row) = (0u64, 0, 0);
    for &byte in text {
        sum = sum.wrapping_add(ADDS[row & 3][usize::from(byte)]);
        seen |= sum;
        row = ROWS[usize::from(byte)].into();
    }
    let clean = row == 0 && seen & 0x8888_8888_8888_8888 == 0;
    (clean && Counts::DECK.contains(Counts(sum))).then_some(Counts(sum))
}

#[cfg(test)]
mod tests {
    use super::*;
    use cardrules_cards::shuffle::{Stream, Words};

    #[test]
    fn the_quick_reader_agrees_with_the_full_one() {
        let (mut words, alphabet, mut quick) = (Stream::new([1; 32]), b"3333410TJjLBb- 2Asz", 0);
        for _ in 0..200_000 {
            let text: Vec<u8> =
                (0..words.below(9)).map(|_| alphabet[words.below(alphabet.len())]).collect();
            if let Some(counts) = quick_counts(&text) {
                let full = Selection::read(str::from_utf8(&text).unwrap(), |_| {}).unwrap();
                assert_eq!(full.in_one_deck(), Ok(counts));
                quick += 1;
            }
        }
        assert!(quick > 20_000);
    }

    #[test]
    fn a_long_run_never_wraps_into_the_next_rank() {
        for length in 5..300 {
            let text = "3".repeat(length);
            assert_eq!(quick_counts(text.as_bytes()), None);
            let counts = Selection::read(&text, |_| {}).unwrap().in_one_deck();
            assert_eq!(counts, Err(ReadError::FiveOfRank(rank_at(0))));
        }
    }

    #[test]
    fn every_kind_can_be_declared_after_an_ace_of_spades() {
        for kind in Kind::all() {
            let text = format!("Ad As as {}", kind.name());
            assert_eq!(split_kind(&text), Ok(("Ad As".into(), Some(kind))));
        }
        assert_eq!(split_kind("Ad as Ah"), Ok(("Ad as Ah".into(), None)));
    }
}
