use super::{Shown, holding, installed, it, object, reported, set};
use bind_core::testing::{click, labels, press_key, settle, take_logs};
use gtk::{gio, prelude::*};
use std::{cell::Cell, rc::Rc};

/// The checks report `broken` and not `sound`, and `works` agrees.
#[track_caller]
fn differ(broken: &str, sound: &str, works: impl Fn(&Shown) -> bool) {
    let outcome = |objects| (reported(objects, installed()), works(&Shown::new(objects)));
    assert_eq!(outcome(broken), (vec!["unusable"], false), "{broken}");
    assert_eq!(outcome(sound), (vec![], true), "{sound}");
}

fn logs_nothing(_: &Shown) -> bool {
    take_logs().is_empty()
}

/// Whether `input` activates the window's action `test.go`.
fn activates(shown: &Shown, input: impl Fn(&gtk::Widget)) -> bool {
    let (action, heard) = (
        gio::SimpleAction::new("go", None),
        Rc::new(Cell::new(false)),
    );
    let (group, flag) = (gio::SimpleActionGroup::new(), heard.clone());
    action.connect_activate(move |_, _| flag.set(true));
    group.add_action(&action);
    shown.1.insert_action_group("test", Some(&group));
    input(&shown.get("it"));
    // A button that a key activates looks pressed for a moment before it acts.
    let is_pressed = |it: gtk::Widget| it.has_css_class("keyboard-activating");
    bind_core::testing::wait_until(|| !shown.1.default_widget().is_some_and(is_pressed));
    heard.get()
}

#[bind_core::test]
fn can_focus_keeps_the_focus_from_all_that_is_inside() {
    let with = |name| {
        let entry = format!("<child>{}</child>", it("GtkEntry", ""));
        object("GtkBox", &(set(name, "false") + &entry))
    };
    differ(&with("can-focus"), &with("focusable"), |shown| {
        click(&shown.get::<gtk::Widget>("it"));
        GtkWindowExt::focus(&shown.1).is_some()
    });
}

#[bind_core::test]
fn a_list_that_cannot_scroll_never_shows_its_end() {
    let within = |class| holding("GtkScrolledWindow", &holding(class, &it("GtkListView", "")));
    differ(
        &within("AdwClamp"),
        &within("AdwClampScrollable"),
        |shown| {
            let (list, factory) = (
                shown.get::<gtk::ListView>("it"),
                gtk::SignalListItemFactory::new(),
            );
            factory.connect_bind(|_, item| {
                let text = item.property::<gtk::StringObject>("item").string();
                item.set_property("child", gtk::Label::new(Some(&text)));
            });
            let items: gtk::StringList = (1..=500).map(|it| it.to_string()).collect();
            list.set_factory(Some(&factory));
            list.set_model(Some(&gtk::NoSelection::new(Some(items))));
            settle();
            let scroller = shown
                .1
                .child()
                .and_downcast::<gtk::ScrolledWindow>()
                .unwrap();
            scroller
                .vadjustment()
                .set_value(scroller.vadjustment().upper());
            settle();
            labels(&list).contains(&"500".to_owned())
        },
    );
}

#[bind_core::test]
fn enter_needs_a_default_widget() {
    let window = |default: &str| {
        let entry = it("GtkEntry", &set("activates-default", "true"));
        let action = set("action-name", "test.go");
        let button = format!("<object class='GtkButton' id='go'>{action}</object>");
        let both = object(
            "GtkBox",
            &format!("<child>{entry}</child><child>{button}</child>"),
        );
        object("GtkWindow", &format!("{default}<child>{both}</child>"))
    };
    differ(
        &window(""),
        &window(&set("default-widget", "go")),
        |shown| activates(shown, |entry| press_key(entry, "Return")),
    );
}

#[bind_core::test]
fn a_row_needs_a_list_and_has_to_be_activatable() {
    let row = |holder, more: &str| {
        holding(
            holder,
            &it("AdwActionRow", &(set("action-name", "test.go") + more)),
        )
    };
    let activatable = set("activatable", "true");
    for broken in [row("GtkListBox", ""), row("GtkBox", &activatable)] {
        let sound = row("GtkListBox", &activatable);
        differ(&broken, &sound, |shown| activates(shown, click));
    }
    take_logs();
}

#[bind_core::test]
fn typed_text_is_no_markup() {
    let with = |markup| {
        let label = set("use-markup", markup)
            + "<property name='label' bind-source='it' bind-property='text'/>";
        let (entry, label) = (it("GtkEntry", ""), object("GtkLabel", &label));
        object(
            "GtkBox",
            &format!("<child>{entry}</child><child>{label}</child>"),
        )
    };
    differ(&with("true"), &with("false"), |shown| {
        shown.get::<gtk::Entry>("it").set_text("salt & pepper");
        logs_nothing(shown)
    });
}

#[bind_core::test]
fn libadwaita_warns_of_a_page_or_a_breakpoint_that_lacks_something() {
    if adw::minor_version() < 5 {
        return;
    }
    let page = |title: &str| {
        let page = it(
            "AdwNavigationPage",
            &(set("child", &object("AdwHeaderBar", "")) + title),
        );
        holding("AdwNavigationView", &page)
    };
    differ(&page(""), &page(&set("title", "Home")), logs_nothing);

    let with = |class, content, size: &str| {
        let breakpoint = object("AdwBreakpoint", "<condition>max-width: 9px</condition>");
        let content = set(content, &object("GtkLabel", ""));
        it(
            class,
            &format!("{size}{content}<child>{breakpoint}</child>"),
        )
    };
    let size = set("width-request", "99") + &set("height-request", "99");
    let bin = |size| with("AdwBreakpointBin", "child", size);
    differ(&bin(""), &bin(&size), logs_nothing);
    differ(
        &bin(&set("width-request", "99")),
        &with("AdwWindow", "content", ""),
        logs_nothing,
    );
}

#[bind_core::test]
fn the_state_of_a_switch_no_longer_moves_it() {
    let switch = gtk::Switch::new();
    switch.set_state(true);
    assert_eq!(switch.is_active(), gtk::minor_version() < 10);
}
