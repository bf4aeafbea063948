//! What a running program says of mistakes that the build cannot see.

use bind_core::{prelude::*, testing::*};
use gtk::{gio, prelude::*};

#[bind_all("tests/behaviour/data/toolbar.ui", lazy(later))]
struct Toolbar;

fn warnings() -> Vec<String> {
    settle();
    take_logs().into_iter().map(|it| it.message).collect()
}

/// The actions of the layout but for `missing`, one of them disabled.
fn add_actions(toolbar: &View<Toolbar>, missing: &str) {
    let group = gio::SimpleActionGroup::new();
    for name in ["save", "undo", "redo"]
        .into_iter()
        .filter(|it| *it != missing)
    {
        let action = gio::SimpleAction::new(name, None);
        action.set_enabled(name != "undo");
        group.add_action(&action);
    }
    toolbar.root().insert_action_group("document", Some(&group));
}

#[bind_core::test]
fn a_shown_widget_without_its_action_is_reported_once_in_a_debug_build() {
    let toolbars = [Toolbar::inflate(), Toolbar::inflate()];
    toolbars.iter().for_each(|it| add_actions(it, "save"));
    assert_eq!(warnings(), [""; 0]);
    toolbars.iter().for_each(|it| drop(show(it.root())));
    let expected = "tests/behaviour/data/toolbar.ui:5: this GtkButton is dead: there is no action \
                    `document.save` around it, or none that takes its target";
    assert_eq!(
        warnings(),
        [expected][..usize::from(cfg!(debug_assertions))]
    );
}

#[bind_core::test]
fn a_lazy_part_is_looked_at_when_it_is_shown() {
    let toolbar = Toolbar::inflate();
    add_actions(&toolbar, "redo");
    show(toolbar.root());
    assert_eq!(warnings(), [""; 0]);
    find::<gtk::Widget>(toolbar.root(), "later").set_visible(true);
    let found = warnings();
    assert_eq!(found.len(), usize::from(cfg!(debug_assertions)));
    assert!(
        found.iter().all(|it| it.contains("toolbar.ui:23:")),
        "{found:?}"
    );
}

#[bind_core::test]
fn an_icon_that_cannot_be_found_is_reported_in_a_debug_build() {
    let toolbar = Toolbar::inflate();
    add_actions(&toolbar, "");
    toolbar.status.set_icon_name(Some("no-such-icon"));
    show(toolbar.root());
    let expected = "tests/behaviour/data/toolbar.ui:15: this GtkImage shows the icon \
                    `no-such-icon`, which the icon theme cannot find";
    assert_eq!(
        warnings(),
        [expected][..usize::from(cfg!(debug_assertions))]
    );
}

#[bind_core::test]
fn a_mistake_in_a_style_sheet_names_the_file() {
    #[derive(BindView)]
    #[layout(inline = r#"<interface><object class="GtkBox"/></interface>"#)]
    struct Styled {
        #[bind_resource("tests/behaviour/data/bad-value.css")]
        _style: gtk::CssProvider,
    }
    drop(Styled::inflate());
    expect_warning("tests/behaviour/data/bad-value.css:2:10: ");
}
