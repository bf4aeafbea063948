//! A benchmark: prints how long each thing that a user does holds up the main loop.
//! `docs/lists.md` has the command and the figures.

use super::importing::{import, slow_file, write_slow_file};
use super::*;
use gtk::glib;
use rustix::time::{ClockId, clock_gettime};
use std::cell::Cell;
use std::iter::repeat_with;
use std::rc::Rc;

const CONTACTS: usize = 100_000;
const ROUNDS: usize = 3;

#[bind_core::test]
#[ignore = "a benchmark"]
fn longest_stalls() {
    let (folder, file) = data_folder();
    let contacts: Vec<_> = (0..CONTACTS).map(with_random_name).collect();
    write(&file, contacts.clone());
    run(&file, move |window| {
        wait_until(|| !listed(window).is_empty());
        run_for(Duration::from_secs(1));
        report("typing a search", |_| type_a_search(window));
        report("changing the order", |_| change_the_order(window));
        report("scrolling", |_| scroll(window, 1.0 / 6.0));
        report("dragging the scroll bar", |_| scroll(window, 200.0));
        report("editing and saving", |round| edit(window, round));
        report("deleting, undoing and saving", |round| {
            delete(window, round)
        });
        let spreadsheet = slow_file(folder.path());
        report("importing as many again", |round| {
            import_all(window, &spreadsheet, round, &contacts)
        });
    });
}

fn with_random_name(number: usize) -> Details {
    let mut random = fastrand::Rng::with_seed(number as u64);
    let mut name = || {
        let rest: String = repeat_with(|| random.lowercase()).take(6).collect();
        format!("{}{rest}", random.uppercase())
    };
    Details {
        first_name: name(),
        last_name: name(),
        ..samples::nth(number)
    }
}

fn report(work: &str, measure: impl FnMut(usize) -> Duration) {
    let mut stalls: Vec<_> = (0..ROUNDS).map(measure).collect();
    stalls.sort();
    println!(
        "{work}: {:.0?}, the median of {stalls:.0?}",
        stalls[ROUNDS / 2]
    );
}

/// The most CPU time that the main thread spends between two chances to handle input. Unlike the
/// clock on the wall, that stops while others have the core.
fn longest_stall(work: impl FnOnce()) -> Duration {
    let now = || Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap();
    let longest = Rc::new(Cell::new(Duration::ZERO));
    let (noted, mut last) = (longest.clone(), now());
    let ticks = glib::timeout_add_local(Duration::from_millis(1), move || {
        noted.update(|longest| longest.max(now().saturating_sub(last)));
        last = now();
        glib::ControlFlow::Continue
    });
    work();
    run_for(Duration::from_secs(1));
    ticks.remove();
    longest.get()
}

fn type_a_search(window: &gtk::Window) -> Duration {
    let entry = find::<gtk::SearchEntry>(window, "search");
    longest_stall(|| {
        for text in [
            "o", "ot", "ott", "otter", "otter999", "otter", "a", "a z", "",
        ] {
            entry.set_text(text);
            run_for(Duration::from_millis(500));
        }
    })
}

fn change_the_order(window: &gtk::Window) -> Duration {
    longest_stall(|| {
        for name in ["last-name", "first-name"] {
            activate(window, "win.sort-by", Some(&name.to_variant()));
            activate(window, "win.sort-backwards", None);
        }
    })
}

fn scroll(window: &gtk::Window, pages_a_step: f64) -> Duration {
    let position = find::<gtk::ListView>(window, "list").vadjustment().unwrap();
    longest_stall(|| {
        for _ in 0..10 {
            position.set_value(position.value() + position.page_size() * pages_a_step);
            run_for(Duration::from_millis(100));
        }
    })
}

/// The new name moves the contact to the far end of the list.
fn edit(window: &gtk::Window, round: usize) -> Duration {
    select_in_the_middle(window, round);
    activate(window, "win.edit", None);
    let editor = find_window("Edit Contact");
    input(&editor, "first_name").set_text(["Aardvark", "Zebu"][round % 2]);
    let save = find::<gtk::Button>(&editor, "save");
    longest_stall(|| save.emit_clicked())
}

fn delete(window: &gtk::Window, round: usize) -> Duration {
    select_in_the_middle(window, round);
    longest_stall(|| {
        activate(window, "win.delete", None);
        activate(window, "win.undo", None);
    })
}

fn import_all(window: &gtk::Window, pipe: &Path, round: usize, contacts: &[Details]) -> Duration {
    let rows = contacts.iter();
    let rows = rows.map(|it| format!("{}{round},{}\n", it.title(), it.email));
    let text = format!("Name,Email\n{}", rows.collect::<String>());
    let model = find::<gtk::ListView>(window, "list").model().unwrap();
    let total = model.n_items() as usize + contacts.len();
    import(window, pipe);
    run_for(Duration::from_secs(1));
    longest_stall(|| {
        write_slow_file(pipe, &text);
        wait_until(|| model.n_items() as usize == total);
    })
}

fn select_in_the_middle(window: &gtk::Window, round: usize) {
    let list = find::<gtk::ListView>(window, "list");
    let place = u32::try_from(CONTACTS / 2 + round).unwrap();
    list.model().unwrap().select_item(place, true);
    activate(&list, "list.scroll-to-item", Some(&place.to_variant()));
}

fn activate(widget: &impl IsA<gtk::Widget>, action: &str, target: Option<&glib::Variant>) {
    widget.activate_action(action, target).unwrap();
    run_for(Duration::from_millis(800));
}
