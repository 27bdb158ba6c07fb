//! Plays and moves, as Python's `to_dict` writes them.

use cardrules_rules::doudizhu::{
    BombGrade, Kind, Pattern, Play, needed_declaration, rank_at, stands_for, write_play,
};
use serde::Serialize;

use super::given::Table;

#[derive(Serialize)]
pub struct WrittenPattern {
    kind: &'static str,
    weight: u8,
}

impl From<Pattern> for WrittenPattern {
    fn from(Pattern { kind, weight }: Pattern) -> Self {
        Self { kind: kind.name(), weight }
    }
}

#[derive(Serialize)]
pub struct WrittenPlay {
    pub text: String,
    ranks: Vec<&'static str>,
    #[serde(flatten)]
    pattern: WrittenPattern,
    #[serde(flatten)]
    wild: Option<UnderWildRanks>,
}

#[derive(Serialize)]
struct UnderWildRanks {
    stands_for: Vec<&'static str>,
    bomb: Option<&'static str>,
}

fn names(levels: impl IntoIterator<Item = u8>) -> Vec<&'static str> {
    levels.into_iter().map(|level| rank_at(level).name()).collect()
}

impl WrittenPlay {
    pub fn of(play: Play, Table { rules, wild }: Table) -> Self {
        let is_bomb = play.pattern.kind == Kind::BOMB;
        Self {
            text: write_play(play.cards, needed_declaration(play, rules, wild)),
            ranks: names(play.cards.levels().rev()),
            pattern: play.pattern.into(),
            wild: (!wild.is_none()).then(|| UnderWildRanks {
                stands_for: names(stands_for(play, wild, rules)),
                bomb: is_bomb.then(|| BombGrade::of(play.cards, wild).sort.name()),
            }),
        }
    }
}

#[derive(Serialize)]
pub struct WrittenMove {
    text: String,
    kind: &'static str,
    cards: Vec<String>,
    play: Option<WrittenPlay>,
    bid: (),
}

impl WrittenMove {
    pub fn pass() -> Self {
        Self { text: "pass".into(), kind: "pass", cards: Vec::new(), play: None, bid: () }
    }

    /// `suited` has the very cards, unless they are only jokers.
    pub fn of(play: Play, suited: Option<Vec<String>>, table: Table) -> Self {
        let written = WrittenPlay::of(play, table);
        let text = match (&suited, needed_declaration(play, table.rules, table.wild)) {
            (None, _) => written.text.clone(),
            (Some(cards), None) => cards.join(" "),
            (Some(cards), Some(declared)) => format!("{} as {declared}", cards.join(" ")),
        };
        let cards =
            suited.unwrap_or_else(|| written.ranks.iter().map(|&rank| rank.into()).collect());
        Self { text, kind: "play", cards, play: Some(written), bid: () }
    }
}
