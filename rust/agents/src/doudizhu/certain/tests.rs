//! Certain wins, against the solver in deals that fit what the seat has seen.

use cardrules_cards::shuffle::Words;
use cardrules_rules::Position as _;
use cardrules_rules::doudizhu::{Allowances, Board, Counts, Kind, Position, SEATS, Stake};

use super::*;
use crate::doudizhu::rule_bot;
use crate::doudizhu::solver::Solver;
use crate::doudizhu::test_deals::{cards, openings, wild, wild_openings};
use crate::search::{QuickRandom, Watch};

const SPRING_FACTOR: u16 = 2;
/// Larger deals are too slow to solve by the thousand.
const MOST_CARDS_SOLVED: usize = 18;
/// In a larger hand the search may run out of time on a later move, before it finds the highest
/// stake or, with wild cards, the win.
const MOST_CARDS_IN_TIME: usize = 14;
const MOST_WILDS_IN_TIME: usize = 1;

/// What each mover saw in rule bots' rounds, with a kitty, and in some of them an open hand.
fn views(deals: impl Iterator<Item = Position>) -> Vec<Seen> {
    let mut views = Vec::new();
    for (index, mut position) in deals.enumerate() {
        let kitty = position.hands[0].levels().skip(index % 7).step_by(5).take(3);
        position.board.kitty = kitty.fold(Counts::NONE, |sum, level| sum + Counts::one(level));
        position.board.stake = Stake::new(1, SPRING_FACTOR);
        while let Some(seat) = position.to_move() {
            let mut seen = Seen::of(&position, seat);
            if let Some(shown) = seen.shown[..position.board.seats].get_mut(index % 11) {
                *shown = position.hands[index % 11];
            }
            views.push(seen);
            position.play_unchecked(rule_bot::choose(&seen));
        }
    }
    views
}

fn fitting_deal(seen: &Seen, random: &mut QuickRandom) -> Position {
    let mut unseen: Vec<u8> = seen.unseen().unwrap().levels().collect();
    random.shuffle(&mut unseen);
    seen.with_unseen(std::array::from_fn(|holder| {
        let hidden = seen.hand_sizes[holder].saturating_sub(seen.known_in(holder).len());
        unseen.drain(..hidden).fold(Counts::NONE, |sum, level| sum + Counts::one(level))
    }))
}

fn certain_views() -> Vec<(Seen, Turn)> {
    let all = views(openings(600).chain(wild_openings(200)));
    all.into_iter().filter_map(|seen| Some((seen, certain_win(&seen)?))).collect()
}

#[test]
fn the_solver_wins_by_a_certain_move_in_every_deal_tried() {
    let (mut random, mut checked) = (QuickRandom::new(&[5; 32], 0), 0);
    for (seen, turn) in certain_views() {
        if seen.hand_sizes.iter().sum::<usize>() > MOST_CARDS_SOLVED {
            continue;
        }
        let mut solver = Solver::default();
        for _ in 0..30 {
            let deal = fitting_deal(&seen, &mut random);
            assert!(deal.turns().contains(&turn), "{seen:?} {turn:?}");
            let wins = Watch::alone(&mut || false, |watch| solver.wins_by(&deal, turn, watch));
            assert_eq!(wins, Ok(true), "{deal:?} {turn:?}");
        }
        checked += usize::from(turn.is_none_or(|play| play.cards != seen.hand));
    }
    assert!(checked > 300, "only {checked} wins took more than one move");
}

/// The partner goes out if it can, and else passes. The rivals answer at random.
fn play_on(mut deal: Position, first_seen: &Seen, random: &mut QuickRandom) -> Position {
    while let Some(mover) = deal.to_move() {
        let mut turns = deal.turns();
        let turn = if mover == first_seen.seat {
            let mut seen = Seen::of(&deal, mover);
            for holder in (0..SEATS).filter(|&holder| !first_seen.shown[holder].is_empty()) {
                seen.shown[holder] = deal.hands[holder];
            }
            certain_win(&seen).unwrap_or_else(|| panic!("the win of {first_seen:?} is lost"))
        } else if deal.board.are_allies(mover, first_seen.seat) {
            turns.into_iter().flatten().find(|play| play.cards == deal.hand())
        } else {
            random.shuffle(&mut turns);
            turns[0]
        };
        deal.play_unchecked(turn);
    }
    deal
}

/// The points that the seat to move is certain to win if it makes the legal move `turn`.
fn certain_points(seen: &Seen, turn: Turn) -> Option<i32> {
    let now = Knowledge::of(seen)?;
    let Some(play) = turn else { return now.points_by_passing() };
    if now.is_hopeless() {
        return None;
    }
    let leads = Leads::of(&now);
    let (planning, first) = (Planning::new(&now, &leads), leads.lead_of(play));
    richest(ANY_WIN, |goal| planning.starting_with(&first, goal)).map(|win| win.points)
}

#[test]
fn a_certain_win_is_carried_through_for_the_points_promised() {
    let mut random = QuickRandom::new(&[6; 32], 0);
    for (seen, turn) in certain_views() {
        let is_in_time = seen.hand.len() <= MOST_CARDS_IN_TIME
            && seen.board.wild.wilds_in(seen.hand).len() <= MOST_WILDS_IN_TIME;
        if !seen.board.wild.is_none() && !is_in_time {
            continue;
        }
        let promised = certain_points(&seen, turn).unwrap();
        for _ in 0..10 {
            let end = play_on(fitting_deal(&seen, &mut random), &seen, &mut random);
            // A partner who happens to go out first may cut the bombs short.
            let least = if is_in_time && end.winner() == Some(seen.seat) { promised } else { 1 };
            assert!(end.points()[seen.seat] >= least, "{seen:?} {end:?}");
        }
    }
}

/// Seat 0 leads in mid-round, and sees only its own hand. All other cards have been played.
fn ending(hands: [&str; SEATS], landlord: usize) -> Seen {
    let hands = hands.map(cards);
    let mut board = Board::opening(SEATS, landlord, Allowances::OPEN, Stake::NOMINAL);
    board.played[0] = hands.iter().fold(Counts::DECK, |rest, &hand| rest - hand);
    board.mover = 0;
    Seen::of(&Position::new(hands, board), 0)
}

fn certain_cards(seen: &Seen) -> Option<Counts> {
    certain_win(seen).map(|turn| turn.map_or(Counts::NONE, |play| play.cards))
}

#[test]
fn a_top_card_takes_the_lead_back_unless_a_rival_could_go_out() {
    assert_eq!(certain_cards(&ending(["352", "469K", "78JQ"], 0)), Some(cards("3")));
    assert_eq!(certain_cards(&ending(["352", "4", "78JQ"], 0)), None);
}

#[test]
fn a_hand_too_short_for_a_bomb_is_no_threat() {
    assert_eq!(certain_cards(&ending(["3AA", "559", "557"], 0)), Some(cards("AA")));
    assert_eq!(certain_cards(&ending(["3AA", "5598", "557"], 0)), None);
}

#[test]
fn a_card_of_the_kitty_is_in_no_other_hand() {
    let mut seen = ending(["3AA", "59J", "5557"], 1);
    seen.hand_sizes = [3, 4, 3];
    assert_eq!(certain_cards(&seen), None);
    seen.board.kitty = cards("9");
    assert_eq!(certain_cards(&seen), Some(cards("AA")));
}

#[test]
fn an_unseen_wild_card_may_make_a_bomb() {
    let mut seen = ending(["3AA", "5598", "57"], 0);
    assert_eq!(certain_cards(&seen), Some(cards("AA")));
    seen.board.wild = wild("7");
    assert_eq!(certain_cards(&seen), None);
}

#[test]
fn a_bomb_is_played_whole_unless_the_stake_is_at_its_cap() {
    let mut seen = ending(["KKKK34", "569", "78J"], 0);
    assert_eq!(certain_cards(&seen), Some(cards("3")));
    seen.board.stake.cap = 1;
    assert_eq!(certain_cards(&seen), Some(seen.hand));
}

#[test]
fn a_partner_with_one_card_is_fed_or_left_the_lead() {
    let mut seen = ending(["3579", "4", "68KK2"], 2);
    assert_eq!(certain_cards(&seen), Some(cards("3")));
    seen.board.record(None);
    seen.board.record(Some(Play::bare(Kind::PAIR, 11)));
    seen.board.played[1] = Counts::NONE;
    seen.board.record(None);
    assert_eq!(certain_win(&seen), Some(None));
}
