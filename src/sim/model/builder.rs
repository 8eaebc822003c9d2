//! Putting a model together.

use std::{any::TypeId, sync::Arc};

use bevy_ecs::{
    prelude::*,
    system::{RunSystemOnce, ScheduleSystem},
};
use serde::{Serialize, de::DeserializeOwned};

use super::{Accelerator, Editing, Inspection, Storage};
use crate::limits::OWN_SPECIES;
use crate::sim::{
    Area, Checks, Form, Kind, Message, ModelError, ModelSettings, Place, SPECIES_KEY, Setting, Species,
    SpeciesId, Stage, Value,
    defaults::Extras,
    schedule::{Rulebook, SystemList},
};

/// The rules of a world: its settings, its species, how it is founded and the systems of each stage.
///
/// Counting, drawing, inspecting, painting and saving work from the shared components. `docs/library.md`
/// walks through an example.
#[derive(Clone)]
#[must_use]
pub struct Model {
    /// As scenarios and the command line spell it. Its main preset has the same name.
    pub(crate) name: &'static str,
    pub(crate) title: Message,
    /// The name that it was first given, which the ids of its words begin with.
    pub(crate) first_name: &'static str,
    /// Fluent text, for a model whose words are not in `assets/text`.
    pub(crate) words: String,
    pub(crate) settings: Vec<Setting>,
    /// What each species of a scenario's own has a value of, if the model leaves them to the scenario.
    pub(crate) species_settings: Vec<Setting>,
    /// Those that all its worlds have. `Settings::species` gives those of one world.
    pub(crate) species: Vec<Species>,
    pub(crate) actions: Vec<Action>,
    pub(crate) place: Place,
    /// Whether its first two species are plotted against each other.
    pub(crate) has_phase_portrait: bool,
    /// Whether the brush paints states, of which the settings decide the number, and not species.
    has_states: bool,

    settings_type: TypeId,
    pub(in crate::sim) insert_settings: fn(&[Value], &mut World),
    pub(in crate::sim) read_own_species: fn(&[Value]) -> Vec<Species>,
    pub(in crate::sim) read_checks: fn(&[Value]) -> Box<dyn Checks>,
    pub(in crate::sim) founding: Arc<dyn Fn(&mut World, Area) -> Result<(), ModelError> + Send + Sync>,
    pub(in crate::sim) rulebook: Rulebook,
    pub(in crate::sim) accelerator: Accelerator,
    /// `None` saves the shared components and the extras.
    pub(in crate::sim) storage: Option<Storage>,
    pub(in crate::sim) inspection: Inspection,
    pub(in crate::sim) editing: Editing,
    pub(in crate::sim) extras: Extras,
}

/// A button that acts on the running world.
#[derive(Clone, Debug)]
pub struct Action {
    pub label: Message,
    pub meaning: Message,
    pub(in crate::sim) perform: fn(&mut World) -> Result<(), ModelError>,
}

impl Model {
    /// A model with the settings `S`, and as yet no species or systems.
    ///
    /// Its name, of lower-case letters, digits and hyphens, starts it on the command line and stands in its saves.
    pub fn new<S: ModelSettings>(name: &'static str) -> Self {
        let (species_settings, settings) = Form::declarations::<S>(name)
            .into_iter()
            .partition(|setting| setting.is_of_species && setting.key != SPECIES_KEY);
        Self {
            name,
            title: Message::label(name.to_owned(), name),
            first_name: name,
            words: String::new(),
            settings,
            species_settings,
            species: Vec::new(),
            actions: Vec::new(),
            place: Place::Dish,
            has_phase_portrait: false,
            has_states: false,
            settings_type: TypeId::of::<S>(),
            insert_settings: |values, world| world.insert_resource(Form::read::<S>(values)),
            read_own_species: |values| Form::read::<S>(values).own_species(),
            read_checks: |_| Box::new(()),
            founding: Arc::new(|_, _| Ok(())),
            rulebook: Rulebook::default(),
            accelerator: Accelerator::None,
            storage: None,
            inspection: Inspection::DEFAULT,
            editing: Editing::DEFAULT,
            extras: Extras::default(),
        }
    }

    /// The same model under another name, so that a changed copy can be added beside the original.
    pub fn named(self, name: &'static str) -> Self {
        Self { name, title: Message::label(name.to_owned(), name), ..self }
    }

    /// Gives the model's title, labels and numbered rules, in [Fluent](https://projectfluent.org).
    /// What has no words shows its key. `docs/library.md` lists the ids.
    pub fn words(self, fluent: impl Into<String>) -> Self {
        Self { words: fluent.into(), ..self }
    }

    /// Adds a species. The first is `SpeciesId(0)`, the next `SpeciesId(1)`, and so on.
    pub fn species(mut self, species: Species) -> Self {
        let name = Message::label(format!("{}-species-{}", self.name, species.key), species.key);
        self.species.push(Species { name, ..species });
        self
    }

    /// Sets the system that fills an empty area: the whole board at the start, and a selection under Fill.
    pub fn founding<M>(
        self,
        system: impl IntoSystem<In<Area>, (), M> + Clone + Send + Sync + 'static,
    ) -> Self {
        let founding = move |world: &mut World, area| {
            let outcome = world.run_system_once_with(system.clone(), area);
            outcome.map_err(|error| ModelError::Founding { cause: error.to_string() })
        };
        Self { founding: Arc::new(founding), ..self }
    }

    /// Adds a system, or a tuple of them, to the end of a stage. They run in the order given.
    ///
    /// Systems must keep nothing in a `Local`, which saves and rewinding would lose. This turns off the
    /// accelerator of a built-in model.
    pub fn add_systems<M>(
        mut self,
        stage: Stage,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.rulebook.stages[stage as usize].push(systems);
        if let Accelerator::Arrays { .. } = std::mem::replace(&mut self.accelerator, Accelerator::None) {
            self.settings.retain(|setting| setting.key != "engine");
        }
        self
    }

    /// As [`add_systems`](Self::add_systems), in place of all that the stage had.
    pub fn replace_stage<M>(
        mut self,
        stage: Stage,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.rulebook.stages[stage as usize] = SystemList::default();
        self.add_systems(stage, systems)
    }

    /// Gives these components, such as a starting `Energy`, to each creature of a species that a user paints.
    pub fn paint_with(mut self, species: SpeciesId, components: impl Bundle + Clone) -> Self {
        self.extras.paint_with(species, components);
        self
    }

    /// Keeps a component of the model's own through saves and rewinding, as the shared ones are kept.
    pub fn save_component<C: Component + Serialize + DeserializeOwned>(mut self) -> Self {
        self.extras.save_component::<C>();
        self
    }

    /// Gives each new world a resource of the model's own, and keeps it through saves and rewinding.
    pub fn save_resource<R: Resource + Default + Serialize + DeserializeOwned>(mut self) -> Self {
        self.extras.save_resource::<R>();
        self
    }
}

/// What the built-in models add, in place of the defaults.
impl Model {
    pub(crate) fn checks<S: ModelSettings + Checks>(self) -> Self {
        Self { read_checks: |values| Box::new(Form::read::<S>(values)), ..self }
    }

    pub(crate) fn place(self, place: Place) -> Self {
        Self { place, ..self }
    }

    pub(crate) fn phase_portrait(self) -> Self {
        Self { has_phase_portrait: true, ..self }
    }

    pub(crate) fn states(self) -> Self {
        Self { has_states: true, ..self }
    }

    /// Adds a button. Saves know it by its place among the model's actions.
    pub(crate) fn action(mut self, key: &str, perform: fn(&mut World) -> Result<(), ModelError>) -> Self {
        let id = format!("{}-action-{key}", self.name);
        let (label, meaning) = (Message::label(id.clone(), key), Message::label(format!("{id}.meaning"), ""));
        self.actions.push(Action { label, meaning, perform });
        self
    }

    /// Adds systems that begin each pass, whichever stages are replaced.
    pub(crate) fn before_stages<M>(
        mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.rulebook.before.push(systems);
        self
    }

    /// Adds systems that end each pass, whichever stages are replaced.
    pub(crate) fn after_stages<M>(
        mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.rulebook.after.push(systems);
        self
    }

    /// Its `load` follows a change in the list of species, which the default can't.
    pub(crate) fn storage(mut self, storage: Storage) -> Self {
        self.settings.iter_mut().filter(|setting| setting.is_of_species).for_each(|list| list.live = true);
        Self { storage: Some(storage), ..self }
    }

    pub(crate) fn inspection(self, inspection: Inspection) -> Self {
        Self { inspection, ..self }
    }

    pub(crate) fn editing(self, editing: Editing) -> Self {
        Self { editing, ..self }
    }

    /// Comes after the systems, since adding one turns it off. Arrays bring the `engine` setting with them.
    pub(crate) fn accelerator(mut self, accelerator: Accelerator) -> Self {
        if let Accelerator::Arrays { .. } = accelerator {
            let engines = Kind::Choice(&["auto", "entities", "arrays"]);
            self.settings.push(Setting::new("arrays", "engine", engines, Value::Choice("auto"), true));
        }
        Self { accelerator, ..self }
    }

    /// Whether it can run many ticks for less than their sum, with no census in between.
    pub(crate) fn can_leap(&self) -> bool {
        matches!(self.accelerator, Accelerator::Leaping { .. })
    }

    /// How many species a scenario can invent.
    pub(crate) fn most_own_species(&self) -> usize {
        if self.settings.iter().any(|setting| setting.is_of_species) { OWN_SPECIES } else { 0 }
    }

    /// The most species or states that the brush has, under any settings.
    pub(crate) fn most_kinds(&self) -> usize {
        if self.has_states { u8::MAX.into() } else { self.species.len() + self.most_own_species() }
    }

    /// The name of a species of a scenario's own, which is translated if the model has words for it.
    pub(crate) fn species_name(&self, key: &str) -> Message {
        Message::label(format!("{}-species-{key}", self.first_name), key)
    }

    pub(crate) fn has_settings<S: ModelSettings>(&self) -> bool {
        self.settings_type == TypeId::of::<S>()
    }

    /// Builds the schedule of some stages. Rules that have no accelerator may write to `Position` directly.
    pub(in crate::sim) fn schedule(&self, stages: &[Stage]) -> Schedule {
        self.rulebook.schedule(stages, matches!(self.accelerator, Accelerator::None))
    }
}

impl std::fmt::Debug for Model {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Model").field("name", &self.name).finish_non_exhaustive()
    }
}
