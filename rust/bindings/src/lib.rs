//! `cardrules._native`: converts Python values, calls the core, and converts back.
//!
//! Only Python can load this crate, so its example is in Python.
//!
//! ```pycon
//! >>> doudizhu.beats("4444", "22")
//! True
//! ```

mod batch;
mod card;
mod chance;
mod doudizhu;
mod encoding;
mod explanation;
mod guandan;
mod held;
mod hokm;
mod input;
mod json;
mod pairing;
mod pasur;
mod piles;
mod plain;
mod po;
mod python;
mod reading;
mod search;
mod seed;
mod sentence;
mod sequence;
mod shelem;
mod shuffle;
mod tricks;
mod verdict;
mod view;

use pyo3::prelude::*;

#[pymodule(gil_used = false)]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::card::{PyCard, restore_card};
    #[pymodule_export]
    use crate::chance::Chance;
    #[pymodule_export]
    use crate::doudizhu::{
        PyPattern, PyPlay, PyRules, WrittenPlay, beats, doudizhu_check_play, legal_plays,
        normalize, parse, patterns, rank_counts, read_written_play, restore_play, to_notation,
    };
    #[pymodule_export]
    use crate::held::{check_held, check_one_held};
    #[pymodule_export]
    use crate::hokm::{hokm_check_play, legal_cards, trick_winner};
    #[pymodule_export]
    use crate::input::{parse_cards, parse_move_cards, read_deck};
    #[pymodule_export]
    use crate::json::{JsonForm, read_max_moves, write_canonical_json, write_json};
    #[pymodule_export]
    use crate::pasur::{capture_options, check_capture};
    #[pymodule_export]
    use crate::piles::{arranged, cards_at, count_piles, is_among, mint, places_in, without};
    #[pymodule_export]
    use crate::plain::{copy_fields, plain_cards};
    #[pymodule_export]
    use crate::po::read_po;
    #[pymodule_export]
    use crate::reading::{fold_text, require_ordered};
    #[pymodule_export]
    use crate::search::{Playouts, PyPosition, simulate, trace};
    #[pymodule_export]
    use crate::seed::seed_key;
    #[pymodule_export]
    use crate::shuffle::{
        ClumpedShuffle, FisherYates, InsertionShuffle, NoOpeningPairs, SeededShuffler,
    };
    #[pymodule_export]
    use crate::verdict::{Verdict, make_verdict};

    /// Does nothing. The benchmarks time it as the least that any call can cost.
    #[pyfunction]
    fn empty_call(_argument: &Bound<'_, PyAny>) {}

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        crate::python::refuse_second_import(module.py())?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        crate::batch::register(module)?;
        crate::doudizhu::round::register(module)?;
        crate::guandan::register(module)?;
        crate::hokm::round::register(module)?;
        crate::pasur::round::register(module)?;
        crate::shelem::register(module)?;
        crate::seed::watch_forks(module)
    }
}
