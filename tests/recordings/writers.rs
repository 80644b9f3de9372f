//! A script in each format, written from the formats' descriptions. Every game begins at [`PLAYED_AT`].

use crate::script::Script;
use std::fmt::Write;

/// 29 February 2024, 13:05:09 UTC.
pub const PLAYED_AT: u64 = 1_709_211_909_000;

fn two(number: i32) -> [u8; 2] {
    (number as u16).to_be_bytes()
}

fn three(number: u32) -> [u8; 3] {
    number.to_be_bytes()[1..].try_into().unwrap()
}

/// `version` is 52 for Arbiter 0.52, and so on.
pub fn avf(script: &Script, version: u8) -> Vec<u8> {
    let [rows, cols] = script.size();
    let is_beginner = (rows, cols, script.mines().len()) == (8, 8, 10);
    let mut out = vec![version, 9, 0, 31, 2, if is_beginner { 3 } else { 6 }];
    if !is_beginner {
        out.extend([[cols - 1, rows - 1], script.mine_count()].concat());
    }
    out.extend(
        script
            .mines()
            .iter()
            .flat_map(|[row, col]| [row + 1, col + 1]),
    );
    out.extend([7, b'[', 4, 11, if script.marks { 17 } else { 127 }, b'=']);
    let level = if is_beginner {
        "0".into()
    } else {
        format!("3|W{cols}H{rows}M1")
    };
    let (day, time) = (
        if version > 46 { "29.2.2024" } else { "29" },
        script.time_ms() + 1000,
    );
    let time = format!("{},{:02}", time / 1000, time % 1000 / 10);
    out.extend(format!("[{level}|{day}.13:05:09:1107|29.13:05:10:3332|HS|B5T{time}]").bytes());
    out.extend([4, 3, 9, 5, 3]);
    for step in script.mouse() {
        let code = match step.name {
            "sc" => 11,
            _ => [1, 3, 5, 9, 17, 33, 65][usize::from(step.code()) - 1],
        };
        let [x, y] = script.point(step).map(two);
        let (seconds, hundredths) = (
            two(step.time_ms as i32 / 1000 + 1),
            step.time_ms % 1000 / 10,
        );
        out.extend([
            code,
            x[0],
            seconds[1],
            x[1],
            hundredths as u8,
            y[0],
            seconds[0],
            y[1],
        ]);
    }
    out.extend(b"\x01\0\0\0\0\0\0\x00123\rcs=0123456\r89abcdef\r");
    if version > 46 {
        out.extend(b"RealTime: 1.00\rSkin: 3.1\r");
    }
    [
        out,
        script.player.clone(),
        b"\rMinesweeper Arbiter".to_vec(),
    ]
    .concat()
}

pub fn rmv(script: &Script, version: u8) -> Vec<u8> {
    let is_new = version == 2;
    let (mut events, mut flags, mut last) = (Vec::new(), Vec::new(), None);
    if !is_new {
        events.extend([0, 1, 2, 3, 4]);
    }
    // The first press is not recorded.
    let first = script.steps.iter().position(|step| step.name == "lc");
    for (_, step) in (script.steps.iter().enumerate()).filter(|&(at, _)| Some(at) != first) {
        let cell = [step.col as u8, step.row as u8];
        let look = ["cover", "mark", "flag", "open"]
            .iter()
            .position(|&name| name == step.name);
        let ([x, y], time) = (script.point(step), step.time_ms);
        if let Some(look) = look {
            events.extend([[11, 12, 13, 19][look], cell[0], cell[1]]);
        } else if step.name == "pf" {
            flags.extend(cell);
        } else if is_new && step.name == "mv" && last == Some([x, y]) {
            // A short move of 3 pixels to the left and 8 up.
            events.extend([28, 100, 0xD8]);
        } else {
            let corner = if is_new { [0, 0] } else { [12, 56] };
            events.extend(
                [
                    &[step.code()][..],
                    &three(time),
                    &[0],
                    &two(x + corner[0]),
                    &two(y + corner[1]),
                ]
                .concat(),
            );
            last = Some([x, y]);
        }
    }
    events.push(if script.won { 16 } else { 17 });
    events.extend(three(script.time_ms()));

    let [rows, cols] = script.size();
    let mines: Vec<u8> = script
        .mines()
        .iter()
        .flat_map(|&[row, col]| [col, row])
        .collect();
    let laid_at = ((PLAYED_AT / 1000) as u32).to_be_bytes();
    let mut parts = vec![
        b"\nLEVEL:Custom#\n".to_vec(),
        b"Vienna Minesweeper".to_vec(),
        [
            &[0, 3, script.player.len() as u8][..],
            &script.player,
            b"\x04nick\x02AT",
        ]
        .concat(),
        [&laid_at[..], &[cols, rows], &script.mine_count(), &mines].concat(),
        if flags.is_empty() {
            vec![]
        } else {
            [&two(flags.len() as i32 / 2)[..], &flags].concat()
        },
        vec![script.marks.into(), 0, script.mode, 3],
    ];
    let mut out = b"*rmv\0".to_vec();
    out.push(version);
    if is_new {
        parts[5].extend([5, 0, script.cell_size as u8, 77]);
        parts.push(b"\0\x01\x04skin\x01x".to_vec());
        parts.remove(0);
        out.extend([1, 5]);
    }
    out.extend([0; 4]);
    out.extend(parts.iter().flat_map(|part| two(part.len() as i32)));
    out.extend((events.len() as u32).to_be_bytes());
    [out, vec![0, 18], parts.concat(), events, vec![9; 18]].concat()
}

pub fn evf(script: &Script, version: u8) -> Vec<u8> {
    let mut out = vec![
        version,
        if script.won { 0xE0 } else { 0 } | if version == 4 { 8 } else { 0 },
    ];
    out.extend((version >= 3).then_some(0));
    out.extend([script.size(), script.mine_count()].concat());
    out.extend([script.cell_size as u8, 0, script.mode, 0, 5]);
    let (names, started) = (
        [&script.player[..], b"\0race\0id\0"].concat(),
        PLAYED_AT * 1000,
    );
    if version == 4 {
        let dates = [started.to_be_bytes(), [0; 8]].concat();
        out.extend(
            [
                &script.time_ms().to_be_bytes()[..],
                b"CN",
                &dates,
                b"A\0B\0gbk\0",
                &names,
                b"\0\x02\0\0",
            ]
            .concat(),
        );
    } else {
        out.extend(
            [
                &three(script.time_ms())[..],
                b"A\0",
                &names,
                format!("{started}\00\0CN\0").as_bytes(),
            ]
            .concat(),
        );
        out.extend(if version >= 2 { &b"device\0"[..] } else { b"" });
    }
    let cells = script.rows.concat().into_bytes();
    let byte = |eight: &[u8]| {
        (0..)
            .zip(eight)
            .map(|(bit, &c)| u8::from(c == b'*') << (7 - bit))
            .sum::<u8>()
    };
    out.extend(cells.chunks(8).map(byte));
    if version < 4 {
        for step in script.mouse() {
            out.extend(
                [
                    &[step.code()][..],
                    &three(step.time_ms),
                    &script.point(step).map(two).concat(),
                ]
                .concat(),
            );
        }
        out.extend(if version == 3 { vec![0; 33] } else { vec![255] });
        return out;
    }
    // One metric of the program's own, set to a number and to a text.
    out.extend(b"\0\x01key\0\xC8\0\x27\x10\0\0\0\0\0\0\0\0\xC9\0\x27\x10text\0");
    let (mut time_ms, mut last) = (0, [0, 0]);
    for step in script.mouse() {
        let point = script.point(step);
        out.extend(
            [
                &[255][..],
                &two((step.time_ms - time_ms) as i32),
                &[step.code(), 0],
            ]
            .concat(),
        );
        out.extend([point[0] - last[0], point[1] - last[1]].map(two).concat());
        (time_ms, last) = (step.time_ms, point);
    }
    out.extend([82, 0, 0, 0, 1, 7]);
    out
}

/// The right, middle and left buttons as bits, after each step.
fn held(script: &Script) -> impl Iterator<Item = (u64, [i32; 2], u64)> {
    script.mouse().scan(0, |held, step| {
        let bit = ["r", "m", "l"]
            .iter()
            .position(|start| step.name.starts_with(start));
        *held ^= u64::from(step.name != "mv") << bit.unwrap();
        Some((*held, script.point(step), step.time_ms.into()))
    })
}

/// `year` is 2005 for Clone 0.97.
pub fn mvf(script: &Script, year: u16) -> Vec<u8> {
    let (is_new, [rows, cols]) = (year > 2005, script.size());
    let mut out = format!("\x11Minesweeper Clone\t2004-{year}").into_bytes();
    out.resize(if is_new { 71 } else { 74 }, b' ');
    out.extend([2, 29, 7, 0xE8, 13, 5, 9, 4, 1]);
    out.extend(if is_new {
        three(script.time_ms()).to_vec()
    } else {
        vec![0, 9, 9, 0, 5, 0, 4 + u8::from(script.won), 0, 0, 0, 0, 0, 0]
    });
    out.extend([&[script.marks.into(), cols, rows][..], &script.mine_count()].concat());
    out.extend(
        script
            .mines()
            .iter()
            .flat_map(|[row, col]| [col + 1, row + 1]),
    );
    let key = 40_503;
    out.extend(
        [
            &[script.player.len() as u8][..],
            &script.player,
            &two(key),
            &three(script.mouse().count() as u32),
        ]
        .concat(),
    );

    let (a, b) = (f64::from(key).sqrt(), f64::from(key + 1000).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let waves = [
        (c + 1000.0).cos(),
        b.sqrt().sin(),
        c.cos(),
        (a.sqrt() + 1000.0).sin(),
        d.cos(),
        d.sin(),
    ];
    let digits = waves
        .map(|wave| format!("{:08.0}", wave.abs() * 1e8))
        .concat()
        .into_bytes();
    let size = if is_new { 6 } else { 5 };
    let mut order: Vec<usize> = (0..size * 8).collect();
    order.sort_by_key(|&at| digits[at]);
    for (held, [x, y], ms) in held(script) {
        let bits = match is_new {
            true => held | ((y + 32) as u64) << 3 | ((x + 32) as u64) << 14 | ms << 25,
            false => {
                held | (y as u64) << 3
                    | (x as u64) << 12
                    | (ms % 1000 / 10) << 21
                    | (ms / 1000) << 28
            }
        };
        let shuffled: u64 = (0..)
            .zip(&order)
            .map(|(from, to)| (bits >> from & 1) << to)
            .sum();
        out.extend(&shuffled.to_le_bytes()[..size]);
    }
    out
}

/// Clone 0.8 to 0.96, which leaves out the last release.
pub fn early_mvf(script: &Script) -> Vec<u8> {
    let [rows, cols] = script.size();
    let mut out = [[cols, rows], script.mine_count()].concat();
    out.extend(script.mines().iter().flat_map(|&[row, col]| [col, row]));
    out.extend([script.marks.into(), 0]);
    for (held, point, ms) in held(script).take(script.mouse().count() - 1) {
        let buttons = (held as u8).reverse_bits() >> 5;
        out.extend(
            [
                &[(ms / 1000) as u8, (ms % 1000 / 10) as u8, buttons][..],
                &point.map(two).concat(),
                &[0],
            ]
            .concat(),
        );
    }
    out.extend(two(script.time_ms() as i32 / 1000));
    out.push((script.time_ms() % 1000 / 10) as u8);
    let mut name = script.player.clone();
    name.resize(100, b' ');
    [out, name, vec![0; 22]].concat()
}

pub fn rawvf(script: &Script) -> Vec<u8> {
    let ([rows, cols], mines) = (script.size(), script.mines().len());
    let marks = if script.marks { "On" } else { "Off" };
    let mut text = format!(
        "\nWidth: {cols}\nHeight: {rows}\nMines: {mines}\nMarks: {marks}\nSquareSize: {}\n\
         Timestamp: 2024-02-29T13:05:09\nBoard:\n{}\nEvents:\n0.000 start\n",
        script.cell_size,
        script.rows.join("\n").replace('.', "0"),
    );
    for step in &script.steps {
        let (name, [x, y], cell) = (
            step.name,
            script.point(step),
            format!("{} {}", step.col + 1, step.row + 1),
        );
        match name {
            "open" => writeln!(text, "number1 {cell}"),
            "flag" => writeln!(text, "flag {cell}"),
            "mark" => writeln!(text, "questionmark {cell}"),
            "cover" => writeln!(text, "closed {cell}"),
            _ => writeln!(
                text,
                "{:.3} {name} {cell} ({x} {y})",
                f64::from(step.time_ms) / 1000.0
            ),
        }
        .unwrap();
    }
    text += if script.won { "won\n" } else { "" };
    [
        b"RawVF_Version: Rev6\nPlayer: ",
        &script.player[..],
        text.as_bytes(),
    ]
    .concat()
}

/// A script in every format and version that takes any size of board, with the format's name.
pub fn all(script: &Script) -> Vec<(&'static str, Vec<u8>)> {
    let mut files = vec![("avf", avf(script, 52)), ("rawvf", rawvf(script))];
    files.extend([1, 2].map(|version| ("rmv", rmv(script, version))));
    files.extend([0, 1, 2, 3, 4].map(|version| ("evf", evf(script, version))));
    files.extend([2005, 2006, 2007].map(|year| ("mvf", mvf(script, year))));
    files
}
