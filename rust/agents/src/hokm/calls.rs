//! The Hakem's calls, in the game's order.

use cardrules_cards::Suit;
use cardrules_rules::tricks::Trump;

/// The Hakem names trump on seeing this many cards.
pub const NAMING_CARDS: usize = 5;

/// The suits come first.
pub const CALLS: [Trump; 7] = [
    Trump::Suit(Suit::ALL[0]),
    Trump::Suit(Suit::ALL[1]),
    Trump::Suit(Suit::ALL[2]),
    Trump::Suit(Suit::ALL[3]),
    Trump::Saras,
    Trump::Naras,
    Trump::Taknaras,
];

pub fn place_of_call(trump: Trump) -> usize {
    CALLS.iter().position(|&call| call == trump).expect("every call is listed")
}

pub fn text_of_call(trump: Trump) -> String {
    match (trump, Trump::CALLS.iter().find(|&&(_, call)| call == trump)) {
        (Trump::Suit(suit), _) => format!("trump {}", suit.letter()),
        (_, named) => format!("trump {}", named.expect("a call with no trump has a name").0),
    }
}
