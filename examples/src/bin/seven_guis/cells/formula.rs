//! The task's language: a number, a text, or a formula such as `=div(sum(A0:A9), 10)`.

use std::ops::RangeInclusive;

pub const COLUMNS: RangeInclusive<char> = 'A'..='Z';
pub const ROWS: RangeInclusive<u8> = 0..=99;

pub type Address = (char, u8);

/// A number, or what a cell shows in place of one.
pub type Value = Result<f64, &'static str>;

#[derive(PartialEq)]
pub enum Formula {
    Number(f64),
    /// A rectangle of cells, or a single one.
    Cells(Vec<Address>),
    Call(String, Vec<Formula>),
}

impl Formula {
    /// Reads what follows the `=`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        if let Some((name, rest)) = text.split_once('(') {
            let mut depth = 0;
            let arguments = rest.strip_suffix(')')?.split(|it| {
                depth += i32::from(it == '(') - i32::from(it == ')');
                it == ',' && depth == 0
            });
            let arguments = arguments.map(Self::parse).collect::<Option<_>>()?;
            return Some(Self::Call(name.trim().to_lowercase(), arguments));
        }
        if let Some(number) = number(text) {
            return Some(Self::Number(number));
        }
        let (from, to) = text.split_once(':').unwrap_or((text, text));
        let (from, to) = (address(from)?, address(to)?);
        let (columns, rows) = (
            from.0.min(to.0)..=from.0.max(to.0),
            from.1.min(to.1)..=from.1.max(to.1),
        );
        let cells = columns.flat_map(|column| rows.clone().map(move |row| (column, row)));
        Some(Self::Cells(cells.collect()))
    }

    pub fn references(&self) -> Vec<Address> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Cells(cells) => cells.clone(),
            Self::Call(_, arguments) => arguments.iter().flat_map(Self::references).collect(),
        }
    }

    pub fn evaluate(&self, cell: &impl Fn(Address) -> Value) -> Value {
        match self.values(cell)[..] {
            [value] => value,
            _ => Err("#RANGE"),
        }
    }

    fn values(&self, cell: &impl Fn(Address) -> Value) -> Vec<Value> {
        match self {
            Self::Number(number) => vec![Ok(*number)],
            Self::Cells(cells) => cells.iter().copied().map(cell).collect(),
            Self::Call(name, arguments) => {
                let values = arguments.iter().flat_map(|it| it.values(cell));
                vec![
                    values
                        .collect::<Result<Vec<_>, _>>()
                        .and_then(|it| call(name, &it)),
                ]
            }
        }
    }
}

fn call(name: &str, arguments: &[f64]) -> Value {
    let result = match (name, arguments) {
        ("add", [a, b]) => a + b,
        ("sub", [a, b]) => a - b,
        ("mul", [a, b]) => a * b,
        ("div", [a, b]) => a / b,
        ("mod", [a, b]) => a % b,
        ("sum", all) => all.iter().sum(),
        ("prod", all) => all.iter().product(),
        _ => return Err("#FUNCTION"),
    };
    // Adding zero turns -0 into 0.
    result.is_finite().then_some(result + 0.0).ok_or("#NUMBER")
}

pub fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|it: &f64| it.is_finite())
}

fn address(text: &str) -> Option<Address> {
    let mut characters = text.trim().chars();
    let column = characters.next()?.to_ascii_uppercase();
    let row = characters.as_str().parse().ok()?;
    (COLUMNS.contains(&column) && ROWS.contains(&row)).then_some((column, row))
}
