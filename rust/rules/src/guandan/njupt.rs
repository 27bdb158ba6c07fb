//! The notation of the research servers: a suit and then a rank, with `SB` and `HR` for the jokers.

use cardrules_cards::text::{self, ReadError};
use cardrules_cards::{Face, Suit};

pub const NAME: &str = "njupt";
const LITTLE_JOKER: &str = "SB";
const BIG_JOKER: &str = "HR";

pub fn write(card: Face) -> String {
    match card {
        Face::LITTLE_JOKER => LITTLE_JOKER.into(),
        Face::BIG_JOKER => BIG_JOKER.into(),
        _ => card.suit().map_or("", Suit::letter).to_ascii_uppercase() + card.rank().name(),
    }
}

/// It also takes a list as JSON or Python prints it.
pub fn read(cards: &str) -> Result<Vec<Face>, ReadError> {
    text::check_length(cards)?;
    let plain = text::fold_all(cards).to_ascii_uppercase();
    let is_gap = |letter: char| "[]'\"".contains(letter) || crate::shorthand::is_gap(letter);
    let mut faces = Vec::new();
    for word in plain.split(is_gap) {
        for pair in word.replace("10", "T").as_bytes().chunks(2) {
            let face = (0..Face::COUNT).map(Face::at).find(|&face| write(face).as_bytes() == pair);
            faces.push(
                face.ok_or_else(|| ReadError::NotInNotation { word: word.into(), notation: NAME })?,
            );
        }
    }
    Ok(faces)
}
