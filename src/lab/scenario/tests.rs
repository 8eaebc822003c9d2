//! Scenario files as people write them, and where their patterns land.

use super::*;
use crate::{
    grid::{Point, Rect},
    lab::{open_name, presets},
    models::life::pattern::{self, library},
};

fn read(text: &str) -> Scenario {
    Scenario::from_toml(text.as_bytes(), "untitled").unwrap()
}

fn from_text(text: &str) -> Scenario {
    Scenario::from_pattern(pattern::read(text.as_bytes()).unwrap(), "test").unwrap()
}

fn bounds(scenario: &Scenario) -> Rect {
    scenario.pattern.cells.bounds().unwrap()
}

#[test]
fn every_preset_and_library_pattern_survives_a_round_trip() {
    let names =
        presets().into_iter().map(|preset| preset.name).chain(library::all().iter().map(|entry| entry.name));
    for name in names {
        let scenario = open_name(name).unwrap().unwrap();
        let copy = read(&scenario.to_toml(u64::MAX).unwrap());
        assert_eq!(
            (&copy.title, &copy.about, copy.appearance),
            (&scenario.title, &scenario.about, scenario.appearance)
        );
        assert_eq!((&copy.settings, copy.seed), (&scenario.settings, Some(u64::MAX)), "{name}");
        assert_eq!(copy.pattern.cells.to_blocks(), scenario.pattern.cells.to_blocks(), "{name}");
    }
}

#[test]
fn an_about_keeps_its_line_breaks_in_a_scenario_and_in_a_save_and_loses_other_controls() {
    let scenario = read("model = 'life'\r\nabout = \"\"\"\r\nWatch.\r\n\r\nThen\\u001bguess.\r\n\"\"\"");
    assert_eq!(scenario.about, "Watch.\n\nThen guess.");
    assert_eq!(read(&scenario.to_toml(1).unwrap()).about, scenario.about);
    let saved = crate::lab::Run::start(scenario.clone(), 1).unwrap().saved().unwrap().to_bytes().unwrap();
    assert_eq!(crate::lab::Saved::from_bytes(&saved).unwrap().scenario.about, scenario.about);
}

#[test]
fn a_band_a_generation_and_an_awkward_title_survive_a_round_trip() {
    let mut scenario = from_text("#CXRLE Pos=3,-2 Gen=41\nx = 3, y = 1, rule = B36/S23:P0,9\n3o!");
    scenario.title = r#"a "quoted" \ '''title''' = TRUE"#.into();
    let copy = read(&scenario.to_toml(5).unwrap());
    assert_eq!(
        (&copy.title, &copy.settings, bounds(&copy)),
        (&scenario.title, &scenario.settings, bounds(&scenario))
    );
    assert_eq!(copy.pattern.generation, 41u32.into());
}

#[test]
fn a_file_may_be_saved_in_any_ordinary_way() {
    let clean = read("model = \"life\"\nedges = \"walls\"\ndensity = 0.25\ngrid_lines = true\nseed = 16");
    let untidy = "\u{feff}# Mine\r\n  Model = \"LIFE\" \r\nEDGES='Walls'\r\n\r\ndensity = \"25%\"\r\ngrid-lines = True\r\nseed = 0x10";
    let utf16: Vec<u8> = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [untidy.as_bytes(), &utf16] {
        assert!(is_scenario(bytes));
        let scenario = Scenario::from_toml(bytes, "untitled").unwrap();
        assert_eq!(
            (&scenario.settings, scenario.appearance, scenario.seed),
            (&clean.settings, clean.appearance, clean.seed)
        );
    }
}

#[test]
fn a_fault_is_reported_by_line_and_key() {
    for (text, expected) in [
        ("size = '9x9'", "needs a line such as `model"),
        ("model = 'lif'", "line 1: `model`: `lif` is not one of"),
        (
            "model = 'life'\n\ndensty = 1",
            "line 3: `densty`: Life has no such setting; did you mean `density`?",
        ),
        ("model = 'life'\ndensity = 2", "line 2: `density`: `2` is not a probability"),
        ("model = 'life'\nsize = 9x9", "line 2: this is not valid TOML"),
        ("model = 'life'\nsize = [9, 9]", "line 2: `size`: it takes a number or a text"),
        ("model = 'life'\nseed = -1", "line 2: `seed`"),
        ("model = 'life'\nseed = 1\nSeed = 2", "line 3: `seed`: it is given twice"),
        ("model = 'life'\n[settings]\ndensity = 1", "no sections"),
        ("model = 'life'\nshapes = [{ name = 'replicator' }]", "needs the rule B36/S23"),
        ("model = 'life'\npattern = 'glidr'", "did you mean `glider`?"),
        ("model = 'life'\nshapes = [\n{ name = 'block' },\n{ name = 'block', z = 1 }]", "line 4: `z`"),
    ] {
        let error = Scenario::from_toml(text.as_bytes(), "").unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn shapes_have_their_corners_where_the_file_says() {
    let scenario =
        read("model = 'life'\nshapes = [{ name = 'block', x = -10, y = 4 }, { name = 'Blinker', x = 5 }]");
    assert_eq!(bounds(&scenario), Rect { left: -10, top: 0, right: 8, bottom: 6 });
    assert_eq!(scenario.pattern.cells.population(), 7u32.into());
}

#[test]
fn a_pattern_is_on_the_plane_until_a_size_centres_it() {
    let mut scenario = read("model = 'life'\npattern = '5o$o$o!'");
    assert_eq!((scenario.settings.size(), bounds(&scenario).corner()), (None, Point::ORIGIN));
    scenario.set("size", "10x10").unwrap();
    assert_eq!((bounds(&scenario).corner(), scenario.warnings().len()), (Point::new(-2, -1), 0));
    scenario.set("size", "3x10").unwrap();
    assert_eq!(bounds(&scenario).corner(), Point::new(-1, -5));
    assert_eq!(crate::text::say(scenario.warnings()), "2 cells lie outside the board and were dropped");
}

#[test]
fn a_pattern_with_a_position_stays_there() {
    let mut scenario = from_text("#CXRLE Pos=3,3\nx = 3, y = 1\n3o!");
    scenario.set("size", "10x10").unwrap();
    assert_eq!(bounds(&scenario).corner(), Point::new(3, 3));
    assert_eq!(crate::text::say(scenario.warnings()), "1 cell lies outside the board and was dropped");
}

#[test]
fn shapes_leave_the_pattern_where_it_lands() {
    let scenario =
        read("model = 'life'\nsize = '40x20'\npattern = 'gosper-gun'\nshapes = [{ name = 'block', y = 7 }]");
    assert_eq!((bounds(&scenario).corner(), scenario.warnings().len()), (Point::new(-18, -4), 0));
}

#[test]
fn cells_beyond_all_view_or_in_a_lost_state_are_dropped_with_a_warning() {
    let far = format!("#CXRLE Pos=1{},0\n3o!", "0".repeat(40));
    for (text, key, value, warning, left) in [
        (far.as_str(), "size", "9x9", "3 cells lie outside", 0u32),
        ("x = 3, y = 1, rule = /2/3\nABB!", "rule", "Life", "the state of 2 of the cells", 1),
    ] {
        let mut scenario = from_text(text);
        scenario.set(key, value).unwrap();
        assert!(scenario.warnings()[0].to_string().contains(warning), "{text}");
        assert_eq!(scenario.start(1).unwrap().census(), [left.into()]);
    }
}
