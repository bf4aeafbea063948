//! Drives the ledger with real input.

use crate::{payment, window::Window};
use adw::prelude::*;
use bind_core::List;
use bind_core::testing::{
    Leaks, choose_from_context_menu, click, double_click, find, find_label, labels, press_key,
    run_application, settle, take_logs, type_text, wait_until,
};

/// Runs the application from start to end, and demands that nothing was logged.
fn run(drive: impl FnOnce(&gtk::Window) + 'static) {
    adw::init().unwrap();
    let app = adw::Application::default();
    let _window = Window::inflate(app.clone(), payment::sample().collect(), List::new());
    run_application(&app, |app| {
        settle();
        drive(&app.windows()[0]);
    });
    assert_eq!(take_logs(), []);
}

fn table(window: &gtk::Window) -> gtk::ColumnView {
    find(window, "table")
}

/// The texts of the table, below its three titles.
fn cells(window: &gtk::Window) -> String {
    settle();
    labels(&table(window))[3..].join("|")
}

/// Income, spending and balance.
fn totals(window: &gtk::Window) -> [String; 3] {
    settle();
    ["income", "spending", "balance"].map(|id| labels(&find::<gtk::Box>(window, id))[1].clone())
}

fn open_cash(window: &gtk::Window) {
    click(&find_label(
        &find::<adw::Sidebar>(window, "accounts"),
        "Cash",
    ));
}

const CASH: &str = "December 2025|−11.95|Dec 13|Bakery|−4.15|Dec 6|Café|−7.80|\
    November 2025|76.40|Nov 15|Market|−23.60|Nov 3|Cash machine|100.00";

fn dialog(window: &gtk::Window) -> Option<adw::Dialog> {
    let window = window.downcast_ref::<adw::ApplicationWindow>().unwrap();
    window.visible_dialog()
}

fn editor(window: &gtk::Window) -> adw::Dialog {
    wait_until(|| dialog(window).is_some_and(|dialog| dialog.is_mapped()));
    settle();
    dialog(window).unwrap()
}

fn entry(editor: &adw::Dialog, id: &str) -> adw::EntryRow {
    find(editor, id)
}

fn chart(window: &gtk::Window) -> Vec<u8> {
    let chart = find::<gtk::DrawingArea>(window, "chart");
    settle();
    let snapshot = gtk::Snapshot::new();
    let (width, height) = (chart.width().into(), chart.height().into());
    gtk::WidgetPaintable::new(Some(&chart)).snapshot(&snapshot, width, height);
    snapshot.to_node().unwrap().serialize().to_vec()
}

#[bind_core::test]
fn every_line_of_the_sample_is_a_payment() {
    let lines = include_str!("sample.csv").lines().skip(1);
    assert_eq!(payment::sample().count(), lines.count());
}

#[bind_core::test]
fn an_account_shows_its_months_and_totals() {
    run(|window| {
        assert!(table(window).vadjustment().unwrap().value() < 1.0);
        assert!(cells(window).starts_with("December 2025|572.73|Dec 25|Salary|2150.00|"));
        open_cash(window);
        assert_eq!(cells(window), CASH);
        assert_eq!(totals(window), ["100.00", "35.55", "64.45"]);
    });
}

#[bind_core::test]
fn a_column_sorts_inside_each_month() {
    run(|window| {
        open_cash(window);
        let payees = |title| {
            click(&find_label(&table(window), title));
            let cells = cells(window);
            let cells: Vec<_> = cells.split('|').collect();
            [3, 6, 11, 14].map(|place| cells[place]).join(", ")
        };
        assert_eq!(payees("Amount"), "Café, Bakery, Market, Cash machine");
        assert_eq!(payees("Amount"), "Bakery, Café, Cash machine, Market");
        assert_eq!(payees("Date"), "Café, Bakery, Cash machine, Market");
        assert_eq!(payees("Payee"), "Bakery, Café, Cash machine, Market");
    });
}

#[bind_core::test]
fn a_search_narrows_the_table_the_totals_and_the_chart() {
    run(|window| {
        open_cash(window);
        let whole = chart(window);
        press_key(window, "<Control>f");
        type_text(window, "CAF");
        assert_eq!(cells(window), "December 2025|−7.80|Dec 6|Café|−7.80");
        assert_eq!(totals(window), ["0.00", "7.80", "−7.80"]);
        assert!(chart(window) != whole);

        type_text(window, "eteria");
        find_label(window, "No Payments");
        press_key(window, "Escape");
        assert_eq!(cells(window), CASH);
        assert!(chart(window) == whole);
    });
}

#[bind_core::test]
fn several_rows_are_deleted_from_the_context_menu_and_the_toast_brings_them_back() {
    run(|window| {
        open_cash(window);
        click(&find_label(window, "Café"));
        press_key(window, "<Shift>Down");
        choose_from_context_menu(&find_label(window, "Café"), "Delete Selected");
        assert_eq!(totals(window), ["100.00", "4.15", "95.85"]);
        click(&find_label(window, "Undo"));
        assert_eq!(cells(window), CASH);
    });
}

#[bind_core::test]
fn the_editor_takes_only_a_payee_and_a_real_amount() {
    run(|window| {
        open_cash(window);
        click(&find::<gtk::Button>(window, "add_button"));
        let editor = editor(window);
        let (save, amount) = (
            find::<gtk::Button>(&editor, "save"),
            entry(&editor, "amount"),
        );
        assert!(!save.is_sensitive() && !amount.has_css_class("error"));

        type_text(window, "<Tea> & cake");
        for wrong in ["ten", "0", "-3", "1.234", "1,000", "99999999999"] {
            press_key(&amount, "<Control>a");
            type_text(&amount, &format!("{wrong}\n"));
            assert!(!save.is_sensitive(), "{wrong}");
            assert!(amount.has_css_class("error"), "{wrong}");
        }
        press_key(&amount, "<Control>a");
        type_text(&amount, "3,5");
        assert!(save.is_sensitive() && !amount.has_css_class("error"));
        type_text(&entry(&editor, "payee"), " ");
        assert!(!save.is_sensitive());

        type_text(window, "<Tea> & cake\n");
        wait_until(|| dialog(window).is_none());
        assert!(cells(window).contains("|<Tea> & cake|−3.50"));
        assert_eq!(totals(window), ["100.00", "39.05", "60.95"]);
    });
}

#[bind_core::test]
fn an_edit_is_cancelled_or_saved_and_undone() {
    run(|window| {
        open_cash(window);
        double_click(&find_label(window, "Café"));
        let cancelled = editor(window);
        assert_eq!(entry(&cancelled, "amount").text(), "7.80");
        type_text(window, "Lost");
        click(&find_label(&cancelled, "Cancel"));
        let leaks = Leaks::of_tree(&cancelled);
        drop(cancelled);
        leaks.assert_finalized();
        assert_eq!(cells(window), CASH);

        press_key(window, "Up");
        press_key(window, "Return");
        let saved = editor(window);
        click(&find_label(&saved, "Income"));
        click(&find_label(&saved, "20"));
        click(&find_label(&saved, "Save"));
        wait_until(|| dialog(window).is_none());
        assert!(cells(window).starts_with("December 2025|−3.65|Dec 20|Bakery|4.15|"));

        for _one_more_than_there_is_to_undo in 0..2 {
            press_key(window, "<Control>z");
            assert_eq!(cells(window), CASH);
        }
    });
}

#[bind_core::test]
fn a_second_window_shares_the_payments_and_their_history() {
    run(|first| {
        open_cash(first);
        click(&find_label(first, "Market"));
        press_key(first, "Delete");
        find_label(first, "Undo");
        press_key(first, "<Control><Shift>n");
        let windows = first.application().unwrap().windows();
        let second = windows.into_iter().find(|it| it != first).unwrap();
        assert!(cells(&second).contains("Salary"));

        open_cash(&second);
        assert_eq!(totals(&second), ["100.00", "11.95", "88.05"]);
        press_key(&second, "<Control>z");
        assert_eq!(cells(first), CASH);
        wait_until(|| !labels(first).contains(&"Undo".into()));

        let leaks = Leaks::of_tree(&second);
        second.close();
        drop(second);
        leaks.assert_finalized();
    });
}

#[bind_core::test]
fn a_narrow_window_shows_the_accounts_and_then_the_payments() {
    run(|window| {
        window.set_default_size(360, 640);
        wait_until(|| find::<adw::NavigationSplitView>(window, "split").is_collapsed());
        settle();
        assert!(!table(window).is_mapped());
        open_cash(window);
        assert_eq!(cells(window), CASH);
        press_key(window, "<Alt>Left");
        assert!(!table(window).is_mapped());
    });
}

#[bind_core::test]
fn the_windows_shortcuts_wait_while_the_editor_is_open() {
    run(|window| {
        open_cash(window);
        double_click(&find_label(window, "Café"));
        let editor = editor(window);
        press_key(&find::<gtk::Calendar>(&editor, "calendar"), "Delete");
        press_key(window, "<Control>n");
        assert_eq!(cells(window), CASH);
        assert_eq!(dialog(window), Some(editor));
    });
}
