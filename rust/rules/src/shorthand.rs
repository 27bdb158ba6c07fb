//! Reads the cards of a play as Chinese players list them, with counts and runs: `对3`, `4到8`.

use cardrules_cards::Rank;
use cardrules_cards::text::{self, ReadError, Token, after_word};

/// A game's ranks from a low one to a high one, if those follow each other in it.
pub type Run = fn(Rank, Rank) -> Option<Vec<Rank>>;

/// "Play", which may come before the cards.
pub const PLAY: [&str; 4] = ["出", "我出", "打", "我打"];
pub const KICKER_SIGNS: [char; 2] = ['带', '+'];
pub const CHINESE_AS: &str = "当";
/// "As" and "in place of", in Chinese and Persian.
pub const READING_SIGNS: [&str; 3] = [CHINESE_AS, "بهعنوان", "بهجای"];

/// A word that makes several cards of the rank after it.
#[derive(Clone, Copy)]
enum Shorthand {
    Times(usize),
    /// The run from the rank before it.
    UpTo,
}

const SHORTHANDS: [(&str, Shorthand); 8] = [
    ("一对", Shorthand::Times(2)),
    ("1对", Shorthand::Times(2)),
    ("对儿", Shorthand::Times(2)),
    ("对", Shorthand::Times(2)),
    ("俩", Shorthand::Times(2)),
    ("仨", Shorthand::Times(3)),
    ("到", Shorthand::UpTo),
    ("至", Shorthand::UpTo),
];
/// One of these and then a measure word is a shorthand too. They count from one.
const COUNTS: [&str; 8] = ["1一", "2两二", "3三", "4四", "5五", "6六", "7七", "8八"];
const MEASURE_WORDS: [char; 3] = ['个', '张', '条'];
/// These ranks are also counts, and the last is both "ace" and "single".
const PERSIAN_COUNTS: [&str; 5] = ["دو", "سه", "چهار", "چار", "تک"];
/// Both "nine" and "no".
const PERSIAN_NO: &str = "نه";
/// "A" and "single", which may come before one card.
const ARTICLES: [char; 2] = ['个', '单'];
/// A joker of either size.
const JOKER: &str = "王";

pub fn is_gap(character: char) -> bool {
    u8::try_from(character).is_ok_and(text::is_separator)
}

/// Cards as they were listed, some of them perhaps by a shorthand.
#[derive(Default)]
pub struct Listed {
    pub cards: Vec<Token>,
    pub by_shorthand: Vec<Token>,
    pub has_a_run: bool,
}

/// A text around its first shorthand.
struct Around<'a> {
    before: &'a str,
    shorthand: Shorthand,
    after: &'a str,
}

/// The shorthand that `text` starts with, and the text after it.
fn shorthand_at(text: &str) -> Option<(Shorthand, &str)> {
    let listed =
        SHORTHANDS.iter().find_map(|&(word, meant)| Some((meant, text.strip_prefix(word)?)));
    listed.or_else(|| {
        let mut characters = text.chars();
        let first = characters.next()?;
        let after = characters.as_str().strip_prefix(MEASURE_WORDS)?;
        let count = COUNTS.iter().position(|numerals| numerals.contains(first))? + 1;
        Some((Shorthand::Times(count), after))
    })
}

fn find_shorthand(text: &str) -> Option<Around<'_>> {
    text.char_indices().find_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        let (shorthand, after) = shorthand_at(rest)?;
        Some(Around { before, shorthand, after: after.trim_start() })
    })
}

/// A shorthand takes a rank that stands alone: `对33` and `33到55` are refused, not guessed at.
pub fn cards_in(text: &str, run: Run) -> Result<Listed, ReadError> {
    let fault = || ReadError::Unreadable { word: text.trim().into(), joker: None };
    if may_count_or_decline(text.trim()) {
        return Err(fault());
    }
    let after_article =
        text.trim().strip_prefix(ARTICLES).filter(|one| text::scan_one(one).is_ok());
    let (mut listed, mut rest) = (Listed::default(), after_article.unwrap_or(text));
    while let Some(Around { before, shorthand, after }) = find_shorthand(rest) {
        let stretch = find_shorthand(after).map_or(after, |next| next.before);
        let (word, later) = after.split_at(stretch.find(is_gap).unwrap_or(stretch.len()));
        rest = later;
        let mut written = Vec::new();
        let is_rocket = matches!(shorthand, Shorthand::Times(2)) && word == JOKER;
        let word = if is_rocket { "BJ LJ" } else { word };
        text::scan(word, |card| written.push(card)).map_err(|_| fault())?;
        if is_rocket || matches!((shorthand, written.len()), (Shorthand::Times(1), 1)) {
            text::scan(before, |card| listed.cards.push(card))?;
            listed.cards.extend(written);
            continue;
        }
        let (&first, jokers) = written.split_first().ok_or_else(fault)?;
        let stands_alone = jokers.iter().all(|card| card.rank.is_joker());
        let is_of_jokers = matches!(shorthand, Shorthand::Times(2)) && first.rank.is_joker();
        let rank = bare_rank(first).or(is_of_jokers.then_some(first.rank));
        let rank = rank.filter(|_| stands_alone).ok_or_else(fault)?;
        let (plain, ranks) = match shorthand {
            Shorthand::Times(count) => (before, vec![rank; count]),
            Shorthand::UpTo => {
                listed.has_a_run = true;
                let before = before.trim_end();
                let (plain, word) = before.split_at(before.rfind(is_gap).map_or(0, |gap| gap + 1));
                let low = text::scan_one(word).ok().and_then(bare_rank);
                (plain, low.and_then(|low| run(low, rank)).ok_or_else(fault)?)
            }
        };
        text::scan(plain, |card| listed.cards.push(card))?;
        let spelled = ranks.iter().map(|&rank| Token::new(rank, None));
        listed.by_shorthand.extend(spelled.clone());
        listed.cards.extend(spelled.chain(jokers.iter().copied()));
    }
    text::scan(rest, |card| listed.cards.push(card))?;
    Ok(listed)
}

/// Whether the first word of `text` may be no rank: `四K` may be four kings, and `三对3` three pairs.
fn may_count_or_decline(text: &str) -> bool {
    let is_one_rank = |rest: &str| text::scan_one(rest).is_ok_and(|card| card.suit.is_none());
    let chinese = text.strip_prefix(['二', '三', '四']).map(str::trim_start);
    let persian = PERSIAN_COUNTS.iter().find_map(|count| after_word(text, count));
    text == PERSIAN_NO
        || chinese.is_some_and(|rest| {
            let is_a_numeral = rest.starts_with(|next| "二三四五六七八九十".contains(next));
            rest.starts_with('对') || (is_one_rank(rest) && !is_a_numeral)
        })
        || persian.is_some_and(|rest| is_one_rank(rest) && !rest.contains([',', '-']))
}

pub fn bare_rank(card: Token) -> Option<Rank> {
    (card.suit.is_none() && !card.rank.is_joker()).then_some(card.rank)
}
