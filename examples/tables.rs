//! Prints the tables of a scenario in German. Run it with `cargo run --example tables`.

use oddsbook::Error;

const SCENARIO: &str = "
tables:
  - {kind: matrix, attackers: [axeman, swordsman], defenders: [archer, spearman]}
";

fn main() -> Result<(), Error> {
    for table in oddsbook::tables(SCENARIO)? {
        let table = table.in_language("de")?;
        println!("{} ({})", table.title(), table.measure());
        for row in table.rows() {
            for column in table.columns() {
                let Some(figure) = table.figure(row, column) else { continue };
                let attacker = table.row_label(row).unwrap_or_default();
                let defender = table.column_label(column).unwrap_or_default();
                println!("  {attacker} – {defender}: {}", figure.text);
            }
        }
        for note in table.notes() {
            println!("{note}");
        }
    }
    Ok(())
}
