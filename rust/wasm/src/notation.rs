//! DouDizhu's normal form, and other engines' notations.

use cardrules_cards::text::{Quoted, ReadError, Token};
use cardrules_rules::doudizhu::{Notation, Selection, Wild};
use serde::Deserialize;
use serde_json::Value;

use crate::doudizhu::given::Ranks;
use crate::given::{Answer, limited};

#[derive(Deserialize)]
pub struct Written<Cards> {
    cards: Cards,
    #[serde(default)]
    notation: String,
}

fn notation_named(name: &str) -> Answer<Notation> {
    let found = Notation::ALL.into_iter().find(|notation| notation.name() == name);
    let good = Notation::ALL.map(Notation::name).join(", ");
    Ok(found.ok_or(format!("unknown notation {}: choose from {good}", Quoted(name)))?)
}

pub fn normalize(given: Written<Ranks>) -> Answer<String> {
    Ok(given.cards.held(Wild::NONE)?.counts.to_string())
}

pub fn parse(given: Written<Value>) -> Answer<Vec<String>> {
    let (notation, mut tokens) = (notation_named(&given.notation)?, Vec::new());
    let items = match &given.cards {
        Value::Array(items) => limited(items)?,
        text @ Value::String(_) => std::slice::from_ref(text),
        _ => return Err("cards must be text or an array".into()),
    };
    for item in items {
        if let Value::String(text) = item {
            notation.read(text, |token| tokens.push(token))?;
        } else {
            let fault =
                ReadError::NotInNotation { word: item.to_string(), notation: notation.name() };
            tokens.push(item.as_i64().and_then(|number| notation.numbered(number)).ok_or(fault)?);
        }
    }
    let mut selection = Selection::default();
    tokens.iter().for_each(|&token| selection.add_token(token));
    selection.in_one_deck()?;
    let text =
        |token: Token| token.face().map_or(token.rank.name().into(), |face| face.to_string());
    Ok(tokens.into_iter().map(text).collect())
}

pub fn to_notation(given: Written<Ranks>) -> Answer<Value> {
    let (notation, mut tokens) = (notation_named(&given.notation)?, Vec::new());
    given.cards.read_each(Wild::NONE, |token| tokens.push(token))?.in_one_deck()?;
    if notation != Notation::Botzone {
        return Ok(notation.write(tokens).into());
    }
    let numbers = tokens.iter().map(|token| token.face().map(Notation::botzone_number));
    Ok(numbers.collect::<Result<_, _>>()?)
}
