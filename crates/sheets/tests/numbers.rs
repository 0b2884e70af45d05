//! The numbers in the boxes: the same for a link for ever, and as likely as on two dice.

use std::collections::HashSet;

use engine::Operation;
use locales::Language;
use sheets::{Job, Seed};

/// The numbers of each grid of each page.
fn numbers(query: &str) -> Vec<Vec<Vec<u8>>> {
    let (job, ignored) = Job::from_query(query, Seed::new(99));
    assert_eq!(ignored, []);
    let page = |index| {
        let sheet = job.sheet(index, Language::English);
        sheet
            .grids()
            .iter()
            .map(|g| g.picture.numbers.as_ref().unwrap().values().to_vec())
            .collect()
    };
    (0..job.sheet_count()).map(page).collect()
}

#[test]
fn links_of_version_1_give_their_numbers() {
    let rows = include_str!("fixtures/numbers-v1.tsv").lines().filter(|row| !row.starts_with('#'));
    for row in rows {
        let [link, page, grid, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let [page, grid] = [page, grid].map(|number| number.parse::<usize>().unwrap() - 1);
        let expected: Vec<u8> = expected.split(' ').map(|value| value.parse().unwrap()).collect();
        assert_eq!(numbers(link)[page][grid], expected, "{row}");
    }
}

#[test]
fn pages_are_all_different_or_all_the_same() {
    let different = numbers("dice=sum&grids=6&pages=40&seed=1");
    assert_eq!(different.iter().flatten().collect::<HashSet<_>>().len(), 240);
    assert_eq!(numbers("dice=sum&grids=6&pages=40&same=1&seed=1"), vec![different[0].clone(); 40]);
    assert_eq!(numbers("dice=sum&grids=6&pages=3&seed=1"), different[..3]);
    assert_ne!(numbers("dice=sum&grids=6&seed=2")[0], different[0]);
}

#[test]
fn numbers_have_the_odds_of_two_dice() {
    // The limits are chi-squared at 99.9%, for 10 and 17 degrees of freedom.
    for (name, operation, limit) in
        [("sum", Operation::Sum, 29.6), ("product", Operation::Product, 40.8)]
    {
        let values = numbers(&format!("size=8x8&dice={name}&grids=6&pages=40&seed=5"));
        let values = values.concat().concat();
        assert!(values.iter().all(|&value| operation.ways(value) > 0));
        let deviation = |result: u8| {
            let expected = (values.len() * operation.ways(result)) as f64 / 36.0;
            let seen = values.iter().filter(|&&value| value == result).count() as f64;
            (seen - expected).powi(2) / expected
        };
        let chi_squared: f64 = (1..=36).filter(|&r| operation.ways(r) > 0).map(deviation).sum();
        assert!(chi_squared < limit, "{name}: {chi_squared}");
    }
}
