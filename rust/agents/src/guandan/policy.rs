//! Which play of its plan the rule bot makes.

use cardrules_rules::guandan::{Kind, Pattern, SEATS, Table, partner_of};

use super::plan::{Intent, Plan, SETS, cost_of};

/// A rival with this many cards or fewer may go out at any time.
const NEARLY_OUT: usize = 6;
/// One with this many or fewer is not allowed to keep the lead, if a bomb can stop it.
const WORTH_A_BOMB: usize = 9;
/// With bombs to spare, one is also spent on the high play of a rival with this many.
const WORTH_A_SPARE_BOMB: usize = 16;
/// Sets from this weight up are strong enough to be split.
pub const STRONG: u8 = 10;
/// A play that costs no more than this will probably win the lead.
const WINNING: i32 = 10;

/// `None` is a pass.
#[inline]
pub fn next(plan: &Plan, table: &Table) -> Option<Intent> {
    let sizes: [usize; SEATS] =
        std::array::from_fn(|step| table.hand_sizes[(table.turn + step) % SEATS]);
    let [_, after, partner, before] = sizes;
    let nearest = [after, before].into_iter().filter(|&size| size > 0).min().unwrap_or(0);
    let turn = Turn { plan, rivals: [after, before], nearest, partner };
    match table.to_beat {
        None => turn.lead(),
        Some(_) if table.played_by == partner_of(table.turn) && plan.turns() > 1 => None,
        Some(to_beat) => {
            turn.follow(to_beat).or_else(|| turn.bomb(to_beat, table.hand_sizes[table.played_by]))
        }
    }
}

struct Turn<'a> {
    plan: &'a Plan,
    /// The sizes of the hands: of the next seat and the one before, the smaller of those that are
    /// in play, and the partner's.
    rivals: [usize; 2],
    nearest: usize,
    partner: usize,
}

impl Turn<'_> {
    #[inline]
    fn lead(&self) -> Option<Intent> {
        let plan = self.plan;
        let mut best: Option<(i32, Intent)> = None;
        let mut consider = |intent: Intent, bonus: i32| {
            let urge = self.urge_to_lead(intent.pattern) + bonus;
            if best.is_none_or(|(most, _)| urge > most) {
                best = Some((urge, intent));
            }
        };
        let set = |size: usize, weight| Pattern { kind: SETS[size - 1], weight };
        for size in 1..=2 {
            // Trios will carry the lowest pairs.
            let carried = if size == 2 { plan.weights(3).count() } else { 0 };
            let mut weights = plan.weights(size).skip(carried);
            [weights.next(), weights.last()]
                .into_iter()
                .flatten()
                .for_each(|weight| consider(set(size, weight).into(), 0));
        }
        for weight in plan.weights(3) {
            let pair = plan.weights(2).next().filter(|&pair| pair < STRONG || plan.turns() <= 2);
            let kind = if pair.is_some() { Kind::FULL_HOUSE } else { Kind::TRIO };
            consider(Intent { pattern: Pattern { kind, weight }, pair }, 0);
        }
        plan.others.iter().for_each(|&pattern| consider(pattern.into(), 0));
        const SPLITTING: i32 = -190;
        plan.weights(2).take(1).for_each(|weight| consider(set(1, weight).into(), SPLITTING));
        best.map(|(_, intent)| intent)
    }

    /// The weakest play goes first, unless it lets a seat out.
    #[inline]
    fn urge_to_lead(&self, pattern: Pattern) -> i32 {
        let (size, cost) = (pattern.kind.size(), cost_of(pattern));
        let is_bomb = pattern.kind.is_bomb();
        if self.plan.turns() == 2 && cost <= WINNING && (!is_bomb || self.nearest <= NEARLY_OUT) {
            return 500 + cost;
        }
        let urge = cost + 6 * size as i32;
        match (self.rivals.contains(&size) && !is_bomb, size == self.partner && !is_bomb) {
            (true, true) if self.rivals[0] != size => urge + 100,
            (true, _) if size <= 2 => -100 - cost,
            (true, _) => urge - 60,
            (false, true) if size <= 2 => urge + 250,
            (false, _) => urge,
        }
    }

    /// A play of the kind on the table.
    #[inline]
    fn follow(&self, to_beat: Pattern) -> Option<Intent> {
        let (plan, kind) = (self.plan, to_beat.kind);
        if kind > Kind::FULL_HOUSE {
            let runs =
                plan.others.iter().copied().filter(|other| other.kind == kind && !kind.is_bomb());
            return runs.filter(|run| run.beats(to_beat)).min().map(Intent::from);
        }
        let (width, is_urgent) = (usize::from(kind.width()), self.nearest <= NEARLY_OUT);
        let higher = |size| plan.weights(size).filter(move |&weight| weight > to_beat.weight);
        let larger = (width + 1..=SETS.len()).flat_map(higher);
        let weight = if self.rivals[0] == kind.size() && width <= 2 && plan.turns() > 2 {
            higher(width).chain(larger).max()
        } else {
            higher(width)
                .next()
                .or_else(|| larger.into_iter().find(|&weight| is_urgent || weight >= STRONG))
        }?;
        let pair = if kind == Kind::FULL_HOUSE {
            Some(
                plan.weights(2)
                    .next()
                    .filter(|&pair| pair <= STRONG || is_urgent || plan.turns() <= 2)?,
            )
        } else {
            None
        };
        Some(Intent { pattern: Pattern { kind, weight }, pair })
    }

    /// Its weakest bomb that wins, if that counts now. The seat that played has `left` cards.
    #[inline]
    fn bomb(&self, to_beat: Pattern, left: usize) -> Option<Intent> {
        let plan = self.plan;
        let bomb = plan.bombs().filter(|bomb| bomb.beats(to_beat)).min()?;
        let bombs = plan.bombs().count();
        let can_run_out = plan.turns() <= 2 * bombs + 1;
        let stops_a_rival = (1..=WORTH_A_BOMB).contains(&left);
        let is_spare =
            bombs >= 2 && (1..=WORTH_A_SPARE_BOMB).contains(&left) && cost_of(to_beat) <= WINNING;
        (can_run_out || stops_a_rival || is_spare).then(|| bomb.into())
    }
}
