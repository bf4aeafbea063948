use crate::payment::Payment;
use bind_core::prelude::*;

pub fn money(cents: i64) -> String {
    let sign = if cents < 0 { "−" } else { "" };
    format!("{sign}{}.{:02}", cents.abs() / 100, cents.abs() % 100)
}

/// A widget class, which a layout names as `$LedgerTotal`.
#[bind_all("ui/total.blp", class)]
pub struct Total {
    #[property]
    title: State<String>,
    #[property]
    cents: State<i64>,
}

#[handlers]
impl Total {
    #[bind_to(amount.label)]
    fn amount(&self) -> String {
        money(self.cents.get())
    }
}

#[bind_all("ui/month.blp")]
pub struct Month {
    #[inject]
    shown: Listing<Payment>,
}

impl Row for Month {
    type Item = Payment;

    fn show(&self, first: &Payment) {
        let cents = self.shown.section_of(first).iter().map(|it| it.cents).sum();
        self.name.set_label(&first.when("%OB %Y"));
        self.sum.set_label(&money(cents));
    }
}
