//! An experiment's chart, which fills in as its runs finish. A click on it picks a run to watch.

use bevy_egui::egui::{ComboBox, Ui, Vec2};

use crate::{
    lab::{Measure, Outcome},
    render::Figure,
    text::{say, tr},
    window::overlay::{
        GameView, Request,
        plots::{self, PlotKind, Results},
        widgets,
    },
};

const HEIGHT: f32 = 370.0;

/// Returns a run that was clicked. Of the runs of a heat map's square, it is the one after so many `picks`.
pub fn show(ui: &mut Ui, view: &mut GameView, results: &mut Results, picks: usize) -> Option<usize> {
    ui.horizontal(|ui| {
        choose_outcome(ui, results);
        widgets::at_right(ui, |ui| {
            let enlarge = Request::Enlarge(PlotKind::Experiment);
            view.button(ui, tr!("plot-enlarge"), tr!("plot-enlarge.tip"), enlarge);
        });
    });
    let chart = results.chart(view.art.look);
    let figure = Figure { title: String::new(), subtitle: String::new(), ..chart.figure() };
    let height = HEIGHT.min(ui.ctx().content_rect().height() - 230.0);
    let shown = plots::show_figure(ui, &figure, Vec2::new(ui.available_width(), height), 12.5);
    let hint = match results.sweep.varied().len() {
        _ if !results.rows.is_empty() && !chart.has_values() => tr!("experiment-no-values"),
        _ if chart.is_course() => tr!("experiment-courses"),
        2 => tr!("experiment-squares"),
        _ => tr!("experiment-curves"),
    };
    ui.label(widgets::minor(hint).weak());

    let (index, plot) = shown.iter().enumerate().find(|(_, plot)| plot.response.clicked())?;
    let click = plot.response.interact_pointer_pos()?;
    let Some(heat) = &figure.plots[index].heat else {
        return plot.nearest(chart.run_dots(index).into_iter(), click).map(|(run, _)| run);
    };
    let ([across, up], _) = heat.squares.iter().find(|square| plot.square(heat, square.0).contains(click))?;
    let combination = *across as usize * results.sweep.varied()[1].values.len() + *up as usize;
    let done: Vec<_> = results.sweep.runs_of(combination).filter(|&run| run < results.rows.len()).collect();
    Some(done[picks.checked_rem(done.len())?])
}

fn choose_outcome(ui: &mut Ui, results: &mut Results) {
    let (outcomes, sweep): (Vec<_>, _) = (results.outcomes().collect(), results.sweep.clone());
    let Measure { outcome, column } = &mut results.charted;
    let menu = ComboBox::from_id_salt("outcome").width(190.0).selected_text(say(*outcome));
    let list = |ui: &mut Ui| {
        outcomes.into_iter().for_each(|one: Outcome| drop(ui.selectable_value(outcome, one, say(one))));
    };
    menu.show_ui(ui, list).response.on_hover_text(tr!("experiment-measure"));

    let columns: Vec<_> = outcome.measures(&sweep).iter().filter_map(|measure| measure.column).collect();
    column.take_if(|column| !columns.contains(column));
    if columns.len() > 1 {
        let name = |column: Option<usize>| {
            column.map_or(tr!("experiment-all-species"), |column| say(&sweep.columns()[column].name))
        };
        let menu = ComboBox::from_id_salt("column").width(170.0).truncate().selected_text(name(*column));
        let list = |ui: &mut Ui| {
            for one in [None].into_iter().chain(columns.into_iter().map(Some)) {
                ui.selectable_value(column, one, name(one));
            }
        };
        menu.show_ui(ui, list).response.on_hover_text(tr!("experiment-all-species.tip"));
    }
}
