//! A model that a program adds runs, saves and goes on like a built-in one, and a faulty one is refused.

#[allow(dead_code, reason = "the example's `main` is not called here")]
#[path = "../../examples/forest_fire.rs"]
mod forest_fire;
#[allow(dead_code, reason = "the example's `main` is not called here")]
#[path = "../../examples/replace_feeding.rs"]
mod replace_feeding;

use biotope::{Scenario, Simulation, add_model, model::*};
use serde::{Deserialize, Serialize};

fn start(model: Model, name: &'static str, settings: &[(&str, &str)]) -> Simulation {
    add_model(model.named(name)).unwrap();
    let mut scenario = Scenario::open(name).unwrap();
    settings.iter().for_each(|(key, value)| scenario.set(key, value).unwrap());
    scenario.start(3).unwrap()
}

/// Runs a world beside a copy that is saved and loaded again at every tick.
fn censuses(mut world: Simulation, ticks: u32) -> Vec<Vec<u128>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("world.biotope");
    world.save(&path).unwrap();
    let step = |_| {
        let mut copy = Simulation::load(&path).unwrap();
        [&mut world, &mut copy].into_iter().for_each(|world| world.advance(1).unwrap());
        copy.save(&path).unwrap();
        assert_eq!(copy.census(), world.census(), "at tick {}", world.tick());
        world.census()
    };
    (0..ticks).map(step).collect()
}

#[test]
fn the_forest_burns_grows_back_and_goes_on_from_any_save() {
    let forest =
        start(forest_fire::forest(), "wood", &[("size", "30x20"), ("lightning", "0.002"), ("growth", "5%")]);
    assert_eq!(forest.columns(), ["trees", "fires"]);
    let censuses = censuses(forest, 40);
    assert!(censuses.iter().any(|census| census[1] > 10));
    assert!(censuses.windows(2).any(|pair| pair[1][0] > pair[0][0]));
}

#[test]
fn sharks_that_store_fat_outlast_their_full_energy_and_go_on_from_any_save() {
    // No fish breeds, and each has one turn a tick. The shark eats the tuna, and then has nothing more.
    let settings = [
        ("size", "2x1"),
        ("tuna", "1"),
        ("sharks", "1"),
        ("order", "tuna-first"),
        ("tuna_gestation", "99"),
        ("shark_gestation", "99"),
    ];
    let ticks_alive = |model, name| {
        let censuses = censuses(start(model, name, &settings), 8);
        censuses.iter().filter(|census| **census == [0, 1]).count()
    };
    assert_eq!(ticks_alive(Model::built_in("wator").unwrap(), "lean"), 3);
    assert_eq!(ticks_alive(replace_feeding::fat_sharks(), "fat"), 4);
}

#[derive(Resource)]
struct Pasture;

impl ModelSettings for Pasture {
    fn declare(form: &mut Form) -> Self {
        form.size(8, 1);
        Self
    }
}

fn pasture() -> Model {
    Model::new::<Pasture>("pasture").species(Species::new("hares", 0xAA8866))
}

#[derive(Component, Serialize, Deserialize)]
struct Pace(i64);

#[derive(Resource, Default, Serialize, Deserialize)]
struct Ticks(u32);

#[test]
fn own_components_and_resources_are_saved_and_moves_reach_the_index() {
    // A hare leaves a leveret on each square that the index has it on, for three ticks.
    fn hop(mut hares: Query<(&Pace, &mut Position)>, mut ticks: ResMut<Ticks>) {
        ticks.0 += 1;
        hares.iter_mut().for_each(|(pace, mut position)| position.x += pace.0);
    }
    fn bear(occupants: Res<Occupants>, ticks: Res<Ticks>, mut commands: Commands) {
        let expected = Position::new(2 * i64::from(ticks.0), 0);
        if !occupants.at(expected).is_empty() {
            commands.spawn((SpeciesId(0), expected));
        }
    }
    let model = pasture()
        .founding(|_: In<Area>, mut commands: Commands| {
            commands.spawn((SpeciesId(0), Position::new(0, 0), Pace(2)));
        })
        .save_component::<Pace>()
        .save_resource::<Ticks>()
        .add_systems(Stage::Move, hop)
        .add_systems(Stage::Breed, bear);
    assert_eq!(censuses(start(model, "hares", &[]), 5).concat(), [2, 3, 4, 4, 4]);
}

#[test]
fn a_replaced_stage_is_played_in_place_of_the_accelerator() {
    let nobody_dies = Model::built_in("life").unwrap().replace_stage(Stage::Die, || {});
    let life = start(nobody_dies, "immortal", &[("size", "20x20"), ("density", "0.2")]);
    assert!(censuses(life, 10).windows(2).all(|pair| pair[1] >= pair[0]));

    for (model, name) in [("wator", "barren-sea"), ("colony", "barren-colony")] {
        let barren = Model::built_in(model).unwrap().replace_stage(Stage::Breed, || {});
        let first: Vec<_> =
            censuses(start(barren, name, &[("size", "20x20")]), 10).iter().map(|row| row[0]).collect();
        assert!(
            first.is_sorted_by(|earlier, later| earlier >= later) && first[9] < first[0],
            "{name}: {first:?}"
        );
    }
}

#[derive(Resource)]
struct Sizeless;

impl ModelSettings for Sizeless {
    fn declare(_: &mut Form) -> Self {
        Self
    }
}

#[derive(Resource)]
struct OutOfRange;

impl ModelSettings for OutOfRange {
    fn declare(form: &mut Form) -> Self {
        form.size(5, 5);
        form.whole("litter", 0, 1..=9);
        Self
    }
}

#[test]
fn a_faulty_model_is_refused_with_the_cause() {
    let hares = || Species::new("hares", 0);
    let throw = |_: ResMut<Dice>| {};
    for (model, cause) in [
        (pasture().named("wator"), "has that name already"),
        (pasture().named("wa-tor"), "has that name already"),
        (pasture().named("glider"), "has that name already"),
        (pasture().named("My Pasture"), "lower-case"),
        (pasture().species(hares()), "`hares` is given twice"),
        (pasture().species(Species::new("tick", 0)), "`tick`"),
        (pasture().species(Species::new("=1+1", 0)), "must begin with"),
        (pasture().words("pasture = Pasture\n= broken"), "line 2"),
        (pasture().add_systems(Stage::Move, ((throw, throw),)), "no fixed order"),
        (Model::new::<Pasture>("pasture"), "species"),
        (Model::new::<Sizeless>("pasture").species(hares()), "`size`"),
        (Model::new::<OutOfRange>("pasture").species(hares()), "default of `litter`"),
        (Model::built_in("wator").unwrap().named("sea").save_component::<Pace>(), "only its own"),
    ] {
        let error = add_model(model).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(Scenario::open("pasture").is_err());
}
