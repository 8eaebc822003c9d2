//! What front ends can do with the reef and with no other model.

use super::{
    chronicle::Chronicle,
    components::{Animal, ON_PLANKTON},
    engines::contents,
    genes::GeneCounts,
    settings::{ReefSettings, SpeciesSettings},
};
use crate::{
    grid::Point,
    sim::{Dice, Edit, Serial, Settings, Simulation, Urn, positions},
};

/// A world whose species can be invented, and whose creatures have genes and relatives.
///
/// A species is known by its place in `Settings::species`, where plankton comes last.
#[derive(Clone, Debug)]
pub struct FoodWeb(ReefSettings);

/// How the species are faring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// By species.
    pub genes: Vec<GeneCounts>,
    pub chronicle: Chronicle,
}

/// How one creature is related to another of its species.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    Parent,
    Child,
    Sibling,
    /// Of the same founder's line.
    Distant,
}

impl FoodWeb {
    /// `None` for a model other than the reef.
    pub fn of(settings: &Settings) -> Option<Self> {
        settings.typed().map(Self)
    }

    pub fn species(&self) -> &[SpeciesSettings] {
        &self.0.species
    }

    /// The shade of the water, or of each of the two.
    pub fn waters(&self) -> impl Iterator<Item = u8> {
        [self.0.water].into_iter().chain(self.0.water_east)
    }

    /// The places of what a species eats.
    pub fn foods(&self, eater: usize) -> impl Iterator<Item = usize> {
        let diet = &self.0.species[eater].eats;
        diet.prey.iter().copied().chain(diet.plankton.then(|| self.0.plankton())).map(|food| food.0.into())
    }

    pub fn survey(&self, reef: &Simulation) -> Survey {
        let world = reef.world();
        Survey {
            genes: contents(world).gene_counts().into(),
            chronicle: world.resource::<Chronicle>().clone(),
        }
    }

    /// The edit that puts so many founders on random vacant squares, or on all that there are.
    pub fn release(&self, reef: &Simulation, species: u8, count: u64) -> Edit {
        let animals = contents(reef.world());
        let mut vacant: Urn = positions(reef.board()).filter(|&at| animals.is_vacant(at)).collect();
        // A copy, since looking throws none of the world's dice. The edit keeps the squares.
        let mut dice = Dice::new(reef.world().resource::<Dice>().clone().word());
        let squares =
            vacant.draw_up_to(count.try_into().unwrap_or(usize::MAX), &mut dice).map(Point::from).collect();
        Edit::Add { species, squares }
    }

    /// Where the living relatives of a living creature are.
    pub fn relatives(&self, reef: &Simulation, serial: Serial) -> Vec<(Point, Kinship)> {
        let animals = contents(reef.world());
        let Some(own) = animals.animals().find(|animal| animal.serial == serial) else { return Vec::new() };
        animals.animals().filter_map(|other| Some((other.position.into(), kinship(own, other)?))).collect()
    }
}

impl Survey {
    /// The meals a tick that one species has lately made of another, or of plankton.
    pub fn flow(&self, eater: usize, food: usize) -> f32 {
        let food = if food == self.genes.len() { ON_PLANKTON } else { food };
        self.chronicle.by_species[eater].flows[food] as f32 / 1000.0
    }
}

/// What `other` is to `own`.
fn kinship(own: Animal, other: Animal) -> Option<Kinship> {
    if other.serial == own.serial || other.ancestry.founder != own.ancestry.founder {
        None
    } else if other.serial.0 as u32 == own.ancestry.parent {
        Some(Kinship::Parent)
    } else if own.serial.0 as u32 == other.ancestry.parent {
        Some(Kinship::Child)
    } else if own.ancestry.parent == other.ancestry.parent {
        Some(Kinship::Sibling)
    } else {
        Some(Kinship::Distant)
    }
}
