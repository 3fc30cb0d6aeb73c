//! Any bytes give a printable error, or levels that can be drawn, written and read back equal.

#![no_main]

use rollmaze::{Cell, Error};
use rollmaze_formats::{Options, Records, json_fields, read_all, svg, terminal, text};

const LEGENDS: [&str; 5] = [
    "",
    "*=gem,A=portal,B=portal,o=paint,+=gate,D=door,>=arrow-right",
    " =ice,W=wall",
    "█=wall,,=ice,:=floor,-1=ice,rock=wall,⬜️=ice",
    "0=wall,[=start,]=goal",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_first() else { return };
    let cell = (choice & 4 != 0).then_some(Cell::default());
    let options = Options {
        start: cell,
        goal: cell.filter(|_| choice & 1 != 0),
        keys: (choice & 2 != 0).then_some(1),
        legend: LEGENDS[usize::from(choice >> 4) % LEGENDS.len()].parse().unwrap(),
        ..Options::default()
    };
    for record in Records::new(bytes, choice & 8 != 0).into_iter().flatten() {
        match record.and_then(|record| record.parse(&options)) {
            Err(error) => assert!(
                error.line > 0 && error.column > 0 && !error.message.contains(char::is_control),
                "{error:?}"
            ),
            Ok(owned) => {
                let level = owned.as_level().unwrap().with_max_memory(1 << 20);
                for written in [text(&level).unwrap(), format!("{{{}}}", json_fields(&level).unwrap())] {
                    assert_eq!(read_all(written.as_bytes(), &Options::default()), Ok(vec![owned.clone()]));
                }
                let route = match level.solve() {
                    Err(Error::MemoryLimit | Error::TooManyChanges) => continue,
                    best => best.unwrap().unwrap_or_default().letters,
                };
                match svg(&level, &route) {
                    Err(Error::MemoryLimit) => {}
                    picture => assert!(picture.unwrap().ends_with("</svg>\n")),
                }
                terminal(&level, &route, (100, 100), true).unwrap();
            }
        }
    }
});
