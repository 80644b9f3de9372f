//! Reading the known answers in `tests/data`, natively and in wasm.

use serde_json::Value;

pub fn records(jsonl: &str) -> Vec<Value> {
    let records: Vec<Value> = jsonl
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(!records.is_empty());
    records
}

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// An array of strings as the lines of one text.
pub fn text(rows: &Value) -> String {
    let rows: Vec<&str> = rows
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row.as_str().unwrap())
        .collect();
    rows.join("\n")
}
