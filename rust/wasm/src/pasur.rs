//! Pasur's rule checks.

use cardrules_cards::text::{self, ReadError};
use cardrules_cards::{Card, CardSet, Face, bits};
use cardrules_rules::held::plain_faces;
use cardrules_rules::pasur::{self, Layout, NAME, PasurRefusal, TableCards};
use cardrules_rules::refusal::CardRefusal;
use cardrules_rules::sentence::{Sentence, Value as Detail};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::given::{Answer, Cards, Picked, Pile};
use crate::verdict::Verdict;

fn captures(card: Face, table: &Pile) -> Vec<CardSet> {
    let mut captures = Vec::new();
    Layout::of_faces(table.iter()).for_each_capture(
        card.rank(),
        Layout::EVERY_PLACE,
        &mut |places| {
            captures.push(bits(places).map(|place| table.cards[place].face).collect());
        },
    );
    captures
}

fn options(card: Face, table: &Pile) -> Vec<Vec<String>> {
    captures(card, table).into_iter().map(|taken| table.among(taken)).collect()
}

#[derive(Deserialize)]
pub struct OneCard {
    card: String,
    table: Cards,
}

pub fn capture_options(given: OneCard) -> Answer<Vec<Vec<String>>> {
    let card = text::scan_one(&given.card)?.face()?;
    plain_faces([Card::bare(card)].into_iter(), NAME)?;
    let table = Pile::without_jokers(&given.table, NAME)?;
    if table.faces.contains(card) {
        return Err(ReadError::Twice(card).into());
    }
    Ok(options(card, &table))
}

#[derive(Deserialize)]
pub struct Capturing {
    card: Option<Cards>,
    table: Cards,
    selection: Option<Cards>,
}

pub fn check_capture(given: Capturing) -> Answer<Verdict<Vec<String>>> {
    let table = Pile::without_jokers(&given.table, NAME)?;
    let read =
        |cards: Option<Cards>| cards.unwrap_or_default().read_in_game().map_err(CardRefusal::from);
    let named = read(given.card).map_err(PasurRefusal::from);
    let played = named.and_then(|named| pasur::played_card(&named, table.faces));
    let lying = TableCards { cards: table.cards.iter().copied(), faces: table.faces };
    let selection = read(given.selection);
    let captured =
        pasur::check_capture(played.clone(), lying, selection.as_deref().map_err(Clone::clone));
    let options = played.as_ref().map_or(Vec::new(), |&card| options(card, &table));
    let outcome = captured.and_then(|captured| {
        let taken = table.among(captured);
        let key = if taken.is_empty() { "legal.no_capture" } else { "legal.capture" };
        let sentence =
            Sentence::new(key).with("card", played?).with("cards", Detail::list(taken.iter()));
        Ok((taken, sentence))
    });
    Ok(Verdict::of(outcome, Some(options)))
}

#[derive(Deserialize)]
pub struct Choosing {
    hand: Cards,
    cards: Option<Cards>,
    table: Cards,
}

pub fn select(given: Choosing) -> Answer<Picked<Value>> {
    let hand = Pile::without_jokers(&given.hand, NAME)?;
    let table = Pile::without_jokers(&given.table, NAME)?;
    let both = Pile::of([hand.cards.as_slice(), &table.cards].concat())?;
    let mut moves = Vec::new();
    for card in hand.iter() {
        let (text, mut ways) = (card.to_string(), captures(card, &table));
        let kind = if ways.is_empty() { "lay" } else { "capture" };
        ways.resize(ways.len().max(1), CardSet::EMPTY);
        for taken in ways {
            let captured = table.among(taken);
            let sign = if taken.is_empty() { "" } else { " x " };
            let said = [&text, sign, &captured.join(" ")].concat();
            let each = json!({ "text": said, "kind": kind, "cards": [text], "captured": captured });
            moves.push((each, taken | CardSet::of(card)));
        }
    }
    Ok(both.pick_among(both.chosen(&given.cards.unwrap_or_default())?, moves))
}
