//! `lazy(…)`: parts that are built when first shown or used.

use bind_core::__private::Inflation;
use bind_core::testing::{Leaks, settle, show};
use bind_layout::plan;
use gtk::{glib, prelude::*};

use crate::support::compare::difference;
use crate::support::pixels::pixels;
use crate::support::snapshot::Snapshot;
use crate::support::{Find, NEEDS_BUILDER, inflate, layout, options, parse, raw, run};

const PAGES: &str = r#"
<object class="GtkWindow" id="window">
  <child>
    <object class="GtkBox">
      <child><object class="GtkStackSwitcher" id="switcher"><property name="stack">pages</property></object></child>
      <child><object class="GtkSwitch" id="outside"><property name="active">1</property></object></child>
      <child>
        <object class="GtkStack" id="pages">
          <property name="hhomogeneous">false</property>
          <property name="vhomogeneous">false</property>
          <child><object class="GtkStackPage">
            <property name="title">First</property>
            <property name="child"><object class="GtkBox" id="first_page">
              <child><object class="GtkLabel" id="first">
                <property name="label">A text whose natural width is far above its least width</property>
                <property name="ellipsize">end</property>
              </object></child>
            </object></property>
          </object></child>
          <child><object class="GtkStackPage">
            <property name="name">second</property>
            <property name="title">Second</property>
            <property name="child"><object class="GtkGrid" id="second_page">
              <child><object class="GtkCheckButton" id="second">
                <property name="active" bind-source="outside" bind-flags="sync-create"/>
                <layout><property name="row">1</property></layout>
                <style><class name="selection-mode"/></style>
              </object></child>
              <child><object class="GtkFrame" id="frame">
                <property name="visible">false</property>
                <property name="child"><object class="GtkLabel" id="innermost">
                  <binding name="sensitive"><lookup name="active">second</lookup></binding>
                </object></property>
              </object></child>
            </object></property>
          </object></child>
        </object>
      </child>
    </object>
  </child>
</object>
<object class="GtkSizeGroup" id="heights">
  <property name="mode">none</property>
  <widgets><widget name="outside"/><widget name="second"/></widgets>
</object>"#;

fn pages() -> Inflation {
    inflate(layout(PAGES, &["pages", "frame"]))
}

fn built(inflation: &Inflation) -> [bool; 3] {
    ["first", "second", "innermost"].map(|id| inflation.get(id).is_some())
}

fn turn_page(inflation: &Inflation) {
    inflation
        .find::<gtk::Stack>("pages")
        .set_visible_child_name("second");
    settle();
}

#[test]
fn each_part_is_built_when_it_is_first_shown() {
    run(|| {
        let pages = pages();
        assert_eq!(built(&pages), [false, false, false]);
        show(&pages.root().unwrap());
        assert_eq!(built(&pages), [true, false, false]);
        turn_page(&pages);
        assert_eq!(built(&pages), [true, true, false]);
        assert!(pages.find::<gtk::Widget>("second").width() > 0);
        pages.find::<gtk::Widget>("frame").set_visible(true);
        assert_eq!(built(&pages), [true, true, true]);
    });
}

#[test]
fn the_first_frame_has_the_size_and_the_titles_of_an_eager_one() {
    run(|| {
        let first_frame = |inflation: Inflation| {
            let window = show(&inflation.root().unwrap());
            let pixels = pixels(&window);
            window.destroy();
            pixels
        };
        assert_eq!(
            first_frame(pages()),
            first_frame(inflate(layout(PAGES, &[])))
        );
    });
}

#[test]
fn once_all_is_built_it_equals_the_eager_layout() {
    run(|| {
        let lines = |inflation: Inflation| {
            for id in ["innermost", "first"] {
                let _: &glib::Object = &inflation.lazy(id).unwrap();
            }
            Snapshot::of(&[inflation.find("window"), inflation.find("heights")]).lines
        };
        assert_eq!(
            difference(&lines(inflate(layout(PAGES, &[]))), &lines(pages())),
            None
        );
    });
}

#[test]
fn using_a_handle_builds_its_part_and_those_around_it_once() {
    run(|| {
        let pages = pages();
        let (innermost, second) = (
            pages.lazy("innermost").unwrap(),
            pages.lazy("second").unwrap(),
        );
        assert_eq!(second.if_built(), None);
        assert!(innermost.is::<gtk::Label>());
        assert_eq!(built(&pages), [false, true, true]);
        assert_eq!(second.if_built(), pages.get("second").as_ref());
        show(&pages.root().unwrap());
        turn_page(&pages);
        assert_eq!(
            pages
                .find::<gtk::Widget>("second_page")
                .observe_children()
                .n_items(),
            2
        );
    });
}

#[test]
fn handles_and_unbuilt_parts_keep_nothing_else_alive() {
    run(|| {
        let pages = pages();
        let handle = pages.lazy("second").unwrap();
        let window = show(&pages.root().unwrap());
        let mut leaks = Leaks::of_tree(&window);
        leaks.watch(&pages.get("heights").unwrap());
        window.destroy();
        drop((window, pages));
        leaks.assert_finalized();
        assert_eq!(handle.if_built(), None);
    });
}

#[test]
fn a_handle_that_outlives_its_window_still_gives_its_object() {
    run(|| {
        let pages = pages();
        let handle = pages.lazy("second").unwrap();
        pages.find::<gtk::Window>("window").destroy();
        drop(pages);
        assert!(handle.is::<gtk::CheckButton>());
    });
}

#[test]
fn a_lazy_window_keeps_its_title_bar_and_waits_for_its_default_widget() {
    run(|| {
        let xml = r#"<object class="GtkWindow" id="window">
            <property name="default-widget">ok</property>
            <property name="titlebar"><object class="GtkHeaderBar" id="bar"/></property>
            <child><object class="GtkButton" id="ok"/></child>
          </object>"#;
        let inflation = inflate(layout(xml, &["window"]));
        assert!(inflation.get("bar").is_some() && inflation.get("ok").is_none());
        let window = show(&inflation.root().unwrap());
        assert_eq!(window.default_widget(), Some(inflation.find("ok")));
    });
}

#[test]
fn a_property_of_an_applications_class_gets_the_lazy_object_that_it_names() {
    run(|| {
        raw::subclass("AppWindow", gtk::Window::static_type());
        let user = r#"<object class="AppWindow" id="user">
            <property name="title">first</property><property name="default-widget">second</property>
          </object>"#;
        let pages = inflate(layout(&format!("{PAGES}{user}"), &["pages"]));
        assert_eq!(
            pages.find::<gtk::Window>("user").default_widget(),
            Some(pages.find("second"))
        );
        assert!(pages.get("first").is_none(), "a title is no reference");
    });
}

fn complaints(extra: &str, lazy: &[&str]) -> Vec<String> {
    let layout = parse(&format!("<interface>{extra}{PAGES}</interface>"));
    let found = plan::check_lazy(&layout, &options(&layout, lazy));
    found
        .iter()
        .map(|it| format!("{}: {}", it.severity, it.message))
        .collect()
}

#[test]
fn a_reference_that_cannot_wait_is_a_build_error() {
    for inside in [
        r#"<property name="mnemonic-widget">second</property>"#,
        r#"<property name="sensitive" bind-source="second"/>"#,
        r#"<binding name="sensitive"><lookup name="active">second</lookup></binding>"#,
        r#"<signal name="show" handler="shown" object="second"/>"#,
    ] {
        let label = format!(r#"<object class="GtkLabel">{inside}</object>"#);
        assert_eq!(
            complaints(&label, &["pages"]),
            ["error: `second` is needed here before `lazy` builds it"]
        );
        assert_eq!(complaints(&label, &["first_page"]), [""; 0]);
    }
}

#[test]
fn a_lazy_that_achieves_nothing_is_reported() {
    assert_eq!(
        complaints("", &["heights"]),
        ["error: `heights` cannot be lazy: it is a GtkSizeGroup, not a widget"]
    );
    assert_eq!(
        complaints("", &["outside"]),
        ["warning: `lazy(outside)` has no effect: it has no children here"]
    );
    assert_eq!(
        complaints(NEEDS_BUILDER, &["pages"]),
        ["warning: `lazy` has no effect, since only GtkFileFilter can read this `<patterns>`"]
    );
}

#[cfg(feature = "newest")]
#[test]
fn a_dialog_beside_a_window_waits_until_it_is_presented() {
    run(|| {
        use adw::prelude::*;
        let dialog = r#"<object class="AdwDialog" id="dialog"><property name="child">
              <object class="GtkBox" id="form"><child><object class="GtkLabel" id="note"/></child></object>
            </property></object>"#;
        let pages = inflate(layout(&format!("{PAGES}{dialog}"), &["pages", "form"]));
        let window = show(&pages.root().unwrap());
        assert!(pages.get("note").is_none());
        pages.find::<adw::Dialog>("dialog").present(Some(&window));
        bind_core::testing::wait_until(|| pages.get("note").is_some());
    });
}

#[cfg(feature = "newest")]
#[test]
fn a_breakpoint_reaches_an_object_that_is_built_later() {
    run(|| {
        let xml = r#"<object class="AdwBreakpointBin">
            <property name="width-request">100</property><property name="height-request">100</property>
            <child><object class="AdwBreakpoint">
              <condition>max-width: 5000px</condition>
              <setter object="title" property="label">Narrow</setter>
            </object></child>
            <child><object class="GtkBox" id="later">
              <property name="visible">false</property>
              <child><object class="GtkLabel" id="title"/></child>
            </object></child>
          </object>"#;
        let inflation = inflate(layout(xml, &["later"]));
        show(&inflation.root().unwrap());
        assert!(inflation.get("title").is_none());
        assert_eq!(
            inflation.lazy("title").unwrap().property::<String>("label"),
            "Narrow"
        );
    });
}
