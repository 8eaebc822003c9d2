//! Why soups can't be searched or opened.

use serde::Serialize;

use crate::models::life::pattern::RuleError;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "SearchError")]
pub enum SearchError {
    OtherRule {
        rule: String,
    },
    Explosive {
        rule: String,
        unsettled: u64,
        soups: u64,
    },
    Symmetry {
        names: Vec<&'static str>,
    },
    SoupName,
    #[serde(untagged)]
    Rule(Box<RuleError>),
}
