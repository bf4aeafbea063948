//! Menus, drawing, dragging and dropping in flattened structs, lazy parts, builders and drop-ins.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{choose_from_context_menu, drag, find, settle, show},
};
use gtk::{glib, prelude::*, subclass::prelude::*};

macro_rules! gestures {
    ($view:ident) => {
        #[handlers]
        impl $view {
            #[on_draw(area)]
            fn draw(&self) {
                self.heard.note(format!("draw {}", self.level.get()));
            }

            #[on_drag(source)]
            fn lift(&self) -> u32 {
                7
            }

            #[on_drop(area)]
            fn put(&self, level: u32) {
                self.level.set(level);
            }

            #[on_action("page.reset")]
            fn reset(&self) {
                self.level.set(1);
            }
        }
    };
}

fn try_all(root: &impl IsA<gtk::Widget>, heard: &Heard) {
    let last = || {
        settle();
        heard.take().pop().unwrap_or_default()
    };
    show(root);
    assert_eq!(last(), "draw 0");
    let [source, area]: [gtk::Widget; 2] = ["source", "area"].map(|id| find(root, id));
    drag(&source, &area);
    assert_eq!(last(), "draw 7");
    choose_from_context_menu(&area, "Reset");
    assert_eq!(last(), "draw 1");
}

#[derive(BindView)]
#[context_menu(area, menu)]
struct Part {
    level: State<u32>,
    heard: Heard,
}

gestures!(Part);

#[derive(BindView)]
#[layout("tests/events/gestures.ui", lazy(page))]
struct Host {
    #[flatten]
    part: Part,
}

#[bind_core::test]
fn in_a_flattened_struct_and_a_lazy_part() {
    let host = Host::inflate();
    try_all(host.root(), &host.part.heard);
}

#[bind_core::test]
fn on_a_builder() {
    let xml =
        include_str!("gestures.ui").replace(r#"template class="Gestures" parent"#, "object class");
    let xml = xml.replace("</template>", "</object>");
    let part = Part::bind(&gtk::Builder::from_string(&xml)).unwrap();
    try_all(part.root(), &part.heard);

    let without_menu = gtk::Builder::from_string(&xml.replace(r#"id="menu""#, r#"id="other""#));
    let error = Part::bind(&without_menu).err().unwrap().to_string();
    assert!(error.contains("no menu `menu`"), "{error}");
}

#[derive(Default, bind_core::CompositeTemplate)]
#[template(file = "gestures.ui")]
#[context_menu(area, menu)]
pub struct Imp {
    level: State<u32>,
    heard: Heard,
}

gestures!(Imp);

#[glib::object_subclass]
impl ObjectSubclass for Imp {
    const NAME: &str = "Gestures";
    type Type = Gestures;
    type ParentType = gtk::Box;

    fn class_init(class: &mut Self::Class) {
        class.bind_template();
    }

    fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
        object.init_template();
    }
}

impl ObjectImpl for Imp {}
impl WidgetImpl for Imp {}
impl BoxImpl for Imp {}

#[cfg(feature = "newest")]
glib::wrapper! {
    pub struct Gestures(ObjectSubclass<Imp>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[cfg(not(feature = "newest"))]
glib::wrapper! {
    pub struct Gestures(ObjectSubclass<Imp>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

#[bind_core::test]
fn in_a_drop_in() {
    let widget: Gestures = glib::Object::new();
    try_all(&widget, &widget.imp().heard);
}
