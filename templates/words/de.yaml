# Die Wörter der Seiten, Tabellen und Spickzettel. {0}, {1} und so weiter stehen für das, was eingesetzt wird.

# How numbers are written
decimal_point: ","
percent: "{0}\_%"
aside: "{0} ({1})"
times: "{0} × {1}"
language_name: Deutsch

# The site
site.skip: Zum Inhalt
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
site.close: Schließen
site.fraction: Genau
site.legend: "Färbung:"
site.frontier: "die Linie markiert 50\_%"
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
site.footer: Ein inoffizielles Nachschlagewerk. Risiko und Civilization sind Marken ihrer Inhaber, die daran nicht beteiligt sind.
site.made_with: Berechnet mit oddsbook.
site.alert_note: Hinweis
site.alert_tip: Tipp
site.alert_important: Wichtig
site.alert_warning: Warnung
site.alert_caution: Vorsicht
site.done: erledigt
site.not_done: offen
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
dice.extra: dazu {0} weitere, wobei die schlechtesten wegfallen
dice.each: "{0} auf jeden"
dice.highest: "{0} auf den höchsten"
count.fighting: Als Angreifer zählen die Armeen, die würfeln dürfen, ohne den Besatzer des Ausgangslands.
count.territory: Als Angreifer zählen alle Armeen im Land, samt dem Besatzer, der zurückbleibt.
note.stop_at: Der Angreifer gibt auf, sobald er {0} oder weniger hat.
note.reserve: "Angreifer in Reserve, die nie kämpfen: {0}."
note.goal: Erfolg heißt, die Verteidiger auf {0} oder weniger zu bringen.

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
title.battle: Wie {0} gegen {1} ausgeht
axis.armies_left: Übrige Angreifer und Verteidiger
battle.left: "{0} zu {1}"
column.or_better: So oder besser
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
title.defence: Mit {1} gegen {0} verteidigen
measure.defence: Zahl der Würfel
axis.highest_die: Höchster Würfel
axis.second_die: Zweithöchster
note.defence: "Abzulesen nach dem Wurf des Angreifers samt Boni. Wo es gleich ist, steht die größere Zahl. Leer: So einen Wurf gibt es nicht."
note.defence_third: Leer ist ein Feld auch, wo die kleineren Würfel entscheiden.

# Civ4: rules, units and tiles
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
unit.made_up: Stärke {0}
unit.bonus: "{0}\_%"
unit.first_strikes: Erstschläge {0}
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
note.unsheltered: "Ohne Bonus durch Feld oder Verschanzung: {0}."
note.unsheltered_many: Verteidiger ohne Verteidigungsbonus, etwa die meisten Berittenen, haben nichts von Feld oder Verschanzung.
note.left_out: "Beim Import fehlt, was den Kampf beeinflussen kann, daher können die Chancen der Mod abweichen: {0}."
left_out.more: "{0} weitere"
note.handicap: "Schwierigkeitsgrad: {0}."
note.every_attacker: "Jeder Angreifer: {0}."
note.every_defender: "Jeder Verteidiger: {0}."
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
ability.defence_strength: verteidigt mit Stärke {0}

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
note.promotions: Alle erlaubten Kombinationen, geordnet nach dem Mittel ihrer Zeile. Alle Technologien gelten als bekannt.
note.promotions_top: Die besten {0} von {1} erlaubten Kombinationen, nach dem Mittel ihrer Zeile.
title.collateral: Kollateralschaden
measure.hp_lost: verlorene Trefferpunkte
axis.victim: Nebenstehender
collateral.reach: bis zu {0} Einheiten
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
note.stack: Jeder Angreifer greift einmal den Verteidiger an, den das Spiel wählt, samt Wunden, Kollateralschaden, Rückzug und Flankenangriff.
note.stack_given: Die Angreifer gehen in der angegebenen Reihenfolge vor.
note.stack_best: "Die Angreifer gehen in der besten aller Reihenfolgen vor: Sie räumt das Feld am häufigsten und verliert dabei am wenigsten."
note.stack_searched: Die Angreifer gehen in der besten Reihenfolge vor, die eine Suche fand. Sie hat nicht jede Reihenfolge geprüft.
note.stack_twins: Gleiche Verteidiger teilen sich ihre mittlere Chance zu fallen.
note.free_wins: "Verbleibende Freisiege: {0}. Jeder getötete Barbar verbraucht einen."
note.sampled.victims_drawn: "Werte mit ± sind aus {0} Angriffen mit festem Startwert simuliert, weil die Opfer aus mehr Einheiten gelost werden, als getroffen werden können. Die Fehlerspanne gilt mit 95\_%."
note.sampled.too_many_states: "Werte mit ± sind aus {0} Angriffen mit festem Startwert simuliert, weil die Zustände der Besatzung die Grenze übersteigen ({1} zugleich, zehnmal so viele insgesamt). Die Fehlerspanne gilt mit 95\_%."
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
note.modifiers.ground: Die Werte addieren sich. Einheiten ohne Verteidigungsbonus erhalten nur die letzten beiden.
note.modifiers.city: Es zählt das Größere von Kultur und Gebäuden der Stadt; ein Wunder kommt hinzu.
note.modifiers.promotions: Stufen addieren sich. Die Zahl nennt die wenigsten Beförderungen bis zu dieser.
