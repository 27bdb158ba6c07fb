//! A verdict as JSON. It has the key and details of its sentence, and leaves the words to the app.

use cardrules_rules::refusal::Refusal;
use cardrules_rules::sentence::{Sentence, Value as Detail};
use serde::Serialize;
use serde_json::{Map, Value};

#[derive(Serialize)]
pub struct Verdict<Move> {
    ok: bool,
    reason: Option<&'static str>,
    #[serde(rename = "move")]
    accepted: Option<Move>,
    key: &'static str,
    details: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Vec<Move>>,
}

impl<Move> Verdict<Move> {
    pub fn of(outcome: Result<(Move, Sentence), impl Refusal>, options: Option<Vec<Move>>) -> Self {
        let (reason, accepted, sentence) = match outcome {
            Ok((accepted, sentence)) => (None, Some(accepted), sentence),
            Err(refusal) => (Some(refusal.reason().name()), None, refusal.sentence()),
        };
        let details = sentence.details.into_iter().map(|detail| {
            let value = match detail.value {
                Detail::Number(number) => number.into(),
                Detail::Text(text) => text.into(),
                Detail::List(texts) => texts.into(),
            };
            (detail.name.to_owned(), value)
        });
        let (ok, details) = (reason.is_none(), details.collect());
        Self { ok, reason, accepted, key: sentence.key, details, options }
    }
}
