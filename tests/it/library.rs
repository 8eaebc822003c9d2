//! Scenarios and simulations as a library.

use biotope::{Scenario, Simulation};

use crate::program::{Folder, last_line};

#[test]
fn the_library_and_the_program_run_and_save_alike() {
    let folder = Folder::new();
    let mut scenario = Scenario::open("wator").unwrap();
    scenario.set("size", "20x20").unwrap();
    let mut sea = scenario.start(4).unwrap();
    sea.advance(10).unwrap();
    sea.save(folder.path("a.biotope")).unwrap();
    folder.printed("run a.biotope --ticks 5 --output a.biotope");

    let sea = Simulation::load(folder.path("a.biotope")).unwrap();
    let row = format!("{},{},{}", sea.tick(), sea.census()[0], sea.census()[1]);
    assert_eq!(row, last_line(&folder.printed("run wator --size 20x20 --seed 4 --ticks 15")));
}

#[test]
fn errors_name_the_way_out_and_can_cross_threads() {
    let error: Box<dyn std::error::Error + Send + Sync> = Scenario::open("watr").unwrap_err().into();
    assert!(error.to_string().contains("did you mean `wator`?"));
}
