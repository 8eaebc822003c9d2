//! Life's rule as two rows of tick boxes, for birth and survival, and a box for History.

use bevy_egui::egui::{Checkbox, Grid, Ui, WidgetInfo, WidgetType};

use super::widgets::minor;
use crate::{
    models::life::pattern::{LifeLike, Rule},
    text::tr,
};

/// Returns the rule that a click asked for.
pub fn show(ui: &mut Ui, rule: &Rule) -> Option<Rule> {
    let changed = rule.life_like().filter(|plain| plain.has_lists()).and_then(|plain| counts(ui, plain));
    let changed = changed.map(|plain| match rule {
        Rule::Marked(_, marks) => Rule::Marked(plain, *marks),
        _ => Rule::LifeLike(plain),
    });
    let is_clicked = |_: &Rule| {
        ui.checkbox(&mut rule.is_marked(), minor(tr!("rule-history")))
            .on_hover_text(tr!("rule-history.tip"))
            .changed()
    };
    rule.with_history_toggled().filter(is_clicked).or(changed)
}

fn counts(ui: &mut Ui, rule: &LifeLike) -> Option<LifeLike> {
    let counts = 0..=rule.neighbourhood().mask().count_ones();
    let mut changed = None;
    Grid::new("rule boxes").spacing([3.0, 0.0]).min_col_width(0.0).min_row_height(18.0).show(ui, |ui| {
        ui.spacing_mut().interact_size = [16.0; 2].into();
        ui.spacing_mut().icon_width = 16.0;
        ui.label(minor(tr!("rule-neighbours")).weak());
        for count in counts.clone() {
            ui.label(minor(format!(" {count}")).weak());
        }
        ui.end_row();
        for (alive, label) in [(false, tr!("rule-birth")), (true, tr!("rule-survival"))] {
            ui.label(minor(&label));
            for count in counts.clone() {
                // A box is half ticked if only some arrangements of so many neighbours count.
                let lives = rule.lives_with(alive, count);
                let mut is_ticked = lives == Some(true);
                let response = ui.add(Checkbox::without_text(&mut is_ticked).indeterminate(lives.is_none()));
                let name = || format!("{label} {count}");
                response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_ticked, name()));
                let response = response.on_hover_ui(|ui| {
                    ui.label(match alive {
                        false => tr!("rule-birth.tip", count = count),
                        true => tr!("rule-survival.tip", count = count),
                    });
                });
                if response.changed() {
                    changed = Some(rule.with_count(alive, count, is_ticked));
                }
            }
            ui.end_row();
        }
    });
    changed
}
