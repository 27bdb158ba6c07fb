//! Many tables that step together, and the arrays that a learner reads them through.

mod bot;
mod crew;
mod encoding;
mod episode;
mod layout;
mod table;
mod tables;

pub use bot::Bot;
pub use encoding::{Encodable, Encoder, Encoding, LEAST_PAD, Rows};
pub use episode::{Episode, Need};
pub use layout::{Field, Layouts, width};
pub(crate) use layout::{flag_cards, layout};
pub use table::{House, MOST_TABLES, Progress, Reward, Sitter, Stuck};
pub use tables::{Batch, Counted, Sheets, Tables, WrongChoice};
