//! The one window, which takes the contents of each new version of the layout.
//!
//! A new window for each save would move, and take the focus from the editor.

use crate::root::{holder_of, is_dialog, root_of};
use crate::{look::Look, source::Source, stand_ins};
use adw::prelude::*;
use bind_core::{__private::present_dialog, testing};
use bind_layout::{Diagnostic, Layout};
use cargo_bind::preview::Arguments;
use gtk::glib;
use std::cell::{Cell, RefCell};

/// The bounds of a size that the layout does not state.
const LARGE: (i32, i32) = (900, 700);
const SMALL: (i32, i32) = (400, 200);

pub struct Stage {
    pub window: gtk::Window,
    pub source: Source,
    pub look: Look,
    asked_size: Option<(i32, i32)>,
    /// What the last version wanted. While that stays, so does the size that the user has dragged.
    wanted_size: Cell<Option<(i32, i32)>>,
    is_for_picture: bool,
    shown: RefCell<Option<Shown>>,
}

struct Shown {
    /// The window that the contents come from. It is never shown.
    donor: gtk::Window,
    titlebar: Option<gtk::Widget>,
    /// It holds the objects that no widget does, such as size groups.
    builder: gtk::Builder,
}

impl Stage {
    pub fn new(source: Source, arguments: &Arguments) -> Self {
        let window = gtk::Window::builder().title(source.title()).build();
        window.set_titlebar(Some(&gtk::HeaderBar::new()));
        window.set_default_size(SMALL.0, SMALL.1);
        Self {
            look: Look::new(&source, &WidgetExt::display(&window), arguments.dark),
            window,
            source,
            asked_size: arguments.size,
            wanted_size: Cell::default(),
            is_for_picture: arguments.screenshot.is_some(),
            shown: RefCell::default(),
        }
    }

    /// After an error, the window is as it was.
    pub fn show(&self, layout: &Layout) -> Result<(), Vec<Diagnostic>> {
        self.look.prepare_for(layout, &self.window.settings());
        let standalone = stand_ins::rewrite(layout.xml(), &self.source, false);
        let builder = gtk::Builder::new();
        let root = match builder.add_from_string(&standalone.xml) {
            Ok(()) => root_of(&builder, &standalone).ok_or("it has no widget to draw".to_owned()),
            Err(error) => Err(format!(
                "GTK cannot build it without its code: {}",
                without_place(&error)
            )),
        };
        let root = root.map_err(|cause| {
            destroy_windows(&builder);
            self.source
                .refusal(format!("cannot preview this layout, since {cause}"))
        })?;
        // A window that says so has shown itself.
        windows_of(&builder).for_each(|it| it.set_visible(false));
        let donor = root
            .clone()
            .downcast()
            .unwrap_or_else(|it| self.window_around(&it));
        self.clear();
        self.take_contents(donor, builder);
        Ok(())
    }

    fn window_around(&self, widget: &gtk::Widget) -> gtk::Window {
        if is_dialog(widget) {
            let window = adw::Window::new();
            window.set_default_size(LARGE.0, LARGE.1);
            present_dialog(widget, Some(window.upcast_ref()));
            return window.upcast();
        }
        let window = gtk::Window::builder()
            .title(self.source.title())
            .child(&holder_of(widget))
            .build();
        if self.is_for_picture {
            window.set_titlebar(Some(&gtk::HeaderBar::builder().visible(false).build()));
        }
        window
    }

    /// A length that is not stated is the one that the contents would like, within reason.
    fn completed(&self, (mut width, mut height): (i32, i32)) -> (i32, i32) {
        let (least, natural, ..) = self.window.measure(gtk::Orientation::Horizontal, -1);
        // What scrolls asks for next to no room.
        let small = if scrolls(self.window.upcast_ref()) {
            LARGE
        } else {
            SMALL
        };
        if width <= 0 {
            width = natural.clamp(small.0, LARGE.0).max(least);
        }
        if height <= 0 {
            let (least, natural, ..) = self
                .window
                .measure(gtk::Orientation::Vertical, width.max(least));
            height = natural.clamp(small.1, LARGE.1).max(least);
        }
        (width, height)
    }

    fn take_contents(&self, donor: gtk::Window, builder: gtk::Builder) {
        let (child, titlebar) = (donor.child(), donor.titlebar());
        donor.set_child(gtk::Widget::NONE);
        donor.set_titlebar(gtk::Widget::NONE);
        let window = &self.window;
        window.set_titlebar(Some(
            &titlebar
                .clone()
                .unwrap_or_else(|| gtk::HeaderBar::new().upcast()),
        ));
        window.set_child(child.as_ref());
        window.set_title(Some(donor.title().as_deref().unwrap_or("")));
        window.set_widget_name(&donor.widget_name());
        window.set_size_request(donor.width_request(), donor.height_request());
        own_classes(&donor).for_each(|it| window.add_css_class(&it));
        let size = self.asked_size.unwrap_or(donor.default_size());
        if self.wanted_size.replace(Some(size)) != Some(size) {
            let (width, height) = self.completed(size);
            window.set_default_size(width, height);
        }
        self.shown.replace(Some(Shown {
            donor,
            titlebar,
            builder,
        }));
    }

    /// Gives the contents back, since the class of their window expects to end with them.
    fn clear(&self) {
        let Some(Shown {
            donor,
            titlebar,
            builder,
        }) = self.shown.take()
        else {
            return;
        };
        let child = self.window.child();
        self.window.set_child(gtk::Widget::NONE);
        self.window.set_titlebar(Some(&gtk::HeaderBar::new()));
        own_classes(&donor).for_each(|it| self.window.remove_css_class(&it));
        donor.set_titlebar(titlebar.as_ref());
        donor.set_child(child.as_ref());
        drop((child, titlebar));
        donor.destroy();
        destroy_windows(&builder);
    }

    /// Takes away the frame that GTK draws where nothing composites, so that a picture has the size
    /// that was asked for, even one beyond the screen's.
    pub fn fit(&self) {
        self.window.remove_css_class("solid-csd");
        if let Some((width, height)) = self.wanted_size.get().map(|it| self.completed(it)) {
            let (least_width, least_height) = self.window.size_request();
            self.window
                .set_size_request(width.max(least_width), height.max(least_height));
            self.window.set_default_size(width, height);
        }
        testing::settle();
    }

    pub fn size(&self) -> (i32, i32) {
        (self.window.width(), self.window.height())
    }
}

fn scrolls(widget: &gtk::Widget) -> bool {
    let mut children = std::iter::successors(widget.first_child(), WidgetExt::next_sibling);
    widget.is::<gtk::ScrolledWindow>() || children.any(|it| it.get_visible() && scrolls(&it))
}

/// Without those that GTK gives to every window.
fn own_classes(window: &gtk::Window) -> impl Iterator<Item = glib::GString> + use<> {
    let classes = window.css_classes().into_iter();
    classes.filter(|it| !["background", "csd", "solid-csd"].contains(&it.as_str()))
}

fn windows_of(builder: &gtk::Builder) -> impl Iterator<Item = gtk::Window> + use<> {
    builder
        .objects()
        .into_iter()
        .filter_map(|it| it.downcast().ok())
}

fn destroy_windows(builder: &gtk::Builder) {
    windows_of(builder).for_each(|it| it.destroy());
}

/// The builder's lines are those of the rewritten text.
fn without_place(error: &glib::Error) -> &str {
    let message = error
        .message()
        .trim_start_matches("<input>")
        .trim_start_matches('.');
    message.trim_start_matches(|it: char| it.is_ascii_digit() || it == ':' || it == ' ')
}
