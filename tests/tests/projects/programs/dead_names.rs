//! Each mistake that gets a warning, beside the same thing done right.

use std::cell::Cell;

use adw::prelude::*;
use bind_core::{prelude::*, testing};

#[bind_all(inline = r#"<interface><object class="GtkBox">
    <child><object class="GtkButton" id="right"><property name="action-name">doc.save</property></object></child>
    <child><object class="GtkButton" id="misspelt"><property name="action-name">doc.svae</property></object></child>
    <child><object class="GtkButton" id="misplaced"><property name="action-name">win.save</property></object></child>
</object></interface>"#)]
struct Part;

#[handlers]
impl Part {
    #[on_action("part.clear")]
    fn clear(&self) {}
}

#[bind_all(inline = r#"<interface><object class="GtkApplicationWindow"><child><object class="GtkBox" id="slot">
    <child><object class="GtkButton" id="of_child"><property name="action-name">part.clear</property></object></child>
    <child><object class="GtkButton" id="of_class"><property name="action-name">overview.open</property></object></child>
    <child><object class="GtkStack" id="pages">
        <child><object class="GtkLabel"/></child>
        <child><object class="GtkStackPage">
            <property name="name">empty</property>
            <property name="child"><object class="GtkLabel" id="blank"/></property>
        </object></child>
    </object></child>
</object></child></object></interface>"#)]
struct Main {
    #[bind_child(slot)]
    part: View<Part>,
}

#[handlers]
impl Main {
    #[on_action("doc.save")]
    fn save(&self) {
        self.pages.set_visible_child_name("emtpy");
    }
}

#[bind_all(inline = r#"<interface><object class="AdwMessageDialog">
    <property name="close-response">cancle</property>
    <property name="extra-child">
        <object class="GtkButton" id="of_parent"><property name="action-name">doc.save</property></object>
    </property>
    <responses><response id="cancel">Stay</response><response id="discard">Discard</response></responses>
</object></interface>"#)]
struct Question {
    heard: Cell<u32>,
}

#[handlers]
impl Question {
    #[on("response::cancel")]
    #[on("response::dicsard")]
    fn answered(&self) {
        self.heard.set(self.heard.get() + 1);
    }
}

fn main() {
    testing::run(|| {
        adw::init().unwrap();
        let (main, question) = (Main::inflate(), Question::inflate());
        question.root().set_transient_for(Some(main.root()));
        main.root().present();
        question.root().present();

        // GTK turns off a button whose action it cannot find.
        assert!(main.part.right.is_sensitive());
        let Part { misspelt, misplaced, .. } = &*main.part;
        for dead in [misspelt, misplaced, &main.of_child, &main.of_class, &question.of_parent] {
            assert!(!dead.is_sensitive());
        }

        main.save();
        assert!(!main.blank.is_child_visible());
        assert!(format!("{:?}", testing::take_logs()).contains("not found in GtkStack"));

        question.root().response("discard");
        question.root().close();
        assert_eq!(question.heard.get(), 0);
        question.root().response("cancel");
        assert_eq!(question.heard.get(), 1);
        main.root().close();
    });
}
