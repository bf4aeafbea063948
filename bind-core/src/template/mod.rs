//! The run time of the `CompositeTemplate` drop-in.
//!
//! GTK gets a stub for a template, which holds one hidden object. When the stub has been parsed,
//! that object inflates the real layout and gives the children to GTK's builder. So GTK fills the
//! `TemplateChild`ren, finds internal children and disposes of the template as it always does.

mod arguments;
mod contract;
mod handlers;
mod hook;
mod probes;
mod proofs;
mod raw;
mod signature;

use std::{cell::RefCell, collections::BTreeMap};

use gtk::{glib, prelude::*, subclass::prelude::*};

pub use self::{
    arguments::Arguments,
    contract::{Callbacks, Contract},
    probes::{HasContract, HasSignatures, Probe, Unprobed},
    proofs::{confirm_fit, confirm_parent},
    raw::bind_child,
    signature::{Call, Certainty, Kind, Parameter, Signature, Value},
};
use crate::{base::LOG_DOMAIN, bind::Wiring, inflate::Layout};

/// What the build knows of a subclass's template.
pub struct Template {
    pub layout: Layout,
    /// The ids of the `TemplateChild`ren, each once, without that of the template itself.
    pub children: &'static [&'static str],
    pub wiring: &'static Wiring,
    /// The build has seen `instance_init` call `init_template`.
    pub is_initialized: bool,
}

thread_local! {
    static INSTALLED: RefCell<BTreeMap<glib::Type, Installed>> = const { RefCell::new(BTreeMap::new()) };
}

#[derive(Clone, Copy)]
struct Installed {
    template: &'static Template,
    /// The class's own `constructed`, where ours has taken its place.
    constructed: Option<raw::Constructed>,
}

fn installed(class: glib::Type) -> Option<Installed> {
    INSTALLED.with_borrow(|all| all.get(&class).copied())
}

/// Gives a class its template.
pub fn install<T: WidgetImpl>(class: &mut T::Class, template: &'static Template) {
    class.set_template(hook::stub().as_bytes());
    let has_more_to_do = template.wiring.block.exists || !template.is_initialized;
    let constructed = has_more_to_do
        .then(|| raw::follow_constructed::<T>(class))
        .flatten();
    let installed = Installed {
        template,
        constructed,
    };
    INSTALLED.with_borrow_mut(|all| all.insert(T::type_(), installed));
}

/// Adds the callbacks of the subclass and of its wrapper, so that `class_init` cannot forget them.
pub fn add_own_callbacks<T: WidgetImpl + HasContract>(class: &mut T::Class) {
    let own = T::CONTRACT.callbacks.iter().filter(|it| !it.is_named);
    for (name, function) in own.filter_map(|it| it.functions).flatten() {
        class.rust_template_scope().add_callback(*name, *function);
    }
}

/// Names the cause of GTK's complaint, for a `class_init` that the build could not read.
pub fn expect_installed<T: ObjectSubclass>() {
    if installed(T::type_()).is_none() {
        glib::g_critical!(
            LOG_DOMAIN,
            "{} has no template: its `class_init` does not call `klass.bind_template()`",
            T::NAME
        );
    }
}

/// Holds a child against the type of its field, which the build cannot do for every class.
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
