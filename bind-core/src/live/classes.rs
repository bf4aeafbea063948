//! The application's own classes, for the checks. The build reads them from the source, and a
//! running program can ask GObject.

use bind_layout::{AppClass, AppProperty, Layout, catalogue};
use gtk::{glib, prelude::*};

/// The registered classes that `layout` names, and that of its template.
pub(super) fn described(layout: &Layout, drop_in: bool) -> Vec<AppClass> {
    let mut names = Vec::from_iter(
        layout
            .foreign_classes()
            .iter()
            .map(|it| (&**it.name, &**it.name)),
    );
    names.extend(layout.template().and_then(|template| {
        let name = &*template.class_name;
        Some((
            name,
            if drop_in {
                name
            } else {
                template.class?.name()
            },
        ))
    }));
    names.sort_unstable();
    names.dedup();
    let describe = |(name, built_as)| describe(name, glib::Type::from_name(built_as)?);
    names.into_iter().filter_map(describe).collect()
}

fn describe(name: &str, class: glib::Type) -> Option<AppClass> {
    let known = |class: glib::Type| catalogue::class(class.name());
    let parent = std::iter::successors(Some(class), |it| it.parent()).find_map(known)?;
    let properties = glib::Class::<glib::Object>::from_type(class)?.list_properties();
    let interfaces = class.interfaces();
    let interfaces = interfaces.iter().filter_map(|it| known(*it));
    let own = properties
        .iter()
        .filter(|it| known(it.owner_type()).is_none());
    Some(AppClass {
        name: name.to_owned(),
        parent: Some(parent),
        interfaces: interfaces.filter(|it| !parent.is_a(it.name())).collect(),
        // An edit that names another signal needs a rebuild, which judges it.
        signals: Vec::new(),
        has_no_other_signals: false,
        properties: own.map(property).collect(),
        has_no_other_properties: true,
    })
}

fn property(spec: &glib::ParamSpec) -> AppProperty {
    let has = |flag| spec.flags().contains(flag);
    macro_rules! range {
        ($($kind:ident)*) => {
            None$(.or_else(|| spec.downcast_ref::<glib::$kind>().map(|it| (it.minimum().into(), it.maximum().into()))))*
        };
    }
    AppProperty {
        name: spec.name().to_owned(),
        type_name: Some(spec.value_type().name().to_owned()),
        readable: has(glib::ParamFlags::READABLE),
        writable: has(glib::ParamFlags::WRITABLE),
        construct_only: has(glib::ParamFlags::CONSTRUCT_ONLY),
        range: range!(ParamSpecInt ParamSpecUInt ParamSpecFloat ParamSpecDouble),
    }
}
