use std::{thread, time::Duration};

use bind_core::{prelude::*, testing::*};
use gtk::gio;
use tokio::{runtime, task::JoinError};

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkButton" id="on_thread"/></child>
  <child><object class="GtkButton" id="on_tokio"/></child>
  <child><object class="GtkLabel" id="result"/></child>
</object></interface>"#)]
struct Sums {
    #[inject]
    tokio: runtime::Handle,
}

#[handlers]
impl Sums {
    #[on_click(on_thread)]
    async fn on_thread(&self) {
        let work = gio::spawn_blocking(|| (thread::current().id(), (1..=100).sum()));
        self.show(work.await.unwrap());
    }

    #[on_click(on_tokio)]
    async fn on_tokio(&self) -> Result<(), JoinError> {
        let work = self.tokio.spawn(async {
            tokio::time::sleep(Duration::from_millis(20)).await;
            (thread::current().id(), (1..=10).sum())
        });
        self.show(work.await?);
        Ok(())
    }

    fn show(&self, (worker, sum): (thread::ThreadId, u32)) {
        assert_ne!(worker, thread::current().id());
        self.result.set_label(&sum.to_string());
    }
}

#[bind_core::test]
fn work_on_a_thread_and_on_tokio_comes_back_to_the_view() {
    let tokio = runtime::Runtime::new().unwrap();
    let sums = Sums::inflate(tokio.handle().clone());
    show(sums.root());

    click(&sums.on_thread);
    wait_until(|| sums.result.label() == "5050");
    click(&sums.on_tokio);
    wait_until(|| sums.result.label() == "55");
}
