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
        &plain.replace('é', "e\u{301}"),
        &plain.replace(',', ";"),
        &plain.replace(',', "\t"),
        &plain.replace(',', " , "),
        &format!("Phone\nAs exported, unsorted\n\n{plain},,,\n\n"),
        &format!("{plain}First Name,Last Name,Email,Phone\n"),
        "phone_number,Notes,NAME,E-mail Address\n0100,\"two\nlines\",Café Otter,otter@example.org",
        "Given Name,Family Name,E-mail 1 - Label,E-mail 1 - Value,Home Phone,Mobile Phone\n\
         Café,Otter,Work,otter@example.org,,0100",
        "Vorname;Nachname;E-Mail;Telefon\nCafé;Otter;otter@example.org;0100",
        "Name;Vorname;E-Mail-Adresse;Telefon Firma;Handy\nOtter;Café;otter@example.org;0199;0100",
        "Name,Surname,Mail,Tel.\nCafé,Otter,otter@example.org,0100",
        "Name,Surname,Mail,Tel.\nCafé Otter, \"Otter\",otter@example.org,0100",
        &format!("Here it is:\n```csv\n{plain}```\nAnything else?\n"),
        &format!("{plain}# checked\nExported on 2 May\n"),
        "| Name | Email | Phone |\n|---|:--|--:|\n| Café Otter | otter@example.org | 0100 |",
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
        (
            b"Name,Notes\nAmber,\"open\nAzure,shut\n",
            "Line 2: A value runs",
        ),
        (
            b"Name,Notes\r\n\r\nAmber,\"open\r\nAzure,\"shut\"\r\n",
            "Line 3: A value runs",
        ),
        (b"Name,\"Notes\nAmber,one\n", "Line 1: A value runs"),
        (
            b"First,Last,Notes\n\"Amber,\"Otter\",one\n",
            "Line 2: A value runs",
        ),
    ] {
        let message = read(bytes).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

/// Each contact as one line, and then the columns and lines that were left out.
fn report(text: &str) -> (Vec<String>, String, Vec<u64>) {
    let left_out = spreadsheet::read(text.as_bytes(), |_, _| Ok(())).unwrap();
    let contacts = read(text).unwrap().into_iter();
    let lines = contacts.map(|it| [it.first_name, it.last_name, it.email, it.phone].join("|"));
    (lines.collect(), left_out.columns.join("|"), left_out.lines)
}

#[test]
fn an_outlook_export_gives_the_persons_own_number() {
    let (contacts, columns, lines) = report(
        "First Name,Middle Name,Last Name,Company,Assistant's Phone,Business Fax,Business Phone,\
         Company Main Phone,Mobile Phone,E-mail Address,E-mail 2 Address,Notes\n\
         Amber,Gold,Otter,Zoo,0101,0102,0103,0104,0105,otter@example.org,,\n\
         Azure,,Heron,Zoo,0101,,,0104,,/o=Zoo/cn=heron,heron@example.org,\n\
         ,,,Aquarium,,,,0106,,,,\n",
    );
    let expected = [
        "Amber Gold|Otter|otter@example.org|0105",
        "Azure|Heron|heron@example.org|",
    ];
    assert_eq!(contacts, expected);
    assert_eq!(
        columns,
        "Company|Assistant's Phone|Business Fax|Business Phone|Company Main Phone|E-mail Address"
    );
    assert_eq!(lines, [4]);
}

#[test]
fn a_google_export_gives_the_first_of_several_values_and_no_fax() {
    let (contacts, columns, _) = report(
        "Name,Given Name,Family Name,E-mail 1 - Value,Phone 1 - Type,Phone 1 - Value,Phone 2 - Value\n\
         Amber Otter,Amber,Otter,a@example.org ::: b@example.org,Work Fax,0101,0102 ::: 0103\n",
    );
    assert_eq!(contacts, ["Amber|Otter|a@example.org|0102"]);
    assert_eq!(
        columns,
        "E-mail 1 - Value|Phone 1 - Type|Phone 1 - Value|Phone 2 - Value"
    );
}

#[test]
fn joined_files_are_each_read_by_their_own_header() {
    let read = report("Name,Phone\nAmber Otter,0100\nPhone,Last,First\n0101,Heron,Azure\n");
    let contacts = vec!["Amber|Otter||0100".into(), "Azure|Heron||0101".into()];
    assert_eq!(read, (contacts, String::new(), vec![]));
}
