//! A program that was built for a newer GTK than it runs on says so.

use bind_core::testing::take_logs;

use crate::support::{NEEDS_BUILDER, inflate, layout, run};

fn logged(objects: &str) -> String {
    inflate(layout(objects, &[]));
    Vec::from_iter(take_logs().into_iter().map(|log| log.message)).join("\n")
}

#[test]
fn what_gtk_lacks_is_put_down_to_its_version() {
    run(|| {
        let cause = format!(
            "GTK 4.{}, and this layout may need a newer version",
            gtk::minor_version()
        );
        let button = |member| format!("<object class='GtkButton'>{member}</object>");
        let class = "<object class='GtkHologram'/>";
        let property = button("<property name='glow'>1</property>");
        for objects in [
            class.to_owned(),
            property.clone(),
            button("<property name='halign'>orbit</property>"),
            button("<signal name='waved' handler='on_waved'/>"),
            "<object class='AdwHologram'/>".to_owned(),
            format!("{NEEDS_BUILDER}{class}"),
            format!("{NEEDS_BUILDER}{property}"),
        ] {
            let logged = logged(&objects);
            assert!(logged.ends_with(&cause), "{objects}: {logged}");
        }
        let logged = logged("<object class='GtkSourceHologram'/>");
        assert!(logged.contains("ensure_type()"), "{logged}");
    });
}
