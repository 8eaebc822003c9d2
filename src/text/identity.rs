//! The words for what Identify found.

use fluent_bundle::FluentArgs;

use super::{
    catalogue::{look_up, say, tr, translation},
    language::decimal,
};
use crate::models::life::identify::{Identity, Measures, Object, common_name};

impl Identity {
    /// The answer in one line, without the objects.
    pub fn summary(&self) -> String {
        let mut arguments = FluentArgs::new();
        arguments.set("period", self.period.unwrap_or(1));
        arguments.set("generation", self.settles_at.unwrap_or(0));
        if let Some(motion) = self.motion {
            arguments.set("speed", motion.speed());
            arguments.set("direction", translation(&format!("identity-direction.{}", motion.direction())));
        }
        let behaviour = look_up(&format!("identity.{}", say(self.behaviour)), &arguments).unwrap_or_default();
        let Some(detail) = self.apgcode.clone().or(self.note.map(say)) else { return behaviour };
        let form = if self.name().is_some() { "named" } else { "unnamed" };
        let parts = [("behaviour", behaviour), ("name", self.name().unwrap_or_default()), ("detail", detail)];
        look_up(&format!("identity-detail.{form}"), &parts.into_iter().collect()).unwrap_or_default()
    }

    /// The common name of the pattern as a whole, if it has one.
    pub fn name(&self) -> Option<String> {
        object_name(self.apgcode.as_ref()?)
    }
}

impl Object {
    /// The common name, if there is one.
    pub fn name(&self) -> Option<String> {
        object_name(&self.apgcode)
    }
}

impl Measures {
    /// Each as its label and its value.
    pub fn facts(&self) -> [(String, String); 3] {
        let (least, most, [width, height]) = (self.least_population, self.most_population, self.bounding_box);
        let population = if least == most { least.to_string() } else { format!("{least}–{most}") };
        [
            (tr!("identity-measure.population"), population),
            (tr!("identity-measure.bounding-box"), format!("{width}×{height}")),
            (tr!("identity-measure.heat"), decimal(self.heat, 1)),
        ]
    }
}

/// The common name of the object with this apgcode, if it has one.
pub fn object_name(apgcode: &str) -> Option<String> {
    translation(&format!("object-name.{apgcode}")).or_else(|| common_name(apgcode).map(str::to_owned))
}
