//! Reads the text of a play: its cards, and any words that say what they are.

use cardrules_cards::text::{self, ReadError, Token, after_word};
use cardrules_cards::{Rank, Suit};

use super::{Declared, Kind, Level, Selection, patterns};
use crate::shorthand::{
    CHINESE_AS, KICKER_SIGNS, PLAY, READING_SIGNS, bare_rank, cards_in, is_gap,
};

/// A name for the bombs of one rank, whose cards tell their size.
const BOMB: &str = "bomb";

/// The players' names, and the stored name of each.
const NAMES: &[(&str, &str)] = &[
    ("single", "solo"),
    ("full house", "full_house"),
    ("straight flush", "straight_flush"),
    (BOMB, BOMB),
    ("单张", "solo"),
    ("对子", "pair"),
    ("三张", "trio"),
    ("三同张", "trio"),
    ("三带二", "full_house"),
    ("三带一对", "full_house"),
    ("三带对", "full_house"),
    ("顺子", "straight"),
    ("杂顺", "straight"),
    ("三连对", "tube"),
    ("连对", "tube"),
    ("木板", "tube"),
    ("钢板", "plate"),
    ("同花顺", "straight_flush"),
    ("炸弹", BOMB),
    ("天王炸", "rocket"),
    ("四大天王", "rocket"),
    ("四王", "rocket"),
    ("王炸", "rocket"),
    ("تکی", "solo"),
    ("جفت", "pair"),
    ("سهتایی", "trio"),
    ("فول", "full_house"),
    ("ردیف", "straight"),
    ("ردیفجفت", "tube"),
    ("ردیفسهتایی", "plate"),
    ("ردیفهمخال", "straight_flush"),
    ("بمب", BOMB),
    ("موشک", "rocket"),
];
/// A name is looked for at every place in a text, so what follows it must be quick to refuse.
const LONGEST_START: usize = 32;

/// A kind's stored name or `BOMB`, and any rank that it starts from.
#[derive(Clone, Copy)]
struct Named {
    kind: &'static str,
    from: Option<Rank>,
    /// As in `Declared`.
    or_flush: bool,
}

impl Named {
    fn new(kind: &'static str, from: Option<Rank>) -> Self {
        Self { kind, from, or_flush: false }
    }

    /// Each name that `text` starts with, and the text after it.
    fn at_start(text: &str) -> impl Iterator<Item = (&'static str, &str)> {
        let names = NAMES.iter().copied().chain(Kind::all().map(|kind| (kind.name(), kind.name())));
        names.filter_map(move |(name, kind)| Some((kind, after_word(text, name)?.trim())))
    }

    /// Reads text that is a name, perhaps with "from" and a rank, and no more.
    fn read(text: &str) -> Option<Self> {
        Self::at_start(text).find_map(|(kind, rest)| match rest {
            "" => Some(Self::new(kind, None)),
            start => Some(Self::new(kind, Some(starting_rank(start)?))),
        })
    }

    /// Reads the cards that some others stand for, as after `当`.
    fn stood_for(text: &str, level: Level) -> Option<Self> {
        let cards = cards_in(text, run).ok()?.cards;
        // With wild cards a bomb may be longer than two decks allow.
        if cards.len() > Kind::BOMB_4.size() && cards.iter().all(|card| card.rank == cards[0].rank)
        {
            return Some(Self::new(Kind::of_a_rank(cards.len())?.name(), Some(cards[0].rank)));
        }
        let mut plain = Selection::default();
        plain.ranks = cards.iter().map(|card| card.rank).collect();
        let pattern = *patterns(&plain, level).ok()?.first()?;
        let may_be_flush =
            pattern.kind == Kind::STRAIGHT && cards.iter().all(|card| card.suit == cards[0].suit);
        let is_flush = may_be_flush && cards[0].suit.is_some();
        let kind = if is_flush { Kind::STRAIGHT_FLUSH } else { pattern.kind };
        Some(Self {
            kind: kind.name(),
            from: Some(pattern.rank_at(0, level)),
            or_flush: may_be_flush,
        })
    }

    fn declared(self, size: usize) -> Declared {
        let bomb = || Kind::of_a_rank(size).filter(|kind| kind.is_bomb()).unwrap_or(Kind::BOMB_4);
        Declared {
            kind: Kind::named(self.kind).unwrap_or_else(bomb),
            from: self.from,
            or_flush: self.or_flush,
        }
    }
}

fn starting_rank(words: &str) -> Option<Rank> {
    let words = Some(words).filter(|words| words.len() <= LONGEST_START)?;
    let chinese = || words.strip_prefix('从')?.strip_suffix('起');
    let rank = after_word(words, "از").or_else(chinese).or_else(|| words.strip_prefix("from "))?;
    text::scan_one(rank).ok().and_then(bare_rank)
}

/// The ace is high or low.
fn run(low: Rank, high: Rank) -> Option<Vec<Rank>> {
    let top = if high == Rank::ACE { Rank::IN_SUIT } else { high.index() };
    (low != high && low.index() < top)
        .then(|| (low.index()..=top).map(|place| Rank::new(place % Rank::IN_SUIT)).collect())
}

impl Selection {
    /// Reads `text`, and shows `each` of its cards.
    pub fn read(text: &str, level: Level, mut each: impl FnMut(Token)) -> Result<Self, ReadError> {
        text::check_length(text)?;
        let (tokens, declared) = read_cards_alone(text)
            .map_or_else(|| read_words(text, level), |cards| Ok((cards, None)))?;
        let mut selection = Self::default();
        selection.declared = declared;
        for token in tokens {
            selection.add_token(token)?;
            each(token);
        }
        Ok(selection)
    }
}

fn read_cards_alone(text: &str) -> Option<Vec<Token>> {
    let mut cards = Vec::new();
    let is_read = text.is_ascii() && text::scan(text, |card| cards.push(card)).is_ok();
    let may_say_as = cards.contains(&Token::new(Rank::ACE, Some(Suit::SPADES)))
        && cards.iter().any(|&card| bare_rank(card).is_some());
    (is_read && !may_say_as).then_some(cards)
}

/// In lower case, with single spaces and no brackets. An "as" is left only where it may be either
/// the word or the ace of spades: after a bracket it is the word, and else "As" is the card.
fn normal_form(typed: &str) -> String {
    let spaced = text::fold_all(typed).replace('(', " ( ").replace(')', " ");
    let mut words: Vec<&str> = spaced.split_whitespace().collect();
    // A bracket that opens the text has no cards before it to speak of.
    for at in 1..words.len() {
        if let ["(", word, _reading, ..] = &mut words[at..]
            && word.eq_ignore_ascii_case("as")
        {
            *word = CHINESE_AS;
        }
    }
    words.retain(|&word| word != "(");
    words.join(" ").replace("As", "A♠").to_ascii_lowercase()
}

#[cold]
fn read_words(typed: &str, level: Level) -> Result<(Vec<Token>, Option<Declared>), ReadError> {
    let folded = normal_form(typed);
    let play = text::without_end_marks(&folded);
    let play = PLAY.iter().find_map(|verb| play.strip_prefix(verb)).unwrap_or(play).trim();
    if play == "pass" {
        return Err(ReadError::Pass);
    }
    let (listed, after) = split_off_name(play, level)?;
    let (listed, before) = match Named::at_start(listed).min_by_key(|(_, rest)| rest.len()) {
        // `三张3` and `三带二33344` both begin with a name.
        Some((kind, rest)) => (rest.trim_start_matches(':'), Some(Named::new(kind, None))),
        None => (listed, None),
    };
    let (mut cards, trio) = read_parts(listed, level).map_err(ReadError::without_joker_advice)?;
    if let (Some(named), &[only]) = (before, &cards[..]) {
        let kind = named.declared(0).kind;
        cards = vec![
            only;
            if kind.length() == 1 && only.suit.is_none() { kind.width().into() } else { 1 }
        ];
    }
    let names: Vec<Declared> = [before, after]
        .into_iter()
        .flatten()
        .map(|name| name.declared(cards.len()))
        .chain(trio)
        .collect();
    let from = names.iter().find_map(|said| said.from);
    let declared = names.first().map(|said| Declared { from, ..*said });
    if names
        .iter()
        .any(|said| !said.covers(names[0].kind) || said.from.is_some_and(|rank| Some(rank) != from))
    {
        return Err(ReadError::NotAReading { text: typed.trim().into() });
    }
    if cards.is_empty() && declared.is_some_and(|said| said.kind == Kind::ROCKET) {
        cards = [Rank::LITTLE_JOKER, Rank::BIG_JOKER]
            .repeat(2)
            .into_iter()
            .map(|joker| Token::new(joker, None))
            .collect();
    }
    Ok((cards, declared))
}

/// The text before any name at its end, and that name.
fn split_off_name(play: &str, level: Level) -> Result<(&str, Option<Named>), ReadError> {
    for (at, _) in play.char_indices() {
        let (before, rest) = play.split_at(at);
        let named = if let Some(words) = after_as(rest) {
            name_after_as(before, words, level)?
        } else if let Some(words) = READING_SIGNS.iter().find_map(|sign| after_word(rest, sign)) {
            Some(name_after_sign(words.trim(), level)?)
        } else {
            let follows_cards =
                !before.ends_with(|last: char| last.is_ascii_alphabetic()) || !rest.is_ascii();
            Named::read(rest.trim()).filter(|_| follows_cards)
        };
        if named.is_some() {
            return Ok((before, named));
        }
    }
    Ok((play, None))
}

fn name_after_sign(words: &str, level: Level) -> Result<Named, ReadError> {
    Named::read(words)
        .or_else(|| Named::stood_for(words, level))
        .ok_or_else(|| ReadError::UnknownKind { name: words.into() })
}

/// What follows the "as" that `text` starts with. Before Chinese or Persian, that is a card.
fn after_as(text: &str) -> Option<&str> {
    let words = text.strip_prefix(is_gap)?.strip_prefix("as ")?;
    words.starts_with(|first: char| first.is_ascii()).then_some(words)
}

/// `None` if the "as" between `cards` and `words` is the ace of spades.
fn name_after_as(cards: &str, words: &str, level: Level) -> Result<Option<Named>, ReadError> {
    if let Some(named) = Named::read(words) {
        return Ok(Some(named));
    }
    if may_stand_for(cards, words, level) {
        let bracketed = format!("{cards} (as {})", words.to_ascii_uppercase());
        return Err(ReadError::StandsForUnbracketed { bracketed });
    }
    let is_no_card = |word: &str| word.is_ascii() && text::scan(word, |_| {}).is_err();
    if words.split(is_gap).next().is_some_and(is_no_card) {
        return Err(ReadError::UnknownKind { name: words.into() });
    }
    Ok(None)
}

/// Whether `cards` may have a wild one, and `ranks` are as many with no suits.
fn may_stand_for(cards: &str, ranks: &str, level: Level) -> bool {
    let read = |text| cards_in(text, run).map(|listed| listed.cards);
    let (Ok(cards), Ok(ranks)) = (read(cards), read(ranks)) else { return false };
    cards.len() == ranks.len()
        && cards.iter().any(|card| card.rank == level.rank())
        && ranks.iter().all(|card| card.suit.is_none())
        && ranks.iter().any(|card| !card.rank.is_joker())
}

/// The cards, and the full house that a sign for kickers makes of them.
fn read_parts(listed: &str, level: Level) -> Result<(Vec<Token>, Option<Declared>), ReadError> {
    let Some((trio, pair)) = listed.split_once(KICKER_SIGNS) else {
        return Ok((cards_in(listed, run)?.cards, None));
    };
    let (trio, pair) = (cards_in(trio, run)?.cards, cards_in(pair, run)?.cards);
    if (trio.len(), pair.len()) != (3, 2) {
        return Err(ReadError::NotAReading { text: listed.trim().into() });
    }
    // Wild cards stand for the rank of the others.
    let from =
        trio.iter().map(|card| card.rank).find(|&rank| rank != level.rank()).or(Some(level.rank()));
    Ok(([trio, pair].concat(), Some(Declared::new(Kind::FULL_HOUSE, from))))
}
