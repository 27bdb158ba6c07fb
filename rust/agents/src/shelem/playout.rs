//! Rounds played to their end by rule bots, each of which knows only its own cards.

use cardrules_cards::CardSet;
use cardrules_rules::Position as _;
use cardrules_rules::shelem::{Contract, Position, SEATS, Scoring, Table};

use super::tactics::choose_card;

/// The position before the first lead. The Hakem's hand still has the `discards` in it.
#[inline]
pub fn opening(
    scoring: Scoring,
    contract: Contract,
    mut hands: [CardSet; SEATS],
    discards: CardSet,
) -> Position {
    hands[contract.hakem] -= discards;
    Position { table: Table::opening(scoring, contract), hands, discards }
}

/// What the Hakem's rivals take.
pub fn conceded_from(mut position: Position) -> i32 {
    while position.to_move().is_some() {
        position.play_unchecked(choose_card(&position.seen_by_mover(), position.legal()));
    }
    position.table.conceded()
}

/// How much more `seat` scores than its rivals.
pub fn margin(scoring: &Scoring, contract: Contract, conceded: i32, seat: usize) -> f32 {
    let points = scoring.score(contract, conceded).points;
    (points[seat] - points[(seat + 1) % SEATS]) as f32
}
