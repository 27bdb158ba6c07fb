//! Small policy and value networks: how they judge a round, and how self-play trains them.

mod flags;
mod layer;
mod learning;
mod networks;
mod player;
mod self_play;

pub(crate) use flags::NO_OR_YES;
pub use flags::{Choice, Flags};
pub use networks::{Networks, Worth};
pub use player::{Learned, MoveOf, Player, Taste};
pub use self_play::{Pace, Report, SelfPlay};
