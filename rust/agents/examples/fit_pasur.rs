//! Fits the network that judges two-player Pasur between deals, in about ten minutes:
//! `cargo run --release --example fit_pasur > weights.rs`, to replace `src/pasur/duel/weights.rs`.
//!
//! Club players play each deal, and the value before it learns from the value after it. The last
//! deal hides nothing, so there the seat plays its best.

use cardrules_agents::pasur::{
    Outlook, Playout, Prospect, ROWS, UNITS, Weights, best_against_club_players,
};
use cardrules_agents::search::QuickRandom;
use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face};
use cardrules_rules::pasur::{Position, Setting};

const STEPS: usize = 100_000;
const ROUNDS_IN_A_STEP: usize = 32;
const RATE: f32 = 0.003;
/// The points that the search gains on a club player in one deal.
const EDGE: f32 = 0.6;
const ZEROS: Weights = [[0.0; UNITS]; ROWS];

#[derive(Clone, Copy)]
struct Round {
    position: Position,
    unplayed: CardSet,
}

impl Round {
    fn dealt(mut self, random: &mut QuickRandom) -> Self {
        let mut cards: Vec<Face> = self.unplayed.iter().collect();
        random.shuffle(&mut cards);
        for (hand, cards) in self.position.hands[..2].iter_mut().zip(cards.chunks(4)) {
            *hand = cards.iter().copied().collect();
        }
        self
    }

    /// Plays the hands out, with a share of random moves so that odd tables are met too.
    fn played(mut self, setting: &Setting, slips: f32, random: &mut QuickRandom) -> Self {
        while !self.position.is_over() {
            let Self { position, unplayed } = &mut self;
            let mut made = Outlook::of(position, setting, *unplayed).choice(position.hand());
            if random.fraction() < slips {
                let mut moves = Vec::new();
                position.moves_of(position.hand(), |it| moves.push(it));
                made = moves[random.below(moves.len())];
            }
            position.apply(made, setting);
            *unplayed -= CardSet::of(made.card);
        }
        self
    }

    fn prospect<'a>(&'a self, setting: &'a Setting, seat: u8) -> Prospect<'a> {
        Prospect { position: &self.position, setting, unplayed: self.unplayed, seat }
    }

    /// The margin that `seat` reaches from the start of the last deal.
    fn final_margin(&self, setting: &Setting, seat: u8) -> f32 {
        let Self { position, unplayed } = *self;
        let value = |made| best_against_club_players(position, setting, made, seat.into());
        if position.turn != seat {
            return value(Outlook::of(&position, setting, unplayed).choice(position.hand()));
        }
        let mut best = f32::NEG_INFINITY;
        position.moves_of(position.hand(), |made| best = best.max(value(made)));
        best
    }
}

/// Adds the slope of the error at `prospect` to `gradient`.
fn learn(prospect: Prospect, target: f32, weights: &Weights, gradient: &mut Weights) {
    // Errors in points are far larger than errors in the outcome.
    let scale = if prospect.setting.final_lead.is_some() { 4.0 } else { 0.3 };
    let slope = scale * (prospect.value(weights) - target);
    let (units, output) = (prospect.units(weights), prospect.output_row());
    let mut add = |row: usize, factor: f32, parts: &[f32; UNITS]| {
        gradient[row].iter_mut().zip(parts).for_each(|(sum, part)| *sum += factor * part);
    };
    add(output, slope, &units);
    let live = std::array::from_fn(|at| if units[at] > 0.0 { weights[output][at] } else { 0.0 });
    prospect.for_each_input(|row, input| add(row, slope * input, &live));
}

fn learn_from_a_round(weights: &Weights, gradient: &mut Weights, random: &mut QuickRandom) {
    let mut sur_points = [5; 3];
    if random.below(10) == 0 {
        sur_points = [random.below(16) as i32; 3];
        sur_points[random.below(3)] = 0;
    }
    let setting = Setting { players: 2, sur_points, cancel_surs: true, ..Setting::default() };
    let spread = if random.below(5) < 3 { 3 } else { 25 };
    let lead = random.below(2 * spread + 1) as f32 - spread as f32;
    let [last_round, after_a_deal] =
        [lead, lead + EDGE].map(|lead| Setting { final_lead: Some(lead), ..setting.clone() });
    let dealer = Playout { setting: setting.clone(), first: 0, deal: None };
    let (position, _) = dealer.lay_out(&dealer.shuffled(random));
    let opening = Round { position, unplayed: CardSet::WITHOUT_JOKERS - position.table };
    let mut round = opening.played(&setting, 0.1, random);
    while round.position.deals_left > 0 {
        let next = [(); 2].map(|()| round.dealt(random).played(&setting, 0.0, random));
        for seat in 0..2 {
            for (before, after) in [(&setting, &setting), (&last_round, &after_a_deal)] {
                let sum: f32 = next.iter().map(|it| it.prospect(after, seat).value(weights)).sum();
                learn(round.prospect(before, seat), sum / 2.0, weights, gradient);
            }
        }
        let slips = random.below(10) < 3;
        round = if slips { round.dealt(random).played(&setting, 0.3, random) } else { next[0] };
    }
    let dealt = round.dealt(random);
    for seat in 0..2 {
        let margin = dealt.final_margin(&setting, seat);
        let outcome = (margin + lead).clamp(-1.0, 1.0);
        learn(round.prospect(&setting, seat), margin, weights, gradient);
        learn(round.prospect(&last_round, seat), outcome, weights, gradient);
    }
}

fn main() {
    let mut random = QuickRandom::new(&[9; 32], 0);
    let mut weights = ZEROS.map(|row| row.map(|_| 0.2 * (random.fraction() - 0.5)));
    // Adam's running means of each slope and of its square.
    let mut moments = [(0.0f32, 0.0f32); ROWS * UNITS];
    for step in 0..STEPS {
        let mut gradient = ZEROS;
        (0..ROUNDS_IN_A_STEP)
            .for_each(|_| learn_from_a_round(&weights, &mut gradient, &mut random));
        let rate = RATE * (1.0 - step as f32 / STEPS as f32) * (step as f32 / 100.0).min(1.0);
        let cells = weights.as_flattened_mut().iter_mut().zip(&mut moments);
        for ((weight, (mean, square)), slope) in cells.zip(gradient.as_flattened()) {
            // The tiny terms keep idle means from becoming subnormal, which is slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-12;
            *square = 0.995 * *square + 0.005 * slope * slope + 1e-12;
            *weight -= rate * *mean / (square.sqrt() + 1e-3);
        }
    }
    println!("//! Written by `examples/fit_pasur.rs`.\n");
    println!("#[rustfmt::skip]\n#[allow(clippy::approx_constant)]");
    println!("pub static FITTED: super::Weights = [");
    weights.iter().for_each(|row| println!("    {row:.3?},"));
    println!("];");
}
