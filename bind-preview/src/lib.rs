//! Draws a layout with none of its code. This library serves only the program of the same name.
#![forbid(unsafe_code)]

mod look;
mod root;
mod source;
mod stage;
mod stand_ins;

use bind_core::{__private::live, testing};
use bind_layout::Diagnostic;
use cargo_bind::{Outcome, preview::Arguments, tell};
use clap::Parser;
use gtk::{glib, prelude::*};
use source::Source;
use stage::Stage;
use std::{panic, path::Path, process, rc::Rc};

/// Shows a layout with none of its Rust code, and follows its edits.
#[derive(Parser)]
#[command(version)]
struct Command {
    #[command(flatten)]
    arguments: Arguments,
}

/// Does what the command line asks.
pub fn run() {
    let arguments = Command::parse().arguments;
    match &arguments.screenshot {
        Some(picture) => take_screenshot(&arguments, picture),
        None => follow(&arguments),
    }
}

fn take_screenshot(arguments: &Arguments, picture: &Path) {
    // The harness says by a panic that it cannot draw or save.
    panic::set_hook(Box::new(|panic| {
        fail(panic.payload_as_str().unwrap_or("cannot draw"))
    }));
    testing::start_apart().unwrap_or_else(|cause| fail(&cause));
    let source = Source::new(&arguments.file);
    let layout = source.load().unwrap_or_else(|errors| refuse(&errors));
    let stage = Stage::new(source, arguments);
    stage.show(&layout).unwrap_or_else(|errors| refuse(&errors));
    // The pointer of the private display would light up what is under it.
    stage.window.set_can_target(false);
    testing::show(&stage.window);
    stage.fit();
    testing::screenshot(&stage.window, picture);
    let drawn = stage.size();
    if arguments.size.is_some_and(|it| it != drawn) {
        tell(format_args!(
            "warning: the layout needs {}x{}, so the picture has that size",
            drawn.0, drawn.1
        ));
    }
}

fn follow(arguments: &Arguments) {
    if gtk::init().is_err() {
        fail("cannot open a display\nhelp: `--screenshot OUT.png` needs none");
    }
    let source = Source::new(&arguments.file);
    let (name, first) = (source.name.clone(), source.load());
    if let Err(errors) = &first
        && errors
            .iter()
            .any(|it| Outcome::of(it) == Outcome::CouldNotRun)
    {
        refuse(errors);
    }
    let stage = Rc::new(Stage::new(source, arguments));
    for sheet in stage.look.sheets() {
        let (name, file) = (sheet.name.clone(), sheet.file.clone());
        live::on_save(&file, &name, move || outcome(sheet.reload()));
    }
    live::on_save(&arguments.file, &name, {
        let stage = stage.clone();
        move || outcome(stage.source.load().and_then(|it| stage.show(&it)))
    });
    // The window opens even so, since the next save may mend the layout.
    if let Err(errors) = first.and_then(|it| stage.show(&it)) {
        print(&errors);
    }
    let main_loop = glib::MainLoop::new(None, false);
    stage.window.connect_close_request({
        let main_loop = main_loop.clone();
        move |_| {
            main_loop.quit();
            glib::Propagation::Stop
        }
    });
    stage.window.present();
    main_loop.run();
}

fn outcome(result: Result<(), Vec<Diagnostic>>) -> live::Outcome {
    result.map_or_else(live::Outcome::Mistakes, |()| {
        live::Outcome::Reloaded(Vec::new())
    })
}

fn print(errors: &[Diagnostic]) {
    (errors.iter()).for_each(|it| tell(format_args!("error: {it}\n")));
}

fn refuse(errors: &[Diagnostic]) -> ! {
    print(errors);
    process::exit(
        errors
            .iter()
            .map(Outcome::of)
            .fold(Outcome::Errors, Ord::max) as i32,
    )
}

fn fail(cause: &str) -> ! {
    tell(format_args!("error: {cause}"));
    process::exit(Outcome::CouldNotRun as i32)
}
