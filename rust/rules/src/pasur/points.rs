//! What the cards are worth, and a side's tally of them.

use cardrules_cards::{CardSet, Face, Rank, Suit};

pub const CLUBS: CardSet = CardSet::suit(Suit::CLUBS);
pub const ACES: CardSet = CardSet::rank(Rank::ACE);
pub const JACKS: CardSet = CardSet::rank(Rank::JACK);
pub const COURTS: CardSet = CardSet(CardSet::rank(Rank::QUEEN).0 | CardSet::rank(Rank::KING).0);
pub const TEN_OF_DIAMONDS: CardSet = CardSet::of(Face::new(Rank::TEN, Suit::DIAMONDS));
pub const TWO_OF_CLUBS: CardSet = CardSet::of(Face::new(Rank::TWO, Suit::CLUBS));

/// The points for taking the most clubs.
pub const MOST_CLUBS: i32 = 7;
/// More than half of the clubs.
pub const CLUBS_TO_WIN: u8 = 7;

/// The points in some cards, most clubs aside.
#[inline]
pub const fn points_in(cards: CardSet) -> i32 {
    let aces_and_jacks = CardSet(cards.0 & (ACES.0 | JACKS.0)).len() as i32;
    let two_of_clubs = if cards.0 & TWO_OF_CLUBS.0 != 0 { 2 } else { 0 };
    let ten_of_diamonds = if cards.0 & TEN_OF_DIAMONDS.0 != 0 { 3 } else { 0 };
    aces_and_jacks + two_of_clubs + ten_of_diamonds
}

/// The side that scores for most clubs, given how many each side took in a whole round.
pub fn side_with_most_clubs(clubs: &[u8]) -> Option<usize> {
    let most = clubs.iter().max()?;
    let is_tied = clubs.iter().filter(|&count| count == most).count() > 1;
    // When two of three tie for most clubs, the third gets the points.
    clubs.iter().position(|count| if is_tied { count != most } else { count == most })
}

/// One side's round: how many clubs it took, its points from each source, and their sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub clubs: u8,
    pub most_clubs: i32,
    pub ten_of_diamonds: i32,
    pub two_of_clubs: i32,
    pub aces: i32,
    pub jacks: i32,
    pub sur_points: i32,
    pub jack_sur_points: i32,
    pub points: i32,
}
