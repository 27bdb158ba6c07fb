//! What each feature of a card adds to its promise. They were fitted to make searches small.
//!
//! "Second" and "fourth" are the leader's rivals, and a suit's "top" is its best card in play.

pub const LEAD_SECOND_IS_VOID: i32 = -73;
pub const LEAD_FOURTH_IS_VOID: i32 = -93;
pub const LEAD_PER_CARD_OF_SECOND: i32 = -6;
pub const LEAD_PER_CARD_OF_FOURTH: i32 = -5;
pub const LEAD_SECOND_RUFFS: i32 = -75;
pub const LEAD_FOURTH_RUFFS: i32 = -107;
pub const LEAD_PARTNER_RUFFS: i32 = 92;
pub const LEAD_PARTNER_OVERRUFFS: i32 = 21;
pub const LEAD_PARTNER_IS_OVERRUFFED: i32 = -72;
pub const LEAD_TO_PARTNERS_TOP: i32 = 71;
pub const LEAD_TO_FOURTHS_TOP: i32 = -25;
pub const LEAD_TO_FOURTHS_SECOND_BEST: i32 = -24;
pub const LEAD_WITH_BOTH_TOPS: i32 = 15;
pub const LEAD_THROUGH_TOP: i32 = 74;
pub const LEAD_FOR_FINESSE: i32 = 54;
pub const LEAD_FROM_SECOND_BEST: i32 = -27;
pub const LEAD_TRUMP: i32 = -65;
pub const LEAD_TRUMP_PER_EXTRA_CARD: i32 = 3;
pub const LEAD_TRUMP_WITH_NONE_TO_DRAW: i32 = -39;
pub const LEAD_OWN_SINGLETON: i32 = 33;
pub const LEAD_PARTNERS_SINGLETON: i32 = 37;
pub const LEAD_RIVALS_SINGLETON: i32 = -18;
pub const LEAD_PER_OWN_CARD: i32 = -6;
pub const LEAD_PER_CARD_OF_PARTNER: i32 = 1;

pub const LEAD_WINNER: i32 = 50;
pub const LEAD_LOWEST_TO_PARTNER: i32 = 52;
pub const LEAD_LOWEST: i32 = -55;
pub const LEAD_ABOVE_FOURTH: i32 = 10;
pub const LEAD_FROM_SEQUENCE: i32 = 2;
pub const LEAD_PER_PLACE_DOWN: i32 = -2;

pub const PLAY_PER_PLACE_DOWN: i32 = 5;
pub const WIN: i32 = 155;
pub const SECOND_WINS: i32 = 127;
pub const SECOND_COVERS: i32 = -29;
pub const SECOND_RISES_BEFORE_PARTNER: i32 = -69;
pub const THIRD_FORCES: i32 = -40;
pub const OVERTAKE_PARTNER: i32 = -43;
pub const RUFF_TO_WIN: i32 = 199;
pub const RUFF_TO_BE_OVERRUFFED: i32 = -23;
pub const RUFF_PARTNERS_TRICK: i32 = -88;
pub const UNDERRUFF: i32 = -102;

pub const DISCARD_PER_PLACE_DOWN: i32 = 8;
pub const DISCARD_PER_CARD_HELD: i32 = 3;
pub const DISCARD_TOP: i32 = -30;
pub const DISCARD_GUARD: i32 = -25;
pub const DISCARD_FROM_HOPELESS_SUIT: i32 = -9;
pub const DISCARD_FROM_LONGEST_HAND: i32 = -53;
pub const DISCARD_FROM_EQUAL_LENGTH: i32 = 21;
pub const DISCARD_TOWARD_RUFF: i32 = 22;
