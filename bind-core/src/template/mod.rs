//! The run time of the `CompositeTemplate` drop-in.
//!
//! GTK gets a stub for a template, which holds one hidden object. When the stub has been parsed,
//! that object inflates the real layout and gives the children to GTK's builder. So GTK fills the
//! `TemplateChild`ren, finds internal children and disposes of the template as it always does.

mod arguments;
mod callbacks;
mod classes;
mod contract;
mod hook;
mod life;
mod probes;
mod proofs;
mod raw;
mod signature;

use gtk::{glib, prelude::*, subclass::prelude::*};

pub(crate) use self::raw::KeepFloating;
pub use self::{
    arguments::Arguments,
    callbacks::contain,
    classes::Template,
    contract::{Callbacks, Contract},
    probes::{HasContract, HasSignatures, Probe, Unprobed},
    proofs::{confirm_fit, confirm_parent},
    raw::bind_child,
    signature::{CallSite, Certainty, Kind, Parameter, Signature, Value},
};
use crate::base::LOG_DOMAIN;
use classes::Installed;

/// Gives a class its template.
pub fn install<T: WidgetImpl>(class: &mut T::Class, template: &'static Template) {
    class.set_template(hook::stub().as_bytes());
    if template.has_more_to_do() {
        hook::follow_constructed::<T>(class);
    }
    Installed::add(T::type_(), template);
}

/// Adds the callbacks of the subclass and of its wrapper, so that `class_init` cannot forget them.
pub fn add_own_callbacks<T: WidgetImpl + HasContract>(class: &mut T::Class) {
    let own = T::CONTRACT.callbacks.iter().filter(|it| !it.is_named);
    for (name, function) in own.filter_map(|it| it.functions).flatten() {
        class.rust_template_scope().add_callback(*name, *function);
    }
    // This comes after the `TemplateChild`ren are bound, and GTK releases the last one first.
    if Installed::of(T::type_()).is_some_and(|it| it.template.calls_back()) {
        hook::keep_with_template::<T>(class);
    }
}

/// Names the cause of GTK's complaint, for a `class_init` that the build could not read.
pub fn expect_installed<T: ObjectSubclass>() {
    if Installed::of(T::type_()).is_none() {
        glib::g_critical!(
            LOG_DOMAIN,
            "{} has no template: its `class_init` does not call `klass.bind_template()`",
            T::NAME
        );
    }
}

/// Checks a child against the type of its field, which the build cannot do for every class.
///
/// # Panics
///
/// If it has another class, as any use of the field would then be unsound.
#[track_caller]
pub fn confirm_child<T: raw::Child>(child: &TemplateChild<T>, id: &str) {
    if child.is_bound() {
        let (class, wanted) = (child.type_(), T::static_type());
        assert!(
            class.is_a(wanted),
            "the template child `{id}` is a {class}, but its field holds a {wanted}"
        );
    }
}

pub fn imp_of<T: ObjectSubclass>(widget: &gtk::Widget) -> &T {
    let object = widget.dynamic_cast_ref();
    T::from_obj(object.expect("a subclass is wired to its own instance"))
}
