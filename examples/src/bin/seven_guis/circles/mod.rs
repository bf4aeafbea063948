//! Draws circles and adjusts their diameters, with undo and redo.

#[cfg(test)]
mod tests;

use bind_core::prelude::*;
use gtk::{cairo, prelude::*};
use std::f64::consts::TAU;

#[derive(Clone, Copy, PartialEq)]
struct Circle {
    x: f64,
    y: f64,
    diameter: f64,
}

/// Puts a circle at a position in the drawing. A position past the end adds one.
type Edit = (usize, Circle);

#[bind_all("src/bin/seven_guis/circles/circles.ui", root = window)]
#[context_menu(canvas, menu)]
pub struct Drawer {
    done: State<Vec<Edit>>,
    undone: State<Vec<Edit>>,
    /// The circle that the dialog is open for, as it was before.
    adjusted: State<Option<Edit>>,
    pointer: State<(f64, f64)>,
}

#[handlers]
impl Drawer {
    #[on_draw(canvas)]
    fn draw(&self, cr: &cairo::Context) -> Result<(), cairo::Error> {
        let selected = self.selected().map(|(position, _)| position);
        for (position, circle) in self.circles().iter().enumerate() {
            cr.arc(circle.x, circle.y, circle.diameter / 2.0, 0.0, TAU);
            cr.set_source_rgb(0.5, 0.5, 0.5);
            if selected == Some(position) {
                cr.fill_preserve()?;
            }
            cr.stroke()?;
        }
        Ok(())
    }

    #[on(motion, motion)]
    fn point(&self, x: f64, y: f64) {
        self.pointer.set((x, y));
    }

    #[on(click, released)]
    fn add(&self, x: f64, y: f64) {
        self.point(x, y);
        if self.selected().is_none() {
            let diameter = 40.0;
            self.record((self.circles().len(), Circle { x, y, diameter }));
        }
    }

    #[on_action("drawer.adjust")]
    fn adjust(&self) {
        if let Some(edit @ (_, circle)) = self.selected() {
            self.diameter.set_value(circle.diameter);
            self.adjusted.set(Some(edit));
            self.dialog.present();
        }
    }

    #[on(dialog, close_request)]
    fn keep_diameter(&self) {
        if let Some(edit) = self.preview().filter(|it| Some(*it) != self.adjusted.get()) {
            self.record(edit);
        }
        self.adjusted.set(None);
    }

    #[on_click(undo)]
    fn undo(&self) {
        let edit = self.done.update(Vec::pop);
        self.undone.update(|undone| undone.extend(edit));
    }

    #[on_click(redo)]
    fn redo(&self) {
        let edit = self.undone.update(Vec::pop);
        self.done.update(|done| done.extend(edit));
    }

    #[bind_to(undo.sensitive)]
    fn can_undo(&self) -> bool {
        !self.done.with(Vec::is_empty)
    }

    #[bind_to(redo.sensitive)]
    fn can_redo(&self) -> bool {
        !self.undone.with(Vec::is_empty)
    }

    #[bind_to("drawer.adjust".enabled)]
    fn can_adjust(&self) -> bool {
        self.selected().is_some()
    }

    #[bind_to(hint.label)]
    fn hint(&self) -> Option<String> {
        let (_, Circle { x, y, .. }) = self.adjusted.get()?;
        Some(format!("Adjust diameter of circle at ({x:.0}, {y:.0})."))
    }

    fn record(&self, edit: Edit) {
        self.done.update(|done| done.push(edit));
        self.undone.set(Vec::new());
    }

    fn preview(&self) -> Option<Edit> {
        let ((position, circle), diameter) = (self.adjusted.get()?, self.diameter.value());
        Some((position, Circle { diameter, ..circle }))
    }

    fn circles(&self) -> Vec<Circle> {
        let mut circles = Vec::new();
        for (position, circle) in self.done.get().into_iter().chain(self.preview()) {
            match circles.get_mut(position) {
                Some(earlier) => *earlier = circle,
                None => circles.push(circle),
            }
        }
        circles
    }

    /// Of the circles around the pointer, the one whose centre is nearest.
    fn selected(&self) -> Option<Edit> {
        let (x, y) = self.pointer.get();
        let distance = |(_, circle): &Edit| (circle.x - x).hypot(circle.y - y);
        let all = self.circles().into_iter().enumerate();
        let around = all.filter(|it| distance(it) < it.1.diameter / 2.0);
        let nearest = around.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        self.preview().or(nearest)
    }
}
