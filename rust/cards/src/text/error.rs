//! Why some cards cannot be read, in words a player can act on.

use std::fmt;

use crate::face::Face;
use crate::rank::Rank;

/// The longest card text, in characters.
pub const MAX_TEXT: usize = 4096;

/// The most characters of a user's text that an error shows.
const MAX_QUOTED: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    TextTooLong,
    TooManyItems {
        limit: usize,
    },
    /// `word` is the stretch of text around the fault.
    Unreadable {
        word: String,
        joker: Option<ForeignJoker>,
    },
    NotInNotation {
        word: String,
        notation: &'static str,
    },
    NoSuit(Rank),
    SomeSuits {
        joker: Option<ForeignJoker>,
    },
    NotOneCard {
        text: String,
    },
    UnknownKind {
        name: String,
    },
    /// What follows "from" in the text of a play is not a rank.
    UnknownStart {
        word: String,
    },
    /// What stands before and after the sign for kickers is not a body and its kickers.
    NotKickers {
        text: String,
    },
    /// What some cards are said to stand for is not one play.
    NotAReading {
        text: String,
    },
    /// Cards with no suits follow "as", which was read as the ace of spades.
    StandsForUnbracketed {
        /// The same text in the form that is read.
        bracketed: String,
    },
    /// A word for passing stands where only cards can.
    Pass,
    Twice(Face),
    /// In a game with two decks.
    Thrice(Face),
    FiveOfRank(Rank),
    Joker {
        face: Face,
        game: String,
    },
}

impl ReadError {
    /// The same fault, for a game that DouDizhu's notations have no bearing on.
    pub fn without_joker_advice(mut self) -> Self {
        if let Self::Unreadable { joker, .. } | Self::SomeSuits { joker } = &mut self {
            *joker = None;
        }
        self
    }
}

/// Another engine's name for a joker, and the notation that reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ForeignJoker {
    pub name: &'static str,
    pub notation: &'static str,
}

impl ForeignJoker {
    /// The joker that folded text starts with, if any.
    pub fn starting(text: &[u8]) -> Option<Self> {
        const KNOWN: [ForeignJoker; 6] = [
            ForeignJoker { name: "CJ", notation: "onestraw" },
            ForeignJoker { name: "RJ", notation: "rlcard" },
            ForeignJoker { name: "B", notation: "rlcard" },
            ForeignJoker { name: "R", notation: "rlcard" },
            ForeignJoker { name: "X", notation: "douzero" },
            ForeignJoker { name: "D", notation: "douzero" },
        ];
        KNOWN.into_iter().find(|joker| {
            let name = joker.name.as_bytes();
            text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
        })
    }
}

impl fmt::Display for ForeignJoker {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, notation } = self;
        write!(
            f,
            "; if {name} is a joker, write LJ (little) or BJ (big), \
             or use doudizhu.parse(cards, \"{notation}\")"
        )
    }
}

/// A user's text, cut short and escaped so that it is safe in a log or a terminal.
pub struct Quoted<'a>(pub &'a str);

impl Quoted<'_> {
    /// The same without the quotation marks, which each language has its own of.
    pub fn bare(&self) -> String {
        let shown: String = self.0.chars().take(MAX_QUOTED).collect();
        let ellipsis = if shown.len() < self.0.len() { "..." } else { "" };
        let escaped = format!("{shown:?}");
        format!("{}{ellipsis}", &escaped[1..escaped.len() - 1])
    }
}

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown: String = self.0.chars().take(MAX_QUOTED).collect();
        write!(f, "{shown:?}{}", if shown.len() < self.0.len() { "..." } else { "" })
    }
}

fn with_commas(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TextTooLong => {
                write!(f, "card text is limited to {} characters", with_commas(MAX_TEXT))
            }
            Self::TooManyItems { limit } => {
                write!(f, "too many cards: the limit is {} items", with_commas(*limit))
            }
            Self::Unreadable { word, joker } => {
                write!(f, "cannot read {} as cards such as 7h, 10s, Kd, LJ or BJ", Quoted(word))?;
                joker.map_or(Ok(()), |joker| joker.fmt(f))
            }
            Self::NotInNotation { word, notation } => {
                write!(f, "cannot read {} in the {notation} notation", Quoted(word))
            }
            Self::NoSuit(rank) => write!(f, "{0} needs a suit, as in {0}h", rank.name()),
            Self::SomeSuits { joker } => {
                f.write_str("give a suit for every card or for none")?;
                joker.map_or(Ok(()), |joker| joker.fmt(f))
            }
            Self::NotOneCard { text } => write!(f, "{} is not exactly one card", Quoted(text)),
            Self::UnknownKind { name } => {
                write!(f, "{} is not a kind of play, such as trio", Quoted(name))
            }
            Self::UnknownStart { word } => {
                write!(f, "\"from\" takes one rank with no suit, not {}", Quoted(word))
            }
            Self::NotKickers { text } => {
                write!(f, "{} is not trios or a four with their kickers", Quoted(text))
            }
            Self::NotAReading { text } => {
                write!(f, "{} does not say which one play the cards stand for", Quoted(text))
            }
            Self::StandsForUnbracketed { bracketed } => {
                let bracketed = Quoted(bracketed);
                write!(f, "to say what the cards stand for, use brackets: {bracketed}")
            }
            Self::Pass => f.write_str(
                "a pass is not cards: give the last cards played, or None where there are none",
            ),
            Self::Twice(face) => write!(f, "{face} is given twice"),
            Self::Thrice(face) => write!(f, "{face} is given three times, but two decks have two"),
            Self::FiveOfRank(rank) => {
                write!(f, "five or more cards of rank {}, but a deck has four", rank.name())
            }
            Self::Joker { face, game } => write!(f, "{face} is a joker, and {game} has none"),
        }
    }
}

impl std::error::Error for ReadError {}
