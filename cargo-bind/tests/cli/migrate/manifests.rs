//! Where the dependency goes.

use super::{LIBRARY, migrates};

#[track_caller]
fn edits(lines: &str) {
    let package = "=== Cargo.toml\n [package]\n name = \"app\" # Ours.\n edition = '2024'";
    migrates(&format!("{package}{lines}{LIBRARY}"), &[]);
}

#[test]
fn it_goes_where_gtk_is() {
    edits(
        r#"
 [dependencies]
 # Logging.
 log    = "0.4"
 anyhow = "1"
+bind-core = { SOURCE, features = ["adw"] }
 
 [dependencies.gtk]
 package = "gtk4"
 version = "~0.11"
 [dependencies.libadwaita]
 version = "0.9.1"
"#,
    );
    edits(
        r#"
+
+[dependencies]
+bind-core = { SOURCE }
 [dependencies.gtk]
 package = "gtk4"
 version = "=0.11.2"
"#,
    );
    edits(
        r#"
 [dependencies]
 log = "0.4"
 [target.'cfg(unix)'.dependencies]
+bind-core = { SOURCE }
 gtk = { package = "gtk4", version = "0.11" }
"#,
    );
    edits(
        r#"
 [dev-dependencies]
+bind-core = { SOURCE }
 # The toolkit.
 gtk.version  = "0.11"
 gtk.package  = "gtk4"
"#,
    );
}

#[test]
fn it_is_optional_where_gtk_or_libadwaita_is() {
    edits(
        r#"
 [dependencies]
 adw = { package = "libadwaita", version = "0.9", optional = true }
+bind-core = { SOURCE, optional = true }
 gtk = { package = "gtk4", version = "0.11", optional = true }
 [features]
-new = ["gtk/v4_12"]
+new = ["gtk/v4_12", "dep:bind-core"]
 ui = [
     "dep:gtk", # The toolkit.
+    "dep:bind-core",
 ]
+adw = ["dep:adw", "bind-core?/adw"]
"#,
    );
}

#[test]
fn a_source_that_the_crate_has_chosen_stays() {
    edits(
        r#"
 [dependencies]
-bind-core = "0.1" # Views.
+bind-core = { version = "0.1", features = ["adw"] } # Views.
 gtk = { package = "gtk4", version = "0.11" }
 libadwaita = "0.9"
"#,
    );
    edits(
        r#"
 [dependencies]
+bind-core = { git = "file:///bind" }
 gtk = { package = "gtk4", version = "0.11" }
 [dev-dependencies]
 bind-core.git = "file:///bind"
"#,
    );
}

#[test]
fn gtk_and_libadwaita_may_come_through_another_crate() {
    migrates(
        r#"=== Cargo.toml
 [package]
 name = "app"
 edition = "2024"
 [dependencies]
+bind-core = { SOURCE, features = ["adw"] }
 relm4 = "0.11"
=== src/lib.rs
 use relm4::{adw, gtk};
-#[derive(gtk::CompositeTemplate)] struct A(adw::Bin);
+#[derive(bind_core::CompositeTemplate)] struct A(adw::Bin);
"#,
        &[],
    );
}

const WORKSPACE: &str = r#"=== Cargo.toml
 [workspace]
 members = ["app", "common", "engine"]
 [workspace.dependencies]
+bind-core = { SOURCE }
 gtk4 = "0.11"
=== engine/Cargo.toml
 [package]
 name = "engine"
 [dependencies]
 gtk4.workspace = true
=== engine/src/lib.rs
 use gtk4::*;
=== app/Cargo.toml
 [package]
 name = "app"
 [dependencies]
+bind-core = { workspace = true }
 common.path = "../common"
 gtk4.workspace = true
=== common/Cargo.toml
 [package]
 name = "common"
 [lib]
 name = "shared"
 [dependencies]
+bind-core = { workspace = true } # COMMON
 gtk4.workspace = true
=== common/src/lib.rs
-pub use gtk4::CompositeTemplate;
+pub use bind_core::CompositeTemplate;
=== app/src/main.rs
 #[derive(shared::CompositeTemplate)] struct A;
"#;

#[test]
fn a_workspace_shares_the_dependency_among_the_members_that_need_it() {
    let whole = WORKSPACE.replace(" # COMMON", "");
    migrates(&whole, &[]);
    // `app` gets bind's macro from `common`, and so needs the dependency too.
    migrates(&whole, &["common"]);
}

#[test]
fn one_member_can_go_first() {
    let (manifests, _) = WORKSPACE.split_once("=== common/src").unwrap();
    let diff = manifests.replace("+bind-core = { workspace = true } # COMMON\n", "")
        + "=== common/src/lib.rs
 pub use gtk4::CompositeTemplate;
=== app/src/main.rs
-#[derive(shared::CompositeTemplate)] struct A;
+#[derive(bind_core::CompositeTemplate)] struct A;
";
    migrates(&diff, &["app"]);
}
