//! A small world of each model, playing by itself for the welcome page.

use std::{sync::Arc, time::Duration};

use image::RgbaImage;
use web_time::Instant;

use crate::{
    grid::{Point, Rect},
    lab::{self, Error, Scenario},
    render::{Look, Movie},
    sim::{Count, Dice, Simulation, Stop},
};

const TICK_INTERVAL: Duration = Duration::from_millis(600);
const PICTURE_INTERVAL: Duration = Duration::from_millis(50);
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
    worlds: Vec<(Scenario, Simulation, Movie)>,
    style: ShowcaseStyle,
    /// When the worlds took their last tick.
    ticked: Option<Instant>,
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
            let movie = Movie::new(simulation.settings(), style.look);
            worlds.push((scenario, simulation, movie));
        }
        Ok(Self { worlds, style, ticked: None, due: Some(Instant::now()), pictures: Arc::default() })
    }

    pub fn restyled(mut self, style: ShowcaseStyle) -> Self {
        for (_, simulation, movie) in &mut self.worlds {
            *movie = Movie::new(simulation.settings(), style.look);
        }
        Self { style, ticked: None, due: Some(Instant::now()), ..self }
    }

    /// Paints each world a little further on.
    pub fn step(&mut self) -> Result<(), Error> {
        self.due = None;
        let progress = match self.ticked.map(|ticked| ticked.elapsed().div_duration_f32(TICK_INTERVAL)) {
            Some(progress @ ..1.0) => progress,
            // The first pictures show every creature in its place.
            earlier => {
                self.tick()?;
                self.ticked = Instant::now().checked_sub(earlier.map_or(TICK_INTERVAL, |_| Duration::ZERO));
                earlier.map_or(1.0, |_| 0.0)
            }
        };
        self.pictures = self.worlds.iter().map(|(.., movie)| movie.picture(progress)).collect();
        self.due = self.style.moves.then(|| Instant::now() + PICTURE_INTERVAL);
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Error> {
        let [columns, rows] = SHOWCASE_SQUARES.map(i128::from);
        for (scenario, simulation, movie) in &mut self.worlds {
            if *simulation.tick() >= TICKS_SHOWN.into() {
                *simulation = scenario.start(Dice::fresh_seed())?;
            } else {
                simulation.advance(&Count::from(self.style.moves), &Stop::default())?;
            }
            let corner = simulation.extent().centre() - Point::new(columns / 2, rows / 2);
            let width = self.style.width.next_multiple_of(SHOWCASE_SQUARES[0]);
            movie.show(simulation, Rect::new(corner, columns, rows), width);
        }
        Ok(())
    }
}
