//! Plays a few turns on, and values where they lead.

use super::policy::Outlook;
use super::stakes::Stakes;
use cardrules_cards::CardSet;
use cardrules_rules::pasur::{MOST_CLUBS, Move, Position, Setting};

/// A playout stops at the first deal after this many moves: what follows is mostly noise.
const HORIZON: usize = 7;

/// The value of `made` to the mover, if all go on as club players.
pub fn roll_out(
    mut position: Position,
    setting: &Setting,
    mut made: Move,
    mut unplayed: CardSet,
) -> f32 {
    let (side, stakes) = (setting.side(position.turn.into()), Stakes::of(&position, setting));
    for count in 1.. {
        let deals_left = position.deals_left;
        position.apply(made, setting);
        unplayed -= CardSet::of(made.card);
        if position.is_over()
            || (count >= HORIZON && position.deals_left < deals_left && deals_left > 1)
        {
            break;
        }
        made = Outlook::of(&position, setting, unplayed).choice(position.hand());
    }
    let margin = margin(&position, setting, side);
    stakes.map_or(margin, |stakes| stakes.value_of_margin(margin, &position))
}

/// The most that the mover's side can make of `made` if every card is known and the others are
/// club players. For the last deal only, where the tree is small.
pub fn best_against_club_players(
    mut position: Position,
    setting: &Setting,
    made: Move,
    side: usize,
) -> f32 {
    position.apply(made, setting);
    if position.is_over() {
        return margin(&position, setting, side);
    }
    let mut best = f32::NEG_INFINITY;
    let mut consider =
        |next| best = best.max(best_against_club_players(position, setting, next, side));
    if setting.side(position.turn.into()) == side {
        position.moves_of(position.hand(), consider);
    } else {
        let unplayed = position.hands.into_iter().fold(CardSet::EMPTY, |all, hand| all | hand);
        consider(Outlook::of(&position, setting, unplayed).choice(position.hand()));
    }
    best
}

/// The side's points less the others' mean, counting each one's chance of most clubs.
fn margin(position: &Position, setting: &Setting, side: usize) -> f32 {
    let mut scores = position.scores(setting).map(|score| score as f32);
    if !position.is_over() {
        let out = f32::from(13 - position.clubs.iter().sum::<u8>());
        let odds = position
            .clubs
            .map(|clubs| (1.8 * f32::from(clubs) / (out + 0.1).sqrt()).min(60.0).exp());
        let all: f32 = odds[..setting.sides()].iter().sum();
        scores = std::array::from_fn(|it| {
            position.banked(it, setting) as f32 + MOST_CLUBS as f32 * odds[it] / all
        });
    }
    let others = scores[..setting.sides()].iter().sum::<f32>() - scores[side];
    scores[side] - others / (setting.sides() - 1) as f32
}
