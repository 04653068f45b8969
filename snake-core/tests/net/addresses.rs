use snake_core::net::{Address, AddressError};

#[test]
fn an_address_reads_as_people_type_and_paste_it() {
    let clean = "http://192.168.1.5:7420/K7M2Q9X0";
    for typed in [
        clean,
        "HTTP://192.168.1.5:7420/K7M2Q9X0",
        "ws://192.168.1.5:7420/k7m2-q9xo/",
        "192.168.1.5/k7m2 q9x0",
        "\u{FEFF} 192.168.1.5:7420/K7M2Q9X0.\r\n",
        "１９２。168。1。5：7420、Ｋ7M2Q9X0",
    ] {
        assert_eq!(typed.parse::<Address>().unwrap().to_string(), clean, "{typed}");
    }
}

#[test]
fn the_socket_keeps_the_scheme_and_the_folder_and_leaves_the_code_out() {
    for (typed, url) in [
        ("https://example.org/Snake/K7M2Q9X0", "wss://example.org/Snake/"),
        ("wss://example.org:8443/K7M2Q9X0", "wss://example.org:8443/"),
        ("http://example.org/K7M2Q9X0", "ws://example.org/"),
        ("[::1]/K7M2Q9X0", "ws://[::1]:7420/"),
        ("[::1]:9/K7M2Q9X0", "ws://[::1]:9/"),
    ] {
        let address = typed.parse::<Address>().unwrap();
        assert_eq!(
            (address.socket_url().as_str(), address.is_secure()),
            (url, url.starts_with("wss"))
        );
    }
}

#[test]
fn a_wrong_address_says_which_part_is_missing() {
    let long = format!("{}/K7M2Q9X0", "a".repeat(1 << 20));
    for typed in
        ["", "192.168.1.5:7420", "http://host/", "host/K7M2Q9X", "host/K7M2Q9XU", "h/蛇蛇ab"]
    {
        assert_eq!(typed.parse::<Address>(), Err(AddressError::NoCode), "{typed}");
    }
    let machines =
        ["K7M2Q9X0", "/K7M2Q9X0", "ftp://h/K7M2Q9X0", "h:99999/K7M2Q9X0", "a@b/K7M2Q9X0"];
    for typed in machines.into_iter().chain(["\x1b[2J/K7M2Q9X0", &long]) {
        assert_eq!(typed.parse::<Address>(), Err(AddressError::NoMachine));
    }
}

#[test]
fn a_machines_name_has_at_most_300_signs_of_any_width() {
    let fits =
        |sign: &str, count| format!("{}/K7M2Q9X0", sign.repeat(count)).parse::<Address>().is_ok();
    assert_eq!([fits("a", 300), fits("a", 301), fits("a", 400)], [true, false, false]);
    assert!(fits("ａ", 290));
    assert_eq!(":9/K7M2Q9X0".parse::<Address>(), Err(AddressError::NoMachine));
}
