//! Tries the likeliest moves in deals that fit what the mover has seen. Rule bots play them out.

use cardrules_rules::guandan::{Kind, Pattern, Play, SEATS, Table, side_of};

use super::choices::{choice_by, classes};
use super::guess::Guesser;
use super::plan::Plan;
use super::{Known, plan_for, policy};
use crate::search::{self, Budget, Decision, Effort, Halt, Poll, QuickRandom, Watch};

/// How many plays are played out, besides the pass and the rule bot's, and how many of one kind.
const MOST_TRIED: usize = 9;
const MOST_OF_A_KIND: usize = 3;
/// A play that leaves a hand this much worse than the best play does is not tried.
const HOPELESS: i32 = 170;
/// A bomb is tried on a rival's play once some hand is this small, or where it all but goes out.
const LATE_ENOUGH_TO_BOMB: usize = 20;
/// About what one sample of all the moves takes.
const SECONDS_FOR_A_SAMPLE: f32 = 30e-6;
const PLAYOUTS_IN_A_SAMPLE: f32 = 5.0;
/// The rule bot's move starts ahead by this much, and by as much as if it had won some samples.
const LEAST_TRUST: f32 = 0.04;
const TRUST_IN_SAMPLES: f32 = 10.0;
/// In a search for the move alone, a win is worth 1, and each further level this much.
const FURTHER_LEVEL: f32 = 0.2;
const BEHIND_BETTER_SUITS: f64 = 1e-6;
const BEHIND_THE_TRIED: f64 = 0.01;

struct Candidate {
    /// Of the moves that it stands for. The first is the one that is tried.
    places: Vec<usize>,
    pattern: Option<Pattern>,
    after: Plan,
}

struct Choice<'a> {
    known: &'a Known<'a>,
    /// The rule bot's is first.
    candidates: Vec<Candidate>,
    guesser: Guesser,
    trust: f32,
    in_points: bool,
}

/// A value for each of `moves`. Those that are not played out lie just below all that are, and
/// any places in `focus` are.
pub fn estimate(
    known: &Known,
    moves: &[Option<Play>],
    focus: &[usize],
    in_points: bool,
    effort: Effort,
    poll: Poll,
) -> Result<Vec<f64>, Halt> {
    let samples = match effort.budget {
        Budget::Time(time) => time.as_secs_f32() / SECONDS_FOR_A_SAMPLE,
        Budget::Playouts(all) => all as f32 / PLAYOUTS_IN_A_SAMPLE,
    };
    let choice = Choice {
        known,
        candidates: candidates(known, moves, focus),
        guesser: Guesser::new(known),
        trust: if in_points { 0.0 } else { LEAST_TRUST + TRUST_IN_SAMPLES / samples.max(1.0) },
        in_points,
    };
    let found = search::estimate(&choice, effort, poll)?;
    let worst = found.iter().copied().fold(f64::INFINITY, f64::min);
    let mut values = vec![worst - BEHIND_THE_TRIED; moves.len()];
    for (candidate, value) in choice.candidates.iter().zip(found) {
        candidate.places.iter().for_each(|&place| values[place] = value - BEHIND_BETTER_SUITS);
        values[candidate.places[0]] = value;
    }
    Ok(values)
}

/// Among so many playouts, chance would at times favour a bomb that no player would spend.
fn may_bomb(table: &Table) -> bool {
    let is_late = table.hand_sizes.iter().any(|&size| size <= LATE_ENOUGH_TO_BOMB);
    is_late && table.to_beat.is_some() && side_of(table.played_by) != side_of(table.turn)
}

fn candidates(known: &Known, moves: &[Option<Play>], focus: &[usize]) -> Vec<Candidate> {
    let plan = plan_for(known.hand, known.level);
    let alone = |place: usize| Candidate {
        places: vec![place],
        pattern: moves[place].map(|play| play.pattern),
        after: moves[place]
            .map_or_else(|| plan.clone(), |play| plan_for(known.hand - play.cards, known.level)),
    };
    if !focus.is_empty() {
        return focus.iter().map(|&place| alone(place)).collect();
    }
    let (usual, classes) = (choice_by(&plan, known, moves), classes(known, &plan, moves, None));
    let bar = classes.first().map_or(0, |best| best.cost.max(plan.cost() - HOPELESS) + HOPELESS);
    let (mut candidates, mut of_kind) = (Vec::<Candidate>::new(), [0; Kind::COUNT]);
    let may_bomb = may_bomb(known.table);
    for class in classes {
        let kind = class.pattern.kind;
        let is_sound =
            if kind.is_bomb() { may_bomb || class.after.turns() <= 1 } else { class.cost <= bar };
        let is_new = candidates.iter().all(|other| other.pattern != Some(class.pattern));
        let has_room = candidates.len() < MOST_TRIED && of_kind[kind.index()] < MOST_OF_A_KIND;
        if class.places.contains(&usual) || is_new && has_room && is_sound {
            of_kind[kind.index()] += 1;
            candidates.push(Candidate {
                places: class.places,
                pattern: Some(class.pattern),
                after: class.after,
            });
        }
    }
    candidates.extend(moves.iter().position(Option::is_none).map(alone));
    candidates.sort_by_key(|candidate| !candidate.places.contains(&usual));
    candidates
}

impl Decision for Choice<'_> {
    /// Each other seat's plan.
    type World = [Plan; SEATS];
    type Scratch = ();

    fn scratch(&self) {}

    fn nudges(&self, (): &mut ()) -> Vec<f32> {
        (0..self.candidates.len()).map(|place| if place == 0 { 0.0 } else { -self.trust }).collect()
    }

    fn sample(&self, random: &mut QuickRandom, (): &mut ()) -> Self::World {
        self.guesser.deal(random).map(|hand| plan_for(hand, self.known.level))
    }

    fn play_out(
        &self,
        world: &Self::World,
        choice: usize,
        (): &mut (),
        _: &mut Watch,
    ) -> Result<f32, Halt> {
        let (mut table, mut plans) = (*self.known.table, world.clone());
        let (seat, Candidate { pattern, after, .. }) = (table.turn, &self.candidates[choice]);
        plans[seat] = after.clone();
        table.play_unchecked(*pattern);
        while let Some(mover) = table.to_move() {
            let intent = policy::next(&plans[mover], &table);
            intent.inspect(|&intent| plans[mover].remove(intent));
            table.play_unchecked(intent.map(|intent| intent.pattern));
        }
        if self.in_points {
            let points = self.known.standing.score(table.out()).points;
            return Ok((points[seat] - points[(seat + 1) % SEATS]) as f32);
        }
        let worth = 1.0 + FURTHER_LEVEL * (table.levels_earned() - 1) as f32;
        Ok(if side_of(table.out()[0].into()) == side_of(seat) { worth } else { -worth })
    }
}
