//! The rules, with a file for each stage.
//!
//! Rule 5 has organisms act in birth order. That shows only where dice are thrown or squares are taken,
//! so each system gathers those who will do either, and [queues](queue) just them.

mod breeding;
mod dying;
mod epidemic;
mod feeding;
mod fighting;
mod moving;
mod queue;

use bevy_ecs::prelude::*;

pub use self::{breeding::Nursery, epidemic::start as start_epidemic};
use super::land::Land;
use crate::{
    limits::ORGANISMS,
    sim::{Clock, ModelError, Stage, Systems, grouped},
};

pub fn systems(stage: Stage) -> Systems {
    let under_way = |clock: Res<Clock>| clock.is_mid_tick();
    match stage {
        Stage::Move => (refuse_overgrowth, moving::roam.run_if(under_way)).chain(),
        Stage::Feed => feeding::graze.run_if(under_way),
        Stage::Fight => fighting::fight.run_if(under_way),
        Stage::Breed => breeding::breed.run_if(under_way),
        Stage::Die => (epidemic::break_out, dying::age, dying::die, dying::regrow, finish_tick)
            .chain()
            .run_if(under_way),
    }
}

/// Calls a tick off, before anything has happened in it, if memory might not last through it.
fn refuse_overgrowth(land: Res<Land>, mut clock: ResMut<Clock>) {
    if land.population().min(land.size().area()) > ORGANISMS {
        clock.fail(ModelError(format!(
            "the colony has grown past {} organisms, the most for a board this large; \
             clear part of it, or restart with a `size` of 1024x1024 or less",
            grouped(ORGANISMS)
        )));
    }
}

fn finish_tick(mut clock: ResMut<Clock>) {
    clock.finish_tick();
}

/// "no fights", "1 fight" or "2 fights", for captions.
fn counted(count: usize, one: &str, many: &str) -> String {
    match count {
        0 => format!("no {many}"),
        1 => format!("1 {one}"),
        _ => format!("{} {many}", grouped(count)),
    }
}
