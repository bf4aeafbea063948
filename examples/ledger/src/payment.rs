use gtk::glib::{DateTime, GString, uuid_string_random};

#[derive(Clone, PartialEq)]
pub struct Payment {
    pub id: GString,
    pub account: u32, // its position in the sidebar
    pub date: DateTime,
    pub payee: String,
    pub cents: i64,
}

impl Payment {
    pub fn new(account: u32, date: DateTime, payee: &str, cents: i64) -> Self {
        Self {
            id: uuid_string_random(),
            account,
            date,
            payee: payee.into(),
            cents,
        }
    }

    pub fn when(&self, format: &str) -> GString {
        self.date.format(format).unwrap_or_default()
    }
}

pub fn sample() -> impl Iterator<Item = Payment> {
    include_str!("sample.csv").lines().filter_map(|line| {
        let [account, day, cents, payee] = line.split(',').collect::<Vec<_>>().try_into().ok()?;
        let date = DateTime::from_iso8601(&format!("{day}T12:00:00Z"), None).ok()?;
        Payment::new(account.parse().ok()?, date, payee, cents.parse().ok()?).into()
    })
}
