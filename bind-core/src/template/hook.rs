//! Where GTK calls us while it makes an instance: the hidden object in the stub of a template,
//! which inflates the real one, and the class's `constructed`.

use gtk::{glib, prelude::*, subclass::prelude::*};

use super::{classes::Installed, raw};
use crate::base::overrides::{Function, wrap};

const ID: &str = "___hook___";

#[derive(Default)]
pub struct HookState;

#[glib::object_subclass]
impl ObjectSubclass for HookState {
    const NAME: &'static str = "BindTemplateHook";
    const ALLOW_NAME_CONFLICT: bool = true;
    type Type = Hook;
    type Interfaces = (gtk::Buildable,);
}

impl ObjectImpl for HookState {}

impl BuildableImpl for HookState {
    fn set_id(&self, _: &str) {}

    fn parser_finished(&self, builder: &gtk::Builder) {
        // During `instance_init`, an instance has the class whose turn it is, not its final one.
        if let Some(widget) = builder.current_object().and_downcast_ref::<gtk::Widget>()
            && let Some(installed) = Installed::of(widget.type_())
        {
            installed.inflate(widget, builder, self.obj().upcast_ref());
        }
    }
}

glib::wrapper! {
    pub struct Hook(ObjectSubclass<HookState>) @implements gtk::Buildable;
}

pub(super) fn stub() -> String {
    let class = Hook::static_type();
    format!(r#"<interface><object class="{class}" id="{ID}"/></interface>"#)
}

/// Has each instance hold its hidden object for as long as it holds its template's children.
pub(super) fn keep_with_template<T: WidgetImpl>(class: &mut T::Class) {
    raw::hold_child::<T>(class, ID, false, None);
}

/// Begins the life of each instance once the class's own `constructed` has run.
pub(super) fn follow_constructed<T: WidgetImpl>(class: &mut T::Class) {
    wrap(
        raw::functions::<T>(class),
        Function::Constructed,
        |widget, own| {
            let installed = Installed::of(T::type_());
            let built = installed.and_then(|it| Some((it, it.take_built(widget, T::type_())?)));
            own();
            built.inspect(|(installed, built)| installed.begin(built));
        },
    );
}
