//! Tests of a round's outcomes and score, and of what a seat knows of it.

use super::{Allowances, Board, Counts, Outcome, Play, Position, Seen, Stake, Turn, kinds};
use crate::Position as _;

const PASS: &str = "";

/// `L` and `B` are the jokers.
fn cards(text: &str) -> Counts {
    let level = |rank| "3456789TJQKA2LB".find(rank).unwrap() as u8;
    text.chars().fold(Counts::NONE, |counts, rank| counts + Counts::one(level(rank)))
}

fn turn(text: &str) -> Turn {
    let cards = cards(text);
    kinds(cards, Allowances::OPEN).only().map(|pattern| Play { cards, pattern })
}

/// Seat 1 is landlord with a bid of 3, and a spring multiplies by 5.
fn opening(hands: [&str; 3]) -> Position {
    Position::new(hands.map(cards), Board::opening(3, 1, Allowances::OPEN, Stake::new(3, 5)))
}

fn play_all(position: &mut Position, moves: &[&str]) -> Vec<Outcome> {
    let play = |text: &&str| {
        assert!(position.turns().contains(&turn(text)), "{text} is not legal");
        position.play_unchecked(turn(text))
    };
    moves.iter().map(play).collect()
}

#[test]
fn the_second_pass_returns_the_lead() {
    let mut position = opening(["56", "34", "78"]);
    let outcomes = play_all(&mut position, &["3", "7", PASS, PASS]);
    assert_eq!(outcomes[..3], [Outcome::ToAnswer; 3]);
    assert_eq!(outcomes[3], Outcome::LeadReturned);
    assert_eq!(position.to_move(), Some(2));
    assert_eq!(position.turns(), [turn("8")]);
    assert_eq!(position.score(), None);
}

#[test]
fn going_out_ends_the_round() {
    let mut position = opening(["56", "3", "78"]);
    assert_eq!(play_all(&mut position, &["3"]), [Outcome::WentOut]);
    assert_eq!(position.to_move(), None);
    position.for_each_move(|turn| panic!("{turn:?} is listed after the end"));
}

#[test]
fn bombs_and_a_spring_multiply_the_bid() {
    let mut position = opening(["56", "3333LB", "78"]);
    play_all(&mut position, &["3333", PASS, PASS]);
    assert_eq!(position.board.stake.so_far, 6);
    play_all(&mut position, &["LB"]);
    let score = position.score().unwrap();
    assert!(score.landlord_won && score.spring);
    assert_eq!((score.bombs, score.stake, score.points), (2, 60, [-60, 120, -60, 0]));
}

#[test]
fn one_play_by_a_peasant_prevents_a_spring() {
    let mut position = opening(["56", "3A", "78"]);
    play_all(&mut position, &["3", PASS, "5", "A"]);
    assert_eq!(position.points(), [-3, 6, -3, 0]);
}

#[test]
fn an_anti_spring_needs_the_landlord_to_have_played_once() {
    let mut position = opening(["56", "349", "7K"]);
    play_all(&mut position, &["3", "7"]);
    let mut landlord_plays_again = position;
    play_all(&mut position, &[PASS, PASS, "K"]);
    assert_eq!(position.points(), [15, -30, 15, 0]);
    play_all(&mut landlord_plays_again, &[PASS, "9", "K"]);
    assert_eq!(landlord_plays_again.points(), [3, -6, 3, 0]);
}

#[test]
fn a_seat_sees_the_same_however_the_hidden_cards_lie() {
    let (one, other) = (opening(["56", "349", "7K"]), opening(["56", "37K", "49"]));
    assert_eq!(Seen::of(&one, 0), Seen::of(&other, 0));
    assert_ne!(Seen::of(&one, 2), Seen::of(&other, 2));
}

#[test]
fn the_rest_of_the_kitty_is_known_to_be_the_landlords() {
    let mut position = opening(["56", "349A", "7K"]);
    position.board.kitty = cards("39A");
    play_all(&mut position, &["3"]);
    let seen = Seen::of(&position, 2);
    assert_eq!(seen.known_in(1), cards("9A"));
    assert_eq!(seen.unseen(), Some(Counts::DECK - cards("39A7K")));
    assert_eq!(seen.with_unseen(["56", "4", ""].map(cards)), position);
}

#[test]
fn impossible_knowledge_is_noticed() {
    let mut position = opening(["56", "34B", "7K"]);
    play_all(&mut position, &["B"]);
    let seen = Seen::of(&position, 2);
    assert!(seen.is_possible());
    assert!(!Seen { hand: cards("7B"), ..seen }.is_possible());
    assert!(!Seen { hand: cards("7"), ..seen }.is_possible());
    assert!(!Seen { hand_sizes: [0, 2, 2], ..seen }.is_possible());
    assert!(!Seen { hand_sizes: [21, 2, 2], ..seen }.is_possible());
}
