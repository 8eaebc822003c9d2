use super::{Link, Linked};
use crate::{
    grid::{Point, Rect},
    lab::{self, Pace, Run, Saved, lesson::Lesson},
    sim::{Chance, Edit, Stop},
};

const PAGE: &str = "https://example.org/biotope/";

fn followed(address: &str) -> Run {
    let Linked::World { mut run, tick } = Link::read(address).open().unwrap() else { panic!("a lesson") };
    run.seek(&tick, &Stop::default()).unwrap();
    run
}

fn refusal(address: &str) -> String {
    Link::read(address).open().err().expect(address).to_string()
}

fn edited(preset: &str) -> Run {
    let mut run = Run::start(lab::open_name(preset).unwrap().unwrap(), 5).unwrap();
    for column in 0..3 {
        run.edit(Edit::Add { species: 0, squares: (0..9).map(|y| Point::new(column, y)).collect() }, false)
            .unwrap();
        run.advance(&7u32.into(), Pace::EachTick, &Stop::default()).unwrap();
    }
    run.edit(Edit::Fill { rect: Rect::new(Point::ORIGIN, 5, 5), density: Chance::new(0.5) }, false).unwrap();
    run
}

#[test]
fn a_shared_run_of_each_model_opens_in_the_same_state() {
    for model in lab::models() {
        let mut run = edited(lab::showcase(model));
        for tick in [21u32, 10, 0] {
            run.seek(&tick.into(), &Stop::default()).unwrap();
            let mut opened = followed(&Link::to_run(PAGE, &run).unwrap());
            let [ours, theirs] = [&mut run, &mut opened].map(|run| run.saved().unwrap().state);
            assert_eq!((&ours.tick, &ours.world), (&theirs.tick, &theirs.world), "{}", model.name);
            assert_eq!(opened.record().rows().last().unwrap().1, run.simulation().figures());
        }
    }
}

#[test]
fn a_run_that_has_not_reached_its_links_edits_can_be_saved() {
    let link = Link::read(&Link::to_run(PAGE, &edited("lagoon")).unwrap());
    let Ok(Linked::World { mut run, .. }) = link.open() else { panic!() };
    let resumed = Run::resume(Saved::from_bytes(&run.saved().unwrap().to_bytes().unwrap()).unwrap()).unwrap();
    assert_eq!(resumed.simulation().census(), run.simulation().census());
}

#[test]
fn a_typed_link_is_the_command_line_in_another_form() {
    let run =
        followed("index.html#Source=Wator&seed=7&shark_energy=4&tuna=20%25&tick=12&language=fr&embed=1");
    assert_eq!(
        run.command().unwrap(),
        "biotope run wator --ticks 12 --seed 7 --set tuna=20% --set shark_energy=4"
    );
}

#[test]
fn a_teachers_lesson_goes_into_a_link() {
    let text = "model = \"wator\"\ntitle = \"<b>海</b>\"\n[[step]]\ntext = \"Look & see\"\n";
    let link = Link::to_lesson(PAGE, &Lesson::read("mine", text).unwrap()).unwrap();
    let Ok(Linked::Lesson(lesson)) = Link::read(&link).open() else { panic!("{link}") };
    assert_eq!((lesson.text(), lesson.title.to_string().as_str()), (text, "<b>海</b>"));
}

#[test]
fn a_link_that_is_cut_off_or_changed_anywhere_is_refused_or_the_same() {
    let run = edited("lagoon");
    let link = Link::to_run(PAGE, &run).unwrap();
    (PAGE.len() + 2..link.len()).for_each(|length| drop(refusal(&link[..length])));
    for place in link.find("world=").unwrap() + 6..link.len() {
        let changed = format!("{}_{}", &link[..place], &link[place + 1..]);
        if Link::read(&changed).open().is_ok() {
            assert_eq!(followed(&changed).simulation().census(), run.simulation().census());
        }
    }
}

#[test]
fn a_bad_link_is_told_why() {
    for (fragment, words) in [
        ("source=watr", "did you mean `wator`"),
        ("source=Cargo.toml", "Cargo.toml"),
        ("source=-", "`-`"),
        ("source=wator&shark_enrgy=3", "did you mean `shark_energy`"),
        ("source=wator&size=99999x99999", "too large"),
        ("source=wator&seed=many", "`many` is not a seed"),
        ("source=wator&tick=soon", "soon"),
        ("source=wator&seed=1&seed=2", "`seed` twice"),
        ("source=wator&world=AQ", "both"),
        ("seed=1", "names no world"),
        ("world=Ag", "newer"),
        ("world=%00", "damaged"),
    ] {
        let refusal = refusal(&format!("{PAGE}#{fragment}"));
        assert!(refusal.contains(words), "{fragment}: {refusal}");
    }
}

#[test]
fn a_run_that_is_too_long_for_a_link_says_so() {
    let mut run = followed("#source=soup&size=400x400&seed=1");
    let squares = (0..20_000i128).map(|n| Point::new(n * n % 397 - 199, n * n * n % 389 - n % 7 - 190));
    let shuffled = squares
        .enumerate()
        .map(|(n, at)| at + Point::new((n * n / 1000 % 3) as i128, (n * n / 777 % 5) as i128));
    run.edit(Edit::Add { species: 0, squares: shuffled.collect() }, false).unwrap();
    assert!(Link::to_run(PAGE, &run).unwrap_err().to_string().contains("too long for a link"));
}

#[test]
fn only_an_address_is_pasted_as_a_link() {
    assert!(Link::pasted(" https://example.org/#source=wator\n").is_some());
    assert!(Link::pasted("#C https://example.org/#source=wator\n3o!").is_none());
}
