//! What a seat that counts cards knows of its rivals: how near they are to going out, and which
//! plays they cannot beat. Bombs are left as surprises.

use cardrules_rules::doudizhu::{Counts, Kind, Levels, Play, Seen, ToBeat};

use super::bombs::Bombs;
use super::habits::{RIVAL_NEARLY_OUT, is_one_play};

pub struct Rivals<'a> {
    seen: &'a Seen,
    /// Every card that one of them may hold.
    cards: Counts,
    /// The fewest cards that one of them must still play.
    pub shortest: usize,
    /// The most cards that one of them holds.
    longest: usize,
}

impl<'a> Rivals<'a> {
    pub fn of(seen: &'a Seen) -> Self {
        let mut rivals = Self { seen, cards: Counts::NONE, shortest: usize::MAX, longest: 0 };
        let mut hold_unseen_cards = false;
        for rival in rivals.seats() {
            let (known, size) = (seen.known_in(rival), seen.hand_sizes[rival]);
            rivals.cards += known;
            rivals.shortest = rivals.shortest.min(rivals.cards_to_go(rival));
            rivals.longest = rivals.longest.max(size);
            hold_unseen_cards |= known.len() < size;
        }
        if hold_unseen_cards {
            rivals.cards += seen.unseen().unwrap_or(Counts::NONE);
        }
        rivals
    }

    fn seats(&self) -> impl Iterator<Item = usize> + use<'a> {
        let Seen { board, seat, .. } = self.seen;
        (0..board.seats).filter(|&other| !board.are_allies(*seat, other))
    }

    /// How many more cards `seat` must play to go out.
    fn cards_to_go(&self, seat: usize) -> usize {
        self.seen.hand_sizes[seat] - self.seen.board.spared_for(seat)
    }

    /// The weights at which one of them may have a play of this kind.
    pub fn weights_of(&self, kind: Kind) -> Levels {
        if kind.size() > self.longest { Levels::default() } else { kind.bodies(self.cards) }
    }

    fn may_beat(&self, play: Play) -> bool {
        let higher = Levels::starting_at(play.pattern.weight + 1);
        !play.pattern.kind.is_bomb() && !(self.weights_of(play.pattern.kind) & higher).is_empty()
    }

    /// Whether `play` keeps the lead, and leaves only plays that keep it too and a last one.
    pub fn cannot_stop(&self, play: Play) -> bool {
        if self.may_beat(play) {
            return false;
        }
        let rest = self.seen.hand - play.cards;
        let mut keeping = Kind::BOMB.bodies(rest);
        for (count, kind) in [(1, Kind::SOLO), (2, Kind::PAIR), (3, Kind::TRIO)] {
            let top = self.weights_of(kind).pop_highest().unwrap_or(0);
            keeping = keeping | (rest.at_least(count) & Levels::starting_at(top));
        }
        let last = rest.without(keeping);
        let board = &self.seen.board;
        board.is_out_with(last) || is_one_play(last, board) || is_one_play(rest, board)
    }

    /// Whether the seat holds a bomb that none of them can beat, and none could go out on a lower one.
    pub fn are_outgunned(&self) -> bool {
        self.shortest > Kind::BOMB.size()
            && Bombs::highest_among(self.seen.hand) > Bombs::highest_among(self.cards)
    }

    /// Whether one of them could go out on `play`: surely if its hand is open, else by its size.
    pub fn may_go_out_on(&self, play: Play) -> bool {
        self.seats().any(|rival| self.offers_an_exit(rival, play))
    }

    pub fn offers_an_exit(&self, rival: usize, play: Play) -> bool {
        let (board, shown) = (&self.seen.board, self.seen.shown[rival]);
        let (size, to_go) = (play.cards.len(), self.cards_to_go(rival));
        if !(to_go..=self.seen.hand_sizes[rival]).contains(&size) {
            return false;
        }
        if shown.is_empty() {
            return size <= RIVAL_NEARLY_OUT && (self.may_beat(play) || !board.wild.is_none());
        }
        let mut can_answer = false;
        ToBeat::play(play, board.wild).plays(
            shown,
            board.rules,
            board.wild,
            &mut |answer: Play| {
                can_answer |= answer.cards.len() >= to_go;
            },
        );
        can_answer
    }
}

/// Whether the seat's partner is next, and holds one card.
pub fn partner_awaits_a_solo(seen: &Seen) -> bool {
    let next = seen.board.after(seen.seat);
    seen.board.are_allies(seen.seat, next) && seen.hand_sizes[next] == 1
}
