use crate::{payment::Payment, sums::money};
use {adw::prelude::*, bind_core::prelude::*};

#[bind_all("ui/editor.blp")]
pub struct Editor {
    #[inject]
    payment: Payment,
    #[answer]
    answer: Answer<Payment>,
}

#[handlers]
impl Editor {
    #[on_bind]
    fn fill(&self) {
        self.calendar.set_date(&self.payment.date);
        self.payee.set_text(&self.payment.payee);
        self.direction.set_active((self.payment.cents > 0).into());
        if self.payment.cents != 0 {
            self.amount.set_text(&money(self.payment.cents.abs()));
        }
    }

    fn cents(&self) -> Option<i64> {
        let text = self.amount.text().trim().to_owned();
        let (whole, part) = text.split_once(['.', ',']).unwrap_or((&text, ""));
        let cents: u32 = format!("0{whole}{part:0<2}").parse().ok()?;
        let sign = if self.direction.active() == 0 { -1 } else { 1 };
        (cents > 0 && part.len() <= 2).then_some(sign * i64::from(cents))
    }

    #[bind_to(amount.class("error"), hint.visible)]
    fn is_amount_wrong(&self) -> bool {
        !self.amount.text().is_empty() && self.cents().is_none()
    }

    #[bind_to(save.sensitive)]
    fn is_complete(&self) -> bool {
        !self.payee.text().trim().is_empty() && self.cents().is_some()
    }

    #[on_click(save)]
    fn save(&self) {
        let mut payment = self.payment.clone();
        payment.date = self.calendar.date();
        payment.payee = self.payee.text().trim().into();
        payment.cents = self.cents().unwrap_or_default();
        self.answer.give(payment);
    }
}
