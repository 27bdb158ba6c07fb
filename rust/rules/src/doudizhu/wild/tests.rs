//! Known answers for wild cards, and a comparison with trying every substitution.

use std::collections::HashSet;

use cardrules_cards::Face;
use cardrules_cards::shuffle::{Stream, Words};

use super::{SUITED, Wild, WildError, all_readings, needed_declaration, stands_for};
use crate::doudizhu::bomb::{BombGrade, as_bomb};
use crate::doudizhu::table::readings;
use crate::doudizhu::{
    Allowances, Counts, DoudizhuRefusal, GivenCards, Kind, Pattern, Play, Selection, Target,
    ToBeat, beats, check_play, counts_of, rank_at, write_play,
};

const OPEN: Allowances = Allowances::OPEN;

fn cards(text: &str) -> Counts {
    Selection::read(text, |_| {}).unwrap().counts
}

fn wild(text: &str) -> Wild {
    Wild::new(cards(text)).unwrap()
}

fn target(text: &str, rules: Allowances, wild: Wild) -> Target {
    let selection = Selection::read(text, |_| {}).unwrap();
    Target::new(selection.counts, selection.declared, rules, wild)
}

/// Plays all of `text` on `on_table`.
fn checked(
    text: &str,
    on_table: &str,
    rules: Allowances,
    wild: Wild,
) -> Result<Play, DoudizhuRefusal> {
    let selection = Selection::read(text, |_| {}).unwrap();
    let all = GivenCards::without_ids(&selection);
    check_play(all, all, &target(on_table, rules, wild), rules, wild)
}

fn listed(hand: Counts, to_beat: ToBeat, rules: Allowances, wild: Wild) -> Vec<Play> {
    let mut plays = Vec::new();
    to_beat.plays(hand, rules, wild, &mut |play| plays.push(play));
    plays
}

#[test]
fn known_readings() {
    for (text, ranks, expected) in [
        ("4567Q", "Q", "solo_chain_5 4, solo_chain_5 3"),
        ("Q", "Q", "solo Q"),
        ("QQ", "Q", "pair Q"),
        ("3Q", "Q", "pair 3"),
        ("Q BJ", "Q", ""),
        ("JKA2Q", "Q", ""),
        ("999Q", "Q", "bomb 9, trio_solo 9"),
        ("3355Q", "Q", "trio_pair 5, trio_pair 3"),
        ("3344QQ", "Q", "four_two_solo 4, four_two_solo 3, trio_chain_2 3, pair_chain_3 3"),
        ("3333Q", "Q", ""),
        ("3333Q", "Q7", "bomb 3"),
        ("Q7", "Q7", ""),
        ("QQ77", "Q7", "bomb 3"),
    ] {
        let name =
            |found: Pattern| format!("{} {}", found.kind.name(), rank_at(found.weight).name());
        let found: Vec<_> =
            all_readings(cards(text), OPEN, wild(ranks)).into_iter().map(name).collect();
        assert_eq!(found.join(", "), expected, "{text}");
    }
}

#[test]
fn known_numbers_of_leads() {
    for (hand, ranks, count) in [
        ("3345Q", "Q", 11),
        ("334567QQ", "Q", 90),
        ("3334459KQQ2 LJ", "Q", 216),
        ("33456779QQ", "Q7", 864),
    ] {
        assert_eq!(listed(cards(hand), ToBeat::NOTHING, OPEN, wild(ranks)).len(), count, "{hand}");
    }
}

#[test]
fn bombs_are_ordered_by_length_then_sort_then_rank() {
    let wild = wild("Q7");
    let rising = ["333Q", "222Q", "3333", "2222", "QQ77", "7777", "QQQQ", "3333Q", "QQQ77"]
        .map(|text| target(&format!("{text} as bomb"), OPEN, wild));
    for (place, ours) in rising.iter().enumerate() {
        for (other_place, theirs) in rising.iter().enumerate() {
            assert_eq!(beats(ours, theirs, wild), place > other_place);
        }
        assert!(beats(&target("LJ BJ", OPEN, wild), ours, wild));
    }
    let [one, other] = ["QQQ7 as bomb", "Q777 as bomb"].map(|text| target(text, OPEN, wild));
    assert!(!beats(&one, &other, wild) && !beats(&other, &one, wild));
}

#[test]
fn bare_cards_count_as_the_highest_of_their_one_kind() {
    let check = |text, on_table| checked(text, on_table, OPEN, wild("Q"));
    assert_eq!(check("4567Q", "").unwrap().pattern.weight, 1);
    assert_eq!(check("4567Q as solo_chain_5 from 3", "").unwrap().pattern.weight, 0);
    assert!(matches!(check("999Q", "6665"), Err(DoudizhuRefusal::Ambiguous { .. })));
    assert_eq!(check("999Q", "KKK5").unwrap().pattern.kind, Kind::BOMB);
    let lacking = check("4567Q as solo_chain_5 from 5", "");
    assert!(matches!(lacking, Err(DoudizhuRefusal::InvalidPattern { .. })));
}

#[test]
fn a_wild_kicker_is_itself_or_else_the_lowest_legal_rank() {
    let pagat = Allowances::preset("pagat").unwrap();
    for (text, rules, expected) in [
        ("4567Q as solo_chain_5 from 3", OPEN, "37654"),
        ("999Q as trio_solo", OPEN, "Q999"),
        ("3333QQ", OPEN, "QQ3333"),
        ("3333QQ", pagat, "Q43333"),
    ] {
        let play = checked(text, "", rules, wild("Q")).unwrap();
        let levels = stands_for(play, wild("Q"), rules);
        assert_eq!(levels.iter().map(|&level| rank_at(level).name()).collect::<String>(), expected);
    }
}

#[test]
fn only_one_or_two_different_suited_ranks_are_wild() {
    assert_eq!(Wild::new(cards("LJ")), Err(WildError::Joker));
    assert_eq!(Wild::new(cards("33")), Err(WildError::Twice { level: 0 }));
    assert_eq!(Wild::new(cards("345")), Err(WildError::TooMany { count: 3 }));
}

/// Every reading, but a bomb, that `wilds` more cards of any ranks from `lowest` up give `cards`.
fn substitute(
    cards: Counts,
    wilds: usize,
    lowest: u8,
    rules: Allowances,
    found: &mut HashSet<Pattern>,
) {
    if wilds == 0 {
        found.extend(readings(cards, rules).iter().filter(|plain| plain.kind != Kind::BOMB));
        return;
    }
    for level in SUITED.filter(|&level| level >= lowest && cards.get(level) < 4) {
        substitute(cards + Counts::one(level), wilds - 1, level, rules, found);
    }
}

fn leads_by_substitution(hand: Counts, rules: Allowances, wild: Wild) -> HashSet<Play> {
    let mut choices = HashSet::from([Counts::NONE]);
    for level in hand.levels() {
        choices.extend(choices.clone().into_iter().map(|cards| cards + Counts::one(level)));
    }
    let mut plays = HashSet::new();
    for cards in choices {
        let mut found = HashSet::new();
        if wild.is_mixed(cards) {
            substitute(wild.naturals_in(cards), wild.wilds_in(cards).len(), 0, rules, &mut found);
        } else if rules.rules().mixed_wilds && wild.wilds_in(cards) == cards && cards.len() < 4 {
            let highest = cards.at_least(1).last().map_or(Counts::NONE, Counts::one);
            let as_highest = Counts(highest.0 * cards.len() as u64);
            found.extend(crate::doudizhu::kinds(as_highest, rules).iter());
        } else {
            found.extend(crate::doudizhu::kinds(cards, rules).iter());
        }
        found.extend(as_bomb(cards, wild));
        plays.extend(found.into_iter().map(|pattern| Play { cards, pattern }));
    }
    plays
}

#[test]
fn plays_agree_with_trying_every_substitution() {
    let mut words = Stream::new([5; 32]);
    for round in 0..120 {
        let wild = wild(["5", "Q7", "34", "2"][round % 4]);
        let rules = Allowances::of(Allowances(words.below(512) as u16).rules());
        // A few low ranks make planes and fours common.
        let faces = (0..Face::COUNT).map(|index| counts_of([Face::at(index)].into_iter()));
        let is_near = |card: &Counts| !(5..13).contains(&card.at_least(1).lowest());
        let mut pool: Vec<_> =
            faces.filter(|card| is_near(card) || wild.ranks().contains(*card)).collect();
        words.shuffle(&mut pool);
        let mut hand = Counts::NONE;
        for card in pool {
            if hand.len() < 13 && wild.wilds_in(hand + card).len() <= 3 {
                hand += card;
            }
        }
        let leads = listed(hand, ToBeat::NOTHING, rules, wild);
        let expected = leads_by_substitution(hand, rules, wild);
        assert_eq!(leads.len(), expected.len(), "{hand} {wild:?} {rules:?}");
        assert_eq!(leads.iter().copied().collect::<HashSet<_>>(), expected);
        let strength =
            |play: &Play| (play.pattern.kind, ToBeat::play(*play, wild).grade, play.pattern.weight);
        assert!(leads.is_sorted_by_key::<_, (Kind, BombGrade, u8)>(strength));
        for &play in &leads {
            let text = write_play(play.cards, needed_declaration(play, rules, wild));
            assert_eq!(checked(&text, "", rules, wild), Ok(play));
        }
        for &play in leads.iter().rev().step_by(leads.len() / 8 + 1) {
            let to_beat = ToBeat::play(play, wild);
            let winners = leads.iter().filter(|&&lead| to_beat.is_beaten_by(lead, wild));
            assert!(listed(hand, to_beat, rules, wild).iter().eq(winners));
        }
    }
}
