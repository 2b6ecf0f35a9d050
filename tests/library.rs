//! The library's questions against the check values of both games. This runs without the feature `cli` too.

use oddsbook::civ4::{Army, Fight, Garrison, Ruleset, Siege, Stack, Tile, Unit};
use oddsbook::risk::{Attack, Dice, Map, Plan, Rules};
use oddsbook::{BigRational, Error, Severity};

fn causes<T: std::fmt::Debug>(result: Result<T, Error>) -> Vec<String> {
    result.unwrap_err().faults().into_iter().map(|fault| fault.cause).collect()
}

#[test]
fn an_attack_on_australia() {
    let attack = Attack::new(&Rules::preset("old").unwrap(), 38).path([16, 1, 1, 3, 1]);
    assert_eq!(attack.chance().unwrap().percent(2), "59.27");
    let needed = [50.0, 75.0, 90.0, 95.0].map(|percent| attack.armies_needed(percent).unwrap());
    assert_eq!(needed, [36, 44, 52, 57].map(Some));
}

#[test]
fn each_house_rule_reaches_the_dice() {
    let classic = Rules::classic;
    let old = || classic().defender(Dice::new().count(3));
    for (rules, ten_against_ten) in [
        (classic(), "56.7593"),
        (old(), "19.0248"),
        (old().match_dice(true), "17.3720"),
        (classic().defender_chooses(true), "45.2924"),
        (classic().attacker_wins_ties(true), "96.6859"),
        (classic().defender(Dice::new().bonus_on_highest(1)).cap(true), "26.6777"),
        (classic().defender(Dice::new().bonus_on_each(1)).cap(true), "9.4513"),
        (classic().defender(Dice::new().extra(1)), "14.5426"),
        (classic().attacker(Dice::new().sides([8, 6, 6])), "80.5183"),
    ] {
        assert_eq!(Attack::new(&rules, 10).against(10).chance().unwrap().percent(4), ten_against_ten, "{rules:?}");
    }
    assert_eq!(Attack::new(&classic().counting_territory(), 10).against(10).chance().unwrap().percent(1), "48.0");
    assert_eq!(Attack::new(&classic(), 10).against_under(10, &old()).chance().unwrap().percent(4), "19.0248");
}

#[test]
fn a_cap_keeps_a_bonus_from_making_a_seven() {
    let chance = |is_capped: bool| {
        let rules = Rules::classic().attacker(Dice::new().bonus_on_each(1)).cap(is_capped);
        Attack::new(&rules, 1).against(1).chance().unwrap().exact().unwrap().to_string()
    };
    // The faces 2 to 7 win 21 of 36 throws. With a second 6 in place of the 7, they win 20.
    assert_eq!([chance(false), chance(true)], ["7/12", "5/9"]);
}

#[test]
fn an_attack_may_end_early() {
    let chance = |attack: Attack| attack.chance().unwrap().percent(4);
    let attack = |attackers| Attack::new(&Rules::classic(), attackers).against(5);
    assert_eq!(chance(attack(11).stop_at(7)), "50.7141");
    assert_eq!(chance(attack(11).reserve(7)), "35.8606");
    assert_eq!(chance(attack(6).goal(2)), "80.0312");
}

#[test]
fn figures_come_as_fractions_and_follow_a_format_string() {
    let dutch = Attack::new(&Rules::preset("dutch").unwrap(), 3).against(2).chance().unwrap();
    assert_eq!(dutch.exact().unwrap(), "103050469/161243136".parse::<BigRational>().unwrap());

    // One die beats another in 15 of 36 throws.
    let odds = Attack::new(&Rules::classic(), 1).against(1).odds().unwrap();
    assert_eq!(odds.attacker_losses.exact().unwrap().to_string(), "7/12");
    assert_eq!(format!("{0} {0:.3} {0:>7} {1}", odds.chance, odds.defender_losses), "41.7% 41.667%   41.7% 0.42");
}

#[test]
fn a_plan_forks_where_no_path_leads() {
    let plan = Plan::new(&Rules::classic(), "china", 12).target("siam", 3).target("ural", 2).target("mongolia", 2);
    let best = plan.best().unwrap();
    assert_eq!(best.chance.percent(6), "63.852235");
    assert!(best.is_exhaustive && best.attacks.len() == 3 && best.attacks.iter().all(|attack| attack.from == "china"));
}

#[test]
fn a_plan_on_a_map_of_ones_own_is_an_attack_if_it_has_one_target() {
    let map = Map::parse("territories: {home: {borders: [away]}, away: {borders: [home]}}").unwrap();
    let plan = Plan::new(&Rules::classic(), "home", 10).target("away", 10).on(&map);
    assert_eq!(plan.best().unwrap().chance.percent(4), "56.7593");
}

#[test]
fn the_classic_fights_in_both_models() {
    let win = |ruleset: Ruleset, attacker: &str, defender: &str| {
        Fight::new(&ruleset, attacker, defender).odds().unwrap().success.percent(4)
    };
    assert_eq!(win(Ruleset::bts(), "warrior+combat1+cover", "archer"), "26.8055");
    assert_eq!(win(Ruleset::bts().with_formulas(), "warrior+combat1+cover", "archer"), "26.6453");
    assert_eq!(win(Ruleset::bts(), "archer", "archer@49"), "98.1925");
}

#[test]
fn a_stack_against_a_city() {
    let archer = Unit::new("archer").promotions(["city_garrison1"]).fortify(5);
    let stack = Stack::new(&Ruleset::bts()).attackers(4, "axeman+city_raider1").defenders(2, archer);
    let odds = stack.on(&Tile::new().culture(20)).odds().unwrap();
    assert_eq!(odds.cleared.percent(6), "77.625101");
    assert_eq!([odds.attacker_losses.rounded(6), odds.defender_losses.rounded(6)], ["1.874725", "1.736466"]);
    assert_eq!(odds.cleared.margin(), None);
}

#[test]
fn a_sampled_figure_has_a_margin_and_no_fraction() {
    let stack = Stack::new(&Ruleset::bts()).attackers(3, "catapult").attackers(8, "swordsman").defenders(9, "archer");
    let losses = stack.odds().unwrap().attacker_losses;
    assert!(losses.margin().is_some_and(|margin| margin > 0.0));
    assert!(losses.to_string().contains(" ±"));
    assert_eq!(causes(losses.exact()), ["this figure is sampled, so it has no fraction"]);
}

#[test]
fn the_cheapest_army() {
    let army = Army::new(&Ruleset::bts())
        .of("catapult+city_raider1")
        .of("swordsman+city_raider1")
        .defenders(2, Unit::new("archer+city_garrison1").fortify(5))
        .defenders(1, Unit::new("axeman").fortify(5))
        .on(&Tile::new().culture(40));
    let cheapest = army.cheapest(50.0).unwrap().unwrap();
    assert_eq!(cheapest.units.iter().map(|(_, count)| *count).collect::<Vec<_>>(), [1, 4]);
    assert_eq!((cheapest.cost, cheapest.cleared.percent(5)), (210, "51.04903".to_owned()));
    assert!(army.at_most(2).cheapest(50.0).unwrap().is_none());
}

#[test]
fn the_garrison_to_build() {
    let garrison = Garrison::new(&Ruleset::bts())
        .of(Unit::new("archer").fortify(5))
        .of(Unit::new("axeman").fortify(5))
        .attackers(3, "swordsman+city_raider1")
        .attackers(1, "axeman")
        .attackers(1, "chariot")
        .on(&Tile::new().culture(20));
    let cheapest = garrison.cheapest(75.0).unwrap().unwrap();
    assert_eq!(cheapest.units, [("archer".to_owned(), 3), ("axeman".to_owned(), 1)]);
    assert_eq!((cheapest.cost, cheapest.held.percent(5)), (110, "84.63685".to_owned()));
    let best = garrison.best_for(130).unwrap().unwrap();
    assert_eq!((best.cost, best.held.percent(5)), (125, "99.41982".to_owned()));
    assert!(garrison.best_for(24).unwrap().is_none());
    let even = Army::new(&Ruleset::bts()).of("axeman").defenders(1, "axeman").best_for(69).unwrap().unwrap();
    assert_eq!((even.cost, even.cleared.exact().unwrap().to_string()), (35, "1/2".to_owned()));
}

#[test]
fn whom_a_stack_meets() {
    let stack = Stack::new(&Ruleset::bts()).attackers(1, "axeman").attackers(1, "scout").attackers(1, "chariot");
    let openings = stack.defenders(1, "spearman").defenders(1, "axeman").openings().unwrap();
    let met = Vec::from_iter(openings.iter().map(|opening| opening.as_ref().map(|opening| opening.defender)));
    assert_eq!(met, [Some(1), None, Some(0)]);
    assert_eq!(openings[0].as_ref().unwrap().success.to_string(), "50.0%");
}

#[test]
fn a_siege_with_a_sortie() {
    let siege = Siege::new(&Ruleset::bts())
        .attackers(1, "catapult+city_raider1")
        .attackers(2, "swordsman+city_raider1")
        .defenders(1, Unit::new("archer+city_garrison1").fortify(5))
        .defenders(1, Unit::new("axeman").fortify(5).sortie())
        .on(&Tile::new().culture(40))
        .camp(&Tile::new().hills())
        .bombard(1)
        .rest(0)
        .attack(1);
    let last = siege.odds().unwrap().turns.remove(1);
    assert_eq!([last.cleared.percent(6), last.attacker_losses.rounded(6)], ["71.488490", "1.230195"]);
    assert!(last.cleared.exact().is_ok());
    assert_eq!(
        causes(siege.arrivals(3, 1, "archer").odds()),
        ["these defenders arrive for turn 3, but the last turn is 2"]
    );
}

#[test]
fn numbers_and_lists_may_come_as_a_program_has_them() {
    let ruleset = Ruleset::bts();
    let win = |attacker: Unit, defender: Unit, tile: Tile| {
        Fight::new(&ruleset, attacker, defender).on(&tile).odds().unwrap().success.exact().unwrap()
    };
    let in_steps = win(
        Unit::from("axeman".to_owned()).promotions(["combat1"]).promotions(["city_raider1"]),
        Unit::of_strength(6.0 * 1.1).fortify(10),
        Tile::new().buildings(["walls"]).buildings(["castle"]),
    );
    let at_once = win(
        Unit::new("axeman+combat1+city_raider1"),
        Unit::of_strength(6.6).fortify(5),
        Tile::new().buildings(["walls", "castle"]),
    );
    assert_eq!(in_steps, at_once);
    assert!(ruleset.units().contains(&"axeman".to_owned()) && ruleset.promotions().contains(&"shock".to_owned()));

    // Ten against ten win 56.8 % of the time, and nine less than half of it.
    let attack = Attack::new(&Rules::classic(), 1).against(10);
    assert_eq!(attack.armies_needed(0.55 * 100.0).unwrap(), Some(10));
    assert!(attack.armies_needed(99.99999).is_err(), "rounding this would ask for certainty");
    assert_eq!(causes(attack.armies_needed(0.9)), ["a confidence of `0.9` is ambiguous"]);
}

#[test]
fn a_question_gets_all_its_faults_at_once() {
    let fight = Fight::new(&Ruleset::bts(), "axman", Unit::new("archer").hp(101));
    assert_eq!(causes(fight.odds()), ["101 is outside the limits for hit points", "unknown unit `axman`"]);
    assert_eq!(causes(Rules::preset("olde")), ["unknown rules `olde`"]);
}

#[test]
fn a_question_past_a_limit_is_refused_as_what_it_is() {
    let large = Attack::new(&Rules::classic(), 400).against(400).chance().unwrap();
    assert_eq!(causes(large.exact()), ["exact fractions have a limit of 300 armies on one side"]);
}

#[test]
fn a_fault_of_a_scenario_has_its_place() {
    let error = oddsbook::tables("tables:\n  - kind: conqest\n").unwrap_err();
    assert_eq!(format!("{error:?}"), error.to_string(), "`main` and `unwrap` print the message");
    let faults = error.faults();
    let position = faults[0].position.as_ref().unwrap();
    assert_eq!((position.line, position.column, position.length), (2, 11, 7));
    assert_eq!((faults[0].severity, faults[0].help.as_deref()), (Severity::Error, Some("did you mean `conquest`?")));
}

#[test]
fn a_table_speaks_both_languages() {
    let tables = oddsbook::tables("tables: [{kind: matrix, attackers: axeman+shock, defenders: archer}]").unwrap();
    let (english, german) = (&tables[0], tables[0].in_language("de").unwrap());
    assert_eq!(
        [english.column_label("archer").unwrap(), german.column_label("archer").unwrap()],
        ["Archer", "Bogenschütze"]
    );
    assert!(english.title() != german.title() && english.notes() != german.notes());
    assert!(english.warnings()[0].cause.contains("needs") && german.warnings()[0].cause.contains("voraus"));
    assert!(english.in_language("fr").is_err());
}
