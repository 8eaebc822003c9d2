//! The searchable library of well-known patterns.

use std::sync::LazyLock;

use bevy_egui::egui::{Align, Layout, RichText, ScrollArea, Sense, TextEdit, Ui, Vec2};

use crate::{
    models::life::pattern::library::{self, Category, LibraryEntry},
    text::tr,
    window::{
        overlay::{GameView, Palette, Stamp, Tool, art, widgets},
        runner::{Command, Source},
    },
};

static ENTRIES: LazyLock<Vec<(&LibraryEntry, Stamp)>> =
    LazyLock::new(|| library::all().iter().map(|entry| (entry, Stamp::of(entry))).collect());

#[derive(Default)]
pub struct Search {
    text: String,
    /// Set as the dialog opens. Without the focus, what is typed would be taken for the game's keys.
    pub takes_focus: bool,
}

/// Whether every word is in the entry. One such as `p46` asks for that period.
fn matches(entry: &LibraryEntry, search: &str) -> bool {
    let LibraryEntry { name, title, category, about, discoverer, .. } = entry;
    let discoverer = discoverer.as_deref().unwrap_or("");
    let (local_title, local_about) = (entry.local_title(), entry.local_about());
    let text =
        format!("{name} {title} {category} {about} {discoverer} {local_title} {local_about}").to_lowercase();
    let has_period = |period: u32| {
        [format!("period {period}."), format!("every {period} ")].iter().any(|words| text.contains(words))
    };
    search.to_lowercase().split_whitespace().all(|word| {
        text.contains(word)
            || word.strip_prefix('p').and_then(|period| period.parse().ok()).is_some_and(has_period)
    })
}

/// Returns whether the dialog stays open, which it does until a pattern is taken.
pub fn show(ui: &mut Ui, view: &mut GameView, search: &mut Search) -> bool {
    let hint = tr!("library-search");
    let field = TextEdit::singleline(&mut search.text).hint_text(hint).margin(6);
    let field = ui.add(field.desired_width(f32::INFINITY)).on_hover_text(tr!("library-search.tip"));
    let mut stays = widgets::hold_focus(ui, &field, &mut search.takes_focus);
    let matches = |entry: &LibraryEntry| search.text.is_empty() || matches(entry, &search.text);

    let height = (ui.available_height() - 12.0).clamp(60.0, 620.0);
    ScrollArea::vertical()
        .id_salt("entries")
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink(false)
        .show(ui, |ui| {
            for category in Category::ALL {
                let found = ENTRIES.iter().filter(|(entry, _)| entry.category == category && matches(entry));
                for (index, (entry, shape)) in found.enumerate() {
                    if index == 0 {
                        widgets::section(ui, category.to_string(), |_| {});
                    }
                    stays &= !ui.horizontal(|ui| row(ui, view, entry, shape)).inner;
                }
            }
            if !ENTRIES.iter().any(|(entry, _)| matches(entry)) {
                ui.weak(tr!("library-no-match"));
            }
        });
    stays
}

/// Returns whether the pattern was taken.
fn row(ui: &mut Ui, view: &mut GameView, entry: &'static LibraryEntry, shape: &Stamp) -> bool {
    let (room, _) = ui.allocate_exact_size(Vec2::new(84.0, 56.0), Sense::hover());
    if ui.is_rect_visible(room) {
        ui.painter().rect_filled(room, 6.0, Palette::of(ui).well);
        art::thumbnail(ui.painter(), room.shrink(6.0), shape, Palette::of(ui).accent);
    }
    let right_to_left = |ui: &mut Ui| {
        let opens = widgets::button(ui, tr!("library-open"), tr!("library-open.tip"));
        let rule = entry.pattern.rule.clone().unwrap_or_default();
        let fits = view.snapshot.patterns().is_some_and(|life| life.rule() == rule);
        let tip = if fits { tr!("library-place.tip") } else { tr!("library-other-rule") };
        let places = widgets::button_if(ui, fits, tr!("library-place"), tip);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.horizontal(|ui| {
                ui.label(RichText::new(entry.local_title()).size(15.0));
                entry.local_discoverer().map(|name| ui.label(widgets::minor(name).weak()));
            });
            ui.label(widgets::minor(entry.local_about()).weak());
        });
        if opens {
            view.requests.ask(Command::Open(Source::Name(entry.name)));
        } else if places {
            view.controls.tool = Tool::Stamp(shape.clone());
        }
        opens || places
    };
    widgets::at_right(ui, right_to_left)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_knows_periods_and_short_names() {
        let found = |search| -> Vec<_> {
            library::all().iter().filter(|entry| matches(entry, search)).map(|entry| entry.name).collect()
        };
        assert_eq!(
            [found("LWSS ship flies"), found("p46"), found("gun P30")],
            [["spaceship"], ["new-gun"], ["gosper-gun"]]
        );
        assert!(found("p3").contains(&"pulsar") && !found("p3").contains(&"gosper-gun"));
    }
}
