//! The hidden object in the stub of a template, which inflates the real one.

use gtk::{glib, prelude::*, subclass::prelude::*};

use super::{handlers, installed, raw};

#[derive(Default)]
pub struct TemplateHook;

#[glib::object_subclass]
impl ObjectSubclass for TemplateHook {
    const NAME: &'static str = "BindTemplateHook";
    const ALLOW_NAME_CONFLICT: bool = true;
    type Type = Hook;
    type Interfaces = (gtk::Buildable,);
}

glib::wrapper! {
    pub struct Hook(ObjectSubclass<TemplateHook>) @implements gtk::Buildable;
}

impl ObjectImpl for TemplateHook {}

impl BuildableImpl for TemplateHook {
    fn set_id(&self, _id: &str) {}

    fn parser_finished(&self, builder: &gtk::Builder) {
        if let Some(widget) = builder.current_object().and_downcast() {
            inflate(&widget, builder);
        }
    }
}

pub(super) fn stub() -> String {
    let class = Hook::static_type();
    format!(r#"<interface><object class="{class}" id="___hook___"/></interface>"#)
}

fn inflate(widget: &gtk::Widget, builder: &gtk::Builder) {
    // During `instance_init`, an instance has the class whose turn it is, not its final one.
    let class = widget.type_();
    let Some(installed) = installed(class) else {
        return;
    };
    let _floating = raw::KeepFloating::new(widget);
    let (template, scope) = (installed.template, builder.scope());
    let objects = template
        .layout
        .inflate(Some(widget), Some(&scope), &mut |_| {});
    for id in template.children {
        if let Some(child) = objects.get(id) {
            builder.expose_object(id, &child);
        }
    }
    if installed.constructed.is_some() {
        handlers::await_construction(widget, class, objects);
    }
}
