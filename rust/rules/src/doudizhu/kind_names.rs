//! The players' names of the kinds of play.

use cardrules_cards::text::{self, after_word};

use super::bomb::{BombGrade, BombSort};
use super::counts::Counts;
use super::declaration::Declared;
use super::level::level_of;
use super::pattern::Kind;
use super::rules::Allowances;
use super::wild::{Wild, counted_readings};

/// Each name, and the stored name of its kinds without their lengths.
const NAMES: &[(&str, &str)] = &[
    ("single", "solo"),
    ("pair", "pair"),
    ("trio", "trio"),
    ("trio with a single", "trio_solo"),
    ("trio with a pair", "trio_pair"),
    ("straight", "solo_chain"),
    ("run of pairs", "pair_chain"),
    ("airplane", "trio_chain"),
    ("airplane with singles", "trio_solo_chain"),
    ("airplane with pairs", "trio_pair_chain"),
    ("four with two singles", "four_two_solo"),
    ("four with two pairs", "four_two_pair"),
    ("bomb", "bomb"),
    ("rocket", "rocket"),
    ("单张", "solo"),
    ("对子", "pair"),
    ("三张", "trio"),
    ("三带一", "trio_solo"),
    ("三带二", "trio_pair"),
    ("三带一对", "trio_pair"),
    ("顺子", "solo_chain"),
    ("单顺", "solo_chain"),
    ("双顺", "pair_chain"),
    ("连对", "pair_chain"),
    ("飞机", "trio_chain"),
    ("飞机带单", "trio_solo_chain"),
    ("飞机带对", "trio_pair_chain"),
    ("四带二", "four_two_solo"),
    ("四带两对", "four_two_pair"),
    ("炸弹", "bomb"),
    ("王炸", "rocket"),
    ("تکی", "solo"),
    ("جفت", "pair"),
    ("سهتایی", "trio"),
    ("سهتاییباتکی", "trio_solo"),
    ("سهتاییباجفت", "trio_pair"),
    ("ردیف", "solo_chain"),
    ("ردیفجفت", "pair_chain"),
    ("هواپیما", "trio_chain"),
    ("هواپیماباتکی", "trio_solo_chain"),
    ("هواپیماباجفت", "trio_pair_chain"),
    ("چهارتاییباتکی", "four_two_solo"),
    ("چهارتاییباجفت", "four_two_pair"),
    ("بمب", "bomb"),
    ("موشک", "rocket"),
];

const BOMB_NAMES: [(&str, BombSort); 4] = [
    ("软炸", BombSort::Soft),
    ("硬炸", BombSort::Hard),
    ("混癞子炸", BombSort::Mixed),
    ("纯癞子炸", BombSort::Pure),
];

/// Players give this family's name to the two with kickers as well.
const AIRPLANE: &str = "trio_chain";
const WINGED_AIRPLANES: [&str; 2] = ["trio_solo_chain", "trio_pair_chain"];

/// The most letters in "from RANK". A name is looked for at every place in a text, so reading all
/// that follows each would take seconds.
const LONGEST_START: usize = 16;

/// A family of kinds that differ only in length, and perhaps the weight that it starts from.
pub struct NamedKind {
    family: &'static str,
    sort: Option<BombSort>,
    weight: Option<u8>,
}

impl NamedKind {
    /// Reads folded text that is a name, perhaps with "from" and a rank, and no more.
    pub fn read(text: &str) -> Option<Self> {
        Self::each_at_start(text).find_map(|(named, rest)| match rest.trim() {
            "" => Some(named),
            start => Some(Self { weight: Some(starting_weight(start)?), ..named }),
        })
    }

    /// The longest name that folded text starts with, and the text after it.
    pub fn read_before_cards(text: &str) -> Option<(Self, &str)> {
        Self::each_at_start(text).min_by_key(|(_, rest)| rest.len())
    }

    fn each_at_start(text: &str) -> impl Iterator<Item = (Self, &str)> {
        let kinds = NAMES.iter().map(|&(name, family)| (name, family, None));
        let bombs = BOMB_NAMES.map(|(name, sort)| (name, Kind::BOMB.name(), Some(sort)));
        kinds.chain(bombs).filter_map(move |(name, family, sort)| {
            Some((Self { family, sort, weight: None }, after_word(text, name)?))
        })
    }

    /// How many cards one rank stands for after this name.
    pub fn cards_of_one_rank(&self) -> usize {
        let of_one_rank = [Kind::PAIR, Kind::TRIO, Kind::BOMB];
        of_one_rank.iter().find(|kind| kind.name() == self.family).map_or(1, |kind| kind.size())
    }

    pub fn is_rocket(&self) -> bool {
        self.family == Kind::ROCKET.name()
    }

    /// What the name declares of `cards`, which may be another sort of bomb than it says.
    pub fn declared_of(&self, cards: Counts, wild: Wild) -> Declared {
        if self.sort.is_some_and(|sort| sort != BombGrade::of(cards, wild).sort) {
            return Declared::among(Kind::BOMB, []);
        }
        let declared = self.for_size(cards.len());
        let fits = |declared: &Declared| {
            !counted_readings(cards, Some(*declared), Allowances::OPEN, wild).is_empty()
        };
        if self.family != AIRPLANE || !Counts::DECK.contains(cards) || fits(&declared) {
            return declared;
        }
        let winged = WINGED_AIRPLANES.map(|family| Self { family, ..*self }.for_size(cards.len()));
        match winged.map(|declared| Some(declared).filter(fits)) {
            [Some(only), None] | [None, Some(only)] => only,
            _ => declared,
        }
    }

    /// If no kind of the family has `size` cards, the nearest is declared, for a check to refuse.
    fn for_size(&self, size: usize) -> Declared {
        let is_length = |character: char| character.is_ascii_digit() || character == '_';
        let kind = Kind::all()
            .filter(|kind| kind.name().trim_end_matches(is_length) == self.family)
            .min_by_key(|kind| kind.size().abs_diff(size))
            .expect("every name has a kind");
        Declared::new(kind, self.weight)
    }
}

/// The weight in "from RANK".
fn starting_weight(words: &str) -> Option<u8> {
    if words.chars().filter(|&next| next != ' ').nth(LONGEST_START).is_some() {
        return None;
    }
    let chinese = || words.strip_prefix('从')?.strip_suffix('起');
    let english = || words.strip_prefix("from ");
    let card = text::scan_one(after_word(words, "از").or_else(chinese).or_else(english)?).ok()?;
    card.suit.is_none().then(|| level_of(card.rank))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_has_a_name_in_each_language() {
        for kind in Kind::all() {
            let names_it =
                |name: &&str| NamedKind::read(name).unwrap().for_size(kind.size()).kind() == kind;
            let names: Vec<_> = NAMES.iter().map(|&(name, _)| name).filter(names_it).collect();
            assert!(names.len() >= 3, "{}", kind.name());
        }
    }
}
