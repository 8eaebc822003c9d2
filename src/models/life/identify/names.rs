//! The names that Life's community has given to objects.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub(super) static NAMES: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../../../../assets/objects.txt").lines();
    lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' ')).collect()
});

/// In English. The commonest objects are not here, since `identify.ftl` has them in every language.
pub fn common_name(apgcode: &str) -> Option<&'static str> {
    NAMES.get(apgcode).copied()
}
