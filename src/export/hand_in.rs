//! The page that a pupil hands in: one HTML file, with its pictures and charts inside it.

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{chart::run_svg, write::png};
use crate::{
    lab::{
        Error, Run,
        lesson::{Answer, Lesson, Progress},
    },
    render::{Look, Painter},
    text::{self, tr},
};

/// The longest side of a world's picture, in pixels.
const PICTURE_SIDE: u32 = 480;
/// A run of fewer ticks than this makes no curve worth a chart, unless it is the lesson's only one.
const FEWEST_CHARTED: usize = 10;

const STYLE: &str = "\
body{font:16px/1.5 system-ui,sans-serif;color:#0d141f;background:#fff;max-width:52em;margin:2em auto;padding:0 1em}\
h1{margin:0;color:#087a5b}h2{font-size:1.15em}h2,p,td{white-space:pre-line;overflow-wrap:anywhere}\
section{border-top:1px solid #cbd2dc;margin-top:1.5em;break-inside:avoid;display:flow-root}\
th{text-align:left;font-weight:400;color:#47546a;padding-right:1.5em;vertical-align:top}\
.world{float:right;width:14em;max-width:35%;margin:1em 0 1em 1em;border-radius:6px}.chart{width:100%}\
.mark,.said td{font-weight:600}.right{color:#087a5b}.surprise{color:#8f5a00}";

/// In the thread's language. `date` is printed as it is.
pub fn hand_in(lesson: &Lesson, progress: &Progress, date: &str) -> Result<String, Error> {
    let (title, (right, marked)) = (escaped(&lesson.title), progress.tally(lesson));
    let mut page = format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width\"><title>{title}</title><style>{STYLE}</style></head>\n\
         <body>\n<h1>{title}</h1>\n<table>{}{}</table>\n",
        text::language().code(),
        row("said", &tr!("hand-in-name"), &progress.pupil),
        row("", &tr!("hand-in-date"), date),
    );
    if marked > 0 {
        page += &paragraph("", tr!("lesson-tally", right = right, marked = marked));
    }
    let mut has_chart = false;
    for (index, answer) in progress.answers.iter().enumerate() {
        page += "<section>\n";
        let outcome = answer.outcome.as_ref().filter(|_| lesson.steps[index].is_played());
        let run = outcome.map(|outcome| outcome.world.run()).transpose()?;
        if let Some(run) = &run {
            page +=
                &image("world", "image/png", &picture(run)?, &tr!("tick-now", tick = run.tick().to_string()));
        }
        page += &step(lesson, index, answer);
        // A world that goes on through several steps gets one chart, after the last of them.
        let later = || lesson.steps[..progress.answers.len()].iter().skip(index + 1);
        let goes_on = later().take_while(|step| step.world.is_none()).any(|step| step.is_played());
        let is_last_chance = !has_chart && !later().any(|step| step.is_played());
        if let Some(run) =
            run.filter(|run| !goes_on && (is_last_chance || run.record().len() > FEWEST_CHARTED))
        {
            page += &image("chart", "image/svg+xml", run_svg(&run).as_bytes(), &tr!("hand-in-chart"));
            has_chart = true;
        }
        page += "</section>\n";
    }
    Ok(page + "</body>\n</html>\n")
}

fn step(lesson: &Lesson, index: usize, answer: &Answer) -> String {
    let step = &lesson.steps[index];
    let question = step.question.as_ref();
    let heading = question.map(|question| &question.text).or(step.task.as_ref()).or(step.text.as_ref());
    let mut html = format!("<h2>{}. {}</h2>\n", index + 1, heading.map(escaped).unwrap_or_default());
    html.extend(step.task.iter().filter(|_| question.is_some()).map(|task| paragraph("", task)));
    html += "<table>";
    if let Some((question, prediction)) = question.zip(answer.prediction.as_ref()) {
        let label = if step.is_played() { tr!("hand-in-prediction") } else { tr!("hand-in-answer") };
        html += &row("said", &label, &text::prediction(prediction, &question.reply));
    }
    if let Some(outcome) = &answer.outcome {
        if let Some((question, truth)) = question.zip(outcome.truth.as_ref()) {
            html += &row("said", &tr!("hand-in-result"), &text::prediction(truth, &question.reply));
        }
        for (label, &reading) in lesson.labels(index).iter().zip(&outcome.readings) {
            html += &row("", &label.to_string(), &text::reading(reading));
        }
    }
    html += "</table>\n";
    if let Some((is_right, reply)) = question.and_then(|it| Some((answer.is_right(&it.reply)?, &it.reply))) {
        html += &paragraph(
            if is_right { "mark right" } else { "mark surprise" },
            text::mark(Some(is_right), reply),
        );
    }
    html
}

fn picture(run: &Run) -> Result<Vec<u8>, Error> {
    let simulation = run.simulation();
    let painter =
        Painter::new(simulation.settings(), Look { light: true, ..run.scenario().appearance.into() });
    Ok(png(&painter.picture(simulation, simulation.extent(), PICTURE_SIDE))?)
}

fn image(class: &str, media_type: &str, bytes: &[u8], description: &str) -> String {
    let (description, data) = (escaped(description), BASE64_STANDARD.encode(bytes));
    format!("<img class=\"{class}\" alt=\"{description}\" src=\"data:{media_type};base64,{data}\">\n")
}

fn paragraph(class: &str, text: impl ToString) -> String {
    format!("<p class=\"{class}\">{}</p>\n", escaped(text))
}

fn row(class: &str, label: &str, value: &str) -> String {
    format!("<tr class=\"{class}\"><th>{}</th><td>{}</td></tr>\n", escaped(label), escaped(value))
}

fn escaped(text: impl ToString) -> String {
    text.to_string().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
