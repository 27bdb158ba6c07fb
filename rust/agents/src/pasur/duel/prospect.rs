//! How a two-player round is likely to end, judged between deals by a network with one hidden layer.

use crate::pasur::policy::worths;
use crate::pasur::threat::{KINDS, Threat, kind_of, misses};
use cardrules_cards::{CardSet, Rank};
use cardrules_rules::pasur::{MOST_CLUBS, Position, Setting};

// Where each group of inputs starts.
const TABLE: usize = 0;
const UNPLAYED: usize = TABLE + KINDS.len();
const CAPTURES: usize = UNPLAYED + KINDS.len();
const CLUBS: usize = CAPTURES + 13;
const STAGE: usize = CLUBS + 16;
const SUMMARY: usize = STAGE + 5;
const OUTPUTS: usize = SUMMARY + 9;

pub const UNITS: usize = 32;
/// A row for each input, then one for each stage, seat and aim's output.
pub const ROWS: usize = OUTPUTS + 5 * 2 * 2;
pub type Weights = [[f32; UNITS]; ROWS];

/// A round just before a deal, from one seat's side.
pub struct Prospect<'a> {
    pub position: &'a Position,
    pub setting: &'a Setting,
    pub unplayed: CardSet,
    pub seat: u8,
}

impl Prospect<'_> {
    /// The margin to expect. If the match ends with the round: from -1 for a loss to +1 for a win.
    #[inline]
    pub fn value(&self, weights: &Weights) -> f32 {
        // Eight sums side by side can be added as one vector.
        let (units, mut lanes) = (self.units(weights), [0.0; 8]);
        for (units, weights) in units.chunks(8).zip(weights[self.output_row()].chunks(8)) {
            (0..8).for_each(|lane| lanes[lane] += units[lane] * weights[lane]);
        }
        let (correction, standing) = (lanes.iter().sum::<f32>(), self.standing());
        self.setting.final_lead.map_or(standing + correction, |lead| {
            2.0 / (1.0 + (-0.25 * (standing + lead) - correction).exp()) - 1.0
        })
    }

    /// The seat's margin so far, with a share of the points for most clubs.
    #[inline]
    pub fn standing(&self) -> f32 {
        self.banked(self.seat) + MOST_CLUBS as f32 * self.club_edge(self.seat)
    }

    #[inline]
    pub fn units(&self, weights: &Weights) -> [f32; UNITS] {
        let mut sums = [0.0; UNITS];
        self.for_each_input(|row, input| {
            sums.iter_mut().zip(&weights[row]).for_each(|(sum, weight)| *sum += input * weight);
        });
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    pub fn output_row(&self) -> usize {
        OUTPUTS
            + 4 * usize::from(self.position.deals_left)
            + 2 * usize::from(self.seat != self.position.turn)
            + usize::from(self.setting.final_lead.is_some())
    }

    /// Calls `each` with inputs' rows and values, as the seat that moves first sees them. The rest are 0.
    #[inline]
    pub fn for_each_input(&self, mut each: impl FnMut(usize, f32)) {
        let Self { position, setting, unplayed, seat } = *self;
        let (first, stage) = (position.turn, usize::from(position.deals_left));
        let sides = [first, first ^ 1].map(usize::from);
        let surs = sides.map(|side| if stage == 0 { 0.0 } else { setting.sur_points[side] as f32 });
        position.table.iter().for_each(|card| each(TABLE + kind_of(card), 1.0));
        let share = 1.0 / (stage + 1) as f32;
        for (kind, &cards) in KINDS.iter().enumerate().filter(|it| !(*it.1 & unplayed).is_empty()) {
            each(UNPLAYED + kind, share * (cards & unplayed).len() as f32);
        }
        let (worths, misses) = (worths(position), misses(4, 8 * (stage + 1)));
        let (captures, mut able) = (worths.captures(position.table, surs[0]), CardSet::EMPTY);
        for (rank, &gain) in captures.iter().enumerate().filter(|it| *it.1 > 0.0) {
            let cards = unplayed & CardSet::rank(Rank::new(rank));
            able |= cards;
            each(CAPTURES + rank, gain * (1.0 - misses[cards.len()]));
        }
        each(CLUBS + usize::from(position.clubs[sides[0]]).min(7), 1.0);
        each(CLUBS + 8 + usize::from(position.clubs[sides[1]]).min(7), 1.0);
        each(STAGE + stage, 1.0);
        let signed = |lead: f32| self.banked(first) + if seat == first { lead } else { -lead };
        let summary = [
            0.5 * Threat::of(&captures, worths, unplayed).expected(unplayed, misses),
            1.0 - misses[able.len()],
            f32::from(position.table.is_empty()),
            self.club_edge(first),
            0.2 * surs[0],
            0.2 * surs[1],
            f32::from(stage == 0 && position.last_capture == Some(first)),
            (0.15 * setting.final_lead.map_or(0.0, signed)).clamp(-5.0, 5.0),
            self.clubs_ahead(first).clamp(-2.0, 2.0),
        ];
        (SUMMARY..OUTPUTS).zip(summary).for_each(|(row, input)| each(row, input));
    }

    fn banked(&self, seat: u8) -> f32 {
        let points = |seat: u8| self.position.banked(seat.into(), self.setting);
        (points(seat) - points(seat ^ 1)) as f32
    }

    /// The lead in clubs, measured by how far those still out could move it.
    fn clubs_ahead(&self, seat: u8) -> f32 {
        let [ours, theirs] = [seat, seat ^ 1].map(|it| f32::from(self.position.clubs[it as usize]));
        (ours - theirs) / (13.1 - ours - theirs).sqrt()
    }

    /// From -1 if most clubs is lost to +1 if it is won.
    fn club_edge(&self, seat: u8) -> f32 {
        let ahead = 0.9 * self.clubs_ahead(seat);
        if self.position.clubs_are_won() {
            return ahead.signum();
        }
        ahead / (1.0 + 0.8 * ahead * ahead).sqrt().max(ahead.abs())
    }
}
