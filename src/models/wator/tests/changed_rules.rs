//! A sea with one of its stages replaced.

use super::*;
use crate::{
    models::wator::{Batch, Shark},
    sim::{Dice, Energy, Stage, testing::hash_after},
};

fn leak(model: Model) -> &'static Model {
    Box::leak(Box::new(model))
}

#[test]
fn turns_taken_one_at_a_time_give_the_run_that_batches_give() {
    let unchanged = leak(WATOR.clone().replace_stage(Stage::Fight, || {}));
    for order in ORDERS {
        let changes = format!("size=20x15 order={order}");
        let (single, batched) = (start(unchanged, &changes, 1), start(&WATOR, &changes, 1));
        assert_eq!((single.accelerator(), batched.accelerator()), (None, Some("arrays")));
        assert_eq!(hash_after(single, 20), hash_after(batched, 20));
    }
}

/// Eats nothing, so fish come to share squares, and throws dice to give sharks more than full energy.
fn feed_on_plankton(batch: Res<Batch>, mut sharks: Query<&mut Energy, With<Shark>>, mut dice: ResMut<Dice>) {
    for turn in batch.turns() {
        if let Ok(mut energy) = sharks.get_mut(turn.fish) {
            energy.gain(dice.below(4) as u32);
        }
    }
}

#[test]
fn rules_that_break_the_built_in_limits_still_repeat_through_saves_and_slow_motion() {
    let plankton = WATOR.clone().replace_stage(Stage::Feed, feed_on_plankton);
    for model in [plankton, WATOR.clone().replace_stage(Stage::Die, || {})].map(leak) {
        for order in ORDERS {
            let [mut stepped, unbroken] =
                [(); 2].map(|()| start(model, &format!("size=7x6 order={order}"), 1));
            for _ in 0..8 {
                (0..23).for_each(|_| stepped.step_stage().unwrap());
                stepped = Simulation::restore(&stepped.state().unwrap()).unwrap();
            }
            let ticks = stepped.tick().try_into().unwrap();
            assert_eq!(hash_after(stepped, 0), hash_after(unbroken, ticks));
        }
    }
}
