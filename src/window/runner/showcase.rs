//! A small world of each model, playing by itself for the welcome page.

use std::{sync::Arc, time::Duration};

use image::RgbaImage;
use web_time::Instant;

use crate::{
    grid::{Point, Rect},
    lab::{self, Error, Scenario},
    render::{Look, Painter},
    sim::{Count, Dice, Simulation, Stop},
};

const TICK_INTERVAL: Duration = Duration::from_millis(400);
/// A world starts afresh after so many ticks, in case it has died out. The garden is then as it began.
const TICKS_SHOWN: u32 = 168;
/// The columns and rows that a picture shows, in the middle of its world.
pub const SHOWCASE_SQUARES: [u32; 2] = [20, 15];

/// How the pictures are wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShowcaseStyle {
    pub look: Look,
    /// In pixels.
    pub width: u32,
    pub moves: bool,
}

pub struct Showcase {
    worlds: Vec<(Scenario, Simulation)>,
    style: ShowcaseStyle,
    /// When the next pictures are to be made.
    pub due: Option<Instant>,
    /// In the order of the models.
    pub pictures: Arc<[RgbaImage]>,
}

impl Showcase {
    pub fn start(style: ShowcaseStyle) -> Result<Self, Error> {
        let mut worlds = Vec::new();
        for scenario in lab::models().into_iter().filter_map(|model| lab::open_name(lab::showcase(model))) {
            let scenario = scenario?;
            let simulation = scenario.start(Dice::fresh_seed())?;
            worlds.push((scenario, simulation));
        }
        Ok(Self { worlds, style, due: Some(Instant::now()), pictures: Arc::default() })
    }

    pub fn restyled(self, style: ShowcaseStyle) -> Self {
        Self { style, due: Some(Instant::now()), ..self }
    }

    /// Takes each world a tick further, and paints it.
    pub fn step(&mut self) -> Result<(), Error> {
        self.due = None;
        for (scenario, simulation) in &mut self.worlds {
            if *simulation.tick() >= TICKS_SHOWN.into() {
                *simulation = scenario.start(Dice::fresh_seed())?;
            }
            simulation.advance(&Count::from(self.style.moves), &Stop::default())?;
        }
        self.pictures = self.worlds.iter().map(|(_, simulation)| picture(simulation, self.style)).collect();
        self.due = self.style.moves.then(|| Instant::now() + TICK_INTERVAL);
        Ok(())
    }
}

fn picture(simulation: &Simulation, style: ShowcaseStyle) -> RgbaImage {
    let [columns, rows] = SHOWCASE_SQUARES.map(i128::from);
    let rect = Rect::new(simulation.extent().centre() - Point::new(columns / 2, rows / 2), columns, rows);
    let width = style.width.next_multiple_of(SHOWCASE_SQUARES[0]);
    Painter::new(simulation.settings(), style.look).picture(simulation, rect, width)
}
