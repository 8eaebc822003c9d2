//! The sprite and colour of each state of a rule.

use super::pattern::Rule;
use crate::sim::{Drawing, Place, Species};

/// `None` for plain cells on a square grid.
pub fn drawing(rule: &Rule) -> Option<Drawing> {
    let is_hexagonal = rule.is_hexagonal();
    let kind = |state: u8| {
        let look = rule.state_look(state);
        let sprite = if is_hexagonal {
            "hexagon"
        } else if look.is_cell {
            "cell"
        } else {
            "tile"
        };
        let plain = Species::new(format!("state {state}"), 0);
        Species { name: rule.state_name(state), sprite: sprite.to_owned(), body: look.colour, ..plain }
    };
    (is_hexagonal || rule.states() > 2 || matches!(rule, Rule::File(_))).then(|| Drawing {
        kinds: (1..=(rule.states() - 1) as u8).map(kind).collect(),
        place: rule.ground_colour().map_or(Place::Dish, Place::ColouredDish),
        is_hexagonal,
    })
}
