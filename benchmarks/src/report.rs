//! The rows of the table, in Markdown.

pub enum Target {
    /// Ours is at most this many times the peer's.
    AtMost(f64),
    /// The peer's is at least this many times ours.
    Faster(f64),
    None,
}

pub enum Unit {
    Seconds,
    Bytes,
    Count,
}

pub fn header() {
    let (gtk, adw) = (gtk::minor_version(), adw::minor_version());
    println!("| GTK 4.{gtk}, libadwaita 1.{adw} | bind | Peer | Ratio | Target |");
    println!("|---|--:|---|--:|---|");
}

pub fn row(work: &str, ours: f64, (peer, theirs): (&str, f64), unit: Unit, target: Target) {
    let (ratio, bound, is_met) = match target {
        Target::AtMost(bound) => (
            format!("{:.2}×", ours / theirs),
            format!("≤ {bound}×"),
            ours / theirs <= bound,
        ),
        Target::Faster(bound) => (
            format!("{:.2}× faster", theirs / ours),
            format!("≥ {bound}×"),
            theirs / ours >= bound,
        ),
        Target::None => (format!("{:.2}×", ours / theirs), String::new(), true),
    };
    let verdict = if is_met { "" } else { ", **missed**" };
    let (ours, theirs) = (unit.show(ours), unit.show(theirs));
    println!("| {work} | {ours} | {peer}: {theirs} | {ratio} | {bound}{verdict} |");
}

impl Unit {
    fn show(&self, amount: f64) -> String {
        let (scale, name) = match self {
            Self::Count => return amount.to_string(),
            Self::Bytes => (1e-3, "kB"),
            Self::Seconds if amount < 1e-6 => (1e9, "ns"),
            Self::Seconds if amount < 1e-3 => (1e6, "µs"),
            Self::Seconds if amount < 1.0 => (1e3, "ms"),
            Self::Seconds => (1.0, "s"),
        };
        let amount = amount * scale;
        let decimals = usize::from(amount < 100.0) + usize::from(amount < 10.0);
        format!("{amount:.decimals$} {name}")
    }
}
