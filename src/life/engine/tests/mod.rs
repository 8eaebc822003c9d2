//! Every engine against the oracle, through the contract alone.

pub mod oracle;
pub mod story;

use proptest::prelude::*;

use self::story::{boards, config, rules, stories};
use super::Tiles;

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn tiles_agree_with_the_oracle(story in stories(rules(), boards())) {
        story.check(|setup, cells| vec![Box::new(Tiles::new(setup, cells).unwrap())]);
    }
}
