//! What each feature of a card adds to its promise.
//!
//! The numbers were fitted to make the searches of random deals small. "Second" and "fourth" are
//! the leader's rivals, and "ace", "king" and "queen" are the three best cards left in a suit.

/// `weight` if a feature is present.
#[inline]
pub fn when(is_present: bool, weight: i32) -> i32 {
    if is_present { weight } else { 0 }
}

// Any lead.
pub const LEAD_HINTED_SUIT: i32 = 88;
pub const LEAD_LOWEST_INTO_RUFF: i32 = -37;
pub const LEAD_WINNER: i32 = 110;
pub const LEAD_WINNER_FROM_SEQUENCE: i32 = 25;
pub const LEAD_LAST_WINNERS: i32 = 61;
pub const LEAD_WINNER_BEFORE_PARTNERS: i32 = -57;
pub const LEAD_LOWEST_TO_PARTNER: i32 = 112;
pub const LEAD_ABOVE_FOURTH_TO_PARTNER: i32 = 21;
pub const LEAD_LOWEST: i32 = -62;
pub const LEAD_ABOVE_FOURTH: i32 = -17;
pub const LEAD_LOWEST_UNDER_PARTNER: i32 = 66;
pub const LEAD_FROM_SEQUENCE: i32 = 37;
pub const LEAD_HINTED: i32 = 116;
pub const LEAD_PER_PLACE_DOWN: i32 = -1;
pub const LEAD_SECOND_IS_VOID: i32 = -169;
pub const LEAD_FOURTH_IS_VOID: i32 = -173;
pub const LEAD_BOTH_ARE_VOID: i32 = -67;
pub const LEAD_PER_CARD_OF_SECOND: i32 = -10;
pub const LEAD_PER_CARD_OF_FOURTH: i32 = -10;
pub const LEAD_TO_PARTNERS_ACE: i32 = 129;
pub const LEAD_TO_FOURTHS_ACE: i32 = -29;
pub const LEAD_TO_FOURTHS_KING: i32 = -78;
pub const LEAD_WITH_ACE_AND_KING: i32 = -12;
pub const LEAD_WITH_KING_AND_QUEEN: i32 = 118;
pub const LEAD_THROUGH_ACE: i32 = 96;
pub const LEAD_FOR_FINESSE: i32 = 22;
pub const LEAD_FROM_KING: i32 = -43;
pub const LEAD_FROM_ACE_WITHOUT_KING: i32 = -6;
pub const LEAD_FROM_FINESSE: i32 = -23;
pub const LEAD_TO_BARE_ACE: i32 = 62;
pub const LEAD_TO_DROP_KING: i32 = 76;

// A lead in a round with no trump.
pub const PLAIN_PER_OWN_CARD: i32 = -9;
pub const PLAIN_PER_CARD_OF_PARTNER: i32 = -1;
pub const PLAIN_PER_EXTRA_CARD: i32 = 8;
pub const PLAIN_PARTNER_IS_VOID: i32 = 24;
pub const PLAIN_SINGLETON: i32 = -75;

// A lead of trumps.
pub const TRUMP: i32 = -87;
pub const TRUMP_PER_EXTRA_CARD: i32 = -6;
pub const TRUMP_WITH_NONE_TO_DRAW: i32 = 1;
pub const TRUMP_DRAWS_TWO: i32 = 73;
pub const TRUMP_SPENDS_ONE: i32 = -96;
pub const TRUMP_WITH_ACE: i32 = -8;

// A lead of another suit in a round with trumps.
pub const SIDE_SECOND_RUFFS: i32 = -103;
pub const SIDE_FOURTH_RUFFS: i32 = -74;
pub const SIDE_FORCES_LONG_TRUMPS: i32 = 71;
pub const SIDE_PARTNER_RUFFS: i32 = 212;
pub const SIDE_PARTNER_OVERRUFFS: i32 = -6;
pub const SIDE_PARTNER_IS_OVERRUFFED: i32 = -149;
pub const SIDE_OWN_SINGLETON: i32 = 76;
pub const SIDE_PARTNERS_SINGLETON: i32 = 52;
pub const SIDE_RIVALS_SINGLETON: i32 = -46;
pub const SIDE_WE_RUFF_SOONER: i32 = 24;

// Following suit. A card that stays under the best so far has only the first.
pub const PLAY_PER_PLACE_DOWN: i32 = 3;
pub const WIN: i32 = 174;
pub const OVERTAKE: i32 = -41;
pub const SECOND_RISES_FOR_NOTHING: i32 = -25;
pub const SECOND_WINS: i32 = 175;
pub const SECOND_COVERS: i32 = -4;
pub const SECOND_FORCES: i32 = 31;
pub const THIRD_RISES: i32 = 29;
pub const THIRD_COVERS: i32 = -3;
pub const THIRD_FORCES: i32 = 2;
pub const RISE_INTO_RUFF: i32 = 58;
pub const RISE_LEAVES_ONE_ANSWER: i32 = 57;
pub const RISE_FROM_SEQUENCE: i32 = 9;

// Failing to follow suit.
pub const RUFF_PARTNERS_TRICK: i32 = -89;
pub const RUFF_TO_WIN: i32 = 199;
pub const RUFF_TO_BE_OVERRUFFED: i32 = -132;
pub const RUFF_IN_SHORTER_HAND: i32 = 35;
pub const UNDERRUFF: i32 = -104;
pub const DISCARD_PER_PLACE_DOWN: i32 = 14;
pub const DISCARD_PER_CARD_HELD: i32 = -1;
pub const DISCARD_ABOVE_LOWEST: i32 = -61;
pub const DISCARD_ACE: i32 = -29;
pub const DISCARD_UNDER_ACE: i32 = 6;
pub const DISCARD_GUARD: i32 = -59;
pub const DISCARD_FROM_HOPELESS_SUIT: i32 = -13;
pub const DISCARD_FROM_LONGER_THAN_RIVALS: i32 = -32;
pub const DISCARD_FROM_AS_LONG_AS_RIVALS: i32 = -24;
pub const DISCARD_FROM_PARTNERS_SUIT: i32 = -31;
pub const DISCARD_LAST_LINK_TO_PARTNER: i32 = 15;
pub const DISCARD_TO_BE_VOID: i32 = 43;
pub const DISCARD_TOWARD_RUFF: i32 = -18;
pub const DISCARD_LONG_CARD_UNDER_TRUMPS: i32 = 25;
