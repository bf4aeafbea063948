//! What the program's code has done, and goes on doing, through an edit.

use std::cell::{Cell, RefCell};

use bind_core::__private::Reached;
use bind_core::Inflate;
use bind_core::prelude::*;
use bind_layout::plan;
use gtk::{glib, prelude::*, subclass::prelude::*};

use super::{child, interface, object, patch, property, table};
use crate::support::{Find, inflate, layout, options, run};

fn children(parent: &impl IsA<gtk::Widget>) -> Vec<gtk::Widget> {
    std::iter::successors(parent.first_child(), WidgetExt::next_sibling).collect()
}

#[test]
fn children_classes_and_values_that_code_has_given_stay() {
    run(|| {
        let version = |names: &str, given: &str| {
            let buttons = names
                .chars()
                .map(|it| child(&format!("GtkButton#{it}"), given));
            object("GtkBox#row", &String::from_iter(buttons))
        };
        let layout = layout(&version("abc", &property("label", "old")), &[]);
        let live = inflate(layout);
        let (row, a, b): (gtk::Box, gtk::Button, gtk::Button) =
            (live.find("row"), live.find("a"), live.find("b"));
        let [first, last] = [(); 2].map(|()| gtk::Label::new(None).upcast::<gtk::Widget>());
        row.prepend(&first);
        row.append(&last);
        row.remove(&live.find::<gtk::Widget>("c"));
        a.set_label("mine");
        a.add_css_class("mine");

        let given = property("label", "new") + "<style><class name='flat'/></style>";
        patch(layout, &version("cbad", &given)).unwrap();
        let now = children(&row);
        assert_eq!(
            now,
            [
                first,
                b.clone().upcast(),
                a.clone().upcast(),
                now[3].clone(),
                last
            ]
        );
        assert_eq!([a.label().unwrap(), b.label().unwrap()], ["mine", "new"]);
        assert!(a.has_css_class("mine") && a.has_css_class("flat"));

        patch(layout, &version("cbad", "")).unwrap();
        assert_eq!([a.label(), b.label()], [Some("mine".into()), None]);
        assert!(a.has_css_class("mine") && !a.has_css_class("flat"));
    });
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkCheckButton" id="check"/></child>
  <child><object class="GtkLabel" id="status"><property name="label">idle</property></object></child>
  <child><object class="GtkButton"><signal name="clicked" handler="unnamed"/></object></child>
</object></interface>"#)]
struct Panel {
    #[bind_view]
    check: gtk::CheckButton,
    #[bind_view]
    status: gtk::Label,
    is_busy: State<bool>,
    calls: RefCell<Vec<&'static str>>,
}

#[handlers]
impl Panel {
    #[on_checked_changed(check)]
    fn checked(&self) {
        self.calls.borrow_mut().push("checked");
    }

    #[handler]
    fn unnamed(&self) {
        self.calls.borrow_mut().push("unnamed");
    }

    #[bind_to(status.label)]
    fn status_text(&self) -> &'static str {
        if self.is_busy.get() { "busy" } else { "idle" }
    }
}

#[test]
fn a_view_keeps_its_fields_bindings_and_handlers_and_the_edit_calls_none() {
    run(|| {
        let old = Panel::inflate();
        let contents = [
            child("GtkButton", ""),
            child("GtkButton", "<signal name='clicked' handler='unnamed'/>"),
            child(
                "GtkFrame",
                &child("GtkCheckButton#check", &property("active", "true")),
            ),
            child("GtkLabel#status", &property("label", "a sample")),
        ];
        let source = interface(&object("GtkBox", &contents.concat()));
        let options = plan::Options {
            own_signals: true,
            ..options(&source, &[])
        };
        let reached = Reached {
            unnamed: &[(3, 2)],
            bound: &[("status", "label")],
        };
        <Panel as Inflate>::layout()
            .patch(table(&source, &options), &reached)
            .unwrap();

        for view in [old, Panel::inflate()] {
            assert!(view.check.is_active() && view.calls.take().is_empty());
            assert_eq!(view.status.label(), "idle");
            view.is_busy.set(true);
            bind_core::flush();
            assert_eq!(view.status.label(), "busy");
            let buttons = children(view.root());
            buttons[0].emit_by_name::<()>("clicked", &[]);
            view.check.set_active(false);
            buttons[1].emit_by_name::<()>("clicked", &[]);
            assert_eq!(view.calls.take(), ["checked", "unnamed"]);
        }
    });
}

#[test]
fn a_lazy_part_waits_unless_the_edit_reaches_it() {
    run(|| {
        let version = |titles: [&str; 3], before: &str| {
            let page = |(name, text)| {
                let bound = "<property name='tooltip-text' bind-source='title' bind-property='label' bind-flags='sync-create'/>";
                let label = child(
                    &format!("GtkLabel#{name}"),
                    &(property("label", text) + bound),
                );
                child("GtkBox", &label)
            };
            let pages = String::from_iter(["a", "b"].into_iter().zip(titles).map(page));
            let title = child("GtkLabel#title", &property("label", titles[2]));
            object(
                "GtkBox",
                &(before.to_owned() + &title + &child("GtkStack#pages", &pages)),
            )
        };
        let layout = layout(&version(["a", "b", "title"], ""), &["pages"]);
        let edit = |objects: String| {
            let source = interface(&objects);
            layout
                .patch(
                    table(&source, &options(&source, &["pages"])),
                    &Reached::default(),
                )
                .unwrap();
        };
        let text = |live: &bind_core::__private::Inflation, id| {
            live.lazy(id).unwrap().property::<String>("label")
        };
        let (built, waiting) = (inflate(layout), inflate(layout));
        assert_eq!([text(&built, "a"), text(&built, "b")], ["a", "b"]);

        edit(version(["A", "b", "new"], &child("GtkEntry", "")));
        let later = inflate(layout);
        assert!(waiting.get("b").is_none() && later.get("a").is_none());
        for live in [&built, &waiting, &later] {
            assert_eq!([text(live, "a"), text(live, "b")], ["A", "b"]);
            assert_eq!(live.find::<gtk::Label>("b").tooltip_text().unwrap(), "new");
        }
        edit(version(["A", "B", "new"], ""));
        assert_eq!([&built, &waiting, &later].map(|it| text(it, "b")), ["B"; 3]);
    });
}

thread_local!(static MADE: Cell<u32> = const { Cell::new(0) });

#[derive(glib::Properties)]
#[properties(wrapper_type = Gauge)]
pub struct GaugeImp {
    #[property(get, set)]
    level: Cell<u32>,
}

#[glib::object_subclass]
impl ObjectSubclass for GaugeImp {
    const NAME: &'static str = "LiveGauge";
    type Type = Gauge;
    type ParentType = gtk::Widget;

    fn new() -> Self {
        MADE.set(MADE.get() + 1);
        Self {
            level: Cell::new(7),
        }
    }
}

#[glib::derived_properties]
impl ObjectImpl for GaugeImp {}
impl WidgetImpl for GaugeImp {}

#[cfg(feature = "newest")]
glib::wrapper! {
    pub struct Gauge(ObjectSubclass<GaugeImp>) @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[cfg(not(feature = "newest"))]
glib::wrapper! {
    pub struct Gauge(ObjectSubclass<GaugeImp>) @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

#[test]
fn a_class_of_the_application_follows_and_is_not_made_for_a_rehearsal() {
    run(|| {
        Gauge::ensure_type();
        let version = |given: &str| object("GtkBox", &child("LiveGauge#it", given));
        let layout = layout(&version(&property("level", "1")), &[]);
        let live = [inflate(layout), inflate(layout)];
        let gauges = live.each_ref().map(|it| it.find::<Gauge>("it"));
        gauges[1].set_level(5);
        MADE.set(0);
        patch(layout, &version(&property("level", "2"))).unwrap();
        assert_eq!(
            (gauges.each_ref().map(Gauge::level), MADE.get()),
            ([2, 5], 0)
        );
        patch(layout, &version("")).unwrap();
        assert_eq!(gauges.each_ref().map(Gauge::level), [7, 5]);
    });
}

#[test]
fn a_template_connects_and_disconnects_callbacks_and_gets_back_an_unused_menu() {
    run(|| {
        let calls = std::rc::Rc::new(Cell::new(0));
        let (scope, counted) = (gtk::BuilderRustScope::new(), calls.clone());
        scope.add_callback("count", move |_| {
            counted.set(counted.get() + 1);
            None
        });
        scope.add_callback("title", |_| Some("computed".to_value()));
        let version = |given: &str| {
            let button = child("GtkMenuButton#it", given);
            format!("<template class='GtkBox'>{button}</template><menu id='menu'><item/></menu>")
        };
        let source = interface(&version(""));
        let layout = crate::support::compile(&source, &super::options_of(&source));
        let widget = gtk::Box::default().upcast::<gtk::Widget>();
        drop(bind_core::__private::Inflation::new(
            layout,
            Some(&widget),
            Some(scope.upcast_ref()),
            || (),
        ));
        let button: gtk::MenuButton = widget.first_child().and_downcast().unwrap();

        let signal = "<signal name='notify::name' handler='count'/>";
        let closure =
            "<binding name='tooltip-text'><closure type='gchararray' function='title'/></binding>";
        patch(layout, &version(&format!("{signal}{closure}"))).unwrap();
        patch(
            layout,
            &version(&format!(
                "{}{signal}{closure}",
                property("menu-model", "menu")
            )),
        )
        .unwrap();
        button.set_widget_name("one");
        assert_eq!(
            (calls.get(), button.tooltip_text()),
            (1, Some("computed".into()))
        );
        assert_eq!(button.menu_model().unwrap().n_items(), 1);

        patch(layout, &version("")).unwrap();
        button.set_widget_name("other");
        assert_eq!(
            (calls.get(), button.tooltip_text(), button.menu_model()),
            (1, None, None)
        );
    });
}
