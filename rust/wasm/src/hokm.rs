//! Hokm's rule checks.

use cardrules_cards::text::{self, Quoted, ReadError};
use cardrules_cards::{Card, CardSet};
use cardrules_rules::held::plain_faces;
use cardrules_rules::hokm::{self, NAME};
use cardrules_rules::sentence::Sentence;
use cardrules_rules::tricks::{self, MOST_PLAYERS, Trick, Trump, Turn};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::given::{Answer, Cards, Picked, Pile};
use crate::verdict::Verdict;

const FEWEST_PLAYERS: usize = 2;

#[derive(Deserialize)]
#[serde(untagged, expecting = "a trick must be an array of [seat, card] pairs")]
enum Turns {
    Pairs(Vec<(usize, String)>),
}

impl Turns {
    /// `taken` holds the cards known to be elsewhere.
    fn read(&self, players: usize, mut taken: CardSet) -> Answer<Trick> {
        let (Self::Pairs(pairs), mut trick) = (self, Trick::new());
        if pairs.len() > players {
            return Err(
                format!("a trick for {players} players holds at most {players} cards").into()
            );
        }
        for (seat, card) in pairs {
            let (seat, card) = (read_seat(*seat, players)?, text::scan_one(card)?.face()?);
            if trick.iter().any(|earlier| earlier.seat == seat) {
                return Err(format!("seat {seat} is in the trick twice").into());
            }
            if taken.contains(card) {
                return Err(ReadError::Twice(card).into());
            }
            taken |= plain_faces([Card::bare(card)].into_iter(), NAME)?;
            trick.push(Turn { seat, card });
        }
        Ok(trick)
    }
}

fn read_seat(seat: usize, players: usize) -> Answer<u8> {
    if seat >= players {
        return Err(format!("seat must be from 0 to {}, not {seat}", players - 1).into());
    }
    Ok(seat as u8)
}

#[derive(Deserialize)]
pub struct Following {
    hand: Cards,
    suit: Option<String>,
}

pub fn legal_cards(given: Following) -> Answer<Vec<String>> {
    let hand = Pile::without_jokers(&given.hand, NAME)?;
    let read =
        |suit: String| text::scan_suit(&suit).ok_or(format!("unknown suit {}", Quoted(&suit)));
    Ok(hand.among(tricks::legal_cards(hand.faces, given.suit.map(read).transpose()?)))
}

#[derive(Deserialize)]
pub struct Playing {
    hand: Cards,
    cards: Option<Cards>,
    trick: Turns,
    seat: Option<usize>,
    table: Table,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "options such as { players: 3 }")]
struct Table {
    players: Option<usize>,
}

impl Playing {
    fn read(&self) -> Answer<(Pile, Trick, Result<CardSet, tricks::TrickRefusal>)> {
        let players = self.table.players.unwrap_or(MOST_PLAYERS);
        if !(FEWEST_PLAYERS..=MOST_PLAYERS).contains(&players) {
            return Err(format!("players must be from 2 to 4, not {players}").into());
        }
        let seat = self.seat.map(|seat| read_seat(seat, players)).transpose()?;
        let hand = Pile::without_jokers(&self.hand, NAME)?;
        let trick = self.trick.read(players, hand.faces)?;
        let playable = tricks::playable(hand.faces, &trick, seat, players);
        Ok((hand, trick, playable))
    }
}

pub fn check_play(given: Playing) -> Answer<Verdict<String>> {
    let (hand, trick, playable) = given.read()?;
    let options = hand.among(playable.clone().unwrap_or_default());
    let named = given.cards.unwrap_or_default().read_in_game();
    let place =
        named.map_err(|error| tricks::TrickRefusal::Cards(error.into())).and_then(|named| {
            let (held, lead) = (hand.cards.iter().copied(), tricks::lead_suit(&trick));
            tricks::check_play(held, &named, playable, lead, hokm::NAME)
        });
    let card = place.map(|place| hand.cards[place].face);
    let outcome = card.map(|card| (card.to_string(), Sentence::new("legal").with("move", card)));
    Ok(Verdict::of(outcome, Some(options)))
}

pub fn select(given: Playing) -> Answer<Picked<Value>> {
    let (hand, _, playable) = given.read()?;
    let playable = playable.unwrap_or_default();
    let moves = hand.iter().filter(|&card| playable.contains(card)).map(|card| {
        let text = card.to_string();
        (json!({ "text": text, "kind": "play", "cards": [text], "trump": null }), CardSet::of(card))
    });
    Ok(hand.pick_among(hand.chosen(&given.cards.unwrap_or_default())?, moves))
}

#[derive(Deserialize)]
pub struct Finished {
    trick: Turns,
    trump: String,
}

pub fn trick_winner(Finished { trick, trump }: Finished) -> Answer<u8> {
    let called = text::scan_suit(&trump).map(Trump::Suit).or_else(|| Trump::call_named(&trump));
    let called = called.ok_or(format!("unknown trump {}", Quoted(&trump)))?;
    let winner = tricks::trick_winner(&trick.read(MOST_PLAYERS, CardSet::EMPTY)?, called);
    Ok(winner.ok_or("an empty trick has no winner")?.seat)
}
