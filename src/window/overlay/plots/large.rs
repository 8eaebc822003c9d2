//! A plot large: the button that opens it, its dialog, and its files.

use bevy_egui::egui::{
    Button, ComboBox, Context, Rect, Response, RichText, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType,
};

use super::{
    figure::show_figure,
    kind::{PlotData, PlotFormat, PlotKind},
    picture::figure_picture,
    results::Results,
};
use crate::{
    export::{CsvWriter, figure_svg, png},
    lab::Error,
    render::Look,
    text::tr,
    window::{
        overlay::{Dialog, Document, GameView, Request, widgets},
        runner::Command,
    },
};

const BUTTON_SIDE: f32 = 20.0;

pub fn plot_data<'a>(view: &GameView<'a>, results: Option<&'a Results>) -> PlotData<'a> {
    PlotData { snapshot: view.snapshot, results, is_whole_run: view.controls.plots_whole_run }
}

/// Puts a button in the corner of a small plot. It, or a click on the plot, opens the plot large.
pub fn enlarge_button(ui: &mut Ui, view: &mut GameView, plot: &Response, kind: PlotKind) {
    let corner = Rect::from_min_size(plot.rect.right_top() - Vec2::X * BUTTON_SIDE, Vec2::splat(BUTTON_SIDE));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(corner));
    ui.spacing_mut().button_padding = Vec2::ZERO;
    let button = ui.put(corner, Button::new(RichText::new("⛶").weak()).small().frame_when_inactive(false));
    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, tr!("plot-enlarge")));
    view.requests.ask_if(
        button.on_hover_text(tr!("plot-enlarge.tip")).clicked() || plot.clicked(),
        Request::Enlarge(kind),
    );
}

/// The menu of plots, and the choice of the whole run. Returns the plot that is chosen.
pub fn choose_plot(ui: &mut Ui, view: &mut GameView, results: Option<&Results>) -> PlotKind {
    let data = plot_data(view, results);
    let (all, chosen) = (PlotKind::all(data), &mut view.controls.large_plot);
    if !all.contains(chosen) {
        *chosen = all[0];
    }
    let menu = ComboBox::from_id_salt("large plot").selected_text(chosen.name(data)).show_ui(ui, |ui| {
        all.into_iter().for_each(|kind| drop(ui.selectable_value(chosen, kind, kind.name(data))));
    });
    menu.response.on_hover_text(tr!("plot-choose"));
    if chosen.follows_the_run() {
        ui.toggle_value(&mut view.controls.plots_whole_run, tr!("plots-whole-run"))
            .on_hover_text(tr!("plots-whole-run.tip"));
    }
    view.controls.large_plot
}

/// The dialog, within `height` points.
pub fn show_large(ui: &mut Ui, view: &mut GameView, results: Option<&Results>, height: f32) {
    let bar = ui.horizontal(|ui| {
        let kind = choose_plot(ui, view, results);
        widgets::at_right(ui, |ui| {
            view.button(ui, tr!("plot-present"), tr!("plot-present.tip"), Request::Present);
            let formats = [
                (PlotFormat::Png, tr!("plot-as.png")),
                (PlotFormat::Svg, tr!("plot-as.svg")),
                (PlotFormat::Csv, tr!("plot-as.csv")),
            ];
            let menu = ui.menu_button(tr!("plot-save"), |ui| {
                for (format, label) in &formats {
                    let request = Dialog::WriteDocument(Document::Plot(kind, *format));
                    view.item(ui, label, format.extension(), tr!("plot-save.tip"), request);
                }
            });
            menu.response.on_hover_text(tr!("plot-save.tip"));
            let menu = ui.menu_button(tr!("plot-copy"), |ui| {
                for (format, label) in &formats {
                    if widgets::item(ui, label, format.extension(), tr!("plot-copy.tip")) {
                        let (data, comma) = (plot_data(view, results), view.preferences.decimal_comma);
                        view.requests.ask(copy(ui.ctx(), kind, *format, data, comma));
                    }
                }
            });
            menu.response.on_hover_text(tr!("plot-copy.tip"));
        });
        kind
    });
    let size = Vec2::new(
        ui.available_width(),
        height - bar.response.rect.height() - 2.0 * ui.spacing().item_spacing.y,
    );
    show_figure(ui, &bar.inner.figure(plot_data(view, results), view.art.look), size, 14.0);
}

fn copy(
    window: &Context,
    kind: PlotKind,
    format: PlotFormat,
    data: PlotData,
    decimal_comma: bool,
) -> Request {
    if format == PlotFormat::Png {
        return Command::CopyPicture(figure_picture(window, &kind.figure(data, Look::print()))).into();
    }
    match plot_file(window, kind, format, data, decimal_comma) {
        Ok(bytes) => Command::CopyText(String::from_utf8_lossy(&bytes).into_owned()).into(),
        Err(error) => Request::Tell(error.to_string()),
    }
}

pub fn plot_file(
    window: &Context,
    kind: PlotKind,
    format: PlotFormat,
    data: PlotData,
    decimal_comma: bool,
) -> Result<Vec<u8>, Error> {
    // Another world may have taken its place while a name was being chosen.
    if !PlotKind::all(data).contains(&kind) {
        return Err(Error::refused(tr!("plot-gone")));
    }
    let figure = || kind.figure(data, Look::print());
    Ok(match format {
        PlotFormat::Png => png(&figure_picture(window, &figure()))?,
        PlotFormat::Svg => figure_svg(&figure()).into_bytes(),
        PlotFormat::Csv => {
            let mut csv = CsvWriter::new(Vec::new(), decimal_comma);
            kind.write_csv(data, &mut csv)?;
            csv.into_inner()?
        }
    })
}
