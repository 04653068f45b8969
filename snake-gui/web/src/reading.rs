//! The screen in words, for a screen reader.

use snake_core::app::{Content, Frame};

/// Figures that change during play are left out, so that it does not talk all the time.
pub(crate) fn aloud(view: &Frame) -> String {
    let mut lines = Vec::new();
    match &view.content {
        Content::Page(page) => {
            lines.push(page.heading.clone());
            lines.extend(page.text.clone());
            lines
                .extend(page.rows.iter().filter(|row| row.selected).map(|row| row.cells.join(" ")));
            lines.extend(page.hint.clone());
        }
        Content::Scene(scene) => {
            lines.push(scene.heading.clone());
            if let Some(banner) = &scene.banner {
                lines.push(banner.heading.clone());
                lines.extend(banner.stars.map(|stars| stars.to_string()));
                lines.extend(banner.text.clone());
            }
            lines.extend(scene.briefing.iter().map(|note| note.text.clone()));
        }
    }
    lines.extend(view.notice.clone());
    lines.join("\n")
}
