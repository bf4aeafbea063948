use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use super::work;
use crate::{gate::Gate, journal::Journal};

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkEntry" id="queued"/></child>
  <child><object class="GtkEntry" id="also_queued"/></child>
  <child><object class="GtkEntry" id="ignoring"/></child>
  <child><object class="GtkEntry" id="restarting"/></child>
  <child><object class="GtkEntry" id="parallel"/></child>
  <child><object class="GtkButton">
    <property name="label">one</property><signal name="clicked" handler="named"/></object></child>
  <child><object class="GtkButton">
    <property name="label">two</property><signal name="clicked" handler="named"/></object></child>
</object></interface>"#)]
struct Jobs {
    journal: Journal,
    gate: Gate,
}

#[handlers]
impl Jobs {
    #[on_text_changed(queued, also_queued)]
    async fn queue(&self, text: &str) -> Result<(), String> {
        work(&self.journal, &self.gate, text).await;
        assert_ne!(text, "panic", "on purpose");
        match text {
            "error" => Err("no space left".into()),
            _ => Ok(()),
        }
    }

    #[on_text_changed(ignoring, overlap = ignore)]
    async fn ignore(&self, text: &str) {
        work(&self.journal, &self.gate, text).await;
    }

    #[on_text_changed(restarting, overlap = restart)]
    async fn restart(&self, text: &str) {
        work(&self.journal, &self.gate, text).await;
    }

    #[on_text_changed(parallel, overlap = parallel)]
    async fn parallel(&self, text: &str) {
        work(&self.journal, &self.gate, text).await;
    }

    #[handler]
    async fn named(&self, button: &gtk::Button) {
        work(&self.journal, &self.gate, button.label().unwrap()).await;
    }
}

fn enter(entry: &gtk::Entry, texts: &[&str]) {
    for text in texts {
        entry.set_text(text);
        settle();
    }
}

#[bind_core::test]
fn calls_queue_with_the_values_of_their_events() {
    let jobs = Jobs::inflate();
    enter(&jobs.queued, &["a", "b"]);
    enter(&jobs.also_queued, &["c"]);
    assert_eq!(jobs.journal.take(), ["start a"]);

    jobs.gate.open();
    (jobs.journal).expect(&["end a", "start b", "end b", "start c", "end c"]);
    enter(&jobs.queued, &["d"]);
    jobs.journal.expect(&["start d", "end d"]);
}

#[bind_core::test]
fn the_signals_of_a_layout_share_their_handlers_queue() {
    let jobs = Jobs::inflate();
    let two = jobs.root().last_child().unwrap();
    for button in [two.prev_sibling().unwrap(), two] {
        button.emit_by_name::<()>("clicked", &[]);
    }
    settle();
    assert_eq!(jobs.journal.take(), ["start one"]);

    jobs.gate.open();
    jobs.journal.expect(&["end one", "start two", "end two"]);
}

#[bind_core::test]
fn other_handlers_and_other_views_do_not_wait() {
    let (jobs, other) = (Jobs::inflate(), Jobs::inflate());
    enter(&jobs.queued, &["a"]);
    enter(&jobs.ignoring, &["b"]);
    enter(&other.queued, &["c"]);
    assert_eq!(jobs.journal.take(), ["start a", "start b"]);
    assert_eq!(other.journal.take(), ["start c"]);
    jobs.gate.open();
    other.gate.open();
}

#[bind_core::test]
fn ignore_drops_events_only_while_a_call_runs() {
    let jobs = Jobs::inflate();
    jobs.ignoring.set_text("a");
    enter(&jobs.ignoring, &["b", "c"]);
    jobs.gate.open();
    jobs.journal.expect(&["start a", "end a"]);

    enter(&jobs.ignoring, &["d"]);
    jobs.journal.expect(&["start d", "end d"]);
}

#[bind_core::test]
fn restart_cancels_the_running_call() {
    let jobs = Jobs::inflate();
    enter(&jobs.restarting, &["a", "b", "c"]);
    jobs.gate.open();
    let calls = [
        "start a", "cancel a", "start b", "cancel b", "start c", "end c",
    ];
    jobs.journal.expect(&calls);

    enter(&jobs.restarting, &["d"]);
    jobs.journal.expect(&["start d", "end d"]);
}

#[bind_core::test]
fn parallel_calls_run_side_by_side() {
    let jobs = Jobs::inflate();
    enter(&jobs.parallel, &["a", "b"]);
    assert_eq!(jobs.journal.take(), ["start a", "start b"]);
    jobs.gate.open();
    jobs.journal.expect(&["end a", "end b"]);
}

#[bind_core::test]
fn the_queue_goes_on_after_a_panic_or_an_error() {
    let jobs = Jobs::inflate();
    enter(&jobs.queued, &["panic", "error", "fine"]);
    jobs.gate.open();

    expect_critical("Jobs::queue panicked");
    expect_warning("Jobs::queue failed: no space left");
    wait_until(|| jobs.journal.take().contains(&"end fine".to_owned()));
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkListView">
  <property name="model"><object class="GtkNoSelection"><property name="model">
    <object class="GtkStringList"><items><item>a</item><item>b</item></items></object>
  </property></object></property>
  <property name="factory"><object class="GtkBuilderListItemFactory"><property name="bytes"><![CDATA[
    <interface><template class="GtkListItem"><property name="child">
      <object class="GtkButton"><signal name="clicked" handler="fetch"/></object>
    </property></template></interface>
  ]]></property></object></property>
</object></interface>"#)]
struct Downloads(Journal, Gate);

#[handlers]
impl Downloads {
    #[handler]
    async fn fetch(&self) {
        work(&self.0, &self.1, "fetch").await;
    }
}

#[bind_core::test]
fn the_rows_of_a_layouts_own_factory_share_their_handlers_queue() {
    let downloads = Downloads::inflate();
    let list = downloads.root();
    show(list);
    for row in [list.first_child(), list.last_child()] {
        click(&row.unwrap().first_child().unwrap());
    }
    assert_eq!(downloads.0.take(), ["start fetch"]);

    downloads.1.open();
    downloads
        .0
        .expect(&["end fetch", "start fetch", "end fetch"]);
}
