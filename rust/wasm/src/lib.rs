//! The rule checks for JavaScript. `js/cardrules.js` sends each call as JSON, and gets JSON back.
//!
//! ```
//! let request = r#"["doudizhu.beats", {"cards": "4444", "other": "22", "table": {}}]"#;
//! assert_eq!(cardrules_wasm::answer(request), r#"{"value":true}"#);
//! ```

mod doudizhu;
mod exchange;
mod given;
mod guandan;
mod hokm;
mod notation;
mod pasur;
mod verdict;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use given::Answer;

/// `{"value": ...}` or `{"error": "..."}`, for a function's name and its arguments.
pub fn answer(request: &str) -> String {
    match dispatch(request) {
        Ok(value) => format!(r#"{{"value":{value}}}"#),
        Err(error) => json!({ "error": error.to_string() }).to_string(),
    }
}

fn dispatch(request: &str) -> Answer<String> {
    let (name, given): (String, Value) = serde_json::from_str(request)?;
    match name.as_str() {
        "doudizhu.patterns" => call(doudizhu::patterns, given),
        "doudizhu.beats" => call(doudizhu::beats, given),
        "doudizhu.legalPlays" => call(doudizhu::legal_plays, given),
        "doudizhu.checkPlay" => call(doudizhu::check_play, given),
        "doudizhu.optionsOf" => call(doudizhu::options_of, given),
        "doudizhu.select" => call(doudizhu::select, given),
        "doudizhu.normalize" => call(notation::normalize, given),
        "doudizhu.parse" => call(notation::parse, given),
        "doudizhu.toNotation" => call(notation::to_notation, given),
        "guandan.patterns" => call(guandan::patterns, given),
        "guandan.beats" => call(guandan::beats, given),
        "guandan.legalPlays" => call(guandan::legal_plays, given),
        "guandan.checkPlay" => call(guandan::check_play, given),
        "guandan.optionsOf" => call(guandan::options_of, given),
        "guandan.select" => call(guandan::select, given),
        "guandan.parse" => call(guandan::parse, given),
        "guandan.toNotation" => call(guandan::to_notation, given),
        "hokm.legalCards" => call(hokm::legal_cards, given),
        "hokm.checkPlay" => call(hokm::check_play, given),
        "hokm.trickWinner" => call(hokm::trick_winner, given),
        "hokm.select" => call(hokm::select, given),
        "pasur.captureOptions" => call(pasur::capture_options, given),
        "pasur.checkCapture" => call(pasur::check_capture, given),
        "pasur.select" => call(pasur::select, given),
        _ => Err(format!("there is no function {name}").into()),
    }
}

fn call<Given: DeserializeOwned, Result: Serialize>(
    function: fn(Given) -> Answer<Result>,
    given: Value,
) -> Answer<String> {
    Ok(serde_json::to_string(&function(serde_json::from_value(given)?)?)?)
}
