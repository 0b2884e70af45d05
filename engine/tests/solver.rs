use engine::{Limit, Position, Rules, Solver};

fn check_rows(rows: &str, rules: Rules) {
    let mut solver = Solver::new();
    for row in rows.lines() {
        let fields: Vec<&str> = row.split('\t').collect();
        let position: Position = fields[0].parse().unwrap();
        let solution = solver.solve(&position, rules, Limit::nodes(u64::MAX));
        assert_eq!(solution.value, Some(fields[1].parse().unwrap()), "{row}");
        let line = solution.line.unwrap().to_string();
        assert!(fields[2].split(' ').any(|best| best == line), "{line} in {row}");
    }
}

#[test]
fn late_positions() {
    check_rows(include_str!("positions/late.tsv"), Rules::default());
}

#[test]
fn late_positions_without_the_extra_turn() {
    let rules = Rules::default().with_extra_turn(false);
    check_rows(include_str!("positions/late-no-extra-turn.tsv"), rules);
}

#[test]
fn hard_positions() {
    check_rows(include_str!("positions/hard.tsv"), Rules::default());
}
