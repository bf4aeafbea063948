use crate::{editor::Editor, payment::Payment, sums::Month, sums::Total, sums::money};
use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};
use {adw::prelude::*, bind_core::prelude::*, gtk::cairo, gtk::glib};

#[bind_all("ui/window.blp", types(Total))]
#[context_menu(table, payment_menu)]
pub struct Window {
    #[inject]
    app: adw::Application,
    #[inject]
    payments: List<Payment>, // a clone is the same list, so windows share it
    #[inject]
    history: List<Vec<Rc<Payment>>>, // the payments before each change
    #[bind_state(accounts.selected)]
    account: State<u32>,
    #[bind_state(search_entry.text)]
    search: State<String>,
    #[bind_rows(table, header = Month, select = several, inject(self.shown))]
    #[init(Listing::new(&payments))]
    shown: Listing<Payment>,
}

#[handlers]
impl Window {
    #[on(self.app, activate)]
    fn present(view: &View<Self>) {
        view.root().present();
    }

    #[on_bind]
    fn arrange(&self) {
        let (account, search) = (self.account.clone(), self.search.clone());
        self.shown.filter_by(move |it| {
            let search = search.get().to_lowercase();
            it.account == account.get() && it.payee.to_lowercase().contains(&search)
        });
        self.shown.sections_by(|it| Reverse(it.when("%Y%m")));
        self.shown.sort_by(|a, b| b.date.cmp(&a.date));
    }

    #[column(date_column, sort = |it| &it.date)]
    fn date(&self, payment: &Payment) -> glib::GString {
        payment.when("%b %-d")
    }

    #[column(payee_column, sort = |it| it.payee.to_lowercase())]
    fn payee(&self, payment: &Payment) -> String {
        payment.payee.clone()
    }

    #[column(amount_column, numeric, sort = |it| it.cents)]
    fn amount(&self, payment: &Payment) -> String {
        money(payment.cents)
    }

    #[bind_to(income.cents)]
    fn income(&self) -> i64 {
        self.shown.iter().map(|it| it.cents.max(0)).sum()
    }

    #[bind_to(spending.cents)]
    fn spending(&self) -> i64 {
        self.shown.iter().map(|it| -it.cents.min(0)).sum()
    }

    #[bind_to(balance.cents)]
    fn balance(&self) -> i64 {
        self.income() - self.spending()
    }

    #[bind_to(pages.visible_child_name)]
    fn page(&self) -> &str {
        ["payments", "empty"][usize::from(self.shown.is_empty())]
    }

    #[on_draw(chart)]
    fn draw(&self, cr: &cairo::Context, width: i32, height: i32) -> Result<(), cairo::Error> {
        let mut months = BTreeMap::<_, f64>::new();
        for it in &self.shown {
            let month = months.entry((it.when("%Y%m"), it.when("%b")));
            *month.or_default() -= it.cents.min(0) as f64;
        }
        let most = months.values().copied().fold(1.0, f64::max);
        let (step, floor) = (width as f64 / months.len() as f64, height as f64 - 18.0);
        cr.set_source_color(&self.chart.color());
        for (place, ((_, name), spent)) in months.into_iter().enumerate() {
            let (middle, bar) = (step * (place as f64 + 0.5), step.min(80.0) / 2.0);
            cr.rectangle(middle - bar / 2.0, floor, bar, -floor * spent / most);
            cr.fill()?;
            cr.move_to(middle - cr.text_extents(&name)?.width() / 2.0, floor + 14.0);
            cr.show_text(&name)?;
        }
        Ok(())
    }

    #[on(accounts, activated)]
    fn show_payments(&self) {
        self.split.set_show_content(true);
    }

    #[on_action("win.add", shortcut = "<Control>n")]
    async fn add(&self) -> Result<(), glib::BoolError> {
        self.edit(None).await
    }

    #[on(table, activate)]
    async fn open(&self, position: u32) -> Result<(), glib::BoolError> {
        self.edit(self.shown.get(position)).await
    }

    async fn edit(&self, payment: Option<Rc<Payment>>) -> Result<(), glib::BoolError> {
        let new = Payment::new(self.account.get(), glib::DateTime::now_local()?, "", 0);
        let payment = payment.map_or(new, Rc::unwrap_or_clone);
        if let Some(edited) = Editor::inflate(payment).ask(&self.split).await {
            self.history.push(self.payments.iter().collect());
            match self.payments.position(|it| it.id == edited.id) {
                Some(position) => _ = self.payments.set(position, edited),
                None => self.payments.push(edited),
            }
        }
        Ok(())
    }

    #[on_action("win.delete", shortcut = "Delete")]
    fn delete(&self) {
        self.history.push(self.payments.iter().collect());
        self.shown.remove_selected();
        self.toasts.add_toast(self.deleted.clone());
    }

    #[bind_to("win.delete".enabled)]
    fn has_selection(&self) -> bool {
        self.shown.selected().is_some()
    }

    #[on_action("win.undo", shortcut = "<Control>z")]
    fn undo(&self) {
        let before = self.history.remove(self.history.len() - 1);
        let before = before.iter().map(|it| Payment::clone(it));
        self.payments.replace_by_key(before, |it| it.id.clone());
    }

    #[bind_to("win.undo".enabled)]
    fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    #[on(self.history, items_changed)]
    fn dismiss_toast(&self) {
        self.toasts.dismiss_all(); // its button would now undo another change
    }

    #[on_action("win.new-window", shortcut = "<Control><Shift>n")]
    fn new_window(&self) {
        let (payments, history) = (self.payments.clone(), self.history.clone());
        let window = Self::inflate(self.app.clone(), payments, history);
        window.root().present();
    }
}
