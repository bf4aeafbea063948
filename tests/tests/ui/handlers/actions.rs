use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form;

#[handlers]
impl Form {
    #[on_action("save")]
    fn no_group(&self) {}

    #[on_action("win.open", shortcut = "<Contrl>o")]
    fn misspelt_shortcut(&self) {}

    #[on_action("win.open")]
    fn open_again(&self) {}

    #[on_action("win.find", shortcut = "<Control>f")]
    fn find(&self) {}

    #[on_action("win.fold", shortcut = "<Primary>F")]
    fn fold(&self) {}

    #[on_action("win.go", shortcut = "<Control>g")]
    fn go(&self, _line: u32) {}

    #[on_action("win.move")]
    fn two_parameters(&self, _x: i32, _y: i32) {}

    #[on_action("win.press")]
    fn takes_a_widget(&self, _button: &gtk::Button) {}

    #[on_action("win.close")]
    fn as_gio_passes_it(&self, _parameter: Option<&gtk::glib::Variant>) {}

    #[cfg(true)]
    #[on_action("win.print")]
    fn print(&self) {}

    #[cfg(not(false))]
    #[on_action("win.print")]
    fn also_compiled_in(&self) {}
}

#[derive(BindView)]
#[layout("files/actions.ui")]
struct Document;

#[handlers]
impl Document {
    #[on_action("doc.sav")]
    fn save(&self) {}

    #[on_action("doc.zoom")]
    fn zoom(&self, _level: &str) {}
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkButton">
  <property name="action-name">doc.open</property><property name="action-target">'a.txt'</property>
</object></interface>"#)]
struct Untyped;

#[handlers]
impl Untyped {
    #[on_action("doc.open")]
    fn open(&self, _path: &gtk::glib::Variant) {}
}

fn main() {}
