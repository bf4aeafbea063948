//! `on_page_change`.

use std::rc::Rc;

use gtk::{gio, glib, prelude::*};

use super::{change::Change, has_signal};
use crate::handler::Link;

struct Page {
    child: gtk::Widget,
    position: u32,
    name: Option<String>,
}

/// A page that has moved, because others came or went, is the same page.
impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        self.child == other.child
    }
}

pub fn on_page_change(link: &Rc<Link>, pages: &glib::Object) {
    let of_page = |page: &Option<Page>| {
        let page = page.as_ref()?;
        Some(vec![page.position.to_value(), page.name.to_value()])
    };
    if pages.is::<gtk::Notebook>() {
        Change::new(link, pages, notebook_page, of_page).report_on(pages, "notify::page");
    } else if has_signal(pages, "page-changed") {
        // It is emitted whenever the carousel comes to rest, also where it was before.
        Change::new(link, pages, carousel_page, of_page).report_on(pages, "page-changed");
    } else if pages.has_property("navigation-stack") {
        Change::new(link, pages, navigation_page, of_page).report_on(pages, "notify::visible-page");
    } else if pages.has_property("selected-page") {
        Change::new(link, pages, tab_page, of_page).report_on(pages, "notify::selected-page");
    } else {
        Change::new(link, pages, stack_page, of_page).report_on(pages, "notify::visible-child");
    }
}

fn carousel_page(carousel: &glib::Object) -> Option<Page> {
    let position = carousel.property::<f64>("position").round() as u32;
    let first = carousel.downcast_ref::<gtk::Widget>()?.first_child();
    let child = std::iter::successors(first, WidgetExt::next_sibling).nth(position as usize)?;
    Some(Page {
        child,
        position,
        name: None,
    })
}

fn notebook_page(notebook: &glib::Object) -> Option<Page> {
    let notebook = notebook.downcast_ref::<gtk::Notebook>()?;
    let position = notebook.current_page()?;
    Some(Page {
        child: notebook.nth_page(Some(position))?,
        position,
        name: None,
    })
}

fn stack_page(stack: &glib::Object) -> Option<Page> {
    let child = stack.property::<Option<gtk::Widget>>("visible-child")?;
    let holds_child = |page: &glib::Object| {
        page.property::<Option<gtk::Widget>>("child").as_ref() == Some(&child)
    };
    let (position, page) = find(&stack.property("pages"), holds_child)?;
    Some(Page {
        child,
        position,
        name: page.property("name"),
    })
}

fn navigation_page(view: &glib::Object) -> Option<Page> {
    let child = view.property::<Option<gtk::Widget>>("visible-page")?;
    let (position, _) = find(&view.property("navigation-stack"), |it| *it == child)?;
    let name = child.property("tag");
    Some(Page {
        child,
        position,
        name,
    })
}

fn tab_page(view: &glib::Object) -> Option<Page> {
    let page = view.property::<Option<glib::Object>>("selected-page")?;
    let (position, _) = find(&view.property("pages"), |it| *it == page)?;
    Some(Page {
        child: page.property("child"),
        position,
        name: None,
    })
}

fn find(
    pages: &gio::ListModel,
    is_it: impl Fn(&glib::Object) -> bool,
) -> Option<(u32, glib::Object)> {
    let mut pages =
        (0..pages.n_items()).filter_map(|position| Some((position, pages.item(position)?)));
    pages.find(|(_, page)| is_it(page))
}
