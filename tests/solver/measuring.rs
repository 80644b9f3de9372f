use crate::common::{number, records, text};
use minewise::Layout;

#[test]
fn clicks_match_the_known_answers() {
    for known in records(include_str!("../data/metrics.jsonl")) {
        let measure = text(&known["layout"]).parse::<Layout>().unwrap().measure();
        assert_eq!(
            [measure.bbbv, measure.openings, measure.islands],
            ["bbbv", "openings", "islands"].map(|key| number(&known[key]) as u32)
        );
    }
}
