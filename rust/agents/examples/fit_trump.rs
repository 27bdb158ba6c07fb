//! Fits the model that judges a call of trump in Hokm, in about half a minute:
//! `cargo run --release --example fit_trump -- rust/agents/src/hokm/trump_model.bin`.
//!
//! Rule bots play random deals under random calls. The two-player draw is taken as a plain deal.

mod regression;

use std::error::Error;

use cardrules_agents::hokm::RuleBot;
use cardrules_agents::hokm::trump_model::{FEATURES, NAMING_CARDS, ROWS, features, row};
use cardrules_agents::search::QuickRandom;
use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::hokm::{Position, Scoring, Seating};
use cardrules_rules::tricks::Trump;
use cardrules_rules::{MOST_SEATS, Position as _};
use regression::{Sample, Slope, fit, write_rows};

const ROUNDS: usize = 300_000;
const HAKEM: usize = 0;

/// The Hakem's points for one round, or minus the winner's.
fn play_round(seating: Seating, bot: &RuleBot, random: &mut QuickRandom) -> Sample<FEATURES> {
    let mut cards: Vec<Face> = seating.deck().iter().collect();
    random.shuffle(&mut cards);
    let mut hands = [CardSet::EMPTY; MOST_SEATS];
    for (hand, pile) in hands[..seating.players()].iter_mut().zip(cards.chunks(seating.hand_size()))
    {
        *hand = pile.iter().copied().collect();
    }
    let mut position = Position::opening(hands, seating, bot.trump(), Scoring::USUAL);
    while position.to_move().is_some() {
        position.play_unchecked(bot.choose_card(&position.seen_by_mover()));
    }
    let score = position.table.score().expect("the round is over");
    let points = if score.hakem_won { score.points } else { -score.points };
    let first_cards = cards[..NAMING_CARDS].iter().copied().collect();
    Sample { features: features(first_cards, bot.trump()), target: points as f32 }
}

fn least_squares(sum: f64, target: f64) -> Slope {
    Slope { gradient: target - sum, curvature: 1.0 }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut weights, mut random) = ([[0.0; FEATURES]; ROWS], QuickRandom::new(&[7; 32], 0));
    for players in 2..=MOST_SEATS {
        let seating = Seating::new(players, HAKEM).ok_or("Hokm takes two to four players")?;
        // The suits are alike, and so are the calls with no trump once the cards go by strength.
        for call in [Trump::Suit(Suit::CLUBS), Trump::Saras] {
            let bot = RuleBot::of(call);
            let rounds: Vec<_> =
                (0..ROUNDS).map(|_| play_round(seating, bot, &mut random)).collect();
            weights[row(players, call)] = fit(&rounds, least_squares);
        }
    }
    write_rows(&weights)
}
