//! One instance of a layout on the screen, and all that can be seen of it.

use std::{collections::BTreeSet, iter::successors, time::Duration};

use bind_core::__private::{Inflation, Layout};
use bind_core::testing::{Leaks, run_for, settle};
use bind_layout::plan;
use gtk::{glib, prelude::*};

use crate::support::compare::{difference, instance};
use crate::support::life::window_of;
use crate::support::{compile, options, pixels::picture, recording::scope, snapshot::Snapshot};

/// The classes by which a widget is told of its size.
const BY_SIZE: [&str; 9] = [
    "small",
    "medium",
    "large",
    "left",
    "right",
    "top",
    "bottom",
    "undershoot-top",
    "undershoot-bottom",
];
const SIZE: (i32, i32) = (420, 320);

pub struct Shown {
    pub layout: &'static Layout,
    /// What a view would hold.
    held: Vec<glib::Object>,
    root: Option<glib::Object>,
    window: Option<gtk::Window>,
}

pub fn options_of(layout: &bind_layout::Layout) -> plan::Options {
    let mut options = options(layout, &[]);
    options.root = layout.template().map(|it| it.index).or(options.root);
    options.drop_in = true;
    options
}

impl Shown {
    pub fn new(source: &bind_layout::Layout) -> Option<Self> {
        Self::of(compile(source, &options_of(source)), source)
    }

    pub fn of(layout: &'static Layout, source: &bind_layout::Layout) -> Option<Self> {
        let template = instance(source).ok()?;
        let inflation = Inflation::new(layout, template.as_ref(), Some(&scope()), || ());
        let root = inflation.root();
        let mut top_level = inflation.top_level();
        top_level.extend(root.clone().and_upcast());
        let window = root
            .clone()
            .filter(|it| it.parent().is_none() && !it.is::<gtk::Popover>());
        let window = window.as_ref().map(window_of);
        Some(Self {
            layout,
            held: top_level,
            root: root.and_upcast(),
            window,
        })
    }

    /// The top-level objects, and all that the layout declares.
    pub fn objects(&self) -> [Vec<glib::Object>; 2] {
        let mut all = self.layout.living().into_iter();
        all.find(|it| it[0].first() == self.root.as_ref()).unwrap()
    }

    pub fn top_level(&self) -> Vec<glib::Object> {
        std::mem::take(&mut self.objects()[0])
    }

    /// An avatar with no text picks its colour at random, and a spinner turns by the clock.
    fn hold_still(&self) {
        for object in &self.objects()[1] {
            if let Some(avatar) = object
                .downcast_ref::<adw::Avatar>()
                .filter(|it| it.text().is_none_or(|it| it.is_empty()))
            {
                avatar.first_child().unwrap().set_css_classes(&["color1"]);
            }
            match object.type_().name() {
                "AdwSpinner" => object.set_property("opacity", 0.0),
                "AdwSpinnerPaintable" => object.set_property("widget", None::<gtk::Widget>),
                _ => {}
            }
        }
    }

    /// A patched instance keeps its scroll position, but a fresh one may scroll to its selection.
    /// Its scroll bar then shows for some seconds.
    fn scroll_to_start(&self) {
        let mut widgets = Vec::from_iter(self.window.clone().map(Cast::upcast::<gtk::Widget>));
        while let Some(widget) = widgets.pop() {
            if let Some(scroller) = widget.downcast_ref::<gtk::ScrolledWindow>() {
                scroller.vadjustment().set_value(0.0);
            }
            if widget.has_css_class("overlay-indicator") {
                widget.set_opacity(0.0);
            }
            widgets.extend(successors(widget.first_child(), WidgetExt::next_sibling));
        }
    }

    /// Gives the window its size, and leaves no trace of where the focus has been.
    fn prepare(&self) {
        self.hold_still();
        if let Some(window) = &self.window {
            window.set_can_focus(false);
            window.set_can_target(false);
            window.set_default_size(SIZE.0, SIZE.1);
            window.set_visible(true);
        }
        // A dialog keeps the size that it first had.
        if let Some(dialog) = self
            .root
            .as_ref()
            .filter(|it| it.has_property("follows-content-size"))
        {
            dialog.set_properties(&[("content-width", &SIZE.0), ("content-height", &SIZE.1)]);
        }
    }

    fn picture(&self) -> Option<String> {
        self.window.as_ref().map_or(Some(String::new()), picture)
    }

    fn lines(&self, leaks: &mut Leaks) -> Vec<String> {
        // The parts that GTK makes for itself remember their last use while they have none.
        let [top_level, declared] = self.objects();
        let is_in_use = |it: &glib::Object| match it.downcast_ref::<gtk::Widget>() {
            Some(widget) => widget.is_mapped(),
            None => !it.is::<gtk::EventController>() && !it.is::<gtk::Adjustment>(),
        };
        let mut snapshot = Snapshot::with(&top_level, |it| is_in_use(it) || declared.contains(it));
        snapshot.objects.iter().for_each(|it| leaks.watch(it));
        snapshot.lines.retain_mut(|line| {
            let number: usize = line.split(['#', ' ']).nth(1).unwrap().parse().unwrap();
            let object = &snapshot.objects[number];
            if !is_in_use(object)
                && let Some((start, classes)) = line.split_once(" css-classes = ")
            {
                let classes = classes
                    .split('"')
                    .skip(1)
                    .step_by(2)
                    .filter(|it| !BY_SIZE.contains(it));
                *line = format!("{start} css-classes = {:?}", Vec::from_iter(classes));
            }
            // A sidebar shows one child, and appends whichever it made last, as after any resizing.
            if object.type_().name() == "AdwSidebar"
                && let Some((start, children)) = line.split_once(" <children> = ")
            {
                let children = BTreeSet::from_iter(children.split(' '));
                *line = format!("{start} <children> = {children:?}");
            }
            !is_stale(line, object, declared.contains(object))
        });
        snapshot.lines.iter_mut().for_each(tidy_accessibility);
        snapshot.lines.push(format!("pixels {:?}", self.picture()));
        snapshot.lines
    }

    /// A window that has been larger keeps its size until it is shown again. A new text view asks
    /// for its height before it knows it.
    fn show_again(&self) {
        let texts = self.objects()[1]
            .clone()
            .into_iter()
            .filter_map(|it| it.downcast::<gtk::TextView>().ok());
        texts.for_each(|it| it.queue_resize());
        self.window.as_ref().inspect(|it| it.set_visible(false));
    }
}

/// Leaves the attributes that layouts give. GTK sets others as a widget is used, and leaves them set.
fn tidy_accessibility(line: &mut String) {
    let Some((start, all)) = line.split_once(" <accessibility> = [") else {
        return;
    };
    let all = all
        .trim_end_matches("\")]")
        .trim_start_matches("(\"")
        .split(r#""), (""#);
    let names = ["label", "description", "described-by", "controls"];
    let all = all.filter_map(|it| it.split_once(r#"", ""#));
    let given = all.filter(|it| names.contains(&it.0) && !it.1.is_empty());
    *line = format!("{start} <accessibility> = {:?}", Vec::from_iter(given));
}

/// Whether a line says what GTK found when it last gave the object a size, and has not revised.
fn is_stale(line: &str, object: &glib::Object, is_declared: bool) -> bool {
    let name = line
        .split_once(" = ")
        .and_then(|it| it.0.rsplit(' ').next())
        .unwrap();
    let is_hidden = object
        .downcast_ref()
        .is_some_and(|it: &gtk::Widget| !it.is_mapped());
    let is_read_only = |it: glib::ParamSpec| !it.flags().contains(glib::ParamFlags::WRITABLE);
    match name {
        "<bounds>" => is_hidden || !is_declared,
        "css-classes" => object.downcast_ref().is_some_and(|it: &gtk::Widget| {
            !is_declared && it.ancestor(adw::Avatar::static_type()).is_some()
        }),
        "<accessibility>" | "transition-duration" => !is_declared,
        "position" | "min-position" | "max-position" if object.is::<gtk::Paned>() => {
            !object.property::<bool>("position-set")
        }
        _ => {
            is_hidden
                && !name.starts_with('<')
                && object.find_property(name).is_some_and(is_read_only)
        }
    }
}

/// Lets each draw a frame.
pub fn show(all: &[&Shown]) {
    all.iter().for_each(|it| it.prepare());
    settle();
}

impl Drop for Shown {
    fn drop(&mut self) {
        let windows = self.held.iter().filter_map(Cast::downcast_ref);
        windows.chain(&self.window).for_each(gtk::Window::destroy);
    }
}

/// Some widgets take several frames to come to rest.
pub fn compare(patched: &Shown, fresh: &Shown, leaks: (&mut Leaks, &mut Leaks)) -> Option<String> {
    let mut found = None;
    for turn in 0..8 {
        if turn == 2 || turn == 4 {
            patched.show_again();
            fresh.show_again();
        }
        if turn > 2 {
            patched.scroll_to_start();
            fresh.scroll_to_start();
        }
        if turn > 4 {
            // A style has its transition.
            run_for(Duration::from_millis(150));
        }
        show(&[patched, fresh]);
        found = Some(difference(&fresh.lines(leaks.1), &patched.lines(leaks.0))?);
    }
    found.map(|it| {
        it.replace("GtkBuilder:", "fresh:")
            .replace("table:     ", "patch:")
    })
}
