//! Numbers and dates as the user types them.

use gtk::glib::DateTime;

/// Applies `formula` to the number in `text`, if it is one, and rounds to two places.
pub fn convert(text: &str, formula: fn(f64) -> f64) -> Option<String> {
    let rounded = (formula(text.trim().parse().ok()?) * 100.0).round() / 100.0;
    // Adding zero turns -0 into 0.
    rounded.is_finite().then(|| (rounded + 0.0).to_string())
}

/// Reads a date such as `27.03.2030`.
pub fn date(text: &str) -> Option<DateTime> {
    let parts: Result<Vec<i32>, _> = text.trim().split('.').map(str::parse).collect();
    let [day, month, year @ 1000..=9999] = parts.ok()?[..] else {
        return None;
    };
    DateTime::from_utc(year, month, day, 0, 0, 0.0).ok()
}
