//! From nothing to the first frame of a window with eight pages in a stack.

use std::cell::Cell;
use std::rc::Rc;

use bind_core::__private::{Inflation, Layout};
use bind_layout::plan;
use gtk::{glib, prelude::*};

use crate::report::{self, Target, Unit};
use crate::timing::{interleave, seconds};

const EMPTY_PAGE: &str = r#"<object class="GtkBox"/>"#;

pub fn report() {
    let objects = |xml: &str| xml.replace("<interface>", "").replace("</interface>", "");
    let settings = objects(include_str!("../ui/settings.ui"));
    report_window("First frame with `lazy`: 8 pages of settings", &settings);
    report_window(
        "First frame with `lazy`: 8 pages of the form",
        &objects(&crate::form::XML),
    );
}

fn report_window(work: &str, page: &str) {
    let (xml, floor_xml) = (window_xml(page, page), window_xml(page, EMPTY_PAGE));
    let layout = bind_layout::Layout::from_text(&xml, "pages.ui", None).unwrap();
    let index = |id| layout.object(id).unwrap().index;
    let options = plan::Options {
        root: Some(index("window")),
        lazy: vec![index("pages")],
        ..plan::Options::default()
    };
    let table: &str = plan::table(&layout, &options).leak();
    let [ours, builder, floor] = interleave(30, |index| {
        first_frame(|| match index {
            // A new `Layout` each time: an application opens such a window once.
            0 => Inflation::new(Box::leak(Box::new(Layout::new(table))), None, None, || ())
                .root()
                .and_downcast()
                .unwrap(),
            1 => gtk::Builder::from_string(&xml).object("window").unwrap(),
            _ => gtk::Builder::from_string(&floor_xml)
                .object("window")
                .unwrap(),
        })
    });
    report::row(
        work,
        ours,
        ("GtkBuilder", builder),
        Unit::Seconds,
        Target::Faster(3.0),
    );
    report::row(
        "",
        ours,
        ("… with 7 pages left empty", floor),
        Unit::Seconds,
        Target::None,
    );
}

fn window_xml(first_page: &str, other_pages: &str) -> String {
    let page = |number| {
        let contents = if number == 1 { first_page } else { other_pages };
        let contents = contents.replace(" id=\"", &format!(" id=\"page{number}_"));
        format!(
            r#"<child><object class="GtkStackPage">
                 <property name="title">Page {number}</property><property name="child">{contents}</property>
               </object></child>"#
        )
    };
    format!(
        r#"<interface><object class="GtkWindow" id="window"><child><object class="GtkBox">
             <child><object class="GtkStackSidebar"><property name="stack">pages</property></object></child>
             <child><object class="GtkStack" id="pages">{}</object></child>
           </object></child></object></interface>"#,
        (1..=8).map(page).collect::<String>()
    )
}

fn first_frame(build: impl FnOnce() -> gtk::Window) -> f64 {
    let mut shown = None;
    let elapsed = seconds(|| {
        let window = shown.insert(build());
        window.present();
        let painted = Rc::new(Cell::new(false));
        let clock = window.frame_clock().unwrap();
        clock.connect_paint(glib::clone!(
            #[strong]
            painted,
            move |_| painted.set(true)
        ));
        while !painted.get() {
            glib::MainContext::default().iteration(true);
        }
    });
    shown.inspect(GtkWindowExt::destroy);
    bind_core::testing::settle();
    elapsed
}
