//! The accelerator against the rulebook, and the promises that every model keeps.

use proptest::prelude::*;

use super::*;
use crate::sim::testing::hash_after;

const NAMES: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];

/// A species' settings, with `#` for its name, and a bit for each thing that it eats.
fn any_species() -> impl Strategy<Value = (String, u16)> + Clone {
    let energies = (0..900u32, 0..40u32, prop_oneof![1..4u32, 100..1500u32], prop_oneof![Just(0), 1..9u32]);
    let genes = (1..=100u8, 0..=100u8, prop_oneof![Just(0), 0..=100u8]);
    let chance = |most: f64| prop_oneof![2 => Just(0.0), 4 => 0.0..most, 1 => Just(most)];
    (0..=12, energies, genes, chance(1.0), chance(0.3), any::<u16>()).prop_map(
        |(start, (meal, upkeep, breeds_at, lifespan), (speed, shade, spread), mutation, fishing, diet)| {
            let settings = format!(
                "#.start={start}% #.meal={meal} #.upkeep={upkeep} #.breeds_at={breeds_at} #.lifespan={lifespan} \
                 #.speed={speed} #.shade={shade} #.spread={spread} #.mutation={mutation} #.fishing={fishing}"
            );
            (settings, diet)
        },
    )
}

/// As changes to a running reef, these add, remove, reorder and rename its species.
fn any_reef(side: u32) -> impl Strategy<Value = String> + Clone {
    let names = prop::sample::subsequence(&NAMES, 1..=8).prop_shuffle();
    let waters = (0..=100u8, prop::option::of(0..=100u8), prop_oneof![0.0..1.0, Just(0.0), Just(1.0)]);
    ((1..=side, 1..=side), waters, names, prop::collection::vec(any_species(), 8)).prop_map(
        |((width, height), (water, east, regrow), names, species)| {
            let east = east.map_or("none".to_owned(), |east| east.to_string());
            let mut changes = format!(
                "size={width}x{height} water={water} water_east={east} regrow={regrow} species={}",
                names.join(",")
            );
            for (name, (settings, diet)) in names.iter().zip(species) {
                let foods =
                    ["plankton"].iter().chain(&names).enumerate().filter(|(bit, _)| diet >> bit & 1 == 1);
                let foods: Vec<_> = foods.map(|(_, food)| *food).collect();
                changes += &format!(" {} {name}.eats={}", settings.replace('#', name), foods.join(","));
            }
            changes
        },
    )
}

#[test]
fn the_engines_agree_through_every_setting_edit_and_handover() {
    testing::engines_agree(&REEF, any_reef(11));
}

#[test]
fn the_engines_agree_on_a_board_too_large_for_the_cache() {
    let changes = format!("{CHAIN} size=300x230 tuna.start=5% sharks.start=3% tuna.mutation=0.5");
    let hash = |engine| hash_after(start(&REEF, &format!("{changes} engine={engine}"), 1), 4);
    assert_eq!(hash("entities"), hash("arrays"));
}

#[test]
fn any_stepping_equals_ticks() {
    testing::any_stepping_equals_ticks(&REEF, any_reef(8));
}

#[test]
fn edits_keep_the_world_whole() {
    testing::edits_keep_the_world_whole(&REEF, any_reef(10));
}

#[test]
fn damage_never_panics() {
    testing::damage_never_panics(&REEF, &format!("{CHAIN} size=3x3 tuna.start=3 sharks.start=1"));
}

#[test]
fn a_seed_gives_the_same_run_and_the_same_bytes_in_every_version() {
    let changes =
        format!("{CHAIN} size=30x20 tuna.start=90 sharks.start=20 tuna.spread=30 tuna.mutation=0.5");
    for engine in ["entities", "arrays"] {
        assert_eq!(hash_after(start(&REEF, &format!("{changes} engine={engine}"), 1), 100), 1222527270);
    }
}
