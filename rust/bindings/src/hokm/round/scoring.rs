//! Reads a Hokm table's scoring from Python's rules.

use cardrules_rules::hokm::Scoring;
use pyo3::prelude::*;

/// Read from the attributes of Python's `hokm.TableRules`.
#[derive(FromPyObject)]
pub struct TableRules {
    target: i32,
    kot_points: (u8, u8),
    bam: bool,
    no_trump_kot: bool,
}

/// What each way of winning is worth in a round that the seats begin on `scores`.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct HokmScoring(pub Scoring);

#[pymethods]
impl HokmScoring {
    #[new]
    #[pyo3(signature = (rules, scores, /))]
    fn new(rules: TableRules, scores: Vec<i32>) -> Self {
        let (kot_for_hakem, kot_against_hakem) = rules.kot_points;
        let scoring = Scoring {
            kot_for_hakem,
            kot_against_hakem,
            no_trump_kot: rules.no_trump_kot,
            bam: None,
        };
        Self(if rules.bam { scoring.with_bam(&scores, rules.target) } else { scoring })
    }
}
