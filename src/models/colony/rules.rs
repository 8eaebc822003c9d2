//! The settings and the traits in the form that the systems read.

use bevy_ecs::prelude::*;

use super::organism::{Birthright, Colour};
use crate::{
    limits::ORGANISMS,
    sim::{Chance, Dice, Energy, SettingError, Settings, grouped},
};

/// What an epidemic's victims have in common, in the order of the colony's actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Colour,
    Age,
}

impl Target {
    pub const ALL: [Self; 2] = [Self::Colour, Self::Age];
}

#[derive(Resource, Clone, Copy, Debug)]
pub struct Rules {
    pub founders: [u64; 5],
    pub cluster: u32,
    pub food: Chance,
    pub food_amount: u32,
    pub regrow: Chance,
    pub epidemic: Chance,
    pub epidemic_target: Target,
    pub lethality: Chance,
    pub radius: u32,
    pub energy: u32,
    lifespan: u32,
    /// Rule 16: the two sets of traits.
    pub combat: bool,
    attributes: bool,
}

impl Rules {
    pub fn new(settings: &Settings) -> Self {
        let (squares, traits) = (settings.habitat_size().area(), settings.choice("traits"));
        Self {
            founders: Colour::ALL.map(|colour| settings.amount(colour.key()).of(squares)),
            cluster: settings.whole("cluster"),
            food: settings.chance("food"),
            food_amount: settings.whole("food_amount"),
            regrow: settings.chance("regrow"),
            epidemic: settings.chance("epidemic"),
            epidemic_target: match settings.choice("epidemic_target") {
                "age" => Target::Age,
                _ => Target::Colour,
            },
            lethality: settings.chance("lethality"),
            radius: settings.whole("radius"),
            energy: settings.whole("energy"),
            lifespan: settings.whole("lifespan"),
            combat: matches!(traits, "combat" | "both"),
            attributes: matches!(traits, "attributes" | "both"),
        }
    }

    /// Rules 17 and 18: white is born immune to another colour, and blue disguised as one.
    pub fn birthright(&self, colour: Colour, dice: &mut Dice) -> Birthright {
        match colour {
            Colour::White if self.combat => Birthright::Immunity(colour.another(dice)),
            Colour::Blue if self.combat => Birthright::Disguise(colour.another(dice)),
            _ => Birthright::None,
        }
    }

    /// Rule 19: black comes back from one death in four.
    pub fn revival(&self, colour: Colour) -> Chance {
        if self.combat && colour == Colour::Black { Chance::new(0.25) } else { Chance::NEVER }
    }

    /// Rules 20 and 24: red deals 1 more for each set of traits.
    pub fn damage(&self, colour: Colour) -> u32 {
        1 + if colour == Colour::Red { self.sets() } else { 0 }
    }

    /// Rules 20 and 24: green starts with 3 more for each set of traits.
    pub fn starting_energy(&self, colour: Colour) -> Energy {
        Energy(self.energy + if colour == Colour::Green { 3 * self.sets() } else { 0 })
    }

    /// Rule 21: white lives twice as long.
    pub fn lifespan(&self, colour: Colour) -> u32 {
        self.lifespan * self.doubled_for(Colour::White, colour)
    }

    /// Rule 22: blue moves twice.
    pub fn steps(&self, colour: Colour) -> u32 {
        self.doubled_for(Colour::Blue, colour)
    }

    /// Rule 23: black has twins.
    pub fn litter(&self, colour: Colour) -> u32 {
        self.doubled_for(Colour::Black, colour)
    }

    fn sets(&self) -> u32 {
        u32::from(self.combat) + u32::from(self.attributes)
    }

    fn doubled_for(&self, favoured: Colour, colour: Colour) -> u32 {
        1 + u32::from(self.attributes & (colour == favoured))
    }
}

/// Rule 4: refuses more founders than squares, naming the colour that has the most.
pub fn check(settings: &Settings) -> Result<(), SettingError> {
    let (size, founders) = (settings.habitat_size(), Rules::new(settings).founders);
    let total = founders.into_iter().fold(0, u64::saturating_add);
    let problem = if total > size.area() {
        let squares = grouped(size.area());
        format!("don't fit on the {squares} squares of a {size} board; ask for fewer or a larger `size`")
    } else if total > ORGANISMS {
        format!("are more than the {} organisms that a colony can hold; ask for fewer", grouped(ORGANISMS))
    } else {
        return Ok(());
    };
    let most = Colour::ALL.into_iter().rev().max_by_key(|&colour| founders[colour as usize]);
    Err(SettingError::new(most.map_or("size", Colour::key), format!("{} founders {problem}", grouped(total))))
}

/// Points out settings under which little will happen.
pub fn hint(settings: &Settings) -> Option<String> {
    let rules = Rules::new(settings);
    let hint = if rules.founders == [0; 5] {
        "there are no founders; ask for some, or paint them with the brush"
    } else if rules.energy == 1 && rules.food == Chance::NEVER && rules.regrow == Chance::NEVER {
        "an organism needs 2 energy to move, so few will ever meet; raise `energy` or add `food`"
    } else if rules.epidemic != Chance::NEVER && rules.lethality == Chance::NEVER {
        "epidemics harm nobody while `lethality` is 0"
    } else {
        return None;
    };
    Some(hint.to_owned())
}
