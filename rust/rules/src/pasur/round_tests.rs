//! Tests of a round: what moves do, the score, and what a seat knows.

use cardrules_cards::{CardSet, Face};

use super::*;
use crate::Position as _;

const OPTIONS: Options = Options {
    players: 2,
    sur_points: 5,
    sur_limit: Some(50),
    cancel_surs: true,
    jack_sur: 0,
    last_deal_surs: false,
};

fn face(name: &str) -> Face {
    CardSet::WITHOUT_JOKERS.iter().find(|face| face.to_string() == name).unwrap()
}

fn cards(names: &str) -> CardSet {
    names.split_whitespace().map(face).collect()
}

fn taking(card: &str, captured: &str) -> Move {
    Move { card: face(card), captured: cards(captured) }
}

fn rules(players: u8) -> RoundRules {
    Options { players, ..OPTIONS }.for_round(&vec![0; players.into()]).unwrap()
}

fn snapshot(board: &Board) -> Snapshot {
    Snapshot {
        turn: board.turn(),
        table: board.table,
        taken: std::array::from_fn(|side| board.taken(side)),
        surs: std::array::from_fn(|side| board.surs(side)),
        jack_surs: std::array::from_fn(|side| board.jack_surs(side)),
        last_capture: board.last_capture(),
    }
}

/// Seat 0 is to move with only `unplayed` left. Seat 1 has taken the rest.
fn ending(table: &str, unplayed: &str) -> Board {
    let table = cards(table);
    let taken = [CardSet::EMPTY, CardSet::WITHOUT_JOKERS - table - cards(unplayed), CardSet::EMPTY];
    let snapshot =
        Snapshot { turn: 0, table, taken, surs: [0; 3], jack_surs: [0; 3], last_capture: Some(1) };
    Board::resume(rules(2), snapshot).unwrap()
}

/// Seat 0 clears the table, seat 1 lays a card, seat 0 lays one, and seat 1 clears it.
fn two_clearings(rules: RoundRules) -> [Option<Sur>; 2] {
    let mut board = Board::new(rules, cards("Ac Ad 2h 3h"), 0).unwrap();
    let first = board.play_unchecked(taking("4c", "Ac Ad 2h 3h")).sur;
    board.play_unchecked(taking("2s", ""));
    board.play_unchecked(taking("3s", ""));
    [first, board.play_unchecked(taking("6s", "2s 3s")).sur]
}

#[test]
fn a_sur_counts_or_cancels() {
    assert_eq!(two_clearings(rules(2)), [Some(Sur::Counted), Some(Sur::Cancelling)]);
    assert_eq!(two_clearings(rules(3)), [Some(Sur::Counted); 2]);
    let worthless = RoundRules { sur_points: 0, ..rules(2) };
    assert_eq!(two_clearings(worthless), two_clearings(rules(2)));
    let kept = RoundRules { cancel_surs: false, ..rules(2) };
    assert_eq!(two_clearings(kept), [Some(Sur::Counted); 2]);
}

#[test]
fn a_side_at_the_limit_neither_makes_a_sur_nor_cancels_one() {
    assert_eq!(two_clearings(OPTIONS.for_round(&[49, 50]).unwrap()), [Some(Sur::Counted), None]);
    let unlimited = Options { sur_limit: None, ..OPTIONS }.for_round(&[99, 99]);
    assert_eq!(unlimited, Some(rules(2)));
}

#[test]
fn a_jack_or_the_last_deal_makes_no_sur() {
    let mut board = Board::new(rules(2), cards("Ac Ad 2h 3h"), 0).unwrap();
    assert_eq!(board.play_unchecked(taking("Jc", "Ac Ad 2h 3h")).sur, None);
    assert_eq!(ending("5c", "6c 9d").play_unchecked(taking("6c", "5c")).sur, None);
}

#[test]
fn the_last_to_capture_takes_the_leftovers() {
    let mut board = ending("5c", "6c Td");
    assert_eq!(board.play_unchecked(taking("6c", "5c")).leftovers_to, None);
    assert_eq!(board.play_unchecked(taking("Td", "")).leftovers_to, Some(0));
    assert_eq!([board.score(0), board.score(1)], [3, 17]);

    let mut board = ending("", "6c 5c");
    board.play_unchecked(taking("6c", ""));
    assert_eq!(board.play_unchecked(taking("5c", "6c")).leftovers_to, None);
    assert!(board.is_over());
}

#[test]
fn when_two_of_three_tie_for_clubs_the_third_gets_them() {
    let (table, last) = (cards("Kh"), cards("Ks"));
    let piles = [cards("Ac 2c 3c 4c 5c"), cards("6c 7c 8c 9c Tc")];
    let taken = [piles[0], piles[1], CardSet::WITHOUT_JOKERS - piles[0] - piles[1] - table - last];
    let snapshot =
        Snapshot { turn: 2, table, taken, surs: [0; 3], jack_surs: [0; 3], last_capture: None };
    let mut board = Board::resume(rules(3), snapshot).unwrap();
    board.play_unchecked(taking("Ks", "Kh"));
    assert_eq!([0, 1, 2].map(|side| board.tally(side).points), [3, 0, 17]);
    assert_eq!([0, 1, 2].map(|side| board.tally(side).most_clubs), [0, 0, 7]);
}

#[test]
fn whole_rounds_keep_their_books() {
    for (players, stride) in (2..=4).flat_map(|players| [3, 5, 7, 11].map(|by| (players, by))) {
        let deck = std::array::from_fn(|place| Face::at(place * stride % 52));
        let mut position = Position::new(rules(players), &deck, 1).unwrap();
        let (mut moves, mut deals) = (0, 1);
        while let Some(seat) = position.to_move() {
            assert_eq!(seat, (1 + moves) % position.seats());
            assert!(position.is_whole());
            let board = Board::resume(position.board.rules, snapshot(&position.board)).unwrap();
            assert_eq!(Seen::new(board, position.hand(seat)), Some(position.seen()));
            let mut legal = Vec::new();
            position.for_each_move(|made| legal.push(made));
            deals += u8::from(position.play_unchecked(legal[moves % legal.len()]).deals);
            moves += 1;
        }
        assert_eq!((moves, deals), (48, 12 / players));
        let mut without_surs = 0;
        for side in 0..position.board.rules.sides() {
            let tally = position.board.tally(side);
            let in_cards = tally.ten_of_diamonds + tally.two_of_clubs + tally.aces + tally.jacks;
            assert_eq!(position.points()[side], in_cards + tally.most_clubs + tally.sur_points);
            without_surs += tally.points - tally.sur_points;
        }
        assert_eq!(without_surs, 20);
    }
}

#[test]
fn a_seat_sees_the_same_however_the_unseen_cards_lie() {
    let position = Position::new(rules(2), &std::array::from_fn(Face::at), 0).unwrap();
    let seen = position.seen();
    let unseen: Vec<Face> = seen.unseen().iter().collect();
    let (stock, rival) = unseen.split_at(40);
    let supposed = seen.supposing(&[CardSet::EMPTY, rival.iter().copied().collect()], stock);
    assert!(supposed.is_whole());
    assert_ne!(supposed.hand(1), position.hand(1));
    assert_eq!(supposed.seen(), seen);
    assert_eq!(Seen::new(seen.board, seen.board.table), None);
    assert_eq!(Seen::new(seen.board, cards("Ac")), None);
}

#[test]
fn a_lone_jack_is_buried_and_some_tables_are_spoiled() {
    let order = |top: &str| {
        let top = format!("2c 3c 4c 5c 6c 7c 8c 9c {top}");
        let rest = CardSet::WITHOUT_JOKERS - cards(&top);
        let deck: Vec<Face> = top.split(' ').map(face).chain(rest.iter()).collect();
        dealing_order(&deck.try_into().unwrap(), 2)
    };
    let buried = order("2d Jd 3d 4d 5d").unwrap();
    assert_eq!((&buried[8..13], buried[51]), (&[8, 12, 10, 11, 13][..], 9));
    for top in ["Jd Jh 3d 4d", "Jd 2d 3d 4d Jh", "Qd Qh Qs 4d", "Kd Kh Jd 4d Ks"] {
        assert_eq!(order(top), None, "{top}");
    }
}
