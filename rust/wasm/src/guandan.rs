//! Guandan's rule checks.

use cardrules_cards::text::{self, Quoted, ReadError};
use cardrules_rules::guandan::{self, GuandanRefusal, Hand, Level, Play, Selection, ToBeat, njupt};
use cardrules_rules::refusal::CardRefusal;
use cardrules_rules::sentence::Sentence;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::given::{Answer, Cards, Picked, limited};
use crate::verdict::Verdict;

/// The cards of a move, which may be a play that a view or a check gave.
#[derive(Deserialize)]
#[serde(untagged, expecting = "cards must be text, an array with the text of each card, or a play")]
pub enum Said {
    Cards(Cards),
    Play { text: String },
}

impl Said {
    fn read(&self, level: Level) -> Result<Selection, ReadError> {
        match self {
            Self::Cards(Cards::Text(text)) | Self::Play { text } => {
                Selection::read(text, level, |_| {})
            }
            Self::Cards(Cards::Each(items)) => {
                let mut selection = Selection::default();
                limited(items)?
                    .iter()
                    .try_for_each(|item| selection.add_token(text::scan_one(item)?))?;
                Ok(selection)
            }
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    level: String,
}

/// The arguments of any of the checks.
#[derive(Deserialize)]
pub struct Given {
    hand: Option<Cards>,
    cards: Option<Said>,
    to_beat: Option<Said>,
    table: Table,
}

fn read_hand(cards: &Cards) -> Answer<Hand> {
    let mut hand = Hand::default();
    cards.read_in_game()?.into_iter().try_for_each(|card| hand.add(card))?;
    Ok(hand)
}

fn read(said: Option<&Said>, level: Level) -> Result<Selection, ReadError> {
    said.map_or_else(|| Ok(Selection::default()), |said| said.read(level))
}

impl Given {
    fn level(&self) -> Answer<Level> {
        Ok(Level::named(&self.table.level)?)
    }

    fn turn(&self) -> Answer<(Hand, ToBeat, Level)> {
        let (level, hand) =
            (self.level()?, read_hand(self.hand.as_ref().ok_or("there is no hand")?)?);
        let to_beat = guandan::to_beat(&read(self.to_beat.as_ref(), level)?, hand.cards, level)?;
        Ok((hand, to_beat, level))
    }

    fn judge(&self) -> Answer<Result<Play, GuandanRefusal>> {
        let (hand, to_beat, level) = self.turn()?;
        let chosen =
            read(self.cards.as_ref(), level).map_err(|error| CardRefusal::from(error).into());
        Ok(chosen.and_then(|chosen| guandan::check_play(&hand, &chosen, &to_beat, level)))
    }
}

fn texts(cards: guandan::Cards) -> Vec<String> {
    cards.iter().map(|card| card.to_string()).collect()
}

fn written(play: Play, level: Level) -> Value {
    json!({
        "text": play.text(level),
        "cards": texts(play.cards),
        "kind": play.pattern.kind.name(),
        "weight": play.pattern.weight,
        "level": level.rank().name(),
    })
}

pub fn patterns(given: Given) -> Answer<Vec<Value>> {
    let level = given.level()?;
    let readings = guandan::patterns(&read(given.cards.as_ref(), level)?, level)?;
    Ok(readings
        .iter()
        .map(|each| json!({ "kind": each.kind.name(), "weight": each.weight }))
        .collect())
}

pub fn beats(given: Given) -> Answer<bool> {
    let level = given.level()?;
    Ok(guandan::beats(
        &read(given.cards.as_ref(), level)?,
        &read(given.to_beat.as_ref(), level)?,
        level,
    )?)
}

pub fn legal_plays(given: Given) -> Answer<Vec<Value>> {
    let ((hand, to_beat, level), mut plays) = (given.turn()?, Vec::new());
    guandan::for_each_play(hand.cards, &to_beat, level, |play| plays.push(written(play, level)));
    Ok(plays)
}

pub fn check_play(given: Given) -> Answer<Verdict<Value>> {
    let level = given.level()?;
    let accepted =
        |play: Play| (written(play, level), Sentence::new("legal").with("move", play.text(level)));
    Ok(Verdict::of(given.judge()?.map(accepted), None))
}

pub fn options_of(given: Given) -> Answer<Vec<Value>> {
    let (level, refusal) = (given.level()?, given.judge()?.err());
    match refusal.as_ref().and_then(GuandanRefusal::meanings) {
        Some(plays) => Ok(plays.map(|play| written(play, level)).collect()),
        None => legal_plays(given),
    }
}

pub fn select(given: Given) -> Answer<Picked<Value>> {
    let (hand, to_beat, level) = given.turn()?;
    let chosen = read(given.cards.as_ref(), level)?;
    if let Some(&rank) = chosen.ranks.first() {
        return Err(ReadError::NoSuit(rank).into());
    }
    if let Some(card) = (chosen.cards - hand.cards).iter().next() {
        return Err(format!("{card} is not among the cards that this seat can choose").into());
    }
    let picked = guandan::pick(hand.cards, chosen.cards, &to_beat, level);
    let as_move = |play: Play| json!({ "text": play.text(level), "kind": "play", "cards": texts(play.cards), "play": written(play, level) });
    let mut moves: Vec<Value> = picked.plays.into_iter().map(as_move).collect();
    if chosen.is_empty() && !to_beat.is_lead() {
        moves.push(json!({ "text": "pass", "kind": "pass", "cards": [], "play": null }));
    }
    let others = hand.places_of(hand.cards - chosen.cards).map(|place| hand.in_order[place].face);
    let addable = others.filter(|&card| picked.addable.count(card) > 0);
    Ok(Picked { moves, addable: addable.map(|card| card.to_string()).collect() })
}

#[derive(Deserialize)]
pub struct Written {
    cards: Cards,
    notation: String,
}

impl Written {
    fn in_njupt(self) -> Answer<Cards> {
        let fault =
            || format!("unknown notation {}: choose from {}", Quoted(&self.notation), njupt::NAME);
        if self.notation == njupt::NAME { Ok(self.cards) } else { Err(fault().into()) }
    }
}

pub fn parse(given: Written) -> Answer<Vec<String>> {
    let faces = match given.in_njupt()? {
        Cards::Text(text) => njupt::read(&text)?,
        Cards::Each(items) => njupt::read(&limited(&items)?.join(" "))?,
    };
    guandan::Cards::gather(faces.iter().copied())?;
    Ok(faces.iter().map(ToString::to_string).collect())
}

pub fn to_notation(given: Written) -> Answer<Vec<String>> {
    Ok(read_hand(&given.in_njupt()?)?.in_order.iter().map(|card| njupt::write(card.face)).collect())
}
