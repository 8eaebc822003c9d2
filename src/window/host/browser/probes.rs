//! What the browser's tests and benchmark ask of the game, since a canvas shows them only pixels.

use std::cell::RefCell;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput, egui::accesskit::Node};
use wasm_bindgen::prelude::*;

use super::pump::Pump;
use crate::{
    lab::{Error, Link, Linked},
    sim::Stop,
};

thread_local! {
    /// `None` until they are first asked for, since listing them slows each frame.
    static LABELS: RefCell<Option<Vec<(String, [f64; 4])>>> = const { RefCell::new(None) };
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, list_labels);
}

/// Each text of the last frame with its left, top, right and bottom in the page's pixels, as JSON.
#[wasm_bindgen]
pub fn labels() -> String {
    Pump::with(|pump| pump.wake());
    LABELS.with_borrow_mut(|labels| serde_json::json!(labels.get_or_insert_default()).to_string())
}

fn list_labels(overlay: Single<(&mut EguiContext, &EguiOutput)>) {
    let (mut context, output) = overlay.into_inner();
    LABELS.with_borrow_mut(|labels| {
        let Some(labels) = labels else { return };
        context.get_mut().enable_accesskit();
        let zoom = f64::from(context.get_mut().zoom_factor());
        let describe = |(_, node): &(_, Node)| {
            let (text, place) = (node.label().or(node.value())?, node.bounds()?);
            Some((text.to_owned(), [place.x0, place.y0, place.x1, place.y1].map(|points| points * zoom)))
        };
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|tree| &tree.nodes);
        *labels = nodes.filter_map(describe).collect();
    });
}

/// Runs a link's world to its tick in one go, as `biotope run` does, and returns its counts with commas between.
#[wasm_bindgen(js_name = countsAt)]
pub fn counts_at(address: &str) -> Result<String, String> {
    let count = || -> Result<_, Error> {
        let Linked::World { mut run, tick } = Link::read(address).open()? else { return Ok(Vec::new()) };
        run.seek(&tick, &Stop::default())?;
        Ok(run.simulation().figures().iter().map(ToString::to_string).collect())
    };
    count().map(|counts| counts.join(",")).map_err(|error| error.to_string())
}
