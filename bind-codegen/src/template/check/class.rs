//! The template's `parent`, and the calls that put the template to use.

use bind_layout::Fault;
use syn::Ident;

use crate::{
    app_classes::{Setup, Subclass},
    check::layout::{
        context::Context,
        subject::{ClassType, Subject},
    },
    report::Report,
};

/// A `parent` that the source of the subclass neither confirms nor refutes.
pub enum Parent {
    Type(ClassType),
    /// With the error for a `ParentType` of another `NAME`.
    Named(String, String),
}

pub(super) fn parent(
    context: &Context,
    own: Option<&Subclass>,
    report: &mut Report,
) -> Option<Parent> {
    let written = context.layout().template()?.parent_class.as_ref()?;
    let error = |actual: &str, help: String| {
        let message = format!(
            "the template's `parent` is {written}, but the subclass's `ParentType` is {actual}"
        );
        context.explain(Fault::error("class", message).help(help), written.location)
    };
    match (
        own.and_then(|it| it.parent),
        Subject::named(written).class_type(),
    ) {
        (Some(actual), _) => {
            if *written != actual.name() {
                let help = format!("write `parent=\"{actual}\"`, or change the `ParentType`");
                report.error_at(context.span, error(actual.name(), help));
            }
            None
        }
        (None, ClassType::Unknown) => {
            let help = "write the `NAME` of the `ParentType` as the `parent`".into();
            Some(Parent::Named(
                written.to_string(),
                error("another class", help),
            ))
        }
        (None, class) => Some(Parent::Type(class)),
    }
}

pub(super) fn check_setup(name: &Ident, setup: &Setup, report: &mut Report) {
    if setup.binds_template == Some(false) {
        let help = "call `klass.bind_template()` in the `class_init` of its `ObjectSubclass`";
        report.error(
            name,
            format!("`{name}` never gets its template\nhelp: {help}"),
        );
    }
    if setup.inits_template == Some(false) {
        let help = "call `obj.init_template()` in the `instance_init` of its `ObjectSubclass`";
        report.error(
            name,
            format!("the template of `{name}` is never built\nhelp: {help}"),
        );
    }
}
