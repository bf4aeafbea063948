//! `#[handlers]` on a subclass.

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use bind_core::{CompositeTemplate, prelude::*, template_callbacks, testing::*};
use gtk::{gio, glib, prelude::*, subclass::prelude::*};

#[derive(Default, CompositeTemplate, glib::Properties)]
#[properties(wrapper_type = Panel)]
#[template(string = r#"<interface>
  <template class="HandledPanel" parent="GtkBox">
    <child><object class="GtkEntry" id="user-name"><property name="text">given</property></object></child>
    <child>
      <object class="GtkButton" id="submit"><signal name="clicked" handler="old_way" swapped="true"/></object>
    </child>
    <child><object class="GtkButton" id="slow"/></child>
    <child><object class="GtkButton" id="ours"><property name="action-name">panel.ours</property></object></child>
    <child><object class="GtkButton" id="theirs"><property name="action-name">panel.theirs</property></object></child>
  </template>
</interface>"#)]
pub struct PanelImp {
    #[template_child]
    user_name: TemplateChild<gtk::Entry>,
    #[property(get, construct_only)]
    size: Cell<u32>,
    adjustment: gtk::Adjustment,
    seen: RefCell<Vec<String>>,
}

#[glib::object_subclass]
impl ObjectSubclass for PanelImp {
    const NAME: &'static str = "HandledPanel";
    type Type = Panel;
    type ParentType = gtk::Box;

    fn class_init(klass: &mut Self::Class) {
        klass.bind_template();
        klass.bind_template_callbacks();
        klass.install_action("panel.theirs", None, |it, _, _| it.imp().see("theirs"));
    }

    fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
        obj.init_template();
    }
}

#[glib::derived_properties]
impl ObjectImpl for PanelImp {
    fn constructed(&self) {
        self.parent_constructed();
        self.user_name.set_text("prepared");
        self.adjustment.set_upper(9.0);
        self.see("constructed");
    }
}
impl WidgetImpl for PanelImp {}
impl BoxImpl for PanelImp {}
wrapper!(Panel(PanelImp): gtk::Box);

#[handlers]
#[template_callbacks]
impl PanelImp {
    fn see(&self, event: impl Into<String>) {
        self.seen.borrow_mut().push(event.into());
    }

    #[template_callback]
    fn old_way(&self) {
        self.see("callback");
    }

    #[on_bind]
    fn begin(&self) {
        // A getter that returns the widget itself would take its floating reference.
        let parent = self.user_name.parent().is_some();
        self.see(format!("bound {} {parent}", self.size.get()));
    }

    #[on_click(submit)]
    fn submit(&self, button: &gtk::Button) {
        self.see(format!("submit {}", button.buildable_id().unwrap()));
    }

    #[on_text_changed(user_name)]
    fn shout(&self, text: &str) {
        self.user_name.set_text(&text.to_uppercase());
    }

    #[on("notify::spacing")]
    fn spaced(&self) {
        self.see("spaced");
    }

    #[on(self.adjustment, value_changed)]
    fn adjusted(&self) {
        self.see("adjusted");
    }

    #[on_action("panel.ours")]
    fn act(&self) -> Result<(), &'static str> {
        Err("refused")
    }

    #[on_error]
    fn failed(&self, error: &str) {
        self.see(error);
    }

    #[on_click(slow)]
    async fn work(&self) {
        glib::timeout_future(Duration::from_millis(5)).await;
        glib::g_warning!("test", "finished with {}", self.user_name.text());
    }
}

#[allow(unsafe_code)]
// SAFETY: the class has no virtual functions of its own.
unsafe impl<T: BoxImpl> IsSubclassable<T> for Panel {}

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface>
  <template class="HandledWidePanel" parent="HandledPanel">
    <child><object class="GtkCheckButton" id="submit"/></child>
  </template>
</interface>"#)]
pub struct WidePanelImp {
    #[template_child]
    submit: TemplateChild<gtk::CheckButton>,
}

#[glib::object_subclass]
impl ObjectSubclass for WidePanelImp {
    const NAME: &'static str = "HandledWidePanel";
    type Type = WidePanel;
    type ParentType = Panel;

    fn class_init(klass: &mut Self::Class) {
        klass.bind_template();
    }

    fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
        obj.init_template();
    }
}

impl ObjectImpl for WidePanelImp {}
impl WidgetImpl for WidePanelImp {}
impl BoxImpl for WidePanelImp {}
wrapper!(WidePanel(WidePanelImp): Panel, gtk::Box);

#[handlers]
impl WidePanelImp {
    #[on_checked_changed(submit)]
    fn checked(&self, is_on: bool) {
        self.obj()
            .upcast_ref::<Panel>()
            .imp()
            .see(format!("checked {is_on}"));
    }
}

#[derive(Default, CompositeTemplate)]
#[template(
    string = r#"<interface><template class="HandledWindow" parent="GtkApplicationWindow"/></interface>"#
)]
pub struct WindowImp {
    saves: Cell<u32>,
}

#[glib::object_subclass]
impl ObjectSubclass for WindowImp {
    const NAME: &'static str = "HandledWindow";
    type Type = Window;
    type ParentType = gtk::ApplicationWindow;

    fn class_init(klass: &mut Self::Class) {
        klass.bind_template();
    }

    fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
        obj.init_template();
    }
}

impl ObjectImpl for WindowImp {
    fn constructed(&self) {
        self.parent_constructed();
        self.obj().add_action(&gio::SimpleAction::new("old", None));
    }
}
impl WidgetImpl for WindowImp {}
impl WindowImpl for WindowImp {}
impl ApplicationWindowImpl for WindowImp {}
wrapper!(Window(WindowImp): gtk::ApplicationWindow, gtk::Window; gio::ActionGroup, gio::ActionMap, gtk::Native, gtk::Root, gtk::ShortcutManager);

#[handlers]
impl WindowImp {
    #[on_action("win.save", shortcut = "<Control>s")]
    fn save(&self) {
        self.saves.set(self.saves.get() + 1);
    }
}

fn panel() -> Panel {
    let panel: Panel = glib::Object::new();
    panel.imp().seen.take();
    panel
}

#[bind_core::test]
fn handlers_begin_after_constructed_and_see_construct_properties() {
    let panel: Panel = glib::Object::builder().property("size", 3u32).build();

    assert_eq!(panel.imp().seen.take(), ["constructed", "bound 3 true"]);
    assert_eq!(panel.imp().user_name.text(), "prepared");
    assert_eq!(panel.ref_count(), 1);
}

#[bind_core::test]
fn handlers_and_actions_work_beside_those_of_gtk4_rs() {
    let panel = panel();
    show(&panel);

    for id in ["submit", "ours", "theirs"] {
        click(&find::<gtk::Button>(&panel, id));
    }
    panel.set_spacing(4);
    panel.imp().adjustment.set_value(2.0);
    type_text(&*panel.imp().user_name, "abc");

    let expected = [
        "callback",
        "submit submit",
        "refused",
        "theirs",
        "spaced",
        "adjusted",
    ];
    assert_eq!(panel.imp().seen.take(), expected);
    assert_eq!(panel.imp().user_name.text(), "ABC");
}

#[bind_core::test]
fn a_subclass_of_a_subclass_has_the_handlers_of_both() {
    let wide: WidePanel = glib::Object::new();

    find::<gtk::Button>(&wide, "submit").emit_clicked();
    wide.imp().submit.set_active(true);

    let seen = wide.upcast_ref::<Panel>().imp().seen.take();
    assert_eq!(
        seen[1..],
        ["bound 0 true", "callback", "submit submit", "checked true"]
    );
}

#[bind_core::test]
fn a_widget_that_a_builder_makes_has_its_handlers_and_is_freed() {
    Panel::ensure_type();
    let xml = r#"<interface><object class="GtkFrame" id="frame"><child><object class="HandledPanel"/></child></object></interface>"#;
    let frame: gtk::Frame = gtk::Builder::from_string(xml).object("frame").unwrap();
    let (panel, leaks) = (
        frame.child().and_downcast::<Panel>().unwrap(),
        Leaks::of_tree(&frame),
    );

    panel.set_spacing(1);

    assert_eq!(panel.imp().seen.take().last().unwrap(), "spaced");
    drop((frame, panel));
    leaks.assert_finalized();
}

#[bind_core::test]
fn an_async_handler_keeps_its_widget_until_it_ends() {
    let panel = panel();
    let leaks = Leaks::of_tree(&panel);

    find::<gtk::Button>(&panel, "slow").emit_clicked();
    drop(panel);

    expect_warning("finished with prepared");
    leaks.assert_finalized();
}

#[bind_core::test]
fn a_window_gains_actions_and_keeps_its_own() {
    let window: Window = glib::Object::new();
    let leaks = Leaks::of_tree(&window);
    show(&window);

    press_key(&window, "<Control>s");

    assert_eq!(window.imp().saves.get(), 1);
    assert!(window.has_action("save") && window.has_action("old"));
    window.close();
    drop(window);
    leaks.assert_finalized();
}
