//! Picks among a seat's listed moves, by what each leaves of its hand. `None` is the pass.

use cardrules_cards::{Face, Suit};
use cardrules_rules::guandan::{Cards, Holding, Kind, Pattern, Play, partner_of, side_of};

use super::plan::Plan;
use super::{Known, plan_for, policy};

/// To stop a rival with this many cards or fewer, the rule bot breaks up even a run.
const ABOUT_TO_GO_OUT: usize = 3;

/// Plays that differ only in their suits, or in being called lower than they could be.
pub struct Class {
    pub pattern: Pattern,
    /// The places of its moves. The first spoils the fewest straight flushes.
    pub places: Vec<usize>,
    /// For the hand that the first leaves.
    pub after: Plan,
    pub cost: i32,
    wilds: u8,
}

/// The classes of all plays, or of those that can be `wanted`, from the one that leaves the best
/// hand.
pub fn classes(
    known: &Known,
    plan: &Plan,
    moves: &[Option<Play>],
    wanted: Option<Pattern>,
) -> Vec<Class> {
    let mut plays: Vec<_> = moves
        .iter()
        .enumerate()
        .filter_map(|(place, play)| {
            let play = play.filter(|play| wanted.is_none_or(|it| it.kind == play.pattern.kind))?;
            let (cards, readings) = (play.cards, play.of_its_kind(known.level));
            let is_wanted = wanted.is_none_or(|pattern| readings.contains(&pattern));
            let pattern = *readings.last().filter(|_| is_wanted)?;
            let Holding { counts, wilds, .. } = Holding::new(cards, known.level);
            let spoiled = (plan.flush_cards - (known.hand - cards)).len();
            // A straight flush is told from another by its suit.
            let suits = if pattern.kind == Kind::STRAIGHT_FLUSH {
                (cards - Cards::of(known.level.wild(), 2)).iter().next().and_then(Face::suit)
            } else {
                None
            };
            let harm = (play.pattern != pattern, spoiled);
            Some(((pattern, wilds, counts, suits.map(Suit::index)), harm, place, cards))
        })
        .collect();
    plays.sort_unstable_by_key(|&(class, harm, place, _)| (class, harm, place));
    let mut classes: Vec<Class> = plays
        .chunk_by(|one, other| one.0 == other.0)
        .map(|alike| {
            let ((pattern, wilds, ..), _, _, cards) = alike[0];
            let after = plan_for(known.hand - cards, known.level);
            let cost = if cards == known.hand { i32::MIN / 2 } else { after.cost() };
            Class { pattern, places: alike.iter().map(|play| play.2).collect(), after, cost, wilds }
        })
        .collect();
    classes.sort_by_key(|class| (class.cost, class.wilds, class.pattern));
    classes
}

/// The place of the rule bot's choice.
pub fn rule_bot(known: &Known, moves: &[Option<Play>]) -> usize {
    choice_by(&plan_for(known.hand, known.level), known, moves)
}

pub fn choice_by(plan: &Plan, known: &Known, moves: &[Option<Play>]) -> usize {
    let goes_out = |play: &Option<Play>| play.is_some_and(|play| play.cards == known.hand);
    let planned = || {
        let intent = policy::next(plan, known.table)?;
        let fitting = classes(known, plan, moves, Some(intent.pattern));
        fitting.first().map(|class| class.places[0])
    };
    let block = || {
        let table = known.table;
        let left = table.hand_sizes[table.played_by];
        let is_due = side_of(table.played_by) != side_of(table.turn)
            && (1..=ABOUT_TO_GO_OUT).contains(&left);
        is_due.then(|| classes(known, plan, moves, None).first().map(|class| class.places[0]))?
    };
    let pass = || moves.iter().position(Option::is_none);
    moves.iter().rposition(goes_out).or_else(planned).or_else(block).or_else(pass).unwrap_or(0)
}

/// The places of all the moves: one of each class, with the pass before those that do the hand
/// harm, and then the other suits.
pub fn hint_order(known: &Known, moves: &[Option<Play>]) -> Vec<usize> {
    /// A play that costs more than this breaks something up, or spends a bomb.
    const HARMLESS: i32 = 65;
    let plan = plan_for(known.hand, known.level);
    let classes = classes(known, &plan, moves, None);
    let (harmless, harmful) =
        classes.split_at(classes.partition_point(|class| class.cost <= plan.cost() + HARMLESS));
    let first_of = |class: &Class| class.places[0];
    let other_suits = classes.iter().flat_map(|class| &class.places[1..]).copied();
    let pass = moves.iter().position(Option::is_none);
    harmless
        .iter()
        .map(first_of)
        .chain(pass)
        .chain(harmful.iter().map(first_of))
        .chain(other_suits)
        .collect()
}

/// The place of a beginner's choice. It plays its lowest rank whole, sees no runs, and beats
/// whatever it can with no bomb, its partner's low cards too.
pub fn beginner(known: &Known, moves: &[Option<Play>]) -> usize {
    const WORTH_A_BOMB: usize = 10;
    const LOW: u8 = 8;
    let (table, own) = (known.table, Holding::new(known.hand, known.level));
    let is_partners = table.to_beat.is_some() && table.played_by == partner_of(table.turn);
    let may_bomb = table.to_beat.is_none()
        || !is_partners && table.hand_sizes[table.played_by] <= WORTH_A_BOMB;
    let reluctance = |play: &Option<Play>| {
        let Play { cards, pattern } = (*play)?;
        let (used, rank) =
            (Holding::new(cards, known.level), pattern.rank_at(0, known.level).index());
        let is_split = used.counts[rank] < own.counts[rank];
        let is_held_back =
            is_partners && pattern.weight > LOW || pattern.kind.is_bomb() && !may_bomb;
        let goes_out = cards == known.hand;
        (goes_out || !is_held_back).then_some((
            !goes_out,
            used.wilds,
            pattern.kind.is_bomb(),
            is_split,
            pattern.weight,
        ))
    };
    let rated =
        moves.iter().enumerate().filter_map(|(place, play)| Some((reluctance(play)?, place)));
    rated.min().map_or(moves.len() - 1, |(_, place)| place)
}
