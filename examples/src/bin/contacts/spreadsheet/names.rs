//! What the name of a spreadsheet's column means, in English or German. It knows the names that
//! Google, Outlook and Thunderbird export.

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    FullName,
    FirstName,
    MiddleName,
    LastName,
    Email,
    Phone,
}

/// The kinds of address and number that are the person's own, the best first. That of an assistant
/// or a company is not among them.
const KINDS: [&[&str]; 6] = [
    &["primary", "main", "preferred", "haupt"],
    &["", "contact"],
    &["mobile", "cell", "mobil"],
    &["home", "personal", "private", "privat"],
    &["work", "business", "office", "geschäftlich", "dienstlich"],
    &["secondary", "other", "alternate", "weiteres", "zweite"],
];
const EMAIL: [&str; 2] = ["email", "mail"];
const PHONE: [&str; 4] = ["phone", "telephone", "telefon", "tel"];

/// The meaning of a column, and its rank among those with that meaning: the lowest is the best.
pub fn meaning_of(name: &str) -> Option<(Meaning, usize)> {
    let letters = letters_of(name);
    let stem = [
        "value", "address", "adresse", "number", "nummer", "no", "nr",
    ]
    .iter()
    .fold(letters.as_str(), |stem, end| stem.trim_end_matches(end));
    let rank = |nouns: &[&str]| {
        let kinds = nouns
            .iter()
            .flat_map(|noun| [stem.strip_prefix(noun), stem.strip_suffix(noun)]);
        (kinds.flatten()).find_map(|kind| KINDS.iter().position(|it| it.contains(&kind)))
    };
    let meaning = match stem {
        "name" | "fullname" | "displayname" | "contactname" | "anzeigename" => Meaning::FullName,
        "firstname" | "givenname" | "forename" | "first" | "vorname" => Meaning::FirstName,
        "middlename" | "additionalname" | "weiterevornamen" => Meaning::MiddleName,
        "lastname" | "familyname" | "surname" | "last" | "nachname" | "familienname" => {
            Meaning::LastName
        }
        "mobile" | "cell" | "mobil" | "handy" => return meaning_of("mobile phone"),
        _ => {
            let email = rank(&EMAIL).map(|rank| (Meaning::Email, rank));
            return email.or_else(|| rank(&PHONE).map(|rank| (Meaning::Phone, rank)));
        }
    };
    Some((meaning, 0))
}

/// Whether one column says what kind of value another holds, as Google's `Phone 1 - Label` does
/// for `Phone 1 - Value`.
pub fn is_label_of(label: &str, value: &str) -> bool {
    let kind = (value.strip_suffix("Value")).and_then(|stem| label.strip_prefix(stem));
    matches!(kind, Some("Label" | "Type"))
}

/// Whether such a label marks a number on which the person cannot be called.
pub fn is_foreign(label: &str) -> bool {
    let letters = letters_of(label);
    ["fax", "pager", "assist", "company", "firma"]
        .iter()
        .any(|word| letters.contains(word))
}

fn letters_of(text: &str) -> String {
    (text.to_lowercase()).replace(|it: char| !it.is_alphabetic(), "")
}
