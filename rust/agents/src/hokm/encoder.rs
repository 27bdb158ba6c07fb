//! Hokm's standard features. Their layout is released, and may not change.

use cardrules_cards::{CardSet, Face, Rank, Suit};
use cardrules_rules::MOST_SEATS;
use cardrules_rules::hokm::Seen;
use cardrules_rules::tricks::Turn;

use super::calls::{CALLS, place_of_call};
use super::episode::{self, HokmEpisode, Known};
use crate::batch::{Encodable, Encoder, Layouts, flag_cards, layout};
use crate::seats::turns_after;
use crate::tricks::{SUITS, whole_suit_of};

const CARDS: usize = Face::SUITED;
/// Three players hold this many cards each.
const MOST_TRICKS: u8 = 17;

layout! {
    /// Seats are counted from the observer's.
    Observation {
        hand: CARDS,
        unseen: CARDS,
        played: MOST_SEATS * CARDS,
        /// The cards of the open trick. `played` tells whose they are.
        trick: CARDS,
        winning_card: CARDS,
        winning_seat: MOST_SEATS,
        lead: SUITS,
        trump: CALLS.len(),
        voids: MOST_SEATS * SUITS,
        hakem: MOST_SEATS,
        /// A flag for each seat that the table has.
        seats: MOST_SEATS,
        tricks: MOST_SEATS => MOST_TRICKS,
    }
}

layout! {
    Move {
        card: CARDS,
        call: CALLS.len(),
        is_trump: 1,
        /// Whether the card would be winning the trick.
        takes_over: 1,
        /// The unseen cards of its suit that beat it.
        stronger_unseen: 1 => Rank::IN_SUIT as u8 - 1,
    }
}

layout! {
    PastMove {
        seat: MOST_SEATS,
        card: CARDS,
    }
}

fn observe_play(seen: &Seen, history: &[Turn], row: Observation) {
    let table = seen.table;
    let place_of = |seat| turns_after(seen.seat, seat, table.seating.players());
    flag_cards(row.unseen, seen.unseen());
    for turn in history {
        row.played[place_of(turn.seat.into()) * CARDS + turn.card.index()] = 1;
    }
    if let Some(trick) = table.trick {
        history.iter().rev().take(trick.size).for_each(|turn| row.trick[turn.card.index()] = 1);
        row.winning_card[trick.best_card.index()] = 1;
        row.winning_seat[place_of(trick.best_seat)] = 1;
        row.lead[trick.lead.index()] = 1;
    }
    row.trump[place_of_call(table.trump)] = 1;
    row.hakem[place_of(table.seating.hakem())] = 1;
    for seat in 0..table.seating.players() {
        row.tricks[place_of(seat)] = table.tricks.by_seat[seat];
        for suit in Suit::ALL {
            let is_void = !(table.voids[seat] & CardSet::suit(suit)).is_empty();
            row.voids[place_of(seat) * SUITS + suit.index()] = is_void.into();
        }
    }
}

fn describe_card(seen: &Seen, card: Face, row: Move) {
    let trump = seen.table.trump;
    let of_its_suit = whole_suit_of(card) & seen.unseen();
    row.card[card.index()] = 1;
    row.is_trump[0] = trump.cards().contains(card).into();
    row.takes_over[0] =
        seen.table.trick.is_none_or(|trick| trump.beats(card, trick.best_card)).into();
    row.stronger_unseen[0] =
        of_its_suit.iter().filter(|&other| trump.beats(other, card)).count() as u8;
}

impl Encodable for HokmEpisode {
    fn encoder(features: &str) -> Option<&'static dyn Encoder<Self>> {
        (features == "standard").then_some(&Standard)
    }
}

struct Standard;

impl Encoder<HokmEpisode> for Standard {
    fn layouts(&self) -> Layouts {
        Layouts { observation: Observation::FIELDS, moves: Move::FIELDS, history: PastMove::FIELDS }
    }

    fn observe(&self, known: &Known, row: &mut [u8]) {
        let row = Observation::over(row);
        let (hand, seating) = match known {
            Known::Naming { hand, seating } => (*hand, *seating),
            Known::Playing { seen, .. } => (seen.hand, seen.table.seating),
        };
        flag_cards(row.hand, hand);
        row.seats[..seating.players()].fill(1);
        match known {
            Known::Playing { seen, history } => observe_play(seen, history, row),
            Known::Naming { .. } => {
                flag_cards(row.unseen, seating.deck() - hand);
                row.hakem[0] = 1;
            }
        }
    }

    fn describe(&self, known: &Known, moves: &[episode::Move], rows: &mut [u8]) {
        for (&legal, row) in moves.iter().zip(rows.chunks_exact_mut(Move::WIDTH)) {
            match (legal, known) {
                (episode::Move::Call(trump), _) => Move::over(row).call[place_of_call(trump)] = 1,
                (episode::Move::Play(card), Known::Playing { seen, .. }) => {
                    describe_card(seen, card, Move::over(row));
                }
                (episode::Move::Play(_), Known::Naming { .. }) => {
                    unreachable!("trump is named first")
                }
            }
        }
    }

    fn recall(&self, known: &Known, rows: &mut [u8]) {
        let Known::Playing { seen, history } = known else { return };
        for (turn, row) in history.iter().rev().zip(rows.rchunks_exact_mut(PastMove::WIDTH)) {
            let row = PastMove::over(row);
            row.seat[turns_after(seen.seat, turn.seat.into(), seen.table.seating.players())] = 1;
            row.card[turn.card.index()] = 1;
        }
    }
}
