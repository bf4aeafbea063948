//! A `<template>` with no subclass is an object of its parent class.

use bind_core::testing::{Leaks, show};
use gtk::prelude::*;

use crate::support::{Find, NEEDS_BUILDER, inflate, layout, run};

#[test]
fn a_template_is_its_parent_class_and_the_this_of_expressions() {
    run(|| {
        for rest in ["", NEEDS_BUILDER] {
            let xml = format!(
                r#"<template class="NoSuchCard" parent="GtkBox">
                     <property name="css-name">card</property>
                     <property name="spacing">5</property>
                     <child><object class="GtkLabel" id="title">
                       <binding name="margin-top"><lookup name="spacing" type="NoSuchCard"/></binding>
                     </object></child>
                   </template>{rest}"#
            );
            let inflation = inflate(layout(&xml, &[]));
            let (card, title): (gtk::Box, gtk::Label) =
                (inflation.find("NoSuchCard"), inflation.find("title"));
            assert_eq!(inflation.root().unwrap(), card);
            assert_eq!(card.buildable_id().unwrap(), "NoSuchCard");
            assert_eq!((card.css_name().as_str(), title.margin_top()), ("card", 5));
            card.set_spacing(8);
            assert_eq!(title.margin_top(), 8);
        }
    });
}

#[test]
fn a_template_of_a_bare_widget_shows_its_children_and_frees_them() {
    run(|| {
        for (parent, rest) in [("", ""), (r#"parent="GtkWidget""#, NEEDS_BUILDER)] {
            let xml = format!(
                r#"<template class="NoSuchBadge" {parent}><child><object class="GtkSwitch"/></child></template>{rest}"#
            );
            let root = inflate(layout(&xml, &[])).root().unwrap();
            let window = show(&root);
            assert!(root.first_child().unwrap().width() > 0);
            let leaks = Leaks::of_tree(&window);
            window.destroy();
            drop((window, root));
            leaks.assert_finalized();
        }
    });
}
