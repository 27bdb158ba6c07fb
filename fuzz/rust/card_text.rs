//! Any text gives cards that read back the same, or an error that is safe to print.
#![no_main]

use cardrules_cards::text::{self, ReadError};
use cardrules_rules::doudizhu::{
    self, Allowances, Counts, DoudizhuRefusal, GivenCards, Notation, Play, Selection, Target, Wild,
};
use cardrules_rules::guandan;
use cardrules_rules::refusal::Refusal;
use cardrules_rules::sentence::Value;

fn is_safe(error: &impl ToString) -> bool {
    !error.to_string().chars().any(char::is_control)
}

fn has_safe_details(refusal: &impl Refusal) -> bool {
    refusal.sentence().details.iter().all(|detail| match &detail.value {
        Value::Number(_) => true,
        Value::Text(text) => is_safe(text),
        Value::List(texts) => texts.iter().all(is_safe),
    })
}

fn faces(text: &str) -> Result<Vec<String>, ReadError> {
    let mut faces = Vec::new();
    text::scan_faces(text, |face| faces.push(face.to_string())).map(|()| faces)
}

fn counts(text: &str) -> Result<Counts, ReadError> {
    Selection::read(text, |_| {})?.in_one_deck()
}

fn check_lead(chosen: &Selection, wild: Wild) -> Result<Play, DoudizhuRefusal> {
    let hand = Selection::of(Counts::DECK, None);
    let (hand, chosen) = (GivenCards::without_ids(&hand), GivenCards::without_ids(chosen));
    doudizhu::check_play(hand, chosen, &Target::default(), Allowances::OPEN, wild)
}

/// A refusal is safe to print, and the text of an accepted play reads back as that play.
fn lead(chosen: &Selection, wild: Wild) {
    match check_lead(chosen, wild) {
        Ok(play) => {
            let declared = doudizhu::needed_declaration(play, Allowances::OPEN, wild);
            let again =
                Selection::read(&doudizhu::write_play(play.cards, declared), |_| {}).unwrap();
            assert!(check_lead(&again, wild).is_ok_and(|read| read == play));
            assert_eq!(doudizhu::stands_for(play, wild, Allowances::OPEN).len(), play.cards.len());
        }
        Err(refusal) => assert!(has_safe_details(&refusal)),
    }
}

/// The same for Guandan, where the two decks may lead anything.
fn lead_in_guandan(text: &str, level: guandan::Level) {
    let (hand, lead) = (guandan::Hand::of(guandan::Cards::BOTH_DECKS), guandan::ToBeat::default());
    let check = |text: &str| {
        let chosen = guandan::Selection::read(text, level, |_| {});
        chosen.map(|chosen| guandan::check_play(&hand, &chosen, &lead, level))
    };
    match check(text) {
        Ok(Ok(play)) => assert_eq!(check(&play.text(level)), Ok(Ok(play))),
        Ok(Err(refusal)) => assert!(has_safe_details(&refusal)),
        Err(error) => assert!(is_safe(&error)),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match faces(&text) {
        Ok(read) => assert_eq!(faces(&read.concat()), Ok(read)),
        Err(error) => assert!(is_safe(&error)),
    }
    match counts(&text) {
        Ok(read) => assert_eq!(counts(&read.to_string()), Ok(read)),
        Err(error) => assert!(is_safe(&error)),
    }
    if let Some(quick) = doudizhu::quick_counts(&text) {
        assert_eq!(counts(&text), Ok(quick));
    }
    if let Ok(chosen) = Selection::read(&text, |_| {}) {
        for wild in ["", "Q", "Q7"] {
            lead(&chosen, Wild::new(counts(wild).unwrap()).unwrap());
        }
    }
    lead_in_guandan(&text, guandan::Level::at_score(bytes.len() % guandan::Level::COUNT));
    assert!(guandan::Level::named(&text).err().is_none_or(|error| is_safe(&error)));
    assert!(guandan::njupt::read(&text).err().is_none_or(|error| is_safe(&error)));
    text::scan_suit(&text);
    for notation in Notation::ALL {
        assert!(notation.read(&text, |_| {}).err().is_none_or(|error| is_safe(&error)));
    }
});
