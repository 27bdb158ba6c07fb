//! The legal moves that are worth telling apart.

use cardrules_rules::doudizhu::{
    Board, Counts, Pattern, Play, Seen, Sink, Turn, Wild, counted_readings,
};

use crate::doudizhu::bombs::Bombs;
use crate::doudizhu::habits::is_four_with_two;
use crate::doudizhu::planner::Planner;
use crate::doudizhu::shortlist::{MOST_WILDS_IN_A_PLAY, is_thrifty};

/// Of the ways to give one natural body its kickers, this many are told apart.
const KICKER_CHOICES: usize = 3;
// Of the plays with both wild and natural cards.
const MOST_SOFT_BOMBS: usize = 5;
const MOST_OTHER_MIXED_PLAYS: usize = 9;

/// A play that goes out is the only one listed, unless it spends a bomb as something else.
pub fn list(seen: &Seen, planner: &mut Planner, moves: &mut Vec<Turn>) {
    let Seen { hand, board, .. } = seen;
    let (naturals, wilds) = (board.wild.naturals_in(*hand), board.wild.wilds_in(*hand));
    board.for_each_turn(naturals, |turn| moves.push(turn));
    keep_best_kickers(*hand, planner, moves);
    if !wilds.is_empty() {
        board.plays(wilds, &mut |play| moves.push(Some(play)));
    }
    if board.wild.is_mixed(*hand) {
        add_mixed_plays(*hand, board, planner, moves);
    }
    let going_out = moves.iter().flatten().filter(|play| board.is_out_with(*hand - play.cards));
    if let Some(&last_play) = going_out.max_by_key(|play| play.pattern.kind.is_bomb())
        && (last_play.pattern.kind.is_bomb() || !Bombs::among(*hand).any())
    {
        moves.clear();
        moves.push(Some(last_play));
    }
}

/// The plays of one pattern lie together in the game's order, lowest kickers first.
fn keep_best_kickers(hand: Counts, planner: &mut Planner, moves: &mut Vec<Turn>) {
    let pattern = |turn: &Turn| turn.map(|play| play.pattern);
    let (mut kept, mut start) = (0, 0);
    while start < moves.len() {
        let first = pattern(&moves[start]);
        let count = moves[start..].iter().take_while(|turn| pattern(turn) == first).count();
        if count > KICKER_CHOICES {
            let rest = |turn: &Turn| turn.map_or(hand, |play| hand - play.cards);
            moves[start..start + count].sort_by_cached_key(|turn| planner.burden(rest(turn)));
        }
        for place in start..start + count.min(KICKER_CHOICES) {
            moves[kept] = moves[place];
            kept += 1;
        }
        start += count;
    }
    moves.truncate(kept);
}

/// The whole hand if it is a play, and the thrifty plays that leave the lightest hands.
fn add_mixed_plays(hand: Counts, board: &Board, planner: &mut Planner, moves: &mut Vec<Turn>) {
    let wild = board.wild;
    let readings = counted_readings(hand, None, board.rules, wild).iter();
    let whole = readings.map(|pattern| Play { cards: hand, pattern });
    moves.extend(whole.filter(|&play| board.to_beat.allows(play, wild)).map(Some));

    // A hand with no wild card to spare has few plays, so it is given one more at a time.
    let mut thrifty = Thrifty { hand: wild.naturals_in(hand), wild, planner, found: Vec::new() };
    for level in wild.wilds_in(hand).levels() {
        thrifty.hand += Counts::one(level);
        board.plays(thrifty.hand, &mut thrifty);
    }
    let mut found = thrifty.found;
    found.retain(|each| each.play.cards != hand);
    found.sort_by_key(|each| each.burden);
    for (is_bomb, most) in [(false, MOST_OTHER_MIXED_PLAYS), (true, MOST_SOFT_BOMBS)] {
        let alike = found.iter().filter(|each| each.play.pattern.kind.is_bomb() == is_bomb);
        moves.extend(alike.take(most).map(|each| Some(each.play)));
    }
}

/// Keeps the thrifty plays that spend all the wild cards of `hand`, each with its best kickers.
struct Thrifty<'a> {
    hand: Counts,
    wild: Wild,
    planner: &'a mut Planner,
    found: Vec<Found>,
}

struct Found {
    play: Play,
    /// Of the hand that it leaves, and of the wild cards that it spends.
    burden: i32,
}

/// More than most plays shed, so that those with fewer wild cards come first.
const BURDEN_OF_A_SPENT_WILD: i32 = 200;

impl Sink for Thrifty<'_> {
    fn wants(&self, pattern: Pattern) -> bool {
        let gaps = pattern.body().beyond(self.wild.naturals_in(self.hand)).len();
        let most = if pattern.kind.shape().kickers > 1 { 1 } else { MOST_WILDS_IN_A_PLAY };
        gaps == self.wild.wilds_in(self.hand).len()
            && gaps <= most
            && !is_four_with_two(pattern.kind)
    }

    fn one(&mut self, play: Play) {
        let rest = self.hand - play.cards;
        if !self.wild.wilds_in(rest).is_empty()
            || !self.wild.is_mixed(play.cards)
            || !is_thrifty(play, self.hand, self.wild)
        {
            return;
        }
        let spent = self.wild.wilds_in(play.cards).len() as i32;
        let burden = self.planner.burden(rest) + BURDEN_OF_A_SPENT_WILD * spent;
        match self.found.last_mut() {
            Some(last) if last.play.pattern == play.pattern && !play.pattern.kind.is_bomb() => {
                if burden < last.burden {
                    *last = Found { play, burden };
                }
            }
            _ => self.found.push(Found { play, burden }),
        }
    }
}
