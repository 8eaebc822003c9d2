//! Opening a link, which is a stranger's input: it can name no file, and has a file's limits.

use std::sync::Arc;

use super::{error::LinkError, packed::Packed};
use crate::{
    lab::{self, Error, Opened, Recipe, Run, lesson::Lesson},
    models::life::pattern::printable,
    sim::{Count, Dice, SettingError, parse_count},
};

/// The keys that go with any link. All others but `source` and `world` change what `source` names.
const GENERAL_KEYS: [&str; 3] = ["language", "embed", "tick"];

/// The keys and values of an address's fragment.
#[derive(Clone, Debug, Default)]
pub struct Link(Vec<(String, String)>);

/// What a link leads to.
#[allow(clippy::large_enum_variant, reason = "there is one for each link that is opened")]
pub enum Linked {
    /// The run is at its start, and has to be taken to `tick`.
    World {
        run: Run,
        tick: Count,
    },
    Lesson(Arc<Lesson>),
}

impl Link {
    pub fn read(address: &str) -> Self {
        let fragment = address.trim().split_once('#').map_or("", |(_, fragment)| fragment);
        let pairs = form_urlencoded::parse(fragment.as_bytes());
        Self(
            pairs
                .map(|(key, value)| (printable(key.trim()).to_lowercase(), value.trim().to_owned()))
                .collect(),
        )
    }

    /// A link, if that is what a pasted text is. Pattern files have a `#` too, and web addresses in their comments.
    pub fn pasted(text: &str) -> Option<Self> {
        let is_address = ["http://", "https://"].iter().any(|start| text.trim_start().starts_with(start));
        is_address.then(|| Self::read(text)).filter(|link| link.get("source").or(link.get("world")).is_some())
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own == key).map(|(_, value)| value.as_str())
    }

    pub fn open(&self) -> Result<Linked, Error> {
        self.follow().map_err(|error| error.at(LinkError::Place))
    }

    fn follow(&self) -> Result<Linked, Error> {
        let mut keys: Vec<_> = self.0.iter().map(|(key, _)| key).collect();
        keys.sort();
        if let Some(pair) = keys.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(LinkError::Twice { key: pair[0] }.into());
        }
        let is_change = |key: &str| !GENERAL_KEYS.contains(&key) && key != "source" && key != "world";
        let changes = || self.0.iter().filter(|(key, _)| is_change(key));
        let unchanged = || changes().next().map_or(Ok(()), |(key, _)| Err(LinkError::NotAlone { key }));

        let recipe = match (self.get("source"), self.get("world")) {
            (None, None) => return Err(LinkError::NoWorld.into()),
            (Some(_), Some(_)) => return Err(LinkError::BothKinds.into()),
            (None, Some(text)) => match (Packed::from_text(text)?, unchanged()?) {
                (Packed::World(stored), ()) => stored.load()?,
                (Packed::Lesson { name, text }, ()) => {
                    return Ok(Linked::Lesson(Lesson::read(&printable(&name), &text)?.into()));
                }
            },
            (Some(source), None) => match lab::open_built_in(source)? {
                Opened::Scenario(mut scenario) => {
                    for (key, value) in changes().filter(|(key, _)| key != "seed") {
                        scenario.set(key, value)?;
                    }
                    let seed =
                        self.get("seed").map(|text| text.parse().map_err(|_| LinkError::BadSeed { text }));
                    let seed = seed.transpose()?.or(scenario.seed).unwrap_or_else(Dice::fresh_seed);
                    Recipe { scenario, seed, edits: Vec::new() }
                }
                Opened::Lesson(lesson) => return Ok(unchanged().map(|()| Linked::Lesson(lesson))?),
                Opened::Save(_) => unreachable!("no save is built in"),
            },
        };
        let tick = self
            .get("tick")
            .map(parse_count)
            .transpose()
            .map_err(|error| SettingError::new("tick", error))?;
        let run = recipe.start()?;
        Ok(Linked::World { tick: tick.unwrap_or_default().max(run.tick().clone()), run })
    }
}

/// What only the page that was opened with a link takes from it.
#[cfg(target_family = "wasm")]
impl Link {
    pub fn language(&self) -> Option<&str> {
        self.get("language")
    }

    pub fn is_embedded(&self) -> bool {
        self.get("embed").is_some_and(|value| value == "1" || value.eq_ignore_ascii_case("true"))
    }

    /// Whether it asks for more than a language and a layout.
    pub fn names_world(&self) -> bool {
        self.0.iter().any(|(key, _)| key != "language" && key != "embed")
    }
}
