//! What the runner is told only when it changes.

use crate::{
    grid::{Point, Rect},
    sim::Count,
    window::runner::{Command, Placing, Preferences, ShowcaseStyle, Speed, Viewport},
};

#[derive(Default)]
pub struct Sent {
    pub showcase: Option<ShowcaseStyle>,
    pub viewport: Viewport,
    pub inspected: Option<Point>,
    pub speed: Speed,
    pub preferences: Preferences,
    /// With the revision and the tick of the world, and the part of it in view.
    pub forecast: Option<((Placing, u32), (u64, Count, Rect))>,
}

impl Sent {
    /// Returns a command for each part that has changed.
    pub fn replace(&mut self, new: Self) -> Vec<Command> {
        let old = std::mem::replace(self, new);
        let changes = [
            (self.showcase != old.showcase).then_some(Command::Showcase(self.showcase)),
            (self.viewport != old.viewport).then_some(Command::Viewport(self.viewport)),
            (self.inspected != old.inspected).then_some(Command::Inspect(self.inspected)),
            (self.speed != old.speed).then_some(Command::Speed(self.speed)),
            (self.preferences != old.preferences)
                .then(|| Command::StorePreferences(self.preferences.clone())),
            (self.forecast != old.forecast)
                .then(|| Command::Forecast(self.forecast.clone().map(|(asked, _)| asked))),
        ];
        changes.into_iter().flatten().collect()
    }
}
