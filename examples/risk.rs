//! Answers three questions of a Risk turn. Run it with `cargo run --example risk`.

use oddsbook::Error;
use oddsbook::risk::{Attack, Dice, Plan, Rules};

fn main() -> Result<(), Error> {
    let old_rules = Rules::preset("old")?;
    let australia = Attack::new(&old_rules, 38).path([16, 1, 1, 3, 1]);
    let odds = australia.odds()?;
    println!("38 armies take Australia {} of the time, and lose {} on average.", odds.chance, odds.attacker_losses);
    if let Some(armies) = australia.armies_needed(90.0)? {
        println!("Nine times in ten takes {armies} armies.");
    }

    let house_rules = Rules::classic().defender(Dice::new().sides([8]));
    let chance = Attack::new(&house_rules, 3).against(2).chance()?;
    println!("Against eight-sided dice, 3 beat 2 with a chance of {chance:.3}, or exactly {}.", chance.exact()?);

    let plan = Plan::new(&Rules::classic(), "brazil", 20).target("africa", 2).best()?;
    println!("20 armies from Brazil take Africa {} of the time:", plan.chance);
    for order in &plan.orders {
        println!("  {order}");
    }
    Ok(())
}
