use testing::CARDS;

use super::*;

/// A card of about `bytes`, with what a frame could be cut at or confused by.
fn payload(bytes: usize) -> QrPayload {
    QrPayload::of(&vec![Text::from("🎭語 TABLEREAD:1;\n\"".repeat(bytes / 24) + "美咲")])
}

fn read(code: &str) -> Result<Collected, Unreadable> {
    Collector::default().add(code)
}

#[test]
fn codes_are_read_in_any_order_and_any_number_of_times() {
    let (card, codes) = (payload(700), payload(700).codes().unwrap());
    assert_eq!(codes.len(), 3);
    assert!(codes.iter().all(|code| code.len() <= 320), "each must fit an easy QR code");
    for (order, missing) in [([0, 1, 2], 3), ([2, 1, 0], 1), ([2, 0, 1], 2)] {
        let [first, second, last] = order.map(|at| &codes[at]);
        let mut collector = Collector::default();
        let progress = [first, second, first, last].map(|code| collector.add(code).unwrap());
        assert_eq!(progress[2], Collected::Wants { next: missing, of: 3 });
        assert_eq!(progress[3], Collected::Whole(card.clone()));
    }
}

#[test]
fn a_code_of_another_card_starts_afresh_and_a_foreign_one_does_not() {
    let [ours, theirs] = [400, 430].map(|bytes| payload(bytes).codes().unwrap());
    let mut collector = Collector::default();
    let progress =
        [&theirs[0], &ours[1], "https://example.org", &ours[0]].map(|it| collector.add(it));
    assert_eq!(progress[1], Ok(Collected::Wants { next: 1, of: 2 }));
    assert_eq!(progress[3], Ok(Collected::Whole(payload(400))));
}

#[test]
fn a_card_pasted_as_text_may_have_a_message_round_it() {
    let message = format!("Here is mine:\r\n> {} \r\nSee you; bring dice", payload(9_000).text());
    assert_eq!(read(&message), Ok(Collected::Whole(payload(9_000))));
}

#[test]
fn an_unreadable_code_gives_its_cause() {
    let code = CARDS.lines().next().unwrap();
    for (code, why) in [
        ("WIFI:S:Convention;;".into(), Unreadable::Foreign),
        (code.replace("READ:1:", "READ:2:"), Unreadable::Newer(2)),
        (code.replace("READ:1:", "READ:0:"), Unreadable::Damaged),
        (code.replace("Manager", "Manger"), Unreadable::Damaged),
        (code.replace("1/1", "2/1"), Unreadable::Damaged),
        (code.replace("1/1", "0/0"), Unreadable::Damaged),
        (code[..code.len() - 1].into(), Unreadable::Damaged),
        (code.replace("1/1", "1/25"), Unreadable::Oversized),
        (payload(70_000).text(), Unreadable::Oversized),
    ] {
        assert_eq!(read(&code), Err(why), "{code:.200}");
    }
    assert_eq!(payload(9_000).codes(), Err(Unreadable::Oversized));
}

#[test]
fn every_card_in_a_message_is_found_whatever_follows_it() {
    let [first, second] = [24, 48].map(payload);
    let message = format!("Mine: {} ;) and Ben’s; {} ;-)", first.text(), second.text());
    assert_eq!(
        Vec::from_iter(codes_in(&message).into_iter().map(QrPayload::read)),
        [Some(first), Some(second)]
    );
}
