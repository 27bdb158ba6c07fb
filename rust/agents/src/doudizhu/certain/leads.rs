//! The plays that the seat could lead, and what the others could do about each.
//!
//! A *winner* is a play that no rival could beat, and a *loser* is any other. An *entry* for a loser
//! is a winner that beats every answer to it.

use cardrules_rules::doudizhu::{Pattern, Play, SEATS, Sink, ToBeat};

use super::knowledge::{Arsenal, Knowledge};

const USUAL_LEADS: usize = 64;
/// Only a hand with several wild cards has more leads. Its later ones with kickers are left out.
const MOST_LEADS: usize = 1000;

/// One of the seat's plays, and what the others could do about it.
#[derive(Clone, Copy)]
pub struct Lead {
    pub play: Play,
    /// The most cards that each rival could get rid of by answering it.
    pub sheds: [u8; SEATS],
    /// Every answer to a lower play of its kind is lower than it. For a bomb, every answer is.
    pub is_entry: bool,
    pub feeds_partner: bool,
}

impl Lead {
    pub fn can_be_beaten(&self) -> bool {
        self.sheds != [0; SEATS]
    }

    fn lowest(&self) -> u8 {
        self.play.cards.at_least(1).lowest()
    }

    pub fn is_entry_for(&self, loser: &Lead) -> bool {
        let kind = self.play.pattern.kind;
        self.is_entry && (kind.is_bomb() || kind == loser.play.pattern.kind)
    }
}

pub struct Leads<'a> {
    now: &'a Knowledge<'a>,
    arsenals: [Arsenal; SEATS],
    /// In the order of their lowest cards.
    pub all: Vec<Lead>,
    /// Those that are entries.
    pub entries: Vec<Lead>,
}

impl<'a> Leads<'a> {
    pub fn of(now: &'a Knowledge<'a>) -> Self {
        let mut arsenals = [Arsenal::default(); SEATS];
        for rival in now.rivals() {
            arsenals[rival] = now.arsenal_of(rival);
        }
        let mut leads =
            Self { now, arsenals, all: Vec::with_capacity(USUAL_LEADS), entries: Vec::new() };
        ToBeat::NOTHING.plays(now.hand(), now.board.rules, now.board.wild, &mut leads);
        leads.all.sort_by_key(Lead::lowest);
        leads
    }

    /// Those whose lowest card is of that level.
    pub fn with_lowest(&self, lowest: u8) -> &[Lead] {
        let place_of = |level| self.all.partition_point(|lead| lead.lowest() < level);
        &self.all[place_of(lowest)..place_of(lowest + 1)]
    }

    pub fn legal_now(&self) -> impl Iterator<Item = &Lead> {
        let board = self.now.board;
        self.all.iter().filter(|lead| board.to_beat.allows(lead.play, board.wild))
    }

    pub fn lead_of(&self, play: Play) -> Lead {
        let (now, wild) = (self.now, self.now.board.wild);
        let to_beat = ToBeat::play(play, wild);
        let mut sheds = [0; SEATS];
        for rival in now.rivals() {
            let Arsenal { strongest, most_cards } = self.arsenals[rival];
            if strongest.is_some_and(|bomb| to_beat.is_beaten_by(bomb, wild))
                || !play.pattern.kind.is_bomb() && now.could_beat(rival, to_beat)
            {
                sheds[rival] = most_cards.max(play.cards.len()) as u8;
            }
        }
        let is_winner = sheds == [0; SEATS];
        Lead {
            play,
            sheds,
            is_entry: is_winner && !self.could_be_matched(play),
            feeds_partner: now.partner_goes_out_on(to_beat) && (is_winner || now.is_partner_next()),
        }
    }

    /// Whether a rival could hold a play as high as the winner `play`.
    fn could_be_matched(&self, play: Play) -> bool {
        let (now, wild) = (self.now, self.now.board.wild);
        let Pattern { kind, weight } = play.pattern;
        if kind.is_bomb() {
            let mut bombs = self.arsenals.iter().filter_map(|arsenal| arsenal.strongest);
            return bombs.any(|bomb| !ToBeat::play(bomb, wild).is_beaten_by(play, wild));
        }
        weight.checked_sub(1).is_none_or(|weight| {
            let just_below = ToBeat::play(Play { pattern: Pattern { kind, weight }, ..play }, wild);
            now.rivals().any(|rival| now.could_beat(rival, just_below))
        })
    }
}

/// Takes the listing of the seat's leads.
impl Sink for Leads<'_> {
    fn one(&mut self, play: Play) {
        let lead = match self.all.last() {
            // Only a bomb's cards matter to an answer.
            Some(&like) if like.play.pattern == play.pattern && !play.pattern.kind.is_bomb() => {
                Lead { play, ..like }
            }
            _ => self.lead_of(play),
        };
        self.all.push(lead);
        if lead.is_entry {
            self.entries.push(lead);
        }
    }

    fn is_done(&self) -> bool {
        self.all.len() >= MOST_LEADS
    }
}
