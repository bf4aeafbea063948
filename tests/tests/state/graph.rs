//! States and computed values by themselves. The plain tests show that they need no display.

use std::{
    cell::{Cell, OnceCell},
    panic::{AssertUnwindSafe, catch_unwind},
    rc::Rc,
    thread,
};

use bind_core::{
    Computed, State,
    testing::{expect_critical, settle, wait_until},
};
use gtk::glib::clone;

/// A computed value, and how often its closure has run.
fn counted<T: PartialEq + 'static>(
    compute: impl Fn() -> T + 'static,
) -> (Computed<T>, Rc<Cell<u32>>) {
    let runs = Rc::new(Cell::new(0));
    let own = runs.clone();
    let count_and_compute = move || {
        own.set(own.get() + 1);
        compute()
    };
    (Computed::new(count_and_compute), runs)
}

#[test]
fn a_computed_value_runs_only_when_it_is_needed_and_out_of_date() {
    let number = State::new(2);
    let (double, runs) = counted(clone!(
        #[strong]
        number,
        move || number.get() * 2
    ));
    assert_eq!(runs.get(), 0);
    assert_eq!((double.get(), double.get(), runs.get()), (4, 4, 1));
    number.set(2);
    assert_eq!((double.get(), runs.get()), (4, 1));
    number.set(3);
    number.update(|it| *it += 1);
    assert_eq!((double.get(), runs.get()), (8, 2));
}

#[test]
fn a_diamond_runs_once_and_an_equal_result_goes_no_further() {
    let number = State::new(1);
    let is_odd = Computed::new(clone!(
        #[strong]
        number,
        move || number.get() % 2 == 1
    ));
    let is_large = Computed::new(clone!(
        #[strong]
        number,
        move || number.get() > 5
    ));
    let (both, runs) = counted(move || (is_odd.get(), is_large.get()));
    assert_eq!(both.get(), (true, false));
    number.set(3);
    assert_eq!((both.get(), runs.get()), ((true, false), 1));
    number.set(6);
    assert_eq!((both.get(), runs.get()), ((false, true), 2));
}

#[test]
fn only_what_the_last_run_read_is_followed() {
    let (left, right, is_left) = (State::new(1), State::new(2), State::new(true));
    let (chosen, runs) = counted(clone!(
        #[strong]
        left,
        #[strong]
        right,
        #[strong]
        is_left,
        move || if is_left.get() {
            left.get()
        } else {
            right.get()
        }
    ));
    assert_eq!(chosen.get(), 1);
    is_left.set(false);
    assert_eq!(chosen.get(), 2);
    left.set(10);
    assert_eq!((chosen.get(), runs.get()), (2, 2));
    right.set(20);
    assert_eq!(chosen.get(), 20);
}

#[test]
fn a_value_behind_a_guard_is_not_computed_once_the_guard_fails() {
    let names = State::new(vec!["Ada"]);
    let has_any = Computed::new(clone!(
        #[strong]
        names,
        move || !names.with(Vec::is_empty)
    ));
    let (first, runs) = counted(clone!(
        #[strong]
        names,
        move || names.with(|it| it[0])
    ));
    let shown = Computed::new(move || has_any.get().then(|| first.get()));
    assert_eq!(shown.get(), Some("Ada"));
    names.set(Vec::new());
    assert_eq!((shown.get(), runs.get()), (None, 1));
}

#[test]
fn a_computed_value_that_its_reader_made_and_dropped_is_still_followed() {
    let number = State::new(1);
    let inner = clone!(
        #[strong]
        number,
        move || number.get() + 1
    );
    let outer = Computed::new(move || Computed::new(inner.clone()).get());
    assert_eq!(outer.get(), 2);
    number.set(2);
    assert_eq!(outer.get(), 3);
}

#[test]
fn a_computed_value_recovers_from_a_panic() {
    let divisor = State::new(0);
    let share = Computed::new(clone!(
        #[strong]
        divisor,
        move || 12 / divisor.get()
    ));
    let text = Computed::new(move || share.get().to_string());
    for (number, expected) in [(0, None), (4, Some("3")), (0, None), (4, Some("3"))] {
        divisor.set(number);
        let result = catch_unwind(AssertUnwindSafe(|| text.get()));
        assert_eq!(result.ok().as_deref(), expected);
    }
}

#[test]
fn a_state_may_be_used_from_within_its_own_methods() {
    let words = State::new(vec!["one"]);
    words.with(|lent| {
        words.update(|all| all.push("two"));
        words.set(vec!["three"]);
        assert_eq!(lent, &["one"]);
    });
    words.update(|all| all.extend(words.get()));
    assert_eq!(words.get(), ["three", "three"]);
}

#[test]
fn a_state_does_not_keep_its_readers_alive() {
    let (number, token) = (State::new(1), Rc::new(()));
    let reader = Computed::new(clone!(
        #[strong]
        number,
        #[strong]
        token,
        move || (number.get(), token.clone())
    ));
    assert_eq!(reader.get().0, 1);
    drop(reader);
    assert_eq!(Rc::strong_count(&token), 1);
}

#[bind_core::test]
fn a_cycle_of_computed_values_is_named() {
    let later = Rc::new(OnceCell::<Computed<u32>>::new());
    let known = Rc::downgrade(&later);
    let first = Computed::new(move || known.upgrade().unwrap().get().unwrap().get());
    let second = later.get_or_init(|| Computed::new(move || first.get()));
    let line = line!();
    assert!(catch_unwind(AssertUnwindSafe(|| second.get())).is_err());
    let log = expect_critical("a cycle of changes was stopped");
    for line in [line - 2, line - 1] {
        let place = format!("the computed value at {}:{line}", file!());
        assert!(log.message.contains(&place), "{log}");
    }
}

#[bind_core::test]
fn of_the_values_from_another_thread_the_last_wins() {
    let number = State::new(0);
    let (seen, runs) = counted(clone!(
        #[strong]
        number,
        move || number.get()
    ));
    let setter = number.setter();
    let worker = setter.clone();
    let worker = thread::spawn(move || (1..=1000).for_each(|it| worker.set(it)));
    worker.join().unwrap();
    wait_until(|| seen.get() > 0);
    assert_eq!(seen.get(), 1000);
    assert!(runs.get() <= 2);

    thread::spawn(move || setter.set(7));
    wait_until(|| number.get() == 7);
}

#[bind_core::test]
fn a_setter_does_not_keep_its_state_alive() {
    let token = std::sync::Arc::new(());
    let setter = State::new(token.clone()).setter();
    assert_eq!(std::sync::Arc::strong_count(&token), 1);
    setter.set(token.clone());
    drop(setter);
    settle();
    assert_eq!(std::sync::Arc::strong_count(&token), 1);
}
