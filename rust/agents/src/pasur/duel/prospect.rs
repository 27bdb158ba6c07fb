//! How a two-player round is likely to end, judged between deals by a network with one hidden layer.
//! The weights were fitted to these very inputs, so a change to any of them calls for a new fit.

use cardrules_cards::{CardSet, Rank};
use cardrules_rules::pasur::{Board, CLUBS_TO_WIN, HAND_SIZE, MOST_CLUBS};

use crate::linear::read_rows;
use crate::pasur::kinds::{KINDS, kind_of};
use crate::pasur::threat::{Threat, Worths, misses};

/// A stage is how many deals are left after the one about to be played.
const STAGES: usize = 5;
/// From no clubs to enough to win them.
const CLUB_COUNTS: usize = CLUBS_TO_WIN as usize + 1;
const SUMMARY_INPUTS: usize = 9;
const SEATS: usize = 2;
/// To score points, or to win a match that ends with the round.
const AIMS: usize = 2;

// Where each group of inputs starts.
const TABLE: usize = 0;
const UNPLAYED: usize = TABLE + KINDS.len();
const CAPTURES: usize = UNPLAYED + KINDS.len();
const CLUBS: usize = CAPTURES + Rank::IN_SUIT;
const STAGE: usize = CLUBS + SEATS * CLUB_COUNTS;
const SUMMARY: usize = STAGE + STAGES;
const OUTPUTS: usize = SUMMARY + SUMMARY_INPUTS;

pub const UNITS: usize = 32;
/// A row for each input, then one for each stage, seat and aim's output.
pub const ROWS: usize = OUTPUTS + STAGES * SEATS * AIMS;
pub type Weights = [[f32; UNITS]; ROWS];

/// `examples/fit_pasur.rs` writes them.
pub static FITTED: Weights = read_rows(include_bytes!("weights.bin"));

// These scale and bound some inputs, to bring them near 1.
const THREAT_SCALE: f32 = 0.5;
const SUR_SCALE: f32 = 0.2;
const LEAD_SCALE: f32 = 0.15;
const MOST_LEAD: f32 = 5.0;
const MOST_CLUBS_AHEAD: f32 = 2.0;

/// How much a point of lead adds to the log odds of winning the match.
const LOG_ODDS_FOR_A_POINT: f32 = 0.25;
/// A little over all the clubs, so that some always seem to be out.
const ALL_CLUBS: f32 = 13.1;
/// How fast the edge in the race for clubs rises with a lead, and how soon it flattens.
const CLUB_EDGE_SLOPE: f32 = 0.9;
const CLUB_EDGE_BEND: f32 = 0.8;
/// This many sums side by side can be added as one vector.
const LANES: usize = 8;

/// A round whose hands have just been dealt and not yet looked at, from one seat's side.
pub struct Prospect<'a> {
    pub board: &'a Board,
    pub seat: usize,
    /// If the match ends with this round, the lead that the seat began it with.
    pub final_lead: Option<f32>,
}

impl Prospect<'_> {
    /// The margin to expect. If the match ends with the round: from -1 for a loss to +1 for a win.
    #[inline]
    pub fn value(&self, weights: &Weights) -> f32 {
        let (units, mut lanes) = (self.units(weights), [0.0; LANES]);
        for (units, weights) in units.chunks(LANES).zip(weights[self.output_row()].chunks(LANES)) {
            (0..LANES).for_each(|lane| lanes[lane] += units[lane] * weights[lane]);
        }
        let (correction, standing) = (lanes.iter().sum::<f32>(), self.standing());
        self.final_lead.map_or(standing + correction, |lead| {
            let log_odds = LOG_ODDS_FOR_A_POINT * (standing + lead) + correction;
            2.0 / (1.0 + (-log_odds).exp()) - 1.0
        })
    }

    /// The seat's margin so far, with a share of the points for most clubs.
    #[inline]
    pub fn standing(&self) -> f32 {
        self.points_ahead(self.seat) + MOST_CLUBS as f32 * self.club_edge(self.seat)
    }

    /// The hidden layer.
    #[inline]
    pub fn units(&self, weights: &Weights) -> [f32; UNITS] {
        let mut sums = [0.0; UNITS];
        self.for_each_input(|row, input| {
            sums.iter_mut().zip(&weights[row]).for_each(|(sum, weight)| *sum += input * weight);
        });
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    pub fn output_row(&self) -> usize {
        let place_in_turn = usize::from(self.seat != self.board.turn());
        let aim = usize::from(self.final_lead.is_some());
        OUTPUTS + (self.board.deals_left() * SEATS + place_in_turn) * AIMS + aim
    }

    /// Calls `each` with inputs' rows and values, as the seat that moves first sees them. The rest are 0.
    #[inline]
    pub fn for_each_input(&self, mut each: impl FnMut(usize, f32)) {
        let (board, unplayed) = (self.board, self.board.unplayed());
        let (first, second, stage) = (board.turn(), 1 - board.turn(), board.deals_left());
        board.table.iter().for_each(|card| each(TABLE + kind_of(card), 1.0));
        let share = 1.0 / (stage + 1) as f32;
        for (kind, &cards) in KINDS.iter().enumerate() {
            if !(cards & unplayed).is_empty() {
                each(UNPLAYED + kind, share * (cards & unplayed).len() as f32);
            }
        }
        let (worths, misses) = (Worths::on(board), misses(HAND_SIZE, unplayed.len()));
        let captures =
            worths.captures(board.table, |rank| board.clearing_points(first, rank, board.table));
        let mut able = CardSet::EMPTY;
        for (rank, &gain) in captures.iter().enumerate() {
            if gain > 0.0 {
                let cards = unplayed & CardSet::rank(Rank::new(rank));
                able |= cards;
                each(CAPTURES + rank, gain * (1.0 - misses[cards.len()]));
            }
        }
        let clubs = |seat| usize::from(board.clubs(seat).min(CLUBS_TO_WIN));
        each(CLUBS + clubs(first), 1.0);
        each(CLUBS + CLUB_COUNTS + clubs(second), 1.0);
        each(STAGE + stage, 1.0);
        let match_lead = self.final_lead.map_or(0.0, |lead| {
            self.points_ahead(first) + if self.seat == first { lead } else { -lead }
        });
        let summary: [f32; SUMMARY_INPUTS] = [
            THREAT_SCALE * Threat::of(&captures, worths, unplayed).expected(unplayed, misses),
            1.0 - misses[able.len()],
            f32::from(board.table.is_empty()),
            self.club_edge(first),
            SUR_SCALE * board.sur_worth(first).map_or(0.0, f32::from),
            SUR_SCALE * board.sur_worth(second).map_or(0.0, f32::from),
            f32::from(stage == 0 && board.last_capture() == Some(first)),
            (LEAD_SCALE * match_lead).clamp(-MOST_LEAD, MOST_LEAD),
            self.clubs_ahead(first).clamp(-MOST_CLUBS_AHEAD, MOST_CLUBS_AHEAD),
        ];
        (SUMMARY..OUTPUTS).zip(summary).for_each(|(row, input)| each(row, input));
    }

    /// The lead in this round's points, most clubs aside.
    fn points_ahead(&self, seat: usize) -> f32 {
        (self.board.banked(seat) - self.board.banked(1 - seat)) as f32
    }

    /// The lead in clubs, measured by how far those still out could move it.
    fn clubs_ahead(&self, seat: usize) -> f32 {
        let [ours, theirs] = [seat, 1 - seat].map(|side| f32::from(self.board.clubs(side)));
        (ours - theirs) / (ALL_CLUBS - ours - theirs).sqrt()
    }

    /// From -1 if most clubs is lost to +1 if it is won.
    fn club_edge(&self, seat: usize) -> f32 {
        let ahead = CLUB_EDGE_SLOPE * self.clubs_ahead(seat);
        if self.board.clubs_are_won() {
            return ahead.signum();
        }
        ahead / (1.0 + CLUB_EDGE_BEND * ahead * ahead).sqrt().max(ahead.abs())
    }
}
