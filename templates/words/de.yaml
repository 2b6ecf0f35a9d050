# Die Wörter der Seiten, Tabellen und Spickzettel. {0}, {1} und so weiter stehen für das, was eingesetzt wird.

# How numbers are written
decimal_point: ","
percent: "{0}\_%"
aside: "{0} ({1})"
times: "{0} × {1}"
language_name: Deutsch

# The site
site.skip: Zum Inhalt
site.skip_to_pages: "Zur Liste der Seiten springen"
site.overview: "Übersicht"
site.menu: Menü
site.home: Start
site.contents: Inhalt
site.pages: Seiten
site.all_pages: Alle Seiten
site.on_this_page: Auf dieser Seite
site.previous: Zurück
site.next: Weiter
site.languages: Sprachen
site.theme: Zwischen hell und dunkel wechseln
site.search: Suchen
site.no_results: Nichts gefunden.
site.filter_name: Name
site.era: Zeitalter
site.class: Gattung
site.any: alle
site.legend: "Färbung:"
site.bold_is_likely: "Fett: 50 % oder mehr."
site.black_ink: "schwarz"
site.flip_long: "In Originalgröße beidseitig drucken, über die lange Kante gewendet."
site.flip_short: "In Originalgröße beidseitig drucken, über die kurze Kante gewendet."
site.frontier: "die Linie markiert 50\_%"
site.frontier_sentence: "Die Linie markiert 50\_%."
site.sheet: Spickzettel zum Drucken
site.view_sheet: Ansehen
site.print: Drucken
site.sampled: simuliert
site.margin: Fehlerspanne (simuliert)
site.continued: Fortsetzung
site.usually: "Wo nichts anderes steht, gilt:"
site.side: Seite {0} von {1}
site.not_found: Seite nicht gefunden
site.not_found_text: Unter dieser Adresse gibt es keine Seite.
site.moved: "Diese Seite hat eine neue Adresse:"
site.footer: Ein inoffizielles Nachschlagewerk. Risiko und Civilization sind Marken ihrer Inhaber, die daran nicht beteiligt sind.
site.made_with: Berechnet mit oddsbook.
site.alert_note: Hinweis
site.alert_tip: Tipp
site.alert_important: Wichtig
site.alert_warning: Warnung
site.alert_caution: Vorsicht
site.done: erledigt
site.not_done: offen
site.open_in_playground: Diese Tabelle ändern
site.calculator: Rechner für den eigenen Fall
site.playground: "Spielwiese: ein Editor für eigene Tabellen, auch mit Hausregeln"
site.sheet_terms: Ein Spickzettel zum Drucken, auch als PDF
site.booklet: "Heft"
site.booklet_terms: "Ein Heft zum Ausdrucken, als PDF"
paper.tables: "Tabellen"
paper.formula: "[Formel]"
paper.picture: "[Bild]"
paper.picture_of: "[Bild: {0}]"
paper.on_screen: "[nur auf der Website]"
paper.named_on_screen: "[{0}: nur auf der Website]"
paper.calculator: "Rechner"
paper.playground: "Spielwiese"
paper.a4: A4
paper.letter: Letter

# All tables
measure.chance: in %
column.chance: Chance
column.value: Wert
note.rounding.exact: Exakte Werte, kaufmännisch gerundet.
note.rounding.sampled: Werte ohne Fehlerspanne sind exakt und kaufmännisch gerundet.
note.extremes.marked: Nur Unmögliches steht als 0 und nur Sicheres als 100; < und > zeigen, was knapp daneben liegt.
note.extremes.rounded: Auch 0 und 100 sind gerundet, also nicht unbedingt unmöglich oder sicher.
note.all_endings: Mittel über alle Ausgänge; Gefallene zählen als 0.
note.given_success: Gezählt sind nur die Ausgänge, in denen der Angriff gelingt.
note.never_succeeds: "Leer: Der Angriff kann nicht gelingen."
ending.none: Kein Ausgang
axis.attackers: Angreifer (A)
axis.defenders: Verteidiger (V)
axis.era: Zeitalter
axis.turns: Runden
axis.difficulty: Schwierigkeitsgrad
axis.promotion: Beförderung
title.grid: Vergleich
title.general.plan: "Länder auf dem Spielplan erobern"
title.general.hold: "Länder auf dem Spielplan halten"
title.general.promotions: "Die besten Beförderungen"
title.general.stack: "Ein Stapel gegen eine Besatzung"
title.general.assault: "Sturm auf eine Besatzung"
title.general.outcomes: "Wie ein Kampf ausgeht"
title.general.duel: "Ein Kampf, Schritt für Schritt"
title.general.defence: "Die Würfel des Verteidigers"
title.general.split: "Die Verteidiger verteilen"
title.general.battle: "Wie eine Schlacht ausgeht"
title.general.attack: "Was ein Angriff bringt"
note.gist: "{0}."
note.fixed: "{0}: {1}."
note.measure: "Zahlen: {0}."
fact.from: "Von: {0}."
fact.targets: "Ziele: {0}."
fact.held: "Zu haltende Länder: {0}."
fact.defender: "Verteidiger: {0}."
fact.attacker: "Angreifer: {0}."
fact.defenders: "Verteidiger: {0}."
fact.attackers: "Angreifer: {0}."
title.matrix.attacker_cost: "Was der Angreifer verliert"
title.matrix.defender_cost: "Was der Verteidiger verliert"
measure.hammers: "erwartete Hämmer"
measure.attacker_cost: "Hämmer, die der Angreifer im Mittel verliert"
measure.defender_cost: "Hämmer, die der Verteidiger im Mittel verliert"
note.no_cost: "Leer, wo eine Einheit keine Kosten hat: {0}."
units.cost: "Hämmer"
tile.shots: "noch {0} % Verteidigung nach den Schüssen von {1}"
domain.land: "Landeinheiten"
domain.sea: "Schiffe"
domain.air: "Flugzeuge"
ability.air_combat_limit: "nimmt bis zu {0} TP"
ability.bomb_rate: "bombardiert {0} %"
ability.intercept: "fängt zu {0} % ab"
ability.evasion: "weicht zu {0} % aus"
ability.suicide: "ist nach dem Angriff verbraucht"
ability.dies_winning: "fällt auch beim Sieg"
title.airstrike: "Was ein Luftangriff anrichtet"
axis.aircraft: "Flugzeug"
axis.target: "Ziel"
axis.interceptor: "Abfänger"
note.airstrike: "Ein Angriff, der durchkommt, braucht keine Würfel. Er endet an der Schadensgrenze des Flugzeugs."
title.interception.through: "Der Einsatz kommt durch"
title.interception.shot_down: "Das Flugzeug wird abgeschossen"
title.interception.interceptor_down: "Der Abfänger wird abgeschossen"
note.interception: "Von allen geflogenen Einsätzen. Ein abgefangener findet nicht statt, wie der Kampf auch ausgeht."
note.stack_aircraft: "Flugzeuge greifen von einem fernen Stützpunkt an, wenn sie an der Reihe sind, und nichts fängt sie ab."
stack.attacker_hp: "Angreifer {0}, übrige Trefferpunkte"
stack.defender_hp: "Verteidiger {0}, übrige Trefferpunkte"
stack.attacker_cost: "Hämmer, die der Angreifer im Mittel verliert"
stack.defender_cost: "Hämmer, die der Verteidiger im Mittel verliert"
note.stack_hp: "Trefferpunkte sind Mittelwerte, Gefallene zählen 0. Gleiche Verteidiger teilen sich ihren."
title.army: "Die billigste Armee"
army.cost: "Hämmer"
army.cleared: "Chance in %"
army.attacker_cost: "Verlorene Hämmer"
note.army: "Von allen Armeen bis {0} Einheiten, die von links nach rechts angreifen, die billigste, die das Feld so oft räumt; bei gleichen Kosten die sicherere. Verluste sind Mittelwerte."
note.army_searched: "Diese Armeen wurden nur gesucht; es kann eine billigere geben."
note.army_gaps: "Leer: Keine gefundene Armee bis {0} Einheiten ist sicher genug."
note.army_harmless: "Leer: Keine dieser Einheiten kann einen Verteidiger töten und das Feld einnehmen."
title.best_army: "Die beste Armee für ein Budget"
title.cheapest_garrison: "Die billigste Besatzung"
title.best_garrison: "Die beste Besatzung für ein Budget"
axis.budget: "Budget"
army.held: "Hält, in\_%"
army.defender_cost: "Verlorene Hämmer"
note.best_army: "Von allen Armeen bis {0} Einheiten im Budget, die von links nach rechts angreifen, die, die das Feld am häufigsten räumt; bei gleicher Chance die billigere. Verluste sind Mittelwerte."
note.cheapest_garrison: "Von allen Besatzungen bis {0} Einheiten die billigste, von der so oft eine Einheit den Angriff einer Runde überlebt; bei gleichen Kosten die sicherere. Verluste sind Mittelwerte."
note.best_garrison: "Von allen Besatzungen bis {0} Einheiten im Budget die, von der am häufigsten eine Einheit den Angriff einer Runde überlebt; bei gleicher Chance die billigere. Verluste sind Mittelwerte."
note.enemy_stack: "Angreifer, der Reihe nach: {0}."
note.present: "Schon da, und in den Verlusten, aber nicht im Preis gezählt: {0}."
note.budget_searched: "Diese Armeen wurden nur gesucht; es kann eine sicherere geben."
field.aircraft: "Flugzeuge"
field.aim: "Was als Erfolg zählt"
field.most: "Höchstens Einheiten"
field.tap_start: "Das Land antippen, von dem der Angriff ausgeht."
field.tap_a_target: "Ein Tipp auf ein Land zeigt seine Armeen zum Ändern, als Ziel oder als eigenes."
field.tap_own: "Ein Land antippen, das gehalten werden soll."
field.tap_an_enemy: "Ein Tipp auf ein Land zeigt seine Armeen zum Ändern, als gegnerisches oder als eigenes."
field.question: "Ich will"
field.question.attack: "angreifen"
field.question.hold: "halten"
field.question.defend: "verteidigen"
field.own_armies: "Eigene Armeen"
field.enemy_armies: "Armeen des Gegners"
field.reinforce: "Noch zu setzen"
field.enemy_reinforce: "Er setzt noch"
field.add_own: "Eigenes Land hinzufügen"
field.add_enemy: "Gegner hinzufügen"
field.is_mine: "Gehört mir"
field.is_theirs: "Gehört dem Gegner"
field.each_territory: "Regeln einzelner Länder"
field.enemy_aim: "Was der Gegner will"
field.take: "Zu erobern"
field.take.all: "alle Länder"
field.take.any: "irgendein Land"
field.finish.in: "Stark enden in"
field.finish.nowhere: "keinem Land"
field.finish.armies: "Mit mindestens"
field.finish.against: "Oder halten gegen"
field.targets: "Verteidiger in jedem Ziel"
field.add_target: "Ziel hinzufügen"
field.all_of: "Ganz {0}"
field.clear_board: "Spielplan leeren"
field.each_target: "Regeln einzelner Ziele"
field.remove_target: "{0} streichen"
calculator.board: "Der Spielplan"
calculator.cut_off: "{0} ist nicht erreichbar. Bitte die Länder auf dem Weg dorthin hinzufügen."
calculator.take_targets: "Die Chance, diese Ziele mit dem besten Plan zu erobern."
calculator.take_targets.any: "Die Chance, mit dem besten Plan irgendeines dieser Ziele zu erobern."
calculator.take_targets.armies: "Die Chance, diese Ziele zu erobern und mit mindestens {1} in {0} zu enden."
calculator.take_targets.against: "Die Chance, diese Ziele zu erobern und {0} danach gegen {1} zu halten."
calculator.hold.any: "Die Chance, im Zug des Gegners kein Land zu verlieren."
calculator.hold: "Die Chance, im Zug des Gegners mindestens ein Land zu behalten."
calculator.hold_one: "Die Chance, {0} im Zug des Gegners zu halten."
calculator.enemy_searched: "Nicht alle Pläne des Gegners ließen sich prüfen; die wahre Chance kann also kleiner sein."
calculator.enemy_route: "Der beste Angriff des Gegners"
calculator.enemy_steps: "Der beste Angriff des Gegners, Schritt für Schritt"
calculator.typical_route: "Ein typischer Erfolg"
calculator.typical_steps: "Ein typischer Erfolg, Schritt für Schritt"
calculator.plan_searched: "Nicht jeder Plan ließ sich prüfen; die wahre Chance kann etwas höher liegen."
calculator.route: "Der wahrscheinlichste Weg"
calculator.hammers_for: "Die billigste Armee, die in {0} der Fälle siegt."
calculator.best_army: "Die beste Chance, das Feld zu räumen, die {0} Hämmer bringen."
calculator.cheapest_garrison: "Die billigste Besatzung, die in {0} der Fälle hält."
calculator.best_garrison: "Die beste Chance, das Feld zu halten, die {0} Hämmer bringen."
calculator.no_army: "Keine Armee aus so wenigen Einheiten ist so sicher. Mehr erlauben, oder eine Einheit hinzufügen, die das Feld einnehmen kann."
calculator.no_army_for_budget: "Für diese Hämmer gibt es keine Armee, die das Feld einnehmen kann."
calculator.no_garrison: "Keine Besatzung aus so wenigen Einheiten ist so sicher. Mehr erlauben, oder eine stärkere Einheit hinzufügen."
calculator.no_garrison_for_budget: "Für diese Hämmer gibt es keine Besatzung, die das Feld halten kann."
calculator.fact.cleared: "Chance, das Feld zu räumen"
calculator.fact.held: "Chance, das Feld zu halten"
calculator.fact.price: "Hämmer für den Bau"
calculator.fact.attacker_cost: "Im Mittel verlorene Hämmer"
calculator.fact.defender_cost: "Im Mittel vernichtete Hämmer"
title.roll_losses: "Was ein Wurf im Mittel kostet"
roll.attacker_losses: "Angreifer verliert"
roll.defender_losses: "Verteidiger verliert"
roll.ratio: "Angreifer je Verteidiger"
note.roll_losses: "Je höher die letzte Spalte, desto besser für den Verteidiger."
title.plan: "Von {1} aus: {0}"
title.hold: "{0} halten"
measure.placed: "zu setzende Armeen und Chance in %"
axis.reinforce: "Zu setzen"
title.ways_in: "{0} erobern"
axis.from: "Von"
plan.win: "Erobert alles"
plan.win.any: "Erobert eines"
plan.win.armies: "Erobert alles, mit {1} in {0}"
plan.win.against: "Erobert alles, und {0} hält gegen {1}"
plan.any_of: "ein beliebiges Land von {0}"
plan.attackers: "Angreifer"
plan.start: "Start"
plan.for_attackers: "{0} Angreifer"
plan.for_confidence: "eine Sicherheit von {0}"
plan.case: "Angreifer aus {1}: {0}, für eine Chance von {2}. Pfeile zählen die Angriffe, fette Zahlen sind Verteidiger."
note.targets: "Verteidiger: {0}."
note.targets_each: "Verteidiger in jedem der {1} Länder: {0}."
note.targets_but: "Verteidiger in jedem der {1} Länder: {0}, außer {2}."
note.start_inside: "Eine Zeile, die in einem davon beginnt, muss dieses nicht erobern."
note.map: "Spielplan: {0}."
note.plan: "Eine Streitmacht greift nur die Ziele an, jedes bis zum Ende, und entscheidet stets nach den Würfeln. Sie zieht mindestens so viele nach, wie sie zuletzt Würfel warf, und darf sich teilen; jeder Teil bleibt dann bei seinen Zielen. Besatzer in jedem eroberten Land, von dem aus sie weiter angreift: {0}."
note.plan_searched: "Es gibt zu viele Pläne, um alle zu prüfen. Dies sind die Werte des besten, den eine Suche fand."
note.placings_searched: "Es gibt zu viele Arten, die Armeen zu setzen, um alle zu prüfen. Dies sind die Werte der besten, die eine Suche fand."
note.aim: "Alle Ziele müssen erobert werden."
note.aim.any: "Es genügt, irgendeines der Ziele zu erobern."
note.aim.armies: "Der Plan gelingt nur, wenn am Ende mindestens {1} Armeen in {0} stehen."
note.aim.against: "Der Plan gelingt nur, wenn {0} danach einen Angriff von {1} übersteht."
note.turn_leaves_out: "Nicht berücksichtigt sind Karten, das Verschieben am Ende des Zuges und der Wechsel zwischen Streitmächten von Wurf zu Wurf."
turn.forces: "Angreifer vor dem Setzen: {0}."
turn.model: "Die Streitmächte handeln nacheinander, in der besten Reihenfolge, und greifen nur die Ziele an. Jede erobert einen Teil davon oder rückt geschlossen vor und darf dann vor jedem Wurf aufhören. Besatzer in jedem eroberten Land, von dem aus weiter angegriffen wird: {0}."
turn.finish_by_shares: "Die Armeen, die stark enden sollen, bleiben bei eigenen Zielen, und keine andere Streitmacht schwächt diese für sie."
turn.first_attack: "Jede Zeile nennt ihren ersten Angriff."
turn.attacks_searched: "Es gibt zu viele Pläne, um alle zu prüfen. Dies sind die Werte des besten, den eine Suche fand."
turn.case: "Die Chance ist {0}. Pfeile zählen die Angriffe eines typischen Erfolgs, fette Zahlen sind Armeen."
turn.case_placed: "Mit {1} gesetzten Armeen (+) ist die Chance {0}. Pfeile zählen die Angriffe eines typischen Erfolgs, fette Zahlen sind Armeen."
hold.forces: "Der Gegner greift an aus {0}."
hold.on_each: "Eigene Armeen in jedem Land vor dem Setzen: {0}."
hold.model.any: "Dem Gegner genügt irgendeines der Länder, und er greift so gut an, wie er kann, mit einer Streitmacht nach der anderen."
hold.model.all: "Der Gegner braucht alle Länder, und er greift so gut an, wie er kann, mit einer Streitmacht nach der anderen. Besatzer in jedem eroberten Land, von dem aus er weiter angreift: {0}."
hold.defenders: "Eigene Armeen vor dem Setzen: {0}."
hold.enemy_places: "Zuvor setzt er {0} weitere Armeen und kennt dabei die eigene Aufstellung."
hold.keeps.any: "Hält alles"
hold.keeps: "Hält mindestens eines"
hold.keeps.one: "Hält"
hold.first_attack: "Jede Zeile nennt den ersten Angriff des Gegners."
hold.attacks_searched: "Der Gegner hat zu viele Pläne, um alle zu prüfen. Die Werte gelten gegen den besten, den eine Suche fand; die wahre Chance kann also kleiner sein."
hold.case: "Die Chance zu halten ist {0}. Pfeile zählen die Angriffe des Gegners, fette Zahlen sind Armeen."
hold.case_placed: "Mit {1} gesetzten Armeen (+) ist die Chance zu halten {0}. Pfeile zählen die Angriffe des Gegners, fette Zahlen sind Armeen."
note.route: "Ein Weg beginnt mit dem ersten Angriff und ist der übliche Verlauf eines Plans, der gelingt. Andere Würfe können einen anderen verlangen."
note.route_of_last: "Die Wege sind die wahrscheinlichsten für {0}. Andere Zahlen und andere Würfe können andere verlangen."
note.fewer_dice: "Eckige Klammern sagen, wann man weniger Würfel nimmt, damit weniger Armeen nachziehen müssen: „1 Würfel gegen 1“ ist ein Würfel gegen den letzten Verteidiger."
route.fewer_dice: "{0} [{1}]"
route.one_die: "1\_Würfel gegen\_{1}"
route.dice: "{0}\_Würfel gegen\_{1}"
order.all: "Von {0} aus {1} erobern. Alle nachziehen, die dürfen."
order.fewest: "Von {0} aus {1} erobern. Nur die nötigen {3} nachziehen."
order.as_rolled: "Von {0} aus {1} erobern. Nur so viele nachziehen, wie zuletzt gewürfelt haben."
order.divide: "Von {0} aus {1} erobern. Bleiben {2} übrig, {3} nachziehen."
order.last: "Von {0} aus {1} erobern."
order.try: "Von {0} aus {1} bis zum Ende angreifen. Misslingt das, geht es weiter."
order.weaken: "Von {0} aus {1} mit allem angreifen, um es für die nächste Streitmacht zu schwächen."
order.weaken_and_stop: "Von {0} aus {1} nur schwächen. Aufhören, wenn dort noch etwa {2} stehen, damit die nächste Streitmacht es erobert."
order.fewer_dice: "{0} Mit {2} Armeen nur {1} nehmen, damit wenige nachziehen müssen."
order.one_die: "einen Würfel gegen {1}"
order.dice: "{0} Würfel gegen {1}"
note.as_headed: "wie in den Überschriften"
note.only_for: "Für {0}: {1}"
note.some_figures: "einige Zahlen"
labelled: "{0}: {1}"
note.minus: "Jede Zahl ist der Unterschied zu demselben mit: {0}"
note.minus_same: Die abgezogene Tabelle hat dieselben Einheiten, dasselbe Feld und dieselben Regeln.
note.minus_as_headed: "Jede Zahl ist der Unterschied zu dem, was ihre Überschriften nach „abzüglich“ nennen."
note.minus_without: "Jede Zahl ist der Unterschied zu demselben ohne: {0}"
note.minus_and_without: "Und ohne: {0}"
note.less: "abzüglich {0}"
note.added: "neu"
note.removed: "entfallen"
note.unmatched: "„Neu“ und „entfallen“ markieren, was nur eine der beiden Tabellen hat; dafür gibt es keine Differenz."
note.unchanged: "Zeilen und Spalten, in denen keine gedruckte Ziffer abweicht, sind weggelassen."
note.nothing_differs: "Keine gedruckte Ziffer weicht ab."
title.minus: "{0}: der Unterschied"
measure.points: in Prozentpunkten
measure.mixed_points: Chancen in Prozentpunkten
points: "{0} Prozentpunkte"
site.no_figures: Es gibt keine Werte.

# With `notes: short`
short.rounding: "Werte gerundet."
short.extremes_rounded: "Auch 0 und 100 sind gerundet."
short.count_fighting: "Der Besatzer daheim zählt nicht mit."
short.count_territory: "Der Besatzer daheim zählt als Angreifer mit."
short.minus: "Verglichen mit: {0}"
short.jumps: "Ab hier brauchen Angreifer und Verteidiger die genannten Treffer."
short.picks: "Stufen addieren sich. Gezählt sind die nötigen Beförderungen samt dieser."
short.times: "{0} in der genannten Zahl"
short.and_as_headed: "und was die Tabelle nennt"
short.ruleset: "Regeln: {0}."
short.sampled: "Werte mit ± sind simuliert, mit ihrer 95-%-Spanne."
short.losses: "Für einen Angreifer, dem nie die Würfel ausgehen."
short.worksheet: "Die Summe ist ein Mittelwert: {0} Armeen schaffen es in {1} der Fälle."
short.defence: "Nach dem Wurf des Angreifers ablesen, samt Boni."
short.leave: "Besatzer je Land auf dem Weg: {0}."
short.targets_each: "Verteidiger je Land: {0}."
short.route_of_last: "Die Wege gelten für {0}."
short.hold_any: "Dem Gegner genügt es, ein Land zu erobern."
short.hold_all: "Der Gegner braucht alle Länder und lässt unterwegs je {0} zurück."
short.army: "Bis zu {0} Einheiten, Angriff von links nach rechts."
short.garrison: "Bis zu {0} Einheiten, gegen den Angriff einer Runde."
short.siege: "Jede Zeile zählt ab der ersten Runde."
short.strength_ratio: "Verhältnis: Angreifer durch Verteidiger, unverletzt und nach allen Boni."
short.ground: "Bewuchs, Hügel, Festung und Verschanzung addieren sich. Für Einheiten ohne Verteidigungsbonus gelten nur die letzten beiden."

# Risk: rules
preset.house: Hausregeln
preset.classic: Klassische Regel
preset.old: Alte Regel
preset.capital: Hauptstadt
preset.italian: Italienische Regel
preset.teg: TEG
preset.italian_tournament: Italienische Turnierregel
preset.dutch: Niederländische Regel
preset.zombies: Zombies
preset.bunker: Bunker
preset.ammo_shortage: Munitionsmangel
preset.fortified: Befestigung
preset.space_station: Raumstation
preset.bonus_die: Bonuswürfel
rules.dice: "{0}. Der Angreifer wirft {1}; der Verteidiger {2}; {3}."
rules.ties_defender: bei Gleichstand gewinnt der Verteidiger
rules.ties_attacker: bei Gleichstand gewinnt der Angreifer
rules.cap: Kein Bonus bringt einen Würfel unter 1 oder über den größten Würfel.
rules.match_dice: Der Angriff endet, sobald er weniger Würfel hat als die Verteidigung.
rules.chooses: Der Verteidiger sieht den Wurf und nimmt dann so viele Würfel, dass die Eroberung am unwahrscheinlichsten wird.
dice.one: einen Würfel
dice.many: bis zu {0} Würfel
dice.sides: mit {0} Seiten
dice.extra: plus {0} zusätzlich, wobei nur die besten zählen
dice.each: "{0} auf jeden"
dice.highest: "{0} auf den höchsten"
dice.lowest: "{0} auf den niedrigsten"
dice.reroll_ones: "jede 1 wird einmal neu geworfen"
dice.reroll: "jeder Würfel bis {0} wird einmal neu geworfen"
count.fighting: Als Angreifer zählen die Armeen, die würfeln dürfen, ohne den Besatzer des Ausgangslands.
count.territory: Als Angreifer zählen alle Armeen im Land, samt dem Besatzer, der zurückbleibt.
note.stop_at: Der Angreifer gibt auf, sobald er {0} oder weniger hat.
note.reserve: "Angreifer in Reserve, die nie kämpfen: {0}."
note.goal: Erfolg heißt, die Verteidiger auf {0} oder weniger zu bringen.
note.to_the_end: "Hier wird jede Schlacht bis zum Ende geführt, und niemand bleibt in Reserve."

# Risk: tables
title.roll: Ein einzelner Wurf
axis.dice: Würfel
axis.attacker_loses: Angreifer verliert
roll.dice: "{0} gegen {1}"
note.roll_gaps: "Leer: Es werden weniger Würfelpaare verglichen."
title.conquest.win: Eroberungswahrscheinlichkeit
title.conquest.attacker_losses: Verlusterwartung des Angreifers
title.conquest.defender_losses: Verlusterwartung des Verteidigers
title.conquest.survivors: Erwartete überlebende Angreifer
measure.armies: in Armeen
title.losses: Verlusterwartung
measure.armies_lost: in Armeen
losses.expected: Mittel
losses.estimate: Faustregel
losses.p50: Median
losses.p90: "9\_von\_10"
note.losses: Für einen Angreifer, dem nie die Würfel ausgehen. Jede zweite Schlacht kostet höchstens den Median, neun von zehn höchstens die letzte Spalte.
note.ratio: Die Faustregel ist V mal die asymptotische Übermacht, {0} ≈ {1}.
note.endless: "Leer: Die Schlacht ist womöglich nie zu gewinnen oder kostet mehr als {0} Armeen."
title.worksheet: Rechenblatt
axis.item: Posten
column.armies: Armeen
worksheet.losses: Verlusterwartung
worksheet.garrisons: Besatzer unterwegs
worksheet.final: Für den letzten Angriff
worksheet.home: Besatzer des Ausgangslands
worksheet.total: Summe
note.worksheet: "Die Summe ist ein Mittelwert, keine sichere Zahl: {0} Armeen schaffen es in {1} der Fälle. Die Verluste sind so addiert, wie sie gedruckt sind."
note.worksheet_large: Die Summe ist ein Mittelwert, keine sichere Zahl. Sie liegt über {0} Armeen, daher ist ihre Chance nicht berechnet.
note.unwinnable: "Leer: Nach diesen Regeln fällt ein Land des Weges womöglich nie."
note.path: "Verteidiger auf dem Weg: {0}. Besatzer je Land: {1}."
note.stop_rules: "Bei {0}: {1}"
note.other_stops: "Überall sonst: {0}"
title.battle: Wie {0} gegen {1} ausgeht
axis.armies_left: Übrige Angreifer und Verteidiger
battle.left: "{0} zu {1}"
column.or_better: So oder besser
column.or_worse: "So oder schlechter"
title.needed: Nötige Angreifer
measure.needed: die wenigsten, die so oft gewinnen
title.garrison: Nötige Verteidiger
measure.garrison: die wenigsten, die so oft standhalten
axis.confidence: Sicherheit
note.unreachable: "Leer: Keine Zahl bis {0} Armeen erreicht diese Sicherheit."
title.campaign: Chance, so weit zu kommen
axis.stops: Eroberte Länder
campaign.against: gegen {0}
note.order_best: Die Reihenfolge ist die beste von allen, um den ganzen Weg zu erobern.
note.order_searched: Die Reihenfolge ist die beste, die eine Suche fand. Die Suche war nicht vollständig, denn es gibt zu viele Reihenfolgen.
note.order_by_row: Sie hängt von den Angreifern ab und steht bei deren Zahl.
note.order_borders: "Grenzen sind nicht berücksichtigt, als läge jedes Land neben jedem: Bitte am Spielplan prüfen."
title.attack: "{0} gegen {1}"
attack.win: Erfolgschance in %
attack.attacker_losses: Verlusterwartung des Angreifers
attack.success_losses: Verlusterwartung des Angreifers bei Erfolg
attack.defender_losses: Verlusterwartung des Verteidigers
attack.needed: "Nötige Angreifer für {0}\_%"
note.attack_gaps: "Leer: Der Angriff kann nicht gelingen, oder mit bis zu {0} Armeen nicht so oft."
title.split: "{0} Armeen gegen {1} verteilen"
axis.territory: Land
note.split: "Gegen diese Verteilung erobern {0} Angreifer den ganzen Weg in {1} der Fälle; Besatzer je Land: {2}."
note.split_best: Keine andere Verteilung ist besser.
note.split_searched: Sie ist die beste, die eine Suche fand. Die Suche war nicht vollständig, denn es gibt zu viele Verteilungen.
title.defence: "Verteidigungswürfel für {1} Verteidiger gegen {0}"
measure.defence: "wie viele zu nehmen sind"
axis.highest_die: Höchster Würfel
axis.second_die: Zweithöchster
axis.two_highest_dice: "Die zwei höchsten Würfel"
axis.third_die: "Dritter Würfel"
note.defence: "Abzulesen nach dem Wurf des Angreifers samt Boni. Wo es gleich ist, steht die größere Zahl. Leer: So einen Wurf gibt es nicht."
note.defence_third: Leer ist ein Feld auch, wo die kleineren Würfel entscheiden.

# Civ4: rules, units and tiles
model.before_bts: "Regeln: die Werte von {0}, aber nach den Regeln von Beyond the Sword, die bei Belagerungswaffen abweichen."
model.game: "Regeln: {0}, gerechnet wie im Spiel."
model.formula: "Regeln: {0}, nach den Formeln der Spieler, ohne die Rundungen des Spiels."
model.half: "Regeln: {0}, nach den Formeln der Spieler, wobei Erstschläge fälschlich zur Hälfte treffen."
unit.hp: "{0}\_TP"
unit.fortified: "Verschanzung +{0}\_%"
unit.barbarian: Barbar
unit.computer: Computerspieler
unit.free_win: mit Freisieg
unit.free_wins: mit {0} Freisiegen
unit.xp: "{0}\_EP"
unit.attack: "greift einmal an"
unit.attacks: "bis zu {0}\_Angriffe"
unit.as_written: "ohne die Stufen darunter"
unit.sortie: "macht Ausfälle"
unit.made_up: Stärke {0}
unit.bonus: "{0}\_%"
unit.first_strikes: Erstschläge {0}
unit.chance_first_strikes: "Erstschlagchancen {0}"
unit.withdrawal: "Rückzug {0}\_%"
unit.combat_limit: "Schaden bis {0}\_%"
tile.open: offenes Gelände
tile.open_land: flaches, offenes Gelände
tile.open_sea: Ozean
tile.city: Stadt
tile.city_defence: "{0}\_% Verteidigung"
tile.culture: "{0}\_% Kultur"
tile.bombarded: "zu {0}\_% zerschossen"
tile.revolt: im Aufstand
tile.hills: Hügel
tile.fort: Festung
tile.foreign_fort: Festung auf Feindesland
tile.river: über einen Fluss
tile.amphibious: vom Schiff aus
note.tile: "Feld: {0}."
note.tile_at_sea: "Für Schiffe: {0}."
note.unsheltered: "Ohne Bonus durch Feld oder Verschanzung: {0}."
note.unsheltered_many: Verteidiger ohne Verteidigungsbonus, etwa die meisten Berittenen, haben nichts von Feld oder Verschanzung.
note.suicide: "Fällt auch, wenn die Einheit einen Angriff gewinnt: {0}."
note.before_bts: "Die Werte gelten hier nach den Regeln von Beyond the Sword, die bei Belagerungswaffen abweichen."
note.left_out: "Beim Import fehlt, was den Kampf beeinflussen kann, daher können die Chancen der Mod abweichen: {0}."
left_out.more: "{0} weitere"
note.handicap: "Schwierigkeitsgrad: {0}."
note.every_attacker: "Jeder Angreifer: {0}."
note.every_defender: "Jeder Verteidiger: {0}."
note.every_new_defender: "Jeder neue Verteidiger: {0}."
note.success: Erfolg ist ein Sieg oder, bei Belagerungswaffen, das Erreichen der Schadensgrenze.
note.displayed: Die Zahl des Spiels, so wie es sie anzeigt. Sie ist nicht immer die wahre Chance.
note.forbidden: "Leer, wo das Spiel keinen Kampf erlaubt: {0}."
forbidden.domains: Schiffe und Landeinheiten treffen nie aufeinander
forbidden.wrong_tile: die Einheiten können auf diesem Feld nicht kämpfen
forbidden.only_defends: der Angreifer kann nur verteidigen
forbidden.at_limit: der Verteidiger ist schon an der Schadensgrenze
forbidden.siege_from_sea: Belagerungswaffen greifen nicht vom Schiff aus an
ability.strength_percent: "{0}\_% Stärke"
ability.first_strikes: Erstschläge {0}
ability.chance_first_strikes: Erstschlagchancen {0}
ability.withdrawal: "{0}\_% Rückzug"
ability.city_attack: "{0}\_% Stadtangriff"
ability.city_defence: "{0}\_% Stadtverteidigung"
ability.hills_attack: "{0}\_% Hügelangriff"
ability.hills_defence: "{0}\_% Hügelverteidigung"
ability.vs_animal: "{0}\_% gegen Tiere"
ability.kamikaze: "{0}\_% Kamikaze"
ability.collateral: Kollateralschaden
ability.collateral_extra: "{0}\_% Kollateralschaden"
ability.collateral_protection: "erleidet {1}\_% weniger Kollateralschaden"
ability.bombard_rate: "bombardiert {1}\_%"
ability.xp_percent: "{0}\_% Erfahrung"
ability.combat_limit: "hört bei {0}\_TP auf"
ability.vs_combat_class: "{0}\_% gegen {1}"
ability.attack_vs_unit_class: "{0}\_% Angriff gegen {1}"
ability.defence_vs_unit_class: "{0}\_% Verteidigung gegen {1}"
ability.vs_domain: "{0}\_% gegen {1}"
ability.terrain_attack: "{0}\_% Angriff auf {1}"
ability.terrain_defence: "{0}\_% Verteidigung auf {1}"
ability.feature_attack: "{0}\_% Angriff in {1}"
ability.feature_defence: "{0}\_% Verteidigung in {1}"
ability.flanking: Flankenangriff auf {1}
ability.first_strike_immune: immun gegen Erstschläge
ability.no_defensive_bonus: kein Verteidigungsbonus
ability.only_defensive: verteidigt nur
ability.ignore_building_defence: ignoriert Mauern
ability.amphibious: kein Malus vom Schiff oder über Flüsse
ability.blitz: "greift erneut an, solange Bewegungspunkte bleiben"
ability.moves: "Bewegungspunkte: {0}"
ability.move_discount: "Gelände kostet {0} weniger"
ability.defence_strength: verteidigt mit Stärke {0}
ability.same_tile_heal: "alle auf dem Feld heilen {0}\_TP"
ability.friendly_heal: "heilt {0}\_TP auf eigenem Land"
ability.neutral_heal: "heilt {0}\_TP auf neutralem Land"
ability.enemy_heal: "heilt {0}\_TP auf feindlichem Land"
ability.always_heal: "heilt auch nach Bewegung oder Kampf"

# Civ4: tables
axis.attacker: Angreifer
axis.defender: Verteidiger
title.matrix.success: Erfolgschance des Angreifers
title.matrix.win: Siegchance des Angreifers
title.matrix.survive: Überlebenschance des Angreifers
title.matrix.withdraw: Rückzugschance des Angreifers
title.matrix.displayed: Die Chance, die das Spiel anzeigt
title.matrix.attacker_hp: Was vom Angreifer bleibt
title.matrix.defender_hp: Was vom Verteidiger bleibt
title.matrix.xp: Gewinn des Angreifers
measure.hp: erwartete Trefferpunkte
measure.xp: erwartete Erfahrungspunkte
title.duel: "{0} gegen {1}"
axis.step: Schritt
note.modifiers: Nur Kampf-Beförderungen ändern die Stärke des Angreifers. Jeder andere Modifikator, gleich von welcher Seite, wirkt auf den Verteidiger.
note.first_strikes: "Erstschläge: Angreifer {0}, Verteidiger {1}. Ihre Runden kommen zur Höchstzahl hinzu."
duel.attacker_modifier: Modifikator des Angreifers in %
duel.defender_combat: Kampf-Beförderungen des Verteidigers
duel.terrain: Gelände
duel.hills: Hügel
duel.fort: Festung
duel.city: Stadt
duel.fortify: Verschanzung
duel.city_defence: Stadtverteidigung des Verteidigers
duel.city_attack: Stadtangriff des Angreifers
duel.barbarian_city_attack: Stadt gegen Barbaren
duel.hills_defence: Hügelverteidigung des Verteidigers
duel.hills_attack: Hügelangriff des Angreifers
duel.terrain_defence: Geländebonus des Verteidigers
duel.terrain_attack: Geländebonus des Angreifers
duel.defender_vs_unit: Bonus des Verteidigers gegen diese Einheit
duel.attacker_vs_unit: Bonus des Angreifers gegen diese Einheit
duel.defender_vs_class: Bonus des Verteidigers gegen diese Gattung
duel.attacker_vs_class: Bonus des Angreifers gegen diese Gattung
duel.defender_vs_domain: Bonus des Verteidigers zu Land oder See
duel.attacker_vs_domain: Bonus des Angreifers zu Land oder See
duel.vs_animal: Bonus gegen Tiere
duel.river: Über einen Fluss
duel.amphibious: Vom Schiff aus
duel.barbarian: Schwierigkeitsgrad, gegen Barbaren
duel.kamikaze: Kamikaze
duel.defender_modifier: Modifikator des Verteidigers insgesamt in %
duel.attacker_full_strength: Soll-Gesamtstärke des Angreifers
duel.attacker_strength: Ist-Gesamtstärke des Angreifers
duel.attacker_firepower: Feuerkraft des Angreifers
duel.attacker_damage: Angriffswert des Angreifers
duel.attacker_hits_needed: Nötige Treffer des Angreifers
duel.defender_full_strength: Soll-Gesamtstärke des Verteidigers
duel.defender_strength: Ist-Gesamtstärke des Verteidigers
duel.defender_firepower: Feuerkraft des Verteidigers
duel.defender_damage: Angriffswert des Verteidigers
duel.defender_hits_needed: Nötige Treffer des Verteidigers
duel.round: Siegrundenwahrscheinlichkeit in %
duel.max_rounds: Höchstzahl der Runden
duel.win: Angreifer siegt, in %
duel.limit: Angreifer erreicht die Schadensgrenze, in %
duel.withdraw: Rückzug des Angreifers in %
duel.loss: Angreifer fällt, in %
duel.success: Angriff gelingt, in %
duel.displayed: Anzeige des Spiels in %
duel.xp_win: Erfahrung für einen Sieg
duel.xp_limit: Erfahrung an der Schadensgrenze
duel.xp_withdraw: Erfahrung für einen Rückzug
duel.xp_loss: Erfahrung des Verteidigers für einen Sieg
title.outcomes: Wie {0} gegen {1} ausgeht
axis.outcome: Ausgang
ending.win: "Sieg mit {0}\_TP"
ending.suicide: "Siegt und fällt dabei"
ending.limit: "Schadensgrenze mit {0}\_TP"
ending.withdraw: "Rückzug, Gegner bei {0}\_TP"
ending.loss: "Niederlage, Gegner bei {0}\_TP"
note.outcomes: Aus Sicht des Angreifers. Nach einem Erfolg sind es seine Trefferpunkte, sonst die des Verteidigers.
title.ratio: Siegchance nach Stärkeverhältnis
axis.ratio: Verhältnis
axis.first_strikes: Erstschläge netto
note.strength_ratio: Das Verhältnis ist Angreifer- durch Verteidigerstärke nach allen Modifikatoren; beide sind unverletzt, der Verteidiger hat Stärke 10.
title.jumps: Sprungstellen
jumps.hits: "{0}\_:\_{1}\_Treffer"
column.below: Knapp darunter
column.above: Ab hier
note.jumps: Bei diesen Verhältnissen ändern sich die Treffer, die Angreifer und Verteidiger brauchen, auf die genannten.
note.no_jumps: In diesem Bereich springt die Chance nicht.
title.promotions.attacker: "Beförderungen zum Angriff: {0}"
title.promotions.defender: "Beförderungen zur Verteidigung: {0}"
measure.promotions.attacker: Erfolgschance in %
measure.promotions.defender: Chance standzuhalten in %
axis.promotions: Beförderungen
promotions.none: Keine
note.promotions: Jede erlaubte Wahl, geordnet nach ihrem Mittel gegen diese Gegner. Alle Technologien gelten als bekannt.
note.promotions_by_picks: Je Zahl der Beförderungen die erlaubte Wahl mit dem besten Mittel gegen diese Gegner.
note.promotions_top: Die besten {0} von {1} erlaubten Möglichkeiten, nach ihrem Mittel gegen diese Gegner.
title.collateral: Kollateralschaden
measure.hp_lost: verlorene Trefferpunkte
axis.victim: Nebenstehender
collateral.reach: "bis zu {0} Einheiten, nie unter {1}\_TP"
collateral.reach_one: "eine Einheit, nie unter {1}\_TP"
note.collateral: Trifft einmal vor dem Kampf andere Einheiten des Feldes. Nur Grundstärken zählen, und der Schaden ist nach oben begrenzt.
note.flanking: "Flankenangriffe sind nicht enthalten: Sie hängen vom Kampf ab und zeigen sich in den Verlusten eines Stapels."
title.bombard: Eine Stadt bombardieren
measure.shots: Schüsse, bis keine Verteidigung bleibt
axis.city: Stadt
note.bombard: Eine Stadt erholt sich nur in einer Runde ohne Beschuss.
note.bombard_never: "Leer: Die Schüsse dieser Einheit bewirken bei dieser Stadt nichts."
title.stack: Ein Stapel von {0} gegen {1}
axis.result: Ergebnis
stack.cleared: Das Feld wird geräumt, in %
stack.attacker_losses: Verlusterwartung der Angreifer
stack.defender_losses: Verlusterwartung der Verteidiger
stack.attacker_dies: Angreifer {0} fällt, in %
stack.defender_dies: Verteidiger {0} fällt, in %
note.stack: "Jeder Angriff trifft den Verteidiger, den das Spiel wählt, samt Wunden, Kollateralschaden, Rückzug und Flankenangriff. Ohne Blitzkrieg greift eine Einheit einmal an."
note.blitz: "Angriffe, die Blitzkrieg hier erlaubt: {0}."
note.blitz_of: "{1} je {0}"
note.blitz_order: "Haben alle angegriffen, folgen erneut die Einheiten, die noch dürfen, in derselben Reihenfolge und mit ihren Wunden."
note.stack_given: Die Angreifer gehen in der angegebenen Reihenfolge vor.
note.stack_best: "Die Angreifer gehen in der besten aller Reihenfolgen vor: Sie räumt das Feld am häufigsten und verliert dabei am wenigsten."
note.stack_searched: Die Angreifer gehen in der besten Reihenfolge vor, die eine Suche fand. Sie hat nicht jede Reihenfolge geprüft.
note.stack_twins: Gleiche Verteidiger teilen sich ihre mittlere Chance zu fallen.
note.free_wins: "Verbleibende Freisiege: {0}. Jeder getötete Barbar verbraucht einen."
note.sampled.victims_drawn: "Werte mit ± sind aus {0} Angriffen mit festem Startwert simuliert, weil die Opfer aus mehr Einheiten gelost werden, als getroffen werden können. Die Fehlerspanne gilt mit 95\_%."
note.sampled.too_many_states: "Werte mit ± sind aus {0} Angriffen mit festem Startwert simuliert, weil die Zustände der Besatzung die Grenze übersteigen ({1} zugleich, zehnmal so viele insgesamt). Die Fehlerspanne gilt mit 95\_%."
title.opening: "Wer auf wen trifft"
measure.success: "Erfolgschance in %"
note.opening: "Jeder Angreifer gilt als der erste und trifft den Verteidiger, den das Spiel gegen ihn wählt."
note.opening_aircraft: "Ein Luftschlag trifft immer, denn nichts fängt ihn hier ab."
note.opening_none: "Eine Einheit mit leerer Zeile kann dieses Feld jetzt nicht angreifen."
title.siege: "Eine Belagerung, Runde für Runde"
axis.turn: "Runde"
fact.turns: "Runden: {0}."
siege.bombard: "beschießen"
siege.attack: "angreifen"
siege.rest: "ruhen"
siege.cleared: "Geräumt, in\_%"
siege.attacker_losses: "Verluste Angreifer"
siege.defender_losses: "Verluste Verteidiger"
siege.attacker_cost: "Verlorene Hämmer"
siege.defender_cost: "Vernichtete Hämmer"
note.arrival: "{1} zu Runde {0}"
note.arrivals: "Es kommen hinzu: {0}."
note.camp: "Ausfälle treffen die Belagerer auf diesem Feld: {0}."
note.rest_below: "Eine Einheit mit weniger als {0}\_TP greift nicht an, sondern heilt."
note.fixed_defence: "Die Verteidigung der Stadt gilt in jeder Runde wie angegeben und erholt sich nicht."
note.siege: "Jede Zeile zählt ab der ersten Runde, und Verluste sind Mittelwerte. Wer stillsteht, heilt und verschanzt sich, die Angreifer auf feindlichem Land. Eine Stadt erholt sich in einer Runde ohne Beschuss."
note.siege_leaves_out: "Nicht berücksichtigt: unterwegs verdiente Beförderungen, wachsende Kultur und Sanitäter auf Nachbarfeldern."
note.siege_sampled.victims_drawn: "Werte mit ± sind aus {0} Belagerungen mit festem Startwert simuliert, weil die Opfer aus mehr Einheiten gelost werden, als getroffen werden können. Die Fehlerspanne gilt mit 95\_%."
note.siege_sampled.too_many_states: "Werte mit ± sind aus {0} Belagerungen mit festem Startwert simuliert, weil die Belagerung bis dahin zu viele Zustände haben kann. Die Fehlerspanne gilt mit 95\_%."
title.assault: "Sturm: {0} gegen {1}"
measure.cleared: Chance, das Feld zu räumen, in %
note.assault: "{0} gegen {1}."
note.support: "Vorweg greifen an, nicht mitgezählt: {0}."
title.units: Einheiten
axis.unit: Einheit
units.strength: Stärke
units.first_strikes: Erstschläge
note.units: Freie Beförderungen sind eingerechnet.
title.modifiers.ground: Gelände
title.modifiers.city: Städte
title.modifiers.promotions: Beförderungen
axis.modifiers.ground: Der Verteidiger erhält
axis.modifiers.city: Der Verteidiger erhält
axis.modifiers.promotions: Beförderung
column.percent: "+\_%"
column.picks: Stufen
modifiers.hills: Hügel
modifiers.fort: Festung
modifiers.fortify: Jede Runde Stillstand
modifiers.fortified: Volle Verschanzung
modifiers.river: Angriff über einen Fluss
modifiers.amphibious: Angriff vom Schiff
modifiers.culture: "Kultur: {0}"
note.modifiers.ground: "Was auf einem Feld zusammentrifft, addiert sich: ein Bewuchs, Hügel, Festung, Verschanzung und Fluss oder Landung. Einheiten ohne Verteidigungsbonus erhalten nur die letzten beiden."
note.modifiers.city: Es zählt das Größere von Kultur und Gebäuden der Stadt; ein Wunder kommt hinzu.
note.modifiers.promotions: Stufen addieren sich. Die Zahl nennt die wenigsten Beförderungen bis zu dieser.

# What a ruleset changes
changes.title: "Was {0} ändert"
changes.scope: "Verglichen wird mit {0}, und nur, was den Kampf betrifft."
changes.nothing: "Nichts, was den Kampf betrifft, weicht von {0} ab."
changes.units: "Einheiten"
changes.promotions: "Beförderungen"
changes.classes: "Kampfklassen"
changes.terrains: "Gelände"
changes.features: "Geländemerkmale"
changes.culture: "Kulturstufen"
changes.buildings: "Gebäude"
changes.traits: "Eigenschaften der Staatsoberhäupter"
changes.handicaps: "Schwierigkeitsgrade"
changes.constants: "Allgemeine Regeln"
changes.name: "Name"
changes.value: "Was sich ändert"
changes.added: "Neu: {0}."
changes.added_with: "Neu: {0}. {1}."
changes.removed: "Entfallen: {0}."
changes.yes: "ja"
changes.no: "nein"
changes.none: "keine"
changes.and: "{0} und {1}"
changes.or: "{0} oder {1}"
changes.and_one_of: "{0}, und dazu {1}"
value.defence_strength: "Stärke in der Verteidigung"
value.air_strength: "Stärke in der Luft"
value.cost: "Kosten in Hämmern"
value.domain: "Zählt zu"
value.unique: "Spezialeinheit"
value.unit_class: "Tritt an die Stelle von"
value.free_promotions: "Freie Beförderungen"
value.requires: "Setzt voraus"
value.combat_classes: "Gilt für"
value.strength_percent: "Stärke"
value.first_strikes: "Erstschläge"
value.chance_first_strikes: "Erstschlagchancen"
value.withdrawal: "Rückzug"
value.combat_limit: "Schaden höchstens"
value.city_attack: "Stadtangriff"
value.city_defence: "Stadtverteidigung"
value.hills_attack: "Hügelangriff"
value.hills_defence: "Hügelverteidigung"
value.vs_animal: "Gegen Tiere"
value.kamikaze: "Kamikaze"
value.collateral: "Kollateralschaden"
value.collateral_limit: "Kollateralschaden höchstens"
value.collateral_max_units: "Einheiten mit Kollateralschaden"
value.collateral_extra: "Zusätzlicher Kollateralschaden"
value.collateral_protection: "Schutz vor Kollateralschaden"
value.bombard_rate: "Beschuss"
value.xp_value_attack: "Erfahrung für den siegreichen Angreifer"
value.xp_value_defence: "Erfahrung für den siegreichen Verteidiger"
value.xp_percent: "Gewonnene Erfahrung"
value.moves: "Bewegungspunkte"
value.move_discount: "Gesparte Geländekosten"
value.intercept: "Abfangen"
value.air_combat_limit: "Schaden durch Luftangriff höchstens"
value.bomb_rate: "Bombardierung"
value.evasion: "Ausweichen"
value.same_tile_heal: "Heilung für alle auf dem Feld, in TP"
value.friendly_heal: "Heilung auf eigenem Land, in TP"
value.neutral_heal: "Heilung auf neutralem Land, in TP"
value.enemy_heal: "Heilung auf feindlichem Land, in TP"
value.first_strike_immune: "Immun gegen Erstschläge"
value.no_defensive_bonus: "Ohne Verteidigungsbonus"
value.only_defensive: "Verteidigt nur"
value.ignore_building_defence: "Ignoriert Mauern"
value.ignore_terrain_cost: "Ignoriert Geländekosten"
value.animal: "Ist ein Tier"
value.amphibious: "Kein Malus vom Schiff"
value.river: "Kein Malus über Flüsse"
value.blitz: "Greift mehrmals an"
value.leader: "Kommt mit einem Großen General"
value.suicide: "Ist nach dem Angriff verbraucht"
value.world_unit: "Weltweit begrenzt"
value.always_heal: "Heilt auch nach Bewegung oder Kampf"
value.vs_combat_class: "Gegen {0}"
value.attack_vs_unit_class: "Angriff gegen {0}"
value.defence_vs_unit_class: "Verteidigung gegen {0}"
value.vs_domain: "Gegen {0}"
value.terrain_attack: "Angriff auf {0}"
value.terrain_defence: "Verteidigung auf {0}"
value.feature_attack: "Angriff in {0}"
value.feature_defence: "Verteidigung in {0}"
value.flanking: "Flankenangriff auf {0}"
value.collateral_immune_to: "Kein Kollateralschaden durch"
value.targets_unit_class: "Greift zuerst an"
value.targets_combat_class: "Greift zuerst an"
value.defends_first_vs_unit_class: "Verteidigt zuerst gegen"
value.defends_first_vs_combat_class: "Verteidigt zuerst gegen"
value.defence: "Verteidigung"
value.movement: "Bewegungskosten"
value.water: "Auf dem Wasser"
value.bombard_defence: "Schutz vor Beschuss"
value.all_city_defence: "Verteidigung in allen Städten"
value.air_modifier: "Schaden durch Luftangriffe"
value.heal_rate: "Heilung, in TP"
value.animal_vs_human: "Tiere gegen Menschen"
value.barbarian_vs_human: "Barbaren gegen Menschen"
value.animal_vs_ai: "Tiere gegen den Computer"
value.barbarian_vs_ai: "Barbaren gegen den Computer"
constant.combat_damage: "Schaden je Treffer bei gleicher Stärke, in TP"
constant.collateral_combat_damage: "Kollateralschaden bei gleicher Stärke, in TP"
constant.combat_die_sides: "Seiten des Würfels für eine Kampfrunde"
constant.hills_extra_defence: "Verteidigung auf Hügeln, in\_%"
constant.fort_defence: "Verteidigung in einer Festung, in\_%"
constant.river_attack_modifier: "Angriff über einen Fluss, in\_%"
constant.amphib_attack_modifier: "Angriff vom Schiff, in\_%"
constant.fortify_modifier_per_turn: "Verschanzung je Runde, in\_%"
constant.max_fortify_turns: "Runden bis zur vollen Verschanzung"
constant.city_barbarian_defence_modifier: "Stadtverteidigung gegen Barbaren, in\_%"
constant.max_city_defence_damage: "Beschuss, der alle Verteidigung nimmt"
constant.max_withdrawal_probability: "Rückzug höchstens, in\_%"
constant.min_experience_per_combat: "Erfahrung für einen Sieg, mindestens"
constant.max_experience_per_combat: "Erfahrung für einen Sieg, höchstens"
constant.experience_from_withdrawal: "Erfahrung für einen Rückzug"
constant.animal_max_xp_value: "Erfahrung durch Tiere, bis"
constant.barbarian_max_xp_value: "Erfahrung durch Barbaren, bis"
constant.air_combat_damage: "Luftangriff bei gleicher Stärke, in TP"
constant.interception_max_rounds: "Runden beim Abfangen"
constant.min_interception_damage: "Schaden je Treffer beim Abfangen, mindestens"
constant.max_interception_damage: "Schaden je Treffer beim Abfangen, höchstens"
constant.max_interception_probability: "Abfangen höchstens, in\_%"
constant.max_evasion_probability: "Ausweichen höchstens, in\_%"
constant.hills_extra_movement: "Zusätzliche Bewegungskosten für Hügel"
constant.city_heal_rate: "Heilung in der Stadt, in TP"
constant.friendly_heal_rate: "Heilung auf eigenem Land, in TP"
constant.neutral_heal_rate: "Heilung auf neutralem Land, in TP"
constant.enemy_heal_rate: "Heilung auf feindlichem Land, in TP"
constant.city_defence_damage_heal_rate: "Erholung der Stadtverteidigung je Runde, in\_%"

# A picked cell
details.base: Grundstärke
details.combat: "Kampf, in\_%"
details.hp: Trefferpunkte
details.strength: Stärke
details.first_strikes: Erstschläge
details.first_strike_chances: Erstschlagchancen
details.damage: Angriffswert
details.hits_needed: Nötige Treffer
details.odds: Chancen
details.no_fight: "Das Spiel erlaubt keinen Kampf: {0}."

# The site's scripts
script.copy_link: Link kopieren
script.copy_heading: Link zu diesem Abschnitt kopieren
script.copied: Link kopiert
script.for_a_plain_forum: "Als Forentext kopieren"
script.for_a_forum: "Für ein Forum kopieren"
script.as_a_picture: "Als Bild kopieren"
script.table_copied: "Kopiert, zum Einfügen in einen Beitrag."
script.saved_instead: "Der Browser erlaubt hier kein Kopieren, daher wird es als Datei gespeichert."
script.too_large_to_draw: "Das ist zu groß für ein Bild. Bitte erst filtern."
script.copy_by_hand: Der Link steht in der Adresszeile
script.retry: Noch einmal versuchen
script.close: Schließen
script.no_index: Der Suchindex ließ sich nicht laden.
script.no_details: Die Einzelheiten ließen sich nicht laden.
script.old_browser: "Der Rechner braucht Safari 16.4, Firefox 113, Chrome 99 oder neuer, mit eingeschaltetem WebAssembly."
script.no_engine: "Der Rechner konnte nicht geladen werden."
script.broke_off: Die Rechnung wurde abgebrochen.
script.no_match: Zu diesem Filter passt nichts.
script.clear: Alle zeigen
script.sort_rows: Zeilen ordnen nach
script.sort_columns: Spalten ordnen nach
script.scroll: Seitlich geht es weiter
script.open_calculator: Im Rechner öffnen
script.ask_attack: "Risiko: {0}"
script.against: "gegen"
script.as_set: "Im Rechner, mit dessen Regeln und Zählweise"
script.as_strengths: "Zwei Stärken, wie das Spiel sie zeigt"
script.plain_units: "Ohne Beförderungen, im offenen Gelände"
script.position_ignored: "wo der Angreifer steht, zählt nicht"
script.own_case: "der eigene Fall"
script.not_understood: "Nicht jedes Wort war zu verstehen. Bitte im Rechner eingeben."
script.tile_city: "Stadt"
script.tile_hills: "Hügel"
script.tile_river: "über einen Fluss"
script.tile_fort: "Festung"
script.fortified: "verschanzt"
script.barbarian: "Barbar"
script.typed_versus: "gegen zu vs angegriffen"
script.typed_attacker: "angreifer angreifern"
script.typed_defender: "verteidiger verteidigern verteidigt"
script.typed_by: "von"
script.typed_and: "und dann"
script.typed_filler: "ein eine einer einen einem der die das dem den im in auf mit über hinter chance chancen ist was welche wie viele ich man brauche braucht von"
script.typed_risk: "risiko regeln regel armeen armee nach unter"
script.typed_civ4: "civ civ4"
script.typed_city: "stadt"
script.typed_culture: "kultur"
script.typed_hp: "tp"
script.typed_hills: "hügel"
script.typed_river: "fluss"
script.typed_fort: "festung"
script.typed_fortified: "verschanzt befestigt"
script.typed_barbarian: "barbar barbarisch"
script.percent: "{0}\_%"
script.table_menu: "Teilen, speichern oder ändern"
script.as_csv: "Das Gezeigte als CSV speichern"
script.whole_table: "Die ganze Tabelle:"
script.no_such_name: "Nichts heißt so."
script.more_to_come: "Weitere Angaben dieses Links erscheinen, sobald der Rechner geladen ist."
script.nothing_to_print: "Solange der Fehler besteht, gibt es keine Tabelle zum Drucken."
script.ask_duel: "Civ4-Kampf: {0}"
script.ask_stack: "Civ4-Stapel: {0}"
script.line: Zeile {0}
script.error: Fehler
script.warning: Warnung
script.note: Hinweis

# Calculators: answers
calculator.title: Rechner
calculator.playground: Spielwiese
calculator.copy_link: Link kopieren
calculator.start_over: Von vorn
calculator.undo: "Rückgängig"
calculator.type_a_name: "Tippen oder wählen"
calculator.loading: "Der Rechner wird geladen …"
calculator.check_entry: "Diese Eingabe passt hier nicht. Bitte prüfen."
calculator.enter_wounds: "Bitte die Stärke eingeben, wie das Spiel sie zeigt, etwa 4,8/6, oder Trefferpunkte von 1 bis 100."
calculator.needed_fighting: "Gezählt sind die Angreifer. Eine Armee mehr bleibt daheim."
calculator.needed_in_territory: "Gezählt sind alle im Land. Eine weniger greift an."
calculator.card: "Wenn der Verteidiger den Wurf zuerst sehen darf"
calculator.if_seen_first: "Die Chance oben gilt für einen Verteidiger, der das nicht darf. Wer es darf, folgt im nächsten Wurf dieser Karte."
calculator.steps: "Der wahrscheinlichste Weg, Schritt für Schritt"
calculator.hammers: "Hämmer"
calculator.jump_unnoticed: "Bei Stärke {0} statt {1} {2}. Die Chance wäre weiterhin {4}."
calculator.no_search: "Die Suche nach einer besseren Reihenfolge würde zu lange dauern."
calculator.in_better_order: "In besserer Reihenfolge: {0}"
calculator.house_rules: "Für Hausregeln wird notiert, was von einem Regelwerk abweicht:"
calculator.working: Es wird gerechnet …
calculator.retry: Noch einmal versuchen
calculator.fewer: Eins weniger
calculator.more: Eins mehr
calculator.examples: "Beispiele"
calculator.help: "Was sich schreiben lässt"
calculator.required: "nötig"
calculator.by_default: "sonst"
calculator.also_takes: "Dazu kommen"
calculator.open_example: "Beispiel öffnen"
calculator.scenario: Szenario
calculator.print: Drucken
calculator.save: Szenario speichern
calculator.download_csv: Als CSV herunterladen
calculator.chart: Diagramm
calculator.too_many_cells: "{0}: {1} Felder sind zu viele für diese Seite, lassen sich aber herunterladen."
calculator.check_inputs: "Für diese Eingaben gibt es keine Antwort. Bitte prüfen oder von vorn beginnen."
calculator.too_large: Das ist zu groß für eine exakte Rechnung. Mit weniger Armeen, Einheiten oder Würfeln geht es.
calculator.left_out: Das fehlt hier, weil die Berechnung zu lange dauern würde.
calculator.enter_number: Bitte eine ganze Zahl von {0} bis {1} eingeben.
calculator.enter_strength: "Bitte eine Stärke von 0,01 bis {0} eingeben, etwa 8,7, oder 4,8/6 für eine verletzte Einheit."
calculator.stack_size: Ein Stapel hat insgesamt 1 bis {0} Einheiten.
calculator.one_domain: Schiffe und Landeinheiten kämpfen nie gegeneinander.
rating.impossible: Unmöglich
rating.hopeless: Fast aussichtslos
rating.unlikely: Unwahrscheinlich
rating.against: Eher nicht
rating.even: Etwa ausgeglichen
rating.for: Eher ja
rating.likely: Wahrscheinlich
rating.safe: Fast sicher
rating.certain: Sicher
calculator.take_one: Die Chance, das Land zu erobern.
calculator.take_both: Die Chance, beide Länder zu erobern.
calculator.take_all: Die Chance, alle {0} Länder zu erobern.
calculator.reach_goal: Die Chance, die Verteidiger auf {0} zu bringen.
calculator.who_attacks: "Im Angriff:\_{0}. Daheim:\_{1}."
calculator.fact.attacker_losses: Verlusterwartung Angreifer
calculator.fact.success_losses: "… bei Erfolg"
calculator.fact.defender_losses: Verlusterwartung Verteidiger
calculator.wins: Sieg, {0} übrig
calculator.reaches_goal: Gelingt, es bleiben {0} gegen {1}
calculator.gives_up: Gibt auf bei {0} gegen {1}
calculator.two_colours: In den Balken links gelingt der Angriff, in den andersfarbigen scheitert er.
calculator.fails: Scheitert, dem Verteidiger bleiben {1}
calculator.rare_endings: "Die seltensten Ausgänge, je unter 0,05\_%, fehlen."
calculator.defence: Wie soll der Verteidiger würfeln?
calculator.no_choice: Es gibt nur einen Würfel zu werfen.
calculator.after_the_throw: Erst den Wurf des Angreifers ansehen. Die Karte gilt für den nächsten Wurf.
calculator.all_dice: Mit so vielen Würfeln wie erlaubt.
calculator.fewer_dice: Nach diesen Regeln nie mit mehr als {0}.
calculator.chance_of_one: "Die Chance des Angreifers ist dann:"
calculator.chance_of_first: "Die Chance des Angreifers auf das erste Land ist dann:"
calculator.one_die: gegen einen Würfel
calculator.up_to_dice: gegen bis zu {0} Würfel
calculator.for_percent: "für {0}\_%"
calculator.kills: Die Chance, dass der Angreifer siegt.
calculator.reaches_limit: "Die Chance, den Verteidiger bis zur Schadensgrenze von {0}\_TP zu bringen."
calculator.fact.strengths: Stärken
calculator.fact.displayed: Das Spiel zeigt
calculator.fact.withdraw: Rückzug
calculator.fact.loss: Angreifer fällt
calculator.attacker_hp: Mittlere Trefferpunkte des Angreifers, wenn er überlebt
calculator.defender_hp: Mittlere Trefferpunkte des Verteidigers, wenn er überlebt
calculator.outcomes: Wie es ausgeht
calculator.jump: Die nächste Sprungstelle
calculator.jump_text: "Bei Stärke {0} statt {1} {2}. Die Chance wäre dann {4}. Knapp unter dieser Stärke wäre sie {3}."
calculator.jump_needs: braucht der Angreifer {0} statt {1} Treffer
calculator.jump_endures: braucht der Verteidiger {0} statt {1} Treffer
calculator.no_jump: Bis zur dreifachen Stärke des Angreifers gibt es keine.
calculator.promote_attacker: Die beste nächste Beförderung des Angreifers
calculator.promote_defender: Die beste nächste Beförderung des Verteidigers
calculator.promotions_attacker: "Die besten Erfolgschancen bringen: {0}."
calculator.promotions_defender: "Die besten Chancen standzuhalten bringen: {0}."
calculator.no_promotion: In diesem Kampf hilft keine einzelne Beförderung.
calculator.take: "{0} nehmen"
calculator.clears: Die Chance, das Feld zu räumen.
calculator.too_few_killers: Ein Angriff tötet höchstens einen Verteidiger, der einer Belagerungswaffe keinen.
calculator.fates: Die Chance jeder Einheit zu fallen
calculator.fates_sampled: Diese Werte sind simuliert. Die Tabelle unten nennt ihre Fehlerspannen.
calculator.attacker_no: "Angreifer {0}: {1}"
calculator.defender_no: "Verteidiger {0}: {1}"
calculator.searching: "Eine bessere Reihenfolge wird gesucht …"
calculator.order_is_best: Keine Reihenfolge räumt das Feld öfter als diese.
calculator.none_better: "Eine Suche fand keine bessere Reihenfolge, konnte aber nicht alle prüfen."
calculator.order_is_better: "Besser: {0}. Das kostet im Mittel {1} Einheiten."
calculator.only_searched: Eine Suche fand sie und konnte nicht jede Reihenfolge prüfen.
calculator.use_order: Diese Reihenfolge übernehmen
calculator.meets: "{0} trifft auf {1}"
calculator.delay: "Jetzt angreifen oder erst beschießen?"
calculator.delay.none: "Jetzt angreifen. Bis zu fünf Runden Beschuss bringen höchstens einen halben Punkt."
calculator.delay.one: "Eine Runde beschießen. Das hebt die Chance von {0} auf {1}."
calculator.delay.several: "{2} Runden beschießen. Das hebt die Chance von {0} auf {1}."
calculator.delay.too_many: "Wo die Chance 0 ist, hat die Stadt mehr Verteidiger, als die Angriffe einer Runde töten können."
calculator.delay.reordered: "Alle diese Chancen gelten für die bessere Reihenfolge."
calculator.delay.walls: "Das hängt davon ab, ob die Stadt Mauern hat, die den Beschuss bremsen."
calculator.delay.parts: "Das hängt von den Gebäuden der Stadt ab, die den Beschuss bremsen. Den Wert ihrer Verteidigung löschen und dafür Kultur und Gebäude wählen."
calculator.delay.has_walls: "Sie hat Mauern"
calculator.delay.no_walls: "Sie hat keine"
calculator.delay.table: "Der Angriff nach einigen Runden Beschuss"
calculator.delay.rules: "Derweil heilen und verschanzen sich die Verteidiger und bleiben in der Stadt. Angreifer, die nicht schießen, heilen auch. Gibt es nichts mehr zu treffen, bekommt die Stadt etwas Verteidigung zurück. Dann greifen alle an, in derselben Reihenfolge."
calculator.delay.sampled: "Werte mit ± sind simuliert."
calculator.reinforcement: "{0} nach Runde {1}"
calculator.reinforcements: "Verstärkung: {0}."
calculator.no_reinforcements: "Ohne Verstärkung gerechnet. Ist welche zu erwarten, unter dem Feld hinzufügen."
delay.none: "keine"
delay.defence: "Verteidigung in\_%"
delay.cleared: "Chance in\_%"
delay.attacker_losses: "Verluste"

# Calculators: fields
field.more: Mehr
field.no: Nein
field.held: "{0}: {1}"
field.place: "Platz"
field.that_is: "Das sind {0}."
field.shots: "Schüsse"
field.add_shots: "Beschuss hinzufügen"
field.resting: "Zählt nicht, da für diese Einheit so nicht möglich: {0}."
field.never_attacks: "{0} kann nur verteidigen und nimmt am Angriff nicht teil."
field.as_written: "Hat die Beförderungen ohne ihre Voraussetzungen"
field.chance_first_strikes: "Erstschlagchancen"
field.withdrawal: "Rückzug, in %"
field.combat_limit: "Schadensgrenze, in %"
field.bonus: "Bonus, in %"
field.first_strike_odds: "Ein Erstschlag trifft"
field.first_strike_odds.round: "Wie jede Runde"
field.first_strike_odds.half: "Jedes zweite Mal"
field.no_free_wins: "Freisiege gegen Barbaren zählen nur, wenn Einheiten gewählt sind."
field.made_of: "Diese Verteidigung ist"
field.made_of.culture: "ohne Mauern: Sie zählt ganz"
field.made_of.walls: "mit Mauern und vielleicht einer Burg"
field.rest_is_shot_away: "Das ergibt {1}\_%. Was bis zu {0}\_% fehlt, gilt als zerschossen."
field.with_house_rules: "Die Hausregeln gelten auch dort"
field.rules_there: "Dort gelten allein diese Regeln. {0}"
field.start_here: "Stattdessen hier starten"
ask.choice: "{0}: Was gilt hier?"
ask.attackers: "Wie viele Armeen greifen an?"
ask.defenders: "Wie viele Armeen verteidigen?"
ask.defenders_of: "Wie viele Armeen verteidigen {0}?"
ask.armies_in: "Wie viele Armeen stehen in {0}?"
ask.start: "Wo steht die Armee? Bitte ihr Gebiet antippen."
ask.targets: "Was soll erobert werden? Bitte auf der Karte antippen."
ask.further_targets: "Alle Ziele sind erobert. Weitere antippen, oder „halten“ wählen, um zu sehen, ob es so bleibt."
ask.enemy_armies_in: "Wie viele Armeen hat der Gegner in {0}?"
ask.territories: "Was soll gehalten werden? Bitte auf der Karte antippen."
ask.enemies: "Wo steht der Gegner? Bitte ein Land neben den eigenen antippen."
ask.nearer_enemies: "Keiner dieser Gegner grenzt an die eigenen Länder. Von welchem Land aus würden sie angreifen?"
ask.enemy_for: "Von wo aus erreicht der Gegner {0}? Bitte dieses Land antippen."
ask.fewer_forces: "{0} könnten alle angreifen, doch nur {1} lassen sich zusammen planen. Welche entfallen?"
ask.attacker: "Welche Einheit greift an?"
ask.defender: "Welche Einheit verteidigt?"
ask.gunner: "Welche Einheit schießt?"
ask.strength: "Welche Stärke zeigt das Spiel?"
ask.other_unit.fight: "{0} ist ein Flugzeug und greift nur in einem Stapel an. Welche Einheit kämpft?"
ask.other_unit.assault: "{0} kann nicht angreifen. Welche Einheit greift an?"
ask.other_unit.build: "{0} lässt sich nicht für einen Angriff bauen. Was lässt sich bauen?"
ask.other_unit.guard: "{0} lässt sich nicht für eine Besatzung bauen. Was lässt sich bauen?"
ask.reinforcement: "Welche Einheit trifft ein?"
ask.other_unit.bombard: "{0} kann nicht beschießen. Welche Einheit schießt?"
ask.made_of: "{0} ignoriert Mauern und Burgen. Woraus bestehen die {1}\_%?"
ask.parts_of_defence: "Welche Mauern und welche Kultur ergeben die {0}\_%? Diese ergeben {1}\_%."
ask.who_was_hit: "Welche der anderen Verteidiger wurden ebenfalls verletzt?"
next.one_die: "einem Würfel"
next.dice: "{0}\_Würfeln"
next.roll: "Mit {0} gegen {1} würfeln."
next.attack: "Von {0} aus {1} mit {2} angreifen."
next.attack_with_fewer: "Von {0} aus {1} mit nur {2} angreifen, damit wenige nachziehen müssen."
next.walk_in: "Von {0} aus nach {1} ziehen."
next.attacker_loses: "Ich verliere {0}"
next.defender_loses: "Gegner verliert {1}"
next.each_loses: "Je {0}"
next.both_lose: "Ich {0}, Gegner {1}"
next.took_with: "Oder erobert. Übrig vor dem Nachziehen:"
next.took_with_fewer: "Oder mit nur {0} erobert. Übrig vor dem Nachziehen:"
next.lost_with: "Oder abgewehrt. Übrige Verteidiger:"
next.unlucky: "Pech"
next.or_worse: "{0}: Von den Kämpfen {1} gegen {2} enden {3} so oder schlechter."
next.or_better: "{0}: Von den Kämpfen {1} gegen {2} enden {3} so oder besser."
next.finish_rests: "Das starke Ende in {0} zählt hier nicht mit: Dafür muss das Land eingetragen sein, und alle Ziele müssen fallen."
next.taken_last: "{0} ist erobert. {1} nachziehen, oder nur mindestens {2} und die Zahlen berichtigen."
next.lucky: "Glück"
next.usual_luck: "Nichts Ungewöhnliches"
next.record: "Eintragen"
next.taken: "Das Land ist erobert. {0} nachziehen."
next.taken_by_name: "{0} ist erobert. {1} nachziehen."
next.is_taken: "Das Land ist erobert."
next.goal_is_reached: "Das Ziel ist erreicht."
next.is_over: "Der Angriff kann nicht weitergehen."
next.no_plan: "Diese Armeen können nicht alle Ziele erobern. Bitte einige streichen oder hier aufhören."
next.place: "Setzen: {0}."
next.place_on: "{0} in {1}"
next.placed: "Gesetzt"
next.only_weaken: "Nur schwächen, bis auf etwa {0}."
next.expect: "Der erste Angriff ist von {0} aus auf {1} zu erwarten."
next.no_threat: "Der Gegner kann sein Ziel nicht erreichen."
next.out_of_reach: "Für diese Gegner unerreichbar: {0}."
next.reserve_taken_off: "Ab hier sind die eigenen Armeen ohne die Reserve gezählt."
next.build: "Zu bauen: {0}."
next.build_nothing: "Nichts weiter bauen."
next.fight: "Als Nächstes trifft {0} auf {1}."
next.win: "Der Verteidiger fällt"
next.limit: "Der Angreifer überlebt, dem Verteidiger bleibt {0}"
next.withdraw: "Der Angreifer zieht sich zurück"
next.loss: "Der Angreifer fällt"
next.win_with: "Der Verteidiger fällt, dem Angreifer bleibt:"
next.limit_with: "Die Schadensgrenze ist erreicht, dem Angreifer bleibt:"
next.withdraw_with: "Der Angreifer zieht sich zurück, dem Verteidiger bleibt:"
next.loss_with: "Der Angreifer fällt, dem Verteidiger bleibt:"
next.none_can: "Keine dieser Einheiten kann jetzt angreifen."
next.no_defenders: "Kein Verteidiger ist übrig: Das Feld ist geräumt."
next.no_attackers: "Für diese Runde ist kein Angreifer mehr übrig."
next.tap_each_hit: "Bitte jeden Getroffenen antippen:"
next.hit: "{0}, jetzt {1}"
next.no_other_hit: "Kein weiterer"
field.remove: Eintrag {0} entfernen
field.armies: Armeen
field.counting: Das sind
field.count.territory: alle in meinem Land; ein Besatzer bleibt
field.count.enemy_territory: "alle in seinem Land; ein Besatzer bleibt"
field.count.fighting: nur die, die angreifen
field.territory: Land {0}
field.add_territory: Noch ein Land
field.rules_here: Regel dort
field.same_rules: Wie sonst
field.rules: Regeln
field.preset: Regelwerk
field.attacker_dice: Würfel des Angreifers
field.defender_dice: Würfel des Verteidigers
field.dice: Höchstens
field.sides: Seiten
field.each: Bonus auf jeden
field.highest: Auf den höchsten
field.lowest: "Auf den niedrigsten"
field.reroll: "Neu werfen bis"
field.extra: Zusatzwürfel
field.ties.attacker: Bei Gleichstand gewinnt der Angreifer
field.ties.defender: Bei Gleichstand gewinnt der Verteidiger
field.chooses.true: Der Verteidiger wählt die Würfel nach dem Wurf
field.chooses.false: Der Verteidiger wirft immer alle Würfel
field.cap.true: Kein Bonus hebt einen Würfel über seine Augenzahl oder senkt ihn unter 1
field.cap.false: Ein Bonus darf über die Augenzahlen hinausgehen
field.match_dice.true: Kein Angriff mit weniger Würfeln als die Verteidigung
field.match_dice.false: Ein Angriff darf weniger Würfel haben als die Verteidigung
field.stopping: Wann aufhören
field.stop_at: Aufgeben bei noch
field.reserve: In Reserve halten
field.goal: Verteidiger bringen auf
field.leave: Besatzer je Land
field.by_strengths: Nur die zwei Stärken eingeben
field.by_units: Einheiten wählen
field.strengths_hint: "Gemeint sind die Stärken, die das Spiel für diesen Kampf zeigt, samt allen Modifikatoren. Bei Verletzten gehört die volle Stärke dazu, etwa 4,8/6."
field.unit: Einheit
field.ships: Schiffe
field.animals: Tiere
field.strength: Stärke
field.first_strikes: Erstschläge
field.hp: Trefferpunkte
field.wounds: "Wunden"
field.fortify: Verschanzt
field.promotions: Beförderungen
field.traits: Sein Staatsoberhaupt ist
field.barbarian: Barbar
field.computer: Einheit eines Computerspielers
field.free_wins: Übrige Freisiege
field.xp: Erfahrung
field.attacks: "Angriffe, falls nicht wie Blitzkrieg erlaubt"
field.tile: Feld
field.city: Stadt
field.hills: Hügel
field.river: Über einen Fluss
field.feature: Bewuchs
field.no_feature: Keiner
field.terrain: Gelände
field.usual_terrain: Beliebiges Land
field.culture: Kultur
field.bombarded: Verteidigung zerschossen, in %
field.buildings: Gebäude
field.city_defence: Verteidigung laut Spiel, in %
field.by_its_parts: "Oder aus ihren Teilen:"
field.amphibious: Vom Schiff aus
field.fort: Festung
field.foreign_land: Auf Land, das dem Verteidiger feind ist
field.revolt: Im Aufstand
field.handicap: Schwierigkeitsgrad
field.model: Rechenweise
field.model.game: Wie im Spiel
field.model.formula: Formeln der Spieler
field.attackers: Angreifer, der Reihe nach
field.defenders: Verteidiger
field.how_many: Anzahl
field.add_unit: Noch eine Einheit
field.unit_details: Beförderungen, Wunden und mehr
field.order.best: In der besten Reihenfolge angreifen
field.attacking_kinds: "Was sich bauen lässt, der Reihe nach"
field.defending_kinds: "Was sich bauen lässt"
field.new_is_fortified: "Diese gelten als verschanzt. Eine Einheit, die erst zuletzt fertig wird, ist es nicht."
field.present: "Schon da"
field.budget: "Verfügbare Hämmer"
field.or_budget: "Oder verfügbare Hämmer"
field.reinforcements: "Wenn erst beschossen wird"
field.add_reinforcement: "Eintreffende Verteidiger hinzufügen"
field.after: "Runden bis zur Ankunft"

# Faults in a calculator's form
fault.missing_key: "`{0}` fehlt."
fault.unknown_name: "`{0}` ist unbekannt."
fault.shared_name: "`{0}` ist der Name mehrerer Einträge. Zur Wahl stehen {1}."
fault.name_in_two_languages: "`{0}` bedeutet auf Deutsch `{1}`, auf Englisch aber `{2}`. Bitte eines von beiden schreiben."
fault.expected_one_value: Hier gehört ein einzelner Wert hin, ohne Klammern.
fault.expected_number: Hier gehört eine Zahl hin, etwa 12 oder 2.5.
fault.expected_whole_number: Hier gehört eine ganze Zahl hin, etwa 12.
fault.expected_flag: Hier gehört `true` oder `false` hin.
fault.too_many_decimals: Bitte auf {0} Nachkommastellen runden.
fault.thousands: Bitte Zahlen ohne Tausendertrennzeichen schreiben, etwa 1000.
fault.huge_number: Diese Zahl ist viel zu groß.
fault.one_number_or_two: "`{0},{1}` kann eine Zahl sein oder zwei."
fault.too_many_cells: "{0} × {1} Felder sind mehr als die erlaubten {2}."
fault.too_large_for_fractions: Exakte Brüche gibt es für höchstens {0} Armeen auf einer Seite.
fault.overlong_figure: Eine Zahl hätte mehr als {0} Stellen. Mit weniger Nachkommastellen geht es.
fault.unknown_rules: Regeln namens `{0}` gibt es nicht.
fault.too_many_dice: "{0} Würfel, die zusätzlichen mitgezählt, sind mehr als die erlaubten {1}."
fault.too_many_throws: "Diese Würfel können auf zu viele Arten fallen. Mit weniger oder kleineren Würfeln geht es."
fault.too_few_sides: Es fallen {0} Würfel, aber Seiten sind für {1} angegeben. Bitte eine Zahl je Würfel angeben oder eine für alle.
fault.too_many_sides: Seiten sind für {1} Würfel angegeben, es fallen aber nur {0}.
fault.too_many_territories: "{0} Gebiete sind mehr als die {1}, die in einen Plan passen."
fault.feature_in_city: Das wirkt nicht, denn unter einer Stadt verschwinden Wald und Ähnliches.
fault.fort_in_city: Das wirkt nicht, denn in einer Stadt steht keine Festung.
fault.river_from_ship: Bei einem Angriff vom Schiff aus spielt ein Fluss keine Rolle.
fault.building_replaces: Eines dieser Gebäude ersetzt das andere, eine Stadt hat also nur eines.
fault.no_culture_level: Keine Kulturstufe gibt {0} %. Die Stufen geben {1}.
fault.too_many_units: Das sind mehr Einheiten als die erlaubten {0}.
fault.unit_past_limits: Eine Einheit kann höchstens {0} Erstschläge haben und {1} % für jeden einzelnen Bonus.
fault.never_holds: "`{0}` kann `{1}` so nie haben. Es zählt trotzdem."
fault.needs_promotion: "`{0}` setzt `{1}` voraus. Es zählt auch ohne das."
fault.no_cost: Diese Einheit hat keine Kosten. Bitte eine wählen, die sich bauen lässt.
fault.wrong_tile: Diese Einheit kann hier nicht kämpfen. Landeinheiten kämpfen an Land, Schiffe auf dem Wasser außerhalb von Städten.
fault.free_win_in_formulas: Die Formeln kennen keine Freisiege. Bitte wie das Spiel rechnen lassen oder den Freisieg entfernen.
fault.ambiguous_confidence: Bitte in Prozent angeben, etwa 90, und bis 1 mit Prozentzeichen.
fault.impossible_confidence: Bitte einen Wert von 0 bis 100 Prozent angeben.
fault.start_is_target: Der Angriff beginnt in `{0}`, das kann also kein Ziel sein.
fault.nothing_to_take: Es bleibt nichts zu erobern. Bitte ein anderes Gebiet als den Start hinzufügen.
fault.goal_on_path: Auf einem Weg muss jedes Gebiet fallen. Ein Ziel gibt es daher nur gegen ein einzelnes.
fault.no_units: Bitte mindestens eine Einheit angeben.
fault.too_many_kinds: Eine Armee wird aus höchstens {0} Arten von Einheiten gemischt.
fault.budget_and_confidence: "Budget und Sicherheit stellen verschiedene Fragen. Nur eines von beiden behalten."
fault.passive_sortie: "Diese Einheit verteidigt nur und macht daher keinen Ausfall."
fault.late_arrival: "Diese Verteidiger kommen zu Runde {0}, aber die letzte Runde ist {1}."
fault.no_gunner: "Keiner der Angreifer kann beschießen. Belagerungswaffen oder Bomber hinzufügen, oder `rest` schreiben."
fault.aircraft_in_fight: Flugzeuge fliegen Angriffe, sie kämpfen und verteidigen aber nicht. Sie zählen nur unter den Angreifern eines Stapels.
fault.animal_is_barbarian: Ein Tier gehört immer zu den Barbaren.
fault.fortified_attacker: Verschanzen hilft nur dem Verteidiger.
fault.fortified_ship: Schiffe können sich nicht verschanzen.
fault.crossing_at_sea: Zwischen Schiffen spielen Flüsse und Landungen keine Rolle.
fault.barbarian_free_win: Barbaren haben keine Freisiege. Bitte dem Gegner geben oder entfernen.
fault.idle_free_win: Ein Freisieg zählt nur gegen Barbaren.
fault.defence_twice: Die Verteidigung der Stadt ist doppelt angegeben. Bitte entweder den Wert aus dem Spiel behalten oder Kultur, Gebäude und Beschuss.
fault.one_unit: Hier gehört eine einzelne Einheit hin, mit einer einzelnen Zahl von Trefferpunkten.
fault.no_shorthand: "`{0}` lässt sich nicht als Einheit lesen. So geht es: `Axtkämpfer+Kampf I@80`."
fault.shown_strength: "Bitte die Stärke so eingeben, wie das Spiel sie zeigt: erst die übrige, dann die volle, etwa 4,8/6."
fault.other_full_strength: "Die volle Stärke dieser Einheit ist {0}, nicht {1}. Was zeigt das Spiel für sie?"
fault.wounds_twice: "Die Wunden sind doppelt angegeben. Bitte nur eines von beiden behalten."

# Common slips in the playground. An English playground shows the command line's messages for them.
fault.empty_scenario: Das Szenario ist leer. Bitte ein Beispiel wählen oder mit `tables:` beginnen.
fault.no_tables: Dieses Szenario hat keine Tabellen. Es braucht `tables:` mit einer Liste von Tabellen.
fault.sheet_in_playground: Hier erscheinen die Tabellen eines Szenarios, nicht sein Spickzettel oder Heft.
fault.invalid_yaml: Das ist kein gültiges YAML.
fault.tab: Diese Zeile ist mit einem Tabulator eingerückt. YAML erlaubt dafür nur Leerzeichen.
fault.code_fence: Diese Zeile gehört zu Markdown, nicht zu YAML. Bitte entfernen.
fault.repeated_key: Der Schlüssel `{0}` steht doppelt da. Bitte einen davon entfernen.
fault.repeated_id: Zwei Tabellen haben die Kennung `{0}`. Diese braucht eine eigene `id`.
fault.unknown_key: Der Schlüssel `{0}` ist hier unbekannt.
fault.no_value: "`{0}` hat keinen Wert. Er gehört hinter einen Doppelpunkt, etwa `{0}: true`."
fault.missing_kind: "Der Tabelle fehlt ihre Art, etwa `kind: conquest`."
fault.unknown_kind: Eine Tabellenart namens `{0}` gibt es nicht.
fault.other_game: "`{0}` ist eine Tabelle für ein anderes Spiel. Bitte `game: {1}` schreiben oder eine andere Art wählen."
fault.unknown_variable: Die Variable `${0}` ist unbekannt.
fault.belongs_under_rules: "`{0}` gehört unter `rules`."
fault.expected_text: Hier gehört Text hin. Mit Klammern darin braucht er Anführungszeichen.
fault.expected_mapping: "Hier gehören Schlüssel mit ihren Werten hin, in der Form `key: value`."
fault.open_range: Dem Bereich `{0}` fehlt ein Ende. Er braucht beide, etwa `1..22`.
fault.backward_range: Der Bereich `{0}` läuft rückwärts.
fault.listed_twice: "{0} steht doppelt in der Liste."
help.did_you_mean: Ist `{0}` gemeint?
help.choose_from: "Zur Wahl stehen: {0}"
help.there_are: Es gibt {0}, …
help.add_key: Bitte `{0}:` mit einem Wert ergänzen.
help.inside_tile: Er gehört unter `tile`.
help.one_or_two: Für eine Zahl `{0}` schreiben, für zwei `{1}`.
help.list_in_brackets: "Eine Liste steht in eckigen Klammern: `[a, b]`."
help.unit_count: "In einem Stapel wird die Anzahl so angegeben: `{unit: tank, count: 3}`."
help.comma_in_number: Ein Komma beendet hier den Wert. Dezimalzahlen brauchen einen Punkt, Listen eckige Klammern.
help.comma_in_text: Ein Komma beendet hier den Wert. Text mit Kommas braucht Anführungszeichen.
help.colon_in_text: "Text mit `: ` braucht Anführungszeichen. Auch Einrückung und Doppelpunkt der Zeile darüber können schuld sein."
help.colon_after_key: Hinter einen Schlüssel gehören ein Doppelpunkt und ein Leerzeichen.
help.list_and_keys: Die Schlüssel eines Eintrags stehen bündig untereinander, und jeder Eintrag beginnt mit `-`.
help.close_brackets: Jedes `[` und `{` muss geschlossen werden, und zwischen die Einträge gehören Kommas.
help.close_quotes: Das schließende Anführungszeichen fehlt.
help.quote_signs: Bitte die Einrückung prüfen. Text, der mit `@`, `*`, `!` oder Ähnlichem beginnt, braucht Anführungszeichen.
