//! What a lesson lets a pupil do, and what it remembers.

use crate::{
    grid::Point,
    lab::{
        Pace, Run,
        lesson::{Attempt, Lesson, Phase, Prediction, Progress, Refusal, Verdict},
    },
    sim::{Edit, Stop},
};

const CHALLENGE: &str = r#"
[challenge]
goal = "Make something last"
draw = true
area = [0, 0, 4, 4]
budget = 4
setup_only = true
ticks = 3
win = "tick = 3"
lose = "population = 0"
"#;

fn begin(tables: &str) -> (Attempt, Run) {
    let lesson = Lesson::read("test", &format!("model = \"life\"\nsize = \"20x20\"\n{tables}")).unwrap();
    Attempt::resume(lesson.into(), Progress::default()).unwrap()
}

fn draw((attempt, run): &mut (Attempt, Run), squares: &[(i128, i128)]) -> Result<(), Refusal> {
    let squares = squares.iter().map(|&(x, y)| Point::new(x, y)).collect();
    let edit = attempt.permit(Edit::Add { species: 0, squares }.into(), run)?;
    run.edit(edit.unwrap(), false).unwrap();
    attempt.observe(run).unwrap();
    Ok(())
}

fn play((attempt, run): &mut (Attempt, Run)) {
    while attempt.check_advance().is_ok() && attempt.phase() == Phase::Play {
        run.advance(&1u32.into(), Pace::EachTick, &Stop::default()).unwrap();
        attempt.observe(run).unwrap();
    }
}

#[test]
fn a_challenge_keeps_edits_to_its_area_and_its_budget() {
    let mut game = begin(CHALLENGE);
    assert_eq!(draw(&mut game, &[(5, 5)]), Err(Refusal::OutsideArea));
    draw(&mut game, &[(0, 0), (0, 1), (1, 0), (1, 1), (3, 3)]).unwrap();
    assert_eq!(game.1.simulation().census()[0], 4u32.into());
    assert_eq!(draw(&mut game, &[(3, 3)]), Err(Refusal::BudgetSpent { budget: 4 }));
}

#[test]
fn the_best_score_outlasts_worse_wins_and_losses() {
    let mut game = begin(CHALLENGE);
    for (squares, verdict) in [
        (&[(0, 1), (1, 1), (2, 1)][..], Verdict::Won { score: 3.0 }),
        (&[(0, 0), (0, 1), (1, 0), (1, 1)], Verdict::Won { score: 4.0 }),
        (&[(0, 0)], Verdict::Lost),
    ] {
        game.1 = game.0.begin_step().unwrap();
        game.0.observe(&mut game.1).unwrap();
        draw(&mut game, squares).unwrap();
        play(&mut game);
        assert_eq!((game.0.verdict, game.0.progress.best), (Some(verdict), Some(3.0)));
    }
}

#[test]
fn a_prediction_comes_first_stays_and_is_resumed_with_the_world() {
    let mut game = begin(
        "[[step]]\nquestion = \"?\"\nchoices = [\"Dies\", \"Lives\"]\n\
         answer = [\"population = 0\", \"population > 0\"]\ndraw = true\nticks = 2",
    );
    assert_eq!(game.0.check_advance(), Err(Refusal::PredictFirst));
    assert_eq!(draw(&mut game, &[(0, 0)]), Err(Refusal::PredictFirst));
    game.0.predict(Prediction::Choice(0));
    game.0.predict(Prediction::Choice(1));
    draw(&mut game, &[(0, 1), (1, 1), (2, 1)]).unwrap();

    let (stored, lesson) = (game.0.stored(&mut game.1).unwrap().to_json(), game.0.lesson);
    let mut game = Attempt::resume(lesson.clone(), Progress::from_json(&stored, &lesson).unwrap()).unwrap();
    play(&mut game);
    assert_eq!(game.0.answer().outcome.as_ref().unwrap().truth, Some(Prediction::Choice(1)));
    assert_eq!(game.0.progress.tally(&lesson), (0, 1));
    assert!(Progress::from_json(&stored[..stored.len() / 2], &lesson).is_err());
}
