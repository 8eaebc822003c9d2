//! A model of your own: a forest in which trees grow, lightning strikes and fire spreads.
//!
//! ```sh
//! cargo run --release --example forest_fire -- forest
//! cargo run --release --example forest_fire -- run forest --ticks 500 --output forest.svg
//! cargo run --release --example forest_fire -- sweep forest --vary spread=0.2..1:0.2 --ticks 500 --runs 4
//! ```

use std::process::ExitCode;

use biotope::model::*;

/// Species are numbered in the order that the model adds them.
const TREE: SpeciesId = SpeciesId(0);
const FIRE: SpeciesId = SpeciesId(1);

/// The words that the window and `list` show, in Fluent.
const WORDS: &str = "
forest = Forest fire
    .about = Trees grow, lightning strikes, and fire clears the way for new trees
forest-species-trees = Trees
forest-species-fires = Fires
forest-setting-size = Size
    .meaning = The width and height of the forest, in squares
forest-setting-cover = Cover
    .meaning = The chance that a square starts with a tree
forest-setting-spread = Spread
    .meaning = The chance, each tick, that a fire lights a tree beside it
forest-setting-lightning = Lightning
    .meaning = The chance, each tick, that a tree is struck
forest-setting-growth = Growth
    .meaning = The chance, each tick, that an empty square grows a tree
forest-setting-fuel = Fuel
    .meaning = The ticks for which a tree burns
forest-rule-1 = A fire may light each tree to its north, east, south and west.
forest-rule-2 = Lightning may strike any tree, and lights it.
forest-rule-3 = An empty square may grow a tree.
forest-rule-4 = A fire uses up one unit of fuel each tick, and goes out when it has none.
";

#[derive(Resource)]
struct Forest {
    size: Size,
    cover: Chance,
    spread: Chance,
    lightning: Chance,
    growth: Chance,
    fuel: u32,
}

impl ModelSettings for Forest {
    fn declare(form: &mut Form) -> Self {
        Self {
            size: form.size(120, 90),
            cover: form.at_start().chance("cover", 0.5),
            spread: form.chance("spread", 0.8),
            lightning: form.chance("lightning", 0.00005),
            growth: form.chance("growth", 0.01),
            fuel: form.whole("fuel", 1, 1..=100),
        }
    }
}

/// The model: which system runs in which stage.
pub fn forest() -> Model {
    Model::new::<Forest>("forest")
        .words(WORDS)
        .species(Species::new("trees", 0x2E9E5B))
        .species(Species::new("fires", 0xFF6A2B))
        .paint_with(FIRE, Energy(1))
        .founding(plant)
        .add_systems(Stage::Feed, spread)
        .add_systems(Stage::Fight, strike)
        .add_systems(Stage::Breed, grow)
        .add_systems(Stage::Die, burn_out)
}

/// Fills the board at the start, and a selection when the user presses Fill.
fn plant(In(area): In<Area>, forest: Res<Forest>, mut dice: ResMut<Dice>, mut commands: Commands) {
    for square in area.squares() {
        if dice.happens(forest.cover) {
            commands.spawn((TREE, square));
        }
    }
}

/// Rule 1. Commands take effect after the system, so a new fire spreads only in the next tick.
fn spread(
    forest: Res<Forest>,
    occupants: Res<Occupants>,
    creatures: Query<(&Serial, &SpeciesId, &Position)>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let is_tree = |entity| creatures.get(entity).is_ok_and(|(_, &species, _)| species == TREE);
    // Whoever throws dice goes in a fixed order, so that a seed always gives the same run.
    for (_, &species, position) in creatures.iter().sort::<&Serial>() {
        if species != FIRE {
            continue;
        }
        for square in position.neighbours() {
            for &neighbour in occupants.at(square) {
                if is_tree(neighbour) && dice.happens(forest.spread) {
                    commands.entity(neighbour).insert((FIRE, Energy(forest.fuel)));
                }
            }
        }
    }
}

/// Rule 2.
fn strike(
    forest: Res<Forest>,
    creatures: Query<(Entity, &Serial, &SpeciesId)>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    for (entity, _, &species) in creatures.iter().sort::<&Serial>() {
        if species == TREE && dice.happens(forest.lightning) {
            commands.entity(entity).insert((FIRE, Energy(forest.fuel)));
        }
    }
}

/// Rule 3.
fn grow(forest: Res<Forest>, occupants: Res<Occupants>, mut dice: ResMut<Dice>, mut commands: Commands) {
    for square in Area::from(forest.size).squares() {
        if occupants.at(square).is_empty() && dice.happens(forest.growth) {
            commands.spawn((TREE, square));
        }
    }
}

/// Rule 4. Only fires have `Energy`.
fn burn_out(mut fires: Query<(Entity, &mut Energy)>, mut commands: Commands) {
    for (fire, mut fuel) in &mut fires {
        if fuel.is_spent() {
            commands.entity(fire).despawn();
        } else {
            fuel.lose(1);
        }
    }
}

fn main() -> Result<ExitCode, biotope::Error> {
    biotope::add_model(forest())?;
    Ok(biotope::main())
}
