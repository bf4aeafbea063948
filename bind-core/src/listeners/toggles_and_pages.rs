//! `on_checked_changed` and `on_page_change`.

use std::rc::Rc;

use gtk::{gio, glib, prelude::*};

use super::{change::Change, has_signal};
use crate::handler::Link;

pub fn on_checked_changed(link: &Rc<Link>, toggle: &glib::Object) {
    let read = |toggle: &glib::Object| toggle.property::<bool>("active");
    Change::new(link, toggle, read, |active| vec![active.to_value()])
        .report_on(toggle, "notify::active");
}

/// A page's position and name.
type Page = (u32, Option<glib::GString>);

pub fn on_page_change(link: &Rc<Link>, pages: &glib::Object) {
    let values = |(position, name): &Page| vec![position.to_value(), name.to_value()];
    if pages.is::<gtk::Notebook>() {
        Change::new(link, pages, notebook_page, |(position, _)| {
            unnamed(*position)
        })
        .report_on(pages, "notify::page");
    } else if has_signal(pages, "page-changed") {
        link.watch(pages, "page-changed", |link, values| {
            // An emptied carousel reports -1.
            if let Ok(position) = values[0].get::<u32>()
                && position != u32::MAX
            {
                link.send(&unnamed(position));
            }
        });
    } else {
        link.watch(pages, "notify::visible-child", {
            let shown = pages.property::<Option<gtk::Widget>>("visible-child");
            let shown = shown.map(|child| child.downgrade()).unwrap_or_default();
            move |link, _| {
                let Some(stack) = link.emitter() else { return };
                let child = || stack.property::<Option<gtk::Widget>>("visible-child");
                if child() != shown.upgrade() {
                    shown.set(child().as_ref());
                    if let Some(page) = child().and_then(|child| stack_page(&stack, &child)) {
                        link.send(&values(&page));
                    }
                    shown.set(child().as_ref());
                }
            }
        });
    }
}

fn unnamed(position: u32) -> Vec<glib::Value> {
    vec![position.to_value(), None::<&str>.to_value()]
}

fn notebook_page(notebook: &glib::Object) -> Page {
    (
        notebook
            .property::<i32>("page")
            .try_into()
            .unwrap_or_default(),
        None,
    )
}

fn stack_page(stack: &glib::Object, child: &gtk::Widget) -> Option<Page> {
    let pages: gio::ListModel = stack.property("pages");
    (0..pages.n_items()).find_map(|position| {
        let page = pages.item(position)?;
        let holds_child = page.property::<Option<gtk::Widget>>("child").as_ref() == Some(child);
        holds_child.then(|| (position, page.property("name")))
    })
}
