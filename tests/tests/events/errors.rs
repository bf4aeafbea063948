//! Handlers that return a `Result`, and each form of `#[on_error]`.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{expect_warning, take_logs},
};
use gtk::prelude::*;
use std::{error::Error, fmt::Display, num::ParseIntError};

const INVALID: &str = "invalid digit found in string";

struct Wrapped(ParseIntError);

impl From<ParseIntError> for Wrapped {
    fn from(error: ParseIntError) -> Self {
        Self(error)
    }
}

type Parsed = Result<(), ParseIntError>;

macro_rules! taken_as {
    ($test:ident, $error:ident: $type:ty => $text:expr) => {
        #[bind_core::test]
        fn $test() {
            #[derive(BindView)]
            #[layout(inline = r#"<interface><object class="GtkEntry"/></interface>"#)]
            struct Number {
                heard: Heard,
            }

            #[handlers]
            impl Number {
                #[on_text_changed]
                fn parse(&self, text: &str) -> Parsed {
                    self.heard.note(text.parse::<u8>()?);
                    Ok(())
                }

                #[on_error]
                fn failed(&self, $error: $type) {
                    self.heard.note($text);
                }
            }

            let view = Number::inflate();
            view.root().set_text("7");
            view.root().set_text("x");
            view.heard.exactly(&["7", INVALID]);
            assert_eq!(take_logs(), []);
        }
    };
}

taken_as!(as_a_str, error: &str => error);
taken_as!(as_a_string, error: String => error);
taken_as!(as_a_dyn_error, error: &dyn Error => error);
taken_as!(as_a_dyn_error_to_downcast, error: &(dyn Error + 'static) => error.downcast_ref::<ParseIntError>().unwrap());
taken_as!(as_a_boxed_error, error: Box<dyn Error> => error);
taken_as!(as_a_dyn_display, error: &dyn Display => error);
taken_as!(as_an_impl_trait, error: impl Display => error);
taken_as!(as_a_borrowed_impl_trait, error: &impl Error => error);
taken_as!(as_itself, error: ParseIntError => error);
taken_as!(as_itself_borrowed, error: &ParseIntError => error);
taken_as!(as_what_it_converts_into, error: Wrapped => error.0);

#[bind_all(inline = r#"<interface>
  <object class="GtkBox">
    <child><object class="GtkButton" id="now"/></child>
    <child><object class="GtkButton" id="later"/></child>
  </object>
</interface>"#)]
struct Mixed {
    heard: Heard,
}

#[handlers]
impl Mixed {
    #[on_click(now)]
    fn boxed(&self) -> Result<(), Box<dyn Error>> {
        self.heard.note("x".parse::<u8>()?);
        Ok(())
    }

    #[on_click(later)]
    async fn awaited(&self) -> std::io::Result<()> {
        self.heard.note(std::future::ready("started").await);
        Err(std::io::Error::other("disk full"))
    }

    #[on_error]
    fn failed(view: &View<Self>, error: &dyn Error, handler: &str) {
        view.heard.note(format!("{handler}: {error}"));
    }
}

#[bind_core::test]
fn one_method_takes_the_errors_of_all_handlers_with_their_names() {
    let view = Mixed::inflate();
    view.now.emit_clicked();
    view.later.emit_clicked();
    view.heard.exactly(&[
        &format!("Mixed::boxed: {INVALID}"),
        "started",
        "Mixed::awaited: disk full",
    ]);
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkEntry"/></interface>"#)]
struct Unreported {
    heard: Heard,
}

#[handlers]
impl Unreported {
    #[on_text_changed]
    fn parse(&self, text: &str) -> Parsed {
        self.heard.note(text.parse::<u8>()?);
        Ok(())
    }

    #[cfg(any())]
    #[on_error]
    fn failed(&self, error: &str) {
        self.heard.note(error);
    }
}

#[bind_core::test]
fn without_the_method_an_error_is_a_warning() {
    Unreported::inflate().root().set_text("x");
    expect_warning(&format!("Unreported::parse failed: {INVALID}"));
}
