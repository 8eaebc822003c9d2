//! Plays each file of `assets/lessons` through, by the script of the same name in `tests/lessons`.
//!
//! A script has a line for each thing that a player does, and each claim that the lesson's text makes:
//!
//! | Line | Meaning |
//! |---|---|
//! | `step` | Begins the next step |
//! | `add SPECIES X,Y…`, `remove X,Y…`, `set KEY VALUE` | An edit, of which the step must allow at least a part |
//! | `run TICKS` | Runs so many ticks. After the last edit, the world runs until the step is over. |
//! | `then CHECK` | Holds when the step is over |
//! | `answer NUMBER` | The choice that turns out right |

use std::{fs, path::Path, sync::Arc};

use crate::{
    grid::Point,
    lab::{
        Pace, Run,
        lesson::{
            Attempt, Kind, Lesson, Phase, Prediction, Progress, Reply, Verdict, built_in,
            condition::Condition, quantity::Observation,
        },
    },
    sim::{Edit, Stop},
};

/// Each lesson with its script.
fn files(kind: Kind) -> Vec<(Arc<Lesson>, String)> {
    let mut paths: Vec<_> =
        fs::read_dir("assets/lessons").unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let read = |path: &Path| {
        let name = path.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap().1;
        let lesson = Lesson::read(name, &fs::read_to_string(path).unwrap());
        let script = fs::read_to_string(format!("tests/lessons/{name}.txt"));
        (Arc::new(lesson.unwrap_or_else(|error| panic!("{name}: {error}"))), script.expect(name))
    };
    paths.iter().map(|path| read(path)).filter(|(lesson, _)| lesson.kind() == kind).collect()
}

fn is_open(attempt: &Attempt) -> bool {
    attempt.phase() == Phase::Play && attempt.verdict.is_none()
}

fn advance(attempt: &mut Attempt, run: &mut Run, ticks: u32) {
    for _ in 0..ticks {
        if !is_open(attempt) {
            return;
        }
        attempt.check_advance().unwrap();
        run.advance(&1u32.into(), Pace::Leap, &Stop::default()).unwrap();
        attempt.observe(run).unwrap();
    }
}

fn edit(verb: &str, rest: &str, run: &Run) -> Edit {
    let point = |word: &str| {
        let (x, y) = word.split_once(',').unwrap();
        Point::new(x.parse().unwrap(), y.parse().unwrap())
    };
    let (first, others) = rest.split_once(' ').unwrap_or((rest, ""));
    match verb {
        "add" => {
            let species = run
                .simulation()
                .settings()
                .drawing()
                .kinds
                .iter()
                .position(|one| one.key == first.replace('-', " "));
            Edit::Add {
                species: species.expect(first) as u8,
                squares: others.split(' ').map(point).collect(),
            }
        }
        "remove" => Edit::Remove { species: None, squares: rest.split(' ').map(point).collect() },
        "set" => Edit::Set { key: first.to_owned(), value: others.to_owned() },
        _ => panic!("no line begins with `{verb}`"),
    }
}

/// Plays the present step, and checks its claims.
fn play(attempt: &mut Attempt, run: &mut Run, script: &str) {
    let lines = script.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    let (claims, actions): (Vec<_>, Vec<_>) = lines.partition(|(verb, _)| ["then", "answer"].contains(verb));
    attempt.predict(Prediction::Choice(0));
    attempt.observe(run).unwrap();
    for (verb, rest) in actions {
        assert!(is_open(attempt), "the step was over before `{verb} {rest}`");
        if verb == "run" {
            advance(attempt, run, rest.parse().unwrap());
        } else {
            let allowed = attempt.permit(edit(verb, rest, run).into(), run).unwrap();
            run.edit(allowed.expect("the edit changes nothing"), false).unwrap();
            attempt.observe(run).unwrap();
        }
    }
    advance(attempt, run, 5000);
    println!("  tick {}, {:?}, {:?}", run.tick(), attempt.readings, attempt.verdict);
    assert!(!is_open(attempt), "the step never ends");

    let (step, settled) = (attempt.step(), run.settled());
    let truth = attempt.answer().outcome.as_ref().and_then(|outcome| outcome.truth.clone());
    let world = Observation {
        run,
        start: &attempt.progress.start,
        area: step.tools.area,
        spent: attempt.spent,
        settled,
    };
    let is_lesson = attempt.lesson.kind() == Kind::Lesson;
    assert!(!claims.is_empty() || !step.is_played() || !is_lesson, "the step has no claim");
    for (verb, rest) in claims {
        if verb == "answer" {
            assert_eq!(truth, Some(Prediction::Choice(rest.parse::<usize>().unwrap() - 1)));
        } else {
            assert!(Condition::parse(rest, run.simulation().settings()).unwrap().holds(&world), "{rest}");
        }
    }
    if let Some(Reply::Estimate { range, .. }) = step.question.as_ref().map(|question| &question.reply) {
        assert!(matches!(truth, Some(Prediction::Estimate(value)) if range.contains(&value)), "{truth:?}");
    }
}

#[test]
fn what_each_lesson_claims_is_true_of_its_runs() {
    for (lesson, script) in files(Kind::Lesson) {
        println!("{}", lesson.title);
        let (mut attempt, mut run) = Attempt::resume(lesson, Progress::default()).unwrap();
        let lines: Vec<_> = script.lines().collect();
        for step in lines.split(|&line| line == "step").skip(1) {
            assert_ne!(attempt.phase(), Phase::Finished);
            play(&mut attempt, &mut run, &step.join("\n"));
            run = attempt.next().unwrap().unwrap_or(run);
        }
        assert_eq!(attempt.phase(), Phase::Finished);
    }
}

#[test]
fn each_challenge_can_be_won_at_par_and_doing_nothing_loses_it() {
    for (challenge, script) in files(Kind::Challenge) {
        println!("{}", challenge.title);
        let verdict = |script: &str| {
            let (mut attempt, mut run) = Attempt::resume(challenge.clone(), Progress::default()).unwrap();
            play(&mut attempt, &mut run, script);
            attempt.verdict.unwrap()
        };
        let rules = challenge.challenge.as_ref().unwrap();
        assert!(matches!(verdict(&script), Verdict::Won { score } if rules.meets_par(score)));
        assert!(matches!(verdict(""), Verdict::Lost | Verdict::OutOfTime));
    }
}

#[test]
fn every_world_has_lessons_and_challenges_named_as_such() {
    for model in ["life", "wator", "colony", "reef"] {
        for (kind, prefix, least) in [(Kind::Lesson, "lesson-", 3), (Kind::Challenge, "challenge-", 2)] {
            let is_meant = |one: &&Arc<Lesson>| one.kind() == kind && one.settings(0).model().name == model;
            let all: Vec<_> = built_in().iter().filter(is_meant).collect();
            assert!(all.len() >= least && all.iter().all(|one| one.id.starts_with(prefix)), "{model}");
        }
    }
}
