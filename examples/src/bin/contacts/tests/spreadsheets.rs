use crate::contact::Details;
use crate::spreadsheet;

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Details>, String> {
    let mut contacts = Vec::new();
    let outcome = spreadsheet::read(bytes.as_ref(), |details, _| {
        contacts.push(details);
        Ok(())
    });
    outcome.map_err(|error| format!("{error:#}"))?;
    Ok(contacts)
}

#[test]
fn every_way_of_saving_gives_the_same_contact() {
    let expected = Ok(vec![Details {
        first_name: "Café".into(),
        last_name: "Otter".into(),
        email: "otter@example.org".into(),
        phone: "0100".into(),
    }]);
    let plain = "First Name,Last Name,Email,Phone\nCafé,Otter,otter@example.org,0100\n";
    for text in [
        plain,
        &format!("\u{feff}{}", plain.replace('\n', "\r\n")),
        &plain.replace('\n', "\r"),
        &plain.replace(',', ";"),
        &plain.replace(',', "\t"),
        &plain.replace(',', " , "),
        &format!("Phone\nAs exported, unsorted\n\n{plain},,,\n\n"),
        &format!("{plain}First Name,Last Name,Email,Phone\n"),
        "phone_number,Notes,NAME,E-mail Address\n0100,\"two\nlines\",Café Otter,otter@example.org",
        "Given Name,Family Name,E-mail 1 - Label,E-mail 1 - Value,Home Phone,Mobile Phone\n\
         Café,Otter,Work,otter@example.org,,0100",
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
    let utf16 = format!("\u{feff}{plain}");
    let utf16: Vec<_> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16), expected);
}

#[test]
fn what_cannot_be_read_for_sure_is_refused_with_its_cause() {
    for (bytes, cause) in [
        (&b"Name\nCaf\xe9 Otter\n"[..], "CSV UTF-8"),
        (b"Amber,Otter\n", "column names"),
        (b"", "column names"),
        (
            b"Name\n\"Amber Otter\nAzure Heron\n",
            "Line 2: A value runs",
        ),
    ] {
        let message = read(bytes).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
