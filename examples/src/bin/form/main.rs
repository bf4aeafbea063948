//! A sign-up form that checks what is typed into it.

#![forbid(unsafe_code)]

mod rules;
#[cfg(test)]
mod tests;

use adw::prelude::*;
use bind_core::prelude::*;
use gtk::glib;

#[bind_all("src/bin/form/form.ui")]
struct SignUp {
    #[bind_views(name, email, password)]
    inputs: [adw::EntryRow; 3],
}

#[handlers]
impl SignUp {
    #[on_click(submit)]
    #[on_editor_action(name, email, password)]
    fn submit(&self) {
        match self.first_problem() {
            Some((input, problem)) => {
                input.add_css_class("error");
                input.grab_focus();
                self.problem.set_label(problem);
            }
            None => self.welcome(),
        }
    }

    /// Nobody is scolded while they are still typing.
    #[on_text_changed(name, email, password)]
    fn forgive(&self) {
        self.problem.set_label("");
        for input in &self.inputs {
            input.remove_css_class("error");
        }
    }

    #[on_click(start_over)]
    fn start_over(&self) {
        for input in &self.inputs {
            input.set_text("");
        }
        self.pages.set_visible_child_name("form");
        self.name.grab_focus();
    }

    fn first_problem(&self) -> Option<(&adw::EntryRow, &'static str)> {
        let checks = [
            (&self.name, rules::name(&self.name.text())),
            (&self.email, rules::email(&self.email.text())),
            (
                self.password.as_ref(),
                rules::password(&self.password.text()),
            ),
        ];
        checks
            .into_iter()
            .find_map(|(input, check)| Some((input, check.err()?)))
    }

    fn welcome(&self) {
        let title = format!("Welcome, {}", self.name.text().trim());
        self.welcome.set_title(&title);
        self.pages.set_visible_child(&self.welcome);
    }
}

fn application() -> adw::Application {
    let app = adw::Application::builder()
        .application_id("org.example.BindForm")
        .build();
    app.connect_activate(|_| SignUp::inflate().root().present());
    app
}

fn main() -> glib::ExitCode {
    application().run()
}
