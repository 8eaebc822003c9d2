//! Making a link. `world=` comes last and has a checksum, so a link that is cut off anywhere is found out.

use super::{Link, error::LinkError, packed::Packed};
use crate::{
    lab::{
        self, Error, Run,
        lesson::{self, Lesson},
        save::StoredRecipe,
    },
    limits::LINK_CHARACTERS,
};

impl Link {
    /// A link to the game at `address` that opens a run at its present tick.
    pub fn to_run(address: &str, run: &Run) -> Result<String, Error> {
        let mut recipe = run.recipe();
        recipe.edits.retain(|(tick, _)| tick <= run.tick());
        // The path of a file is private.
        recipe.scenario.origin.take_if(|origin| lab::open_name(&origin.source).is_none());
        let world = Packed::World(StoredRecipe::of(&recipe).into()).to_text()?;
        within_limit(format!("{address}#tick={}&world={world}", run.tick()))
    }

    /// The same for a lesson or a challenge, without anyone's progress in it.
    pub fn to_lesson(address: &str, lesson: &Lesson) -> Result<String, Error> {
        if lesson::find(&lesson.id).is_some() {
            return Ok(format!("{address}#source={}", lesson.id));
        }
        let world =
            Packed::Lesson { name: lesson.title.to_string(), text: lesson.text().to_owned() }.to_text()?;
        within_limit(format!("{address}#world={world}"))
    }
}

fn within_limit(link: String) -> Result<String, Error> {
    match link.len() {
        ..=LINK_CHARACTERS => Ok(link),
        characters => Err(LinkError::TooLong { characters, most: LINK_CHARACTERS }.into()),
    }
}
