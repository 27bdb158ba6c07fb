//! What the seat to move knows of each hand, and so what each could play.

use cardrules_rules::doudizhu::{
    Board, Counts, Kind, LEVELS, Levels, Play, SEATS, Seen, Sink, Stake, ToBeat, counted_readings,
};

/// Only bombs beat it.
const TOP_SOLO: Play = Play::bare(Kind::SOLO, LEVELS - 1);

pub struct Knowledge<'a> {
    pub board: &'a Board,
    /// The cards that each seat surely holds.
    pub known: [Counts; SEATS],
    /// How many of the `unseen` cards each seat holds besides.
    pub hidden: [usize; SEATS],
    pub unseen: Counts,
}

/// The bombs that one seat could hold.
#[derive(Clone, Copy, Default)]
pub struct Arsenal {
    pub strongest: Option<Play>,
    pub most_cards: usize,
}

impl<'a> Knowledge<'a> {
    /// `None` unless the seat is to move, and what it has seen fits together.
    #[inline]
    pub fn of(seen: &'a Seen) -> Option<Self> {
        let (known, hidden) = ([Counts::NONE; SEATS], [0; SEATS]);
        let mut now = Self { board: &seen.board, known, hidden, unseen: seen.unseen()? };
        for holder in 0..seen.board.seats {
            now.known[holder] = seen.known_in(holder);
            now.hidden[holder] = seen.hand_sizes[holder].checked_sub(now.known[holder].len())?;
        }
        if let Some(holder) = now.hidden.iter().position(|&count| count == now.unseen.len()) {
            now.known[holder] += std::mem::take(&mut now.unseen);
            now.hidden[holder] = 0;
        }
        (seen.seat == seen.board.mover).then_some(now)
    }

    pub fn hand(&self) -> Counts {
        self.known[self.board.mover]
    }

    pub fn size_of(&self, holder: usize) -> usize {
        self.known[holder].len() + self.hidden[holder]
    }

    pub fn rivals(&self) -> impl Iterator<Item = usize> {
        (0..self.board.seats).filter(|&other| !self.board.is_with_mover(other))
    }

    pub fn partner(&self) -> Option<usize> {
        let board = self.board;
        (0..board.seats).find(|&other| other != board.mover && board.is_with_mover(other))
    }

    /// What the seat scores if its side wins at `stake`. A rival who answers rules out a spring.
    pub fn points(&self, stake: Stake, was_answered: bool) -> i32 {
        let Board { seats, landlord, mover, .. } = *self.board;
        let is_spring = !was_answered && self.board.is_spring(mover == landlord);
        stake.settled(is_spring).points(seats, landlord, mover == landlord)[mover]
    }

    /// Every card that `holder` may have.
    #[inline]
    fn pool_of(&self, holder: usize) -> Counts {
        self.known[holder] + if self.hidden[holder] > 0 { self.unseen } else { Counts::NONE }
    }

    #[inline]
    pub fn could_hold(&self, holder: usize, cards: Counts) -> bool {
        let needed = cards.beyond(self.known[holder]);
        self.unseen.contains(needed) && needed.len() <= self.hidden[holder]
    }

    /// The levels of which some rival could hold `count` cards.
    #[inline]
    pub fn rivals_levels(&self, count: u8) -> Levels {
        let of_rival = |rival: usize| {
            let fewest_known = count.saturating_sub(self.hidden[rival] as u8);
            self.pool_of(rival).at_least(count) & self.known[rival].at_least(fewest_known)
        };
        self.rivals().fold(Levels::default(), |levels, rival| levels | of_rival(rival))
    }

    pub fn could_beat(&self, holder: usize, to_beat: ToBeat) -> bool {
        let mut answer = AnyAnswer { now: self, holder, is_found: false };
        to_beat.plays(self.pool_of(holder), self.board.rules, self.board.wild, &mut answer);
        answer.is_found
    }

    pub fn arsenal_of(&self, holder: usize) -> Arsenal {
        let Board { rules, wild, .. } = *self.board;
        let mut arsenal = Arsenal::default();
        // Bombs are listed weakest first.
        ToBeat::play(TOP_SOLO, wild).plays(self.pool_of(holder), rules, wild, &mut |bomb: Play| {
            if self.could_hold(holder, bomb.cards) {
                let most_cards = arsenal.most_cards.max(bomb.cards.len());
                arsenal = Arsenal { strongest: Some(bomb), most_cards };
            }
        });
        arsenal
    }

    /// Whether the partner's whole hand, whatever it is, may be played on `to_beat`.
    #[inline]
    pub fn partner_goes_out_on(&self, to_beat: ToBeat) -> bool {
        let Some(partner) = self.partner() else { return false };
        let Board { rules, wild, .. } = *self.board;
        if self.hidden[partner] == 0 {
            let cards = self.known[partner];
            let readings = counted_readings(cards, None, rules, wild);
            return readings.iter().any(|pattern| to_beat.allows(Play { cards, pattern }, wild));
        }
        let beats_the_play = |lowest| to_beat.allows(Play::bare(Kind::SOLO, lowest), wild);
        self.size_of(partner) == 1 && self.unseen.at_least(1).next().is_some_and(beats_the_play)
    }

    /// Whether the partner moves before the landlord does.
    pub fn is_partner_next(&self) -> bool {
        self.board.is_with_mover(self.board.after(self.board.mover))
    }

    /// The points of a pass, if the partner is then sure to go out.
    #[inline]
    pub fn points_by_passing(&self) -> Option<i32> {
        let board = self.board;
        let goes_out = if board.is_lead() {
            false
        } else if board.is_with_mover(board.played_by) {
            self.partner_goes_out_on(ToBeat::NOTHING)
                && (self.is_partner_next() || !self.could_beat(board.landlord, board.to_beat))
        } else {
            self.is_partner_next() && self.partner_goes_out_on(board.to_beat)
        };
        goes_out.then(|| self.points(board.stake, false))
    }
}

/// Stops a listing at the first play that `holder` could have.
struct AnyAnswer<'a> {
    now: &'a Knowledge<'a>,
    holder: usize,
    is_found: bool,
}

impl Sink for AnyAnswer<'_> {
    #[inline]
    fn one(&mut self, play: Play) {
        self.is_found = self.is_found || self.now.could_hold(self.holder, play.cards);
    }

    #[inline]
    fn is_done(&self) -> bool {
        self.is_found
    }
}
