use std::cell::RefCell;

use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use super::assert_gone;
use crate::journal::{Journal, Witness};

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox" id="card">
  <child><object class="GtkButton" id="greet"/></child>
  <child><object class="GtkButton" id="leave"/></child>
</object></interface>"#)]
struct Card {
    #[bind_view]
    card: gtk::Box,
    #[bind_view]
    greet: gtk::Button,
    #[bind_view]
    leave: gtk::Button,
    board: RefCell<WeakView<Board>>,
    #[inject]
    journal: Witness,
}

#[handlers]
impl Card {
    #[on_click(greet)]
    fn greet(&self) {
        let board = self.board.borrow().upgrade();
        self.journal.add(board.map_or("alone", |board| board.name));
    }

    #[on_click(leave)]
    fn leave(&self) {
        self.card.unparent();
        self.journal.add("left");
    }
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkWindow">
  <child><object class="GtkBox" id="slot"/></child>
</object></interface>"#)]
struct Board {
    #[bind_child(slot)]
    #[inject]
    card: View<Card>,
    #[inject]
    name: &'static str,
}

#[handlers]
impl Board {
    #[on_bind]
    fn introduce(view: &View<Self>) {
        view.card.board.replace(view.downgrade());
    }
}

fn card() -> (View<Card>, Journal, Leaks) {
    let journal = Journal::default();
    let card = Card::inflate(journal.witness());
    let leaks = Leaks::of_tree(card.root());
    (card, journal, leaks)
}

/// Shows the card beside a button that takes the focus. GTK holds a widget that has the focus, and
/// 4.8 one that the pointer has clicked, for as long as the window is open.
fn place(card: &View<Card>) -> gtk::Box {
    let parent = gtk::Box::default();
    parent.append(&gtk::Button::new());
    parent.append(card.root());
    show(&parent);
    parent
}

#[bind_core::test]
fn a_root_without_a_parent_goes_with_its_handle() {
    let (card, journal, leaks) = card();
    drop(card);
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn a_parent_keeps_the_view_until_the_root_is_unparented() {
    let (card, journal, leaks) = card();
    let (parent, greet) = (place(&card), card.greet.clone());
    drop(card);
    greet.emit_clicked();
    drop(greet);
    journal.expect(&["alone"]);

    parent.remove(&parent.last_child().unwrap());
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn a_handle_carries_the_view_from_one_parent_to_another() {
    let (card, journal, leaks) = card();
    let (first, second) = (gtk::Box::default(), gtk::Box::default());
    first.append(card.root());
    drop(first);
    second.append(card.root());
    card.greet.emit_clicked();
    drop(card);
    journal.expect(&["alone"]);

    drop(second);
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn a_handler_may_unparent_its_own_root() {
    let (card, journal, leaks) = card();
    place(&card);
    let leave = card.leave.clone();
    drop(card);

    leave.emit_clicked();
    drop(leave);
    journal.expect(&["left", "dropped"]);
    leaks.assert_finalized();
}

#[bind_core::test]
fn a_child_that_points_back_weakly_goes_with_its_parent() {
    let (card, journal, _) = card();
    let board = Board::inflate(card, "board");
    let leaks = Leaks::of_tree(board.root());
    show(board.root());
    click(&board.card.greet);
    journal.expect(&["board"]);

    board.root().close();
    drop(board);
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn a_child_may_outlive_its_parent() {
    let (card, journal, leaks) = card();
    drop(Board::inflate(card.clone(), "board"));
    card.greet.emit_clicked();
    journal.expect(&["alone"]);
    assert_eq!(card.root().parent(), None);

    drop(card);
    assert_gone(&journal, &leaks);
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox"/></interface>"#)]
struct Mourner {
    #[inject]
    journal: Witness,
}

#[handlers]
impl Mourner {
    #[on(destroy)]
    fn at_once(view: &View<Self>) {
        view.journal.add(view.clone().root().type_());
    }

    #[on(destroy)]
    async fn later(&self) {
        self.journal.add("later");
    }
}

#[bind_core::test]
fn handlers_of_destroy_still_have_their_view() {
    let journal = Journal::default();
    let view = Mourner::inflate(journal.witness());
    let leaks = Leaks::of_tree(view.root());
    drop(view);
    journal.expect(&["GtkBox", "later", "dropped"]);
    leaks.assert_finalized();
}
