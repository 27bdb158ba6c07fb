//! Finds which cards win the round, sharing the cards out among threads.

use std::sync::Mutex;

use cardrules_cards::CardSet;
use cardrules_rules::hokm::Position;

use super::choices::{Choice, Choices};
use super::goal::Proof;
use super::places::Places;
use super::start::Start;
use super::{Solver, goal_of_round};
use crate::search::{Halt, Poll, Request, Watch, on_threads};

/// What the threads know so far.
struct Progress {
    choices: Vec<Choice>,
    all_moves: bool,
    begun: usize,
    winning: Places,
    losing: Places,
}

impl Progress {
    fn is_needed(&self, index: usize) -> bool {
        let is_known = self.choices[index].card() & (self.winning | self.losing) != 0;
        let wins = |choice: &Choice| choice.card() & self.winning != 0;
        !is_known && (self.all_moves || !self.choices[..index].iter().any(wins))
    }

    fn begin_next(&mut self) -> Option<usize> {
        let index = (self.begun..self.choices.len()).find(|&index| self.is_needed(index))?;
        self.begun = index + 1;
        Some(index)
    }

    fn note(&mut self, choice: Choice, proof: Proof) {
        let known = if proof.is_reached { &mut self.winning } else { &mut self.losing };
        *known |= choice.alike(proof.decisive);
    }

    /// The places of the cards asked for. A search that was given up ran out of nodes.
    fn answer(&self) -> Result<Places, Halt> {
        if (0..self.choices.len()).any(|index| self.is_needed(index)) {
            return Err(Halt::OutOfNodes);
        }
        let mut winners = self.choices.iter().filter(|choice| choice.card() & self.winning != 0);
        Ok(if self.all_moves {
            winners.fold(0, |all, choice| all | choice.cards)
        } else {
            winners.next().map_or(0, |choice| choice.card())
        })
    }
}

/// The cards with which the side to move wins the round, which has two sides and is not over.
/// If one is enough, it is the first in the solver's own order.
pub fn winning_cards(position: &Position, request: Request, poll: Poll) -> Result<CardSet, Halt> {
    let goal = goal_of_round(position, position.table.seating.side(position.table.turn));
    let start = Start::new(position);
    let mut choices = Choices::default();
    if start.trick.size == 0 {
        choices.add_leads(&start.layout, 0);
    } else {
        choices.add_answers(&start.layout, &start.trick);
    }
    let choices: Vec<Choice> = choices.collect();
    let solver = Solver { nodes_left: request.max_nodes, ..Solver::default() };
    let mut solvers = vec![solver; request.threads.min(choices.len()).max(1)];
    let all_moves = request.all_moves;
    let progress =
        Progress { choices: choices.clone(), all_moves, begun: 0, winning: 0, losing: 0 };
    let progress = Mutex::new(progress);
    let shared = || progress.lock().expect("no thread panics");
    let begin_next = || shared().begin_next();

    on_threads(&mut solvers, poll, |solver, watch| {
        while let Some(index) = begin_next() {
            let choice = choices[index];
            let mut should_stop = || watch.check().is_err() || !shared().is_needed(index);
            let found = Watch::alone(&mut should_stop, |watch| match goal.foregone() {
                Some(is_reached) => Ok(Proof { is_reached, decisive: 0 }),
                None => solver.search(watch).play(&start.layout, &start.trick, choice.card(), goal),
            });
            match found {
                Ok(proof) => shared().note(choice, proof),
                Err(Halt::Interrupted) if watch.check().is_ok() => {}
                Err(_) => return,
            }
        }
    })?;
    let places = shared().answer()?;
    Ok(start.cards_at(places, position.legal()))
}
