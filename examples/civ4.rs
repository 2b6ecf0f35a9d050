//! Weighs up an attack on a Civ4 city. Run it with `cargo run --example civ4`.

use oddsbook::Error;
use oddsbook::civ4::{Army, Fight, Ruleset, Stack, Tile, Unit};

fn main() -> Result<(), Error> {
    let ruleset = Ruleset::bts();
    let city = Tile::new().city().culture(40);
    let archer = Unit::new("archer+city_garrison1").fortify(5);
    let swordsman = Unit::new("swordsman+city_raider1");

    let fight = Fight::new(&ruleset, &swordsman, &archer).on(&city).odds()?;
    println!("One Swordsman wins {} of the time. The game shows {}%.", fight.success, fight.displayed);

    let stack = Stack::new(&ruleset).attackers(3, &swordsman).attackers(1, "catapult").defenders(2, &archer).on(&city);
    let as_listed = stack.odds()?;
    let best = stack.in_best_order().odds()?;
    println!("Three and a Catapult clear two Archers {} of the time.", as_listed.cleared);
    println!("In the order {:?} that is {}.", best.order, best.cleared);

    let army = Army::new(&ruleset).of(&swordsman).of("catapult").defenders(2, &archer).on(&city);
    if let Some(cheapest) = army.cheapest(90.0)? {
        println!("The cheapest army that wins nine times in ten costs {} hammers:", cheapest.cost);
        for (unit, count) in &cheapest.units {
            println!("  {count} × {unit}");
        }
    }
    Ok(())
}
