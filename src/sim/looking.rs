//! Looking at a simulation, which changes nothing about its run.

use serde::Serialize;

use super::{
    Accelerator, Card, Census, Count, Engine, Frame, Message, Position, Record, Report, Serial, Settled,
    Simulation, Texel, approximate, as_text, reading,
};
use crate::grid::{Point, Rect, View};

/// The first lines of every report.
#[derive(Serialize)]
#[serde(tag = "ReportHeading")]
enum ReportHeading<'a> {
    World {
        model: &'a Message,
        #[serde(serialize_with = "as_text")]
        tick: &'a Count,
    },
    Status {
        settled: Settled,
    },
}

impl Simulation {
    pub fn census(&self) -> Census {
        let mut census = self.figures();
        census.truncate(self.settings.species().len());
        census
    }

    /// The census and then the means, as a [`Record`] keeps them.
    pub fn figures(&self) -> Vec<Count> {
        let mut figures = (self.model().inspection.census)(&self.world);
        figures.resize(self.settings.species().iter().map(|one| 1 + one.measures.len()).sum(), Count::ZERO);
        figures
    }

    /// What each of the settings' columns says now.
    pub fn readings(&self) -> Vec<Option<f64>> {
        let (species, figures) = (self.settings.species(), self.figures());
        (0..figures.len()).map(|column| reading(species, column, |at| approximate(&figures[at]))).collect()
    }

    pub fn settled(&mut self) -> Option<Settled> {
        if self.is_mid_tick() { None } else { (self.model().inspection.settled)(&mut self.world) }
    }

    /// The squares of the board. An unbounded side spans [`Rect::EVERYWHERE`].
    pub fn board(&self) -> Rect {
        let of_size = || self.settings.size().map_or(Rect::EVERYWHERE, Rect::from);
        self.model().inspection.board.map_or_else(of_size, |board| board(&self.world))
    }

    /// What a picture of the whole world has to show.
    pub fn extent(&self) -> Rect {
        self.model().inspection.extent.map_or_else(|| self.board(), |extent| extent(&self.world))
    }

    /// Draws the part of `rect` that is on the board, with `2^shrink` squares to a texel's side.
    /// Creatures are listed if `sprites` are asked for and the view isn't shrunk.
    pub fn draw(&self, rect: Rect, shrink: u32, sprites: bool) -> Frame {
        let view = View::covering(rect.intersection(self.board()), shrink);
        let in_view = view.rect();
        let mut frame = Frame {
            view,
            board: self.board(),
            ground: vec![Texel::default(); view.texels()],
            creatures: (sprites && shrink == 0).then(Vec::new),
            marks: self
                .journal()
                .marks
                .iter()
                .filter(|mark| in_view.contains(mark.at.into()))
                .copied()
                .collect(),
            water: None,
        };
        if view.texels() > 0 {
            (self.model().inspection.draw)(&self.world, &mut frame);
        }
        frame
    }

    /// A card for each thing on a square.
    pub fn inspect(&self, at: Point) -> Vec<Card> {
        let model = self.model();
        let mut cards =
            if self.board().contains(at) { (model.inspection.inspect)(&self.world, at) } else { vec![] };
        for card in cards.iter_mut().filter(|card| card.title == Message::default()) {
            card.title = self.settings.species()[usize::from(card.species.unwrap_or(0))].name.clone();
        }
        cards
    }

    /// Where a creature is, if it lives.
    pub fn find(&self, serial: Serial) -> Option<Point> {
        (self.model().inspection.find)(&self.world, serial)
    }

    /// The same, with its card.
    pub fn find_card(&self, serial: Serial) -> Option<(Point, Card)> {
        let at = self.find(serial)?;
        Some((at, self.inspect(at).into_iter().find(|card| card.serial == Some(serial))?))
    }

    /// The closing report, from a record that may reach into the future.
    pub fn report(&mut self, record: &Record) -> Report {
        let (model, status) = (self.model(), self.settled().map(|settled| ReportHeading::Status { settled }));
        let mut report = (model.inspection.report)(&self.world, &record.through(self.tick()));
        let world = ReportHeading::World { model: &model.title, tick: self.tick() };
        report.facts.splice(..0, [world].into_iter().chain(status).map(Message::of));
        let columns = report.table.rows.first().map_or(0, |(_, figures)| figures.len());
        report.table.columns =
            self.settings.species().iter().take(columns).map(|species| species.name.clone()).collect();
        report
    }

    /// The name of the accelerator that holds the world, unless entities do.
    pub fn accelerator(&self) -> Option<&'static str> {
        match self.model().accelerator {
            Accelerator::Leaping { name, .. } => name(&self.world),
            _ => (*self.world.resource::<Engine>() == Engine::Arrays).then_some("arrays"),
        }
    }

    /// How many creatures are entities, unless an accelerator holds the world.
    pub fn entities(&self) -> Option<usize> {
        let count = || self.world.try_query::<&Position>().map_or(0, |mut all| all.iter(&self.world).len());
        self.accelerator().is_none().then(count)
    }
}
