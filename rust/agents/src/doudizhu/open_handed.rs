//! The quick player of every seat in the search's playouts. It reads all the hands of the sampled
//! deal, so it must never choose a real move.

use cardrules_rules::Position as _;
use cardrules_rules::doudizhu::{
    BombGrade, Counts, Kind, Levels, Outcome, Play, Position, SUITED, ToBeat, Turn, Wild, kinds,
};

use super::habits::{RIVAL_NEARLY_OUT, may_beat_partner, worth_of_the_lead};
use super::planner::{Answer, Planner};
use super::sides::rival_seats;

// The costs that order the leads.
const COST_PER_LEVEL: i32 = 10;
const GAIN_PER_CARD: i32 = 6;
const GAIN_IF_LEAD_CAN_BE_REGAINED: i32 = 25;
const COST_OF_A_BOMB: i32 = 200;
const COST_OF_LETTING_A_RIVAL_OUT: i32 = 400;

/// A hand with this burden or more is not examined for a run to the end.
const TOO_HEAVY_TO_RUN_OUT: i32 = 200;

/// The hands of the mover's rivals. A lone rival is there twice.
struct Rivals([Counts; 2]);

impl Rivals {
    fn of(position: &Position) -> Self {
        Self(rival_seats(&position.board).map(|seat| position.hands[seat]))
    }

    fn shortest(&self) -> usize {
        self.0[0].len().min(self.0[1].len())
    }

    /// Whether one has a higher play of this kind. Bombs are left as surprises.
    fn can_beat(&self, play: Play) -> bool {
        let higher = Levels::starting_at(play.pattern.weight + 1);
        self.0.iter().any(|&rival| {
            rival.len() >= play.cards.len()
                && !(play.pattern.kind.bodies(rival) & higher).is_empty()
        })
    }

    fn could_go_out_on(&self, play: Play) -> bool {
        let size = play.cards.len();
        size <= RIVAL_NEARLY_OUT
            && self.0.iter().any(|rival| rival.len() == size)
            && self.can_beat(play)
    }

    /// Whether, given the lead, `hand` can keep it until its last play.
    fn cannot_stop(&self, hand: Counts, planner: &mut Planner) -> bool {
        planner.split(hand).iter().filter(|&&play| self.can_beat(play)).count() <= 1
    }
}

/// Plays a round that is not over to its end, and gives the seat that goes out.
pub fn play_out(mut position: Position, planner: &mut Planner) -> usize {
    if !position.board.wild.is_none() || position.board.spared > 0 {
        make_plain(&mut position, planner);
    }
    while position.play_unchecked(choose(&position, planner)) != Outcome::WentOut {}
    position.board.played_by
}

/// Settles what each wild card will stand for, and which cards will be spared. Asking again at
/// every turn would make a playout many times slower.
fn make_plain(position: &mut Position, planner: &mut Planner) {
    let board = &mut position.board;
    for seat in 0..board.seats {
        let plain = planner.plain_hand(position.hands[seat], board.wild, board.spared_for(seat));
        position.hands[seat] = plain.cards;
        if seat != board.landlord {
            board.spared = plain.spared as u8;
        }
    }
    board.wild = Wild::NONE;
    if board.to_beat.grade > BombGrade::PLAIN {
        board.to_beat = ToBeat::play(Play::bare(Kind::BOMB, SUITED.highest()), Wild::NONE);
    }
}

fn choose(position: &Position, planner: &mut Planner) -> Turn {
    if position.board.is_lead() { Some(lead(position, planner)) } else { answer(position, planner) }
}

fn lead(position: &Position, planner: &mut Planner) -> Play {
    let (board, hand, rivals) = (&position.board, position.hand(), Rivals::of(position));
    if let Some(pattern) = kinds(hand, board.rules).iter().next() {
        return Play { cards: hand, pattern };
    }
    let split = planner.split(hand);
    if board.spared > 0
        && let Some(&last_play) = split.iter().find(|play| board.is_out_with(hand - play.cards))
    {
        return last_play;
    }
    let mut unbeatable = split.clone();
    unbeatable.retain(|play| !rivals.can_beat(*play));
    if !unbeatable.is_empty() && unbeatable.len() + 1 >= split.len() {
        return unbeatable[0];
    }
    let next = board.after(board.mover);
    if board.is_with_mover(next) && position.hands[next].len() == 1 {
        return Play::bare(Kind::SOLO, hand.at_least(1).lowest());
    }
    let cost = |play: &Play| {
        let level = i32::from(play.pattern.weight);
        if rivals.could_go_out_on(*play) {
            return COST_OF_LETTING_A_RIVAL_OUT - level;
        }
        let mut cost = COST_PER_LEVEL * level - GAIN_PER_CARD * play.cards.len() as i32;
        let regains_lead = |other: &Play| {
            other.pattern.kind == play.pattern.kind && other.pattern.beats(play.pattern)
        };
        if unbeatable.iter().any(regains_lead) {
            cost -= GAIN_IF_LEAD_CAN_BE_REGAINED;
        }
        if play.pattern.kind.is_bomb() {
            cost += COST_OF_A_BOMB;
        }
        cost
    };
    split.iter().copied().min_by_key(cost).expect("the hand is not empty")
}

fn answer(position: &Position, planner: &mut Planner) -> Turn {
    let (board, hand) = (&position.board, position.hand());
    let Answer { play: cheapest, cost } = planner.cheapest_answer(board, hand)?;
    if board.is_out_with(hand - cheapest.cards) {
        return Some(cheapest);
    }
    let rivals = Rivals::of(position);
    let (mut winning, mut highest) = (None, cheapest);
    position.plays(&mut |play: Play| {
        if !play.pattern.kind.is_bomb() {
            highest = play;
        }
        let rest = hand - play.cards;
        if winning.is_none()
            && !rivals.can_beat(play)
            && planner.burden(rest) < TOO_HEAVY_TO_RUN_OUT
            && rivals.cannot_stop(rest, planner)
        {
            winning = Some(play);
        }
    });
    if winning.is_some() {
        return winning;
    }
    let rival_follows = !board.is_with_mover(board.after(board.mover));
    let on_table = board.to_beat.readings.iter().next()?;
    if rival_follows && rivals.could_go_out_on(Play::bare(on_table.kind, on_table.weight)) {
        return Some(highest);
    }
    let is_worth_playing = if board.is_with_mover(board.played_by) {
        may_beat_partner(cheapest, cost, position.hands[board.played_by].len())
    } else {
        cost <= worth_of_the_lead(rivals.shortest())
    };
    is_worth_playing.then_some(cheapest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::test_deals::{openings, wild_openings};

    #[test]
    fn the_policy_makes_only_legal_moves() {
        let mut planner = Planner::default();
        for mut position in openings(6000).chain(wild_openings(1000)) {
            make_plain(&mut position, &mut planner);
            while position.to_move().is_some() {
                let turn = choose(&position, &mut planner);
                assert!(position.turns().contains(&turn), "{position:?} {turn:?}");
                position.play_unchecked(turn);
            }
        }
    }
}
