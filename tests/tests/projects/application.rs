//! The checks that read a crate's whole source, in real builds and against real GTK.

use bind_tests::Scratch;

fn messages(app: &Scratch) -> String {
    String::from_utf8(app.cargo(&["check"]).stderr).unwrap()
}

#[test]
fn what_is_warned_of_does_not_work() {
    let app = Scratch::new("dead-names");
    app.write("src/main.rs", include_str!("programs/dead_names.rs"));
    let output = app.cargo(&["run"]);
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{said}");
    let expected = [
        "nothing in the crate defines the action `doc.svae`",
        "nothing in the crate defines the action `win.save`",
        "`part.clear` is out of reach here: it belongs to the child `Part`",
        "`doc.save` is out of reach here: it belongs to `Main`, which is not around this window",
        "`overview.open` is out of reach here",
        "has no page `emtpy`",
        "has no response `dicsard`",
        "has no response `cancle`",
    ];
    for warning in expected {
        assert!(said.contains(warning), "no {warning:?} in:\n{said}");
    }
    assert_eq!(
        said.matches("use of deprecated macro").count(),
        expected.len(),
        "{said}"
    );
}

#[test]
fn a_change_to_any_source_that_was_read_gives_a_new_verdict() {
    let app = Scratch::new("verdicts");
    let view = r#"#[bind_core::bind_all(inline = "<interface><object class='GtkButton'><property name='action-name'>app.quit</property></object></interface>")] pub struct Quit;"#;
    let define =
        |name: &str| format!("pub fn add() {{ gtk::gio::SimpleAction::new({name:?}, None); }}");
    let is_warned = || {
        let said = messages(&app);
        assert!(said.contains("Finished"), "{said}");
        said.contains("nothing in the crate defines the action `app.quit`")
    };
    // Cargo knows of no reason to build the library again when only the program changes.
    app.write("src/lib.rs", view)
        .write("src/main.rs", "fn main() {}");
    assert!(is_warned());
    app.write("src/actions.rs", define("quit"))
        .write("src/main.rs", "mod actions; fn main() { actions::add() }");
    assert!(!is_warned());
    app.write("src/actions.rs", define("exit"));
    assert!(is_warned());
}

/// From GTK 4.10 on, a widget has one more interface.
fn for_this_gtk(source: &str) -> String {
    match cfg!(feature = "newest") {
        true => source.replace("@implements", "@implements gtk::Accessible,"),
        false => source.to_owned(),
    }
}

/// A class that no code mentions, in a module of its own.
fn gauge(name: &str) -> String {
    for_this_gtk(include_str!("programs/gauge.rs")).replace("Gauge", name)
}

#[test]
fn a_template_registers_the_classes_of_its_crate_that_it_can_name() {
    let app = Scratch::new("registered");
    app.write("src/main.rs", for_this_gtk(include_str!("programs/registered.rs")))
        .write("src/plain.rs", gauge("Plain"))
        .write("src/widgets/mod.rs", "mod exported; mod hidden; pub(crate) mod open; pub use exported::Exported; pub fn init() { <hidden::Hidden as gtk::prelude::StaticType>::static_type(); }")
        .write("src/widgets/exported.rs", gauge("Exported"))
        .write("src/widgets/hidden.rs", gauge("Hidden"))
        .write("src/widgets/open.rs", gauge("Open"));
    assert_eq!(
        app.succeeds(&["run", "--quiet"]),
        "Plain Exported Open Hidden\n"
    );

    let misspelt = for_this_gtk(include_str!("programs/registered.rs"))
        .replace("#![deny(warnings)]", "")
        .replace("Exported", "Exproted");
    let output = app.write("src/main.rs", misspelt).cargo(&["run"]);
    let said = String::from_utf8(output.stderr).unwrap();
    for message in [
        "nothing in the crate defines the class `Exproted`",
        "no type `Exproted` is registered",
    ] {
        assert!(said.contains(message), "no {message:?} in:\n{said}");
    }
}

#[test]
fn a_handler_has_to_fit_a_signal_of_an_own_class() {
    let app = Scratch::new("own-signals");
    let program = |methods: &str| {
        format!(
            r#"use bind_core::{{List, prelude::*}};
            mod gauge;
            #[bind_all(inline = "<interface><object class='Gauge' id='gauge'/></interface>", types(gauge::Gauge))]
            struct Main {{ #[inject] other: gauge::Gauge, items: List<u32> }}
            #[handlers] impl Main {{ {methods} }}
            fn main() {{}}"#
        )
    };
    let right = r#"#[on(gauge, overflowed)] fn a(&self, _: &gauge::Gauge, _: u32, _: &str) {}
        #[on(self.other, overflowed)] fn b(&self, _: &gtk::Widget, _: String) {}
        #[on(gauge, "notify::visible")] #[on(self.items, items_changed)] fn c(&self) {}"#;
    app.write("src/gauge.rs", gauge("Gauge"))
        .write("src/main.rs", program(right));
    app.succeeds(&["check"]);
    let wrong = r#"#[on(gauge, overflown)] fn a(&self) {}
        #[on(self.other, overflowed)] fn b(&self, _: i32) {}
        #[on(gauge, overflowed)] fn c(&self, _: &str, _: u32) {}
        #[on(gauge, overflowed)] fn d(&self) -> bool { true }
        #[on(gauge, "notify::visbile")] fn e(&self) {}
        #[on(self.items, items_changd)] fn f(&self) {}"#;
    let said = messages(app.write("src/main.rs", program(wrong)));
    for error in [
        "has no signal `overflown`",
        "`b` takes `i32`, which `overflowed` does not give",
        "`c` takes `u32`, which `overflowed` does not give",
        "take any of the emitter, `u32`, `&str`, in this order",
        "a handler of `overflowed` returns nothing, and not `bool`",
        "has no property `visbile`",
        "did you mean `items_changed`?",
    ] {
        assert!(said.contains(error), "no {error:?} in:\n{said}");
    }
}

#[test]
fn what_is_refused_fails_in_gtk() {
    let app = Scratch::new("refused-names");
    let (views, layout) = (
        include_str!("programs/own_views.rs"),
        include_str!("programs/own_views.ui"),
    );
    let schema = r#"<schemalist><schema id="org.example.Own" path="/org/example/Own/">
        <key name="compact" type="b"><default>false</default></key>
    </schema></schemalist>"#;
    app.write("own.gschema.xml", schema)
        .write("src/gauge.rs", gauge("Gauge"))
        .write("src/own_views.rs", views)
        .write("src/own_views.ui", layout)
        .write("src/main.rs", include_str!("programs/refused_names.rs"))
        .succeeds(&["run"]);

    // The mistakes that the program has just made without bind.
    let views = views
        .replace("overflowed)] fn named", "overflown)] fn named")
        .replace("_: u32", "_: i32")
        .replace("changed::compact", "changed::compcat");
    app.write("src/own_views.rs", views)
        .write(
            "src/own_views.ui",
            layout.replace("lookup name=\"title", "lookup name=\"titel"),
        )
        .write("src/main.rs", "mod gauge; mod own_views; fn main() {}");
    let said = messages(&app);
    for error in [
        "has no signal `overflown`",
        "`typed` takes `i32`, which `overflowed` does not give",
        "Song has no property `titel`",
        "no key `compcat`",
    ] {
        assert!(said.contains(error), "no {error:?} in:\n{said}");
    }
}
