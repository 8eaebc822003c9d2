//! Wa-Tor with its Feed stage replaced: a meal adds to a shark's energy, so a lucky shark stores fat.
//!
//! ```sh
//! cargo run --release --example replace_feeding -- fat-sharks
//! cargo run --release --example replace_feeding -- run fat-sharks --ticks 200 --seed 1 --report
//! ```

use std::process::ExitCode;

use biotope::model::{
    wator::{Batch, SeaTallies, Shark, Tuna},
    *,
};

/// The energy in one tuna.
const MEAL: u32 = 2;

/// A shark eats the tuna that it has moved onto, and keeps all the energy that it gains.
fn eat_and_store(
    batch: Res<Batch>,
    occupants: Res<Occupants>,
    mut sharks: Query<(&Position, &mut Energy), With<Shark>>,
    tuna: Query<Entity, With<Tuna>>,
    mut tallies: ResMut<SeaTallies>,
    mut commands: Commands,
) {
    // The batch holds the turns that are being taken. Other fish wait for theirs.
    for turn in batch.turns() {
        let Ok((&position, mut energy)) = sharks.get_mut(turn.fish) else { continue };
        for prey in tuna.iter_many(occupants.at(position)) {
            commands.entity(prey).despawn();
            energy.gain(MEAL);
            tallies.meals += 1;
        }
    }
}

/// Wa-Tor under a new name, with the new rule.
pub fn fat_sharks() -> Model {
    let wator = Model::built_in("wator").expect("Wa-Tor is built in");
    wator.named("fat-sharks").replace_stage(Stage::Feed, eat_and_store)
}

fn main() -> Result<ExitCode, biotope::Error> {
    biotope::add_model(fat_sharks())?;
    Ok(biotope::main())
}
