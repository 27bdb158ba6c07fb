//! Reads DouDizhu's cards, which need no suits, and a table's rules.

use cardrules_cards::text::{self, Quoted, ReadError, Token};
use cardrules_rules::doudizhu::{Allowances, MOST_OF_A_RANK, Rules, Selection, Target, Wild};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::given::{Answer, Cards, limited};

#[derive(Deserialize)]
#[serde(untagged, expecting = "cards must be text, an array with the text of each card, or a play")]
pub enum Ranks {
    Cards(Cards),
    Play { text: String },
}

impl Default for Ranks {
    fn default() -> Self {
        Self::Cards(Cards::default())
    }
}

impl Ranks {
    /// Shows `each` card in order.
    pub fn read_each(
        &self,
        wild: Wild,
        mut each: impl FnMut(Token),
    ) -> Result<Selection, ReadError> {
        match self {
            Self::Cards(Cards::Text(text)) | Self::Play { text } => {
                Selection::read_under(text, wild, each)
            }
            Self::Cards(Cards::Each(items)) => {
                let mut selection = Selection::default();
                for item in limited(items)? {
                    let token = text::scan_one(item)?;
                    selection.add_token(token);
                    each(token);
                }
                Ok(selection)
            }
        }
    }

    pub fn read(&self, wild: Wild) -> Result<Selection, ReadError> {
        self.read_each(wild, |_| {})
    }

    /// Cards that one deck holds.
    pub fn held(&self, wild: Wild) -> Result<Selection, ReadError> {
        let selection = self.read(wild)?;
        selection.in_one_deck().map(|_| selection)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "options such as { rules: \"classic\", wild: \"Q\" }")]
pub struct GivenTable {
    rules: Option<GivenRules>,
    wild: Option<Cards>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "rules must be a preset's name, or an object with its fields")]
enum GivenRules {
    Preset(String),
    Fields(Map<String, Value>),
}

#[derive(Clone, Copy)]
pub struct Table {
    pub rules: Allowances,
    pub wild: Wild,
}

impl GivenTable {
    pub fn read(self) -> Answer<Table> {
        let rules = match self.rules {
            None => Allowances::OPEN,
            Some(GivenRules::Fields(fields)) => rules_from(fields)?,
            Some(GivenRules::Preset(name)) => Allowances::preset(&name).ok_or_else(|| {
                let good = Allowances::PRESETS.map(|(known, _)| known).join(", ");
                format!("unknown rules {}: choose from {good}", Quoted(&name))
            })?,
        };
        let ranks = Ranks::Cards(self.wild.unwrap_or_default()).held(Wild::NONE);
        let ranks = ranks.map_err(|error| format!("wild must be one or two ranks: {error}"))?;
        Ok(Table { rules, wild: Wild::new(ranks.counts).map_err(|error| error.to_string())? })
    }
}

fn rules_from(fields: Map<String, Value>) -> Answer<Allowances> {
    let mut rules: Rules = Allowances::OPEN.rules();
    for (name, value) in fields {
        let flag = || value.as_bool().ok_or(format!("{name} must be true or false"));
        match name.as_str() {
            "own_rank" => rules.own_rank = flag()?,
            "both_jokers" => rules.both_jokers = flag()?,
            "adjacent_trio" => rules.adjacent_trio = flag()?,
            "twin_pairs" => rules.twin_pairs = flag()?,
            "four_with_two" => rules.four_with_two = flag()?,
            "mixed_wilds" => rules.mixed_wilds = flag()?,
            "max_repeat" => {
                let most = (1..=MOST_OF_A_RANK).find(|&most| value == most);
                rules.max_repeat = most.ok_or("max_repeat must be from 1 to 4")?;
            }
            _ => return Err(format!("unknown field of rules {}", Quoted(&name)).into()),
        }
    }
    Ok(Allowances::of(rules))
}

impl Table {
    pub fn target(self, cards: &Selection) -> Target {
        Target::new(cards.counts, cards.declared, self.rules, self.wild)
    }

    /// No cards are a lead.
    pub fn to_beat(self, given: Option<&Ranks>, hand: &Selection) -> Answer<Target> {
        let Some(given) = given else { return Ok(Target::default()) };
        let cards = given.held(self.wild)?;
        if let Some(face) = (cards.suited() & hand.suited()).first() {
            return Err(
                format!("{face} is both in a hand and in toBeat, but a deck has only one").into()
            );
        }
        let target = self.target(&cards);
        if target.readings.is_empty() && !cards.counts.is_empty() {
            return Err(format!("toBeat {} is no such play under these rules", cards.counts).into());
        }
        Ok(target)
    }
}
