//! What a player is told about cards that cannot be read. An exception's text is for programmers.

use cardrules_cards::text::{Quoted, ReadError};

use crate::sentence::Sentence;

fn quoting(key: &'static str, word: &str) -> Sentence {
    Sentence::new(key).with("word", Quoted(word).bare())
}

pub fn why_unreadable(error: &ReadError) -> Sentence {
    match error {
        ReadError::TextTooLong => Sentence::new("invalid_card.too_long"),
        ReadError::TooManyItems { limit } => {
            Sentence::new("invalid_card.too_many").with("limit", *limit)
        }
        ReadError::Unreadable { word, joker: None } | ReadError::NotInNotation { word, .. } => {
            quoting("invalid_card.word", word)
        }
        ReadError::Unreadable { word, joker: Some(joker) } => {
            quoting("invalid_card.word.joker", word).with("letters", joker.name)
        }
        ReadError::NoSuit(rank) => Sentence::new("invalid_card.no_suit").with("rank", rank.name()),
        ReadError::SomeSuits { joker: None } => Sentence::new("invalid_card.some_suits"),
        ReadError::SomeSuits { joker: Some(joker) } => {
            Sentence::new("invalid_card.some_suits.joker").with("letters", joker.name)
        }
        ReadError::NotOneCard { text } => quoting("invalid_card.not_one", text),
        ReadError::UnknownKind { name } => quoting("invalid_card.unknown_kind", name),
        ReadError::UnknownStart { word } => quoting("invalid_card.unknown_start", word),
        ReadError::NotKickers { text } => quoting("invalid_card.not_kickers", text),
        ReadError::NotAReading { text } => quoting("invalid_card.not_a_reading", text),
        ReadError::StandsForUnbracketed { bracketed } => {
            quoting("invalid_card.unbracketed", bracketed)
        }
        ReadError::Pass => Sentence::new("invalid_card.pass"),
        ReadError::Twice(card) => Sentence::new("duplicate_card").with("card", *card),
        ReadError::Thrice(card) => Sentence::new("duplicate_card.third").with("card", *card),
        ReadError::FiveOfRank(rank) => {
            Sentence::new("invalid_card.five_of_rank").with("rank", rank.name())
        }
        ReadError::Joker { face, game } => {
            Sentence::new("invalid_card.joker").with("card", *face).with("game", game.as_str())
        }
    }
}
