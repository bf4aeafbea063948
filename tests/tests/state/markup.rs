//! Text stays text.

use adw::prelude::*;
use bind_core::{prelude::*, testing::*};

const RISKY: &str = "<b>Tom</b> & <i";

#[bind_all("tests/state/data/markup.ui")]
struct Texts {
    #[bind_state(row.subtitle)]
    name: State<String>,
}

#[handlers]
impl Texts {
    #[bind_to(plain.label, rich.label, status.description, row.title, plain.tooltip_markup)]
    fn name(&self) -> String {
        self.name.get()
    }

    #[bind_to(made_rich.label)]
    fn greeting(&self) -> Markup {
        markup!("Dear <b>{}</b>", self.name.get())
    }
}

#[bind_core::test]
fn a_string_is_shown_as_it_is_wherever_gtk_reads_markup() {
    let view = Texts::inflate();
    show(view.root());
    view.name.set(RISKY.into());
    settle();
    assert_eq!([view.plain.text(), view.rich.text()], [RISKY; 2]);
    assert_eq!(labels(&view.status), [RISKY]);
    assert_eq!(labels(&view.row), [RISKY; 2]);
    assert_eq!(view.plain.tooltip_text().unwrap(), RISKY);
    assert_eq!(view.name.get(), RISKY);
    assert_eq!(take_logs(), []);
}

#[bind_core::test]
fn it_stays_so_when_markup_is_switched_on_or_off() {
    let view = Texts::inflate();
    view.name.set("<b>Tom</b> &amp;".into());
    view.plain.set_use_markup(true);
    view.rich.set_use_markup(false);
    assert_eq!(
        [view.plain.text(), view.rich.text()],
        ["<b>Tom</b> &amp;"; 2]
    );
}

#[bind_core::test]
fn a_markup_is_read_as_markup_but_its_arguments_are_not() {
    let view = Texts::inflate();
    view.name.set(RISKY.into());
    assert_eq!(view.made_rich.text(), format!("Dear {RISKY}"));
    view.name.set("a\0b".into());
    assert_eq!(
        [view.plain.text(), view.made_rich.text()],
        ["a\u{fffd}b", "Dear a\u{fffd}b"]
    );
}

#[test]
fn the_macro_takes_what_format_takes() {
    let (name, digits, bold) = ("<'>", 1, markup!("<b>{{}}</b>"));
    let made = markup!(
        "<a href='{name}'>{1}{0:>3}</a>{bold}{price:.digits$}",
        '&',
        &bold,
        price = 0.26
    );
    let expected = "<a href='&lt;&apos;&gt;'><b>{}</b>  &amp;</a><b>{}</b>0.3";
    assert_eq!(made.replace("&#39;", "&apos;"), expected);
    assert_eq!(markup!("{:?}", "<").as_str(), "&quot;&lt;&quot;");
}
