//! However a class comes by a property, a layout may use it. That this builds is half the test.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
    sync::LazyLock,
};

use bind_core::{CompositeTemplate, prelude::*, testing::find};
use gtk::{glib, prelude::*, subclass::prelude::*};

#[derive(Default)]
pub struct Extent {
    width: i32,
}

#[derive(Default, glib::Properties)]
#[properties(wrapper_type = Base, ext_trait)]
pub struct BaseImp {
    #[property(get, set, minimum = -1.5, maximum = 1_000.0)]
    base_level: Cell<f64>,
    #[property(get, set, name = "other-name")]
    r#type: RefCell<Option<String>>,
    #[property(get, set, name = "extent", type = i32, member = width)]
    size: RefCell<Extent>,
    #[property(get, set)]
    r#loop: Cell<bool>,
    #[property(get, set, builder('a'))]
    letter: Cell<char>,
    #[property(get = |_| true)]
    _is_ready: PhantomData<bool>,
}

#[glib::object_subclass]
impl ObjectSubclass for BaseImp {
    const NAME: &'static str = "OwnBase";
    type Type = Base;
    type ParentType = gtk::Widget;
}

#[glib::derived_properties]
impl ObjectImpl for BaseImp {}
impl WidgetImpl for BaseImp {}
wrapper!(Base(BaseImp));

#[allow(unsafe_code)]
// SAFETY: the class has no virtual functions of its own.
unsafe impl<T: WidgetImpl> IsSubclassable<T> for Base {}

mod heir {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = Heir)]
    pub struct HeirImp {
        #[property(get, set, override_class = Base)]
        pub extent: Cell<i32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HeirImp {
        const NAME: &'static str = "OwnHeir";
        type Type = Heir;
        type ParentType = Base;
    }

    #[glib::derived_properties]
    impl ObjectImpl for HeirImp {}
    impl WidgetImpl for HeirImp {}
}
wrapper!(Heir(heir::HeirImp): Base);

#[derive(Default)]
pub struct ManualImp {
    opacity: RefCell<String>,
}

#[glib::object_subclass]
impl ObjectSubclass for ManualImp {
    // It is one slip away from a class of GTK.
    const NAME: &'static str = "GtkLabels";
    type Type = Manual;
    type ParentType = gtk::Widget;
}

impl ObjectImpl for ManualImp {
    fn properties() -> &'static [glib::ParamSpec] {
        static ALL: LazyLock<[glib::ParamSpec; 1]> =
            LazyLock::new(|| [glib::ParamSpecString::builder("opacity").build()]);
        &*ALL
    }

    fn set_property(&self, _: usize, value: &glib::Value, _: &glib::ParamSpec) {
        self.opacity.replace(value.get().unwrap());
    }

    fn property(&self, _: usize, _: &glib::ParamSpec) -> glib::Value {
        self.opacity.borrow().to_value()
    }
}
impl WidgetImpl for ManualImp {}
wrapper!(Manual(ManualImp));

#[derive(Default, CompositeTemplate)]
#[template(file = "own_classes.ui")]
pub struct ShelfImp {
    #[template_child]
    base: TemplateChild<Base>,
    #[template_child]
    heir: TemplateChild<Base>,
    #[template_child(id = "heir")]
    exact_heir: TemplateChild<Heir>,
    #[template_child]
    manual: TemplateChild<Manual>,
}
box_subclass!(Shelf(ShelfImp));

#[derive(BindView)]
#[layout("tests/template/own_classes.ui", types(Base, Heir, GtkLabels = Manual))]
struct ShelfView;

fn assert_properties_are_set(shelf: &gtk::Box) {
    let (base, heir) = (find::<Base>(shelf, "base"), find::<Heir>(shelf, "heir"));
    assert_eq!(
        (base.base_level(), base.extent(), base.letter()),
        (-1.5, 4, 'é')
    );
    assert_eq!(
        (base.r#loop(), base.other_name().unwrap()),
        (true, "text".into())
    );
    assert_eq!(
        (heir.base_level(), heir.imp().extent.get(), heir.hexpands()),
        (7.0, 8, true)
    );
    assert_eq!(
        find::<Manual>(shelf, "manual").imp().opacity.take(),
        "faint"
    );
}

#[bind_core::test]
fn a_template_sets_properties_of_every_origin() {
    let shelf: Shelf = glib::Object::new();

    assert_properties_are_set(shelf.upcast_ref());
    let imp = shelf.imp();
    assert_eq!(*imp.heir, *imp.exact_heir);
    assert!(imp.base.is_bound() && imp.manual.is_bound());
}

#[bind_core::test]
fn a_view_sets_properties_of_every_origin() {
    assert_properties_are_set(ShelfView::inflate().root());
}
