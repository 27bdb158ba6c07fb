//! Times the core alone on the benchmarks' inputs, with no Python boundary.
//! Takes a kind of work as its argument and one call's texts per line, and prints seconds per call.

use std::hint::black_box;
use std::time::Instant;

use cardrules_cards::shuffle::{Stream, Words};
use cardrules_cards::text;
use cardrules_cards::{Card, CardSet, Face};
use cardrules_rules::doudizhu::{self, Allowances, GivenCards, Selection, Target, Wild};
use cardrules_rules::{hokm, pasur, tricks};

/// The fastest of this many passes is reported.
const PASSES: usize = 40;

fn time<T, R>(inputs: impl Iterator<Item = T>, mut call: impl FnMut(&mut T) -> R) -> f64 {
    let mut inputs: Vec<T> = inputs.collect();
    let mut pass = || {
        let began = Instant::now();
        inputs.iter_mut().for_each(|input| drop(black_box(call(black_box(input)))));
        began.elapsed().as_secs_f64() / inputs.len() as f64
    };
    (0..PASSES).map(|_| pass()).fold(f64::MAX, f64::min)
}

fn cards(text: &str) -> Vec<Card> {
    let mut cards = Vec::new();
    text::scan_faces(text, |face| cards.push(Card::bare(face))).expect("cards");
    cards
}

fn faces(cards: &[Card]) -> CardSet {
    cards.iter().map(|card| card.face).collect()
}

fn ranks(text: &str) -> Selection {
    Selection::read(text, |_| {}).expect("cards")
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).expect("input");
    let calls = input.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let (rules, mut stream) = (Allowances::OPEN, Stream::new([1; 32]));
    let (mut plays, mut masks) = (Vec::new(), Vec::new());
    let seconds = match std::env::args().nth(1).as_deref() {
        Some("shuffle") => {
            time(calls.map(|_| vec![0usize; Face::COUNT]), |deck| stream.shuffle(deck))
        }
        Some("patterns") => time(calls.map(|call| call[0]), |text| {
            doudizhu::quick_counts(text.as_bytes()).map(|counts| doudizhu::readings(counts, rules))
        }),
        Some("legal_plays") => time(calls.map(|call| ranks(call[0]).counts), |hand| {
            plays.clear();
            doudizhu::leads(*hand, rules, &mut |play| plays.push(play));
        }),
        Some("legal_cards") => {
            time(calls.map(|call| (cards(call[0]), text::scan_suit(call[1]))), |(hand, suit)| {
                tricks::legal_cards(faces(hand), *suit)
            })
        }
        Some("capture_options") => {
            time(calls.map(|call| (cards(call[0])[0], cards(call[1]))), |(card, table)| {
                masks.clear();
                pasur::Layout::of_faces(table.iter().map(|card| card.face)).for_each_capture(
                    card.face.rank(),
                    pasur::Layout::EVERY_PLACE,
                    &mut |mask| masks.push(mask),
                );
            })
        }
        Some("doudizhu_check_play") => {
            time(calls.map(|call| [0, 1, 2].map(|at| ranks(call[at]))), |[hand, chosen, other]| {
                doudizhu::check_play(
                    GivenCards::without_ids(hand),
                    GivenCards::without_ids(chosen),
                    &Target::new(other.counts, other.declared, rules, Wild::NONE),
                    rules,
                    Wild::NONE,
                )
            })
        }
        Some("hokm_check_play") => {
            time(calls.map(|call| [0, 1, 2].map(|at| cards(call[at]))), |[hand, card, trick]| {
                let turn = |(seat, card): (u8, &Card)| tricks::Turn { seat, card: card.face };
                let trick: tricks::Trick = (0..).zip(trick.iter()).map(turn).collect();
                hokm::check_play(
                    hand.iter().copied(),
                    card,
                    hokm::playable(faces(hand), &trick, None, tricks::MOST_PLAYERS),
                    tricks::lead_suit(&trick),
                )
            })
        }
        Some("check_capture") => {
            time(calls.map(|call| [0, 1, 2].map(|at| cards(call[at]))), |[card, table, chosen]| {
                let lying = faces(table);
                pasur::check_capture(
                    pasur::played_card(card, lying),
                    pasur::TableCards { cards: table.iter().copied(), faces: lying },
                    Ok(chosen),
                )
            })
        }
        other => panic!("no such work: {other:?}"),
    };
    println!("{seconds}");
}
