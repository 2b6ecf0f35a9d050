# The questions of the kinds and the help of their keys, by their English text in the source.
"A Civ4 `tile`":
  "Ein Feld in Civ4: `tile`"
"A Civ4 table, or the top of its file":
  "Eine Tabelle für Civ4, oder der Anfang ihrer Datei"
"A Civ4 unit":
  "Eine Einheit in Civ4"
"A Risk table, or the top of its file":
  "Eine Tabelle für Risiko, oder der Anfang ihrer Datei"
"A besieger with fewer hit points than this heals and does not attack":
  "Ein Belagerer mit weniger Trefferpunkten heilt und greift nicht an"
"A bonus on every die":
  "Ein Bonus auf jeden Würfel"
"A bonus on the highest die":
  "Ein Bonus auf den höchsten Würfel"
"A bonus on the lowest die":
  "Ein Bonus auf den niedrigsten Würfel"
"A caption in place of the usual one, which then becomes a note":
  "Eine Überschrift statt der üblichen, die dann zur Anmerkung wird"
"A folder of pages. Each heading links to the page there that has its key or its unit as a name":
  "Ein Ordner mit Seiten. Jeder Zeilen- und Spaltenkopf führt zu der Seite, die wie sein Schlüssel oder seine Einheit heißt"
"A made-up Civ4 unit":
  "Eine erfundene Einheit in Civ4"
"A mod's ruleset file, or `bts` for Beyond the Sword":
  "Die Regeldatei eines Mods, oder `bts` für Beyond the Sword"
"A note of your own below the table":
  "Eine eigene Anmerkung unter der Tabelle"
"An edition from `oddsbook list rules`, or rules of your own":
  "Ein Regelwerk wie `classic`, `old` oder `dutch`, oder eigene Regeln"
"A selection of Civ4 units":
  "Eine Auswahl von Einheiten in Civ4"
"A template of your own. `plain` means `templates/plain.html` and `templates/plain.md`":
  "Eine eigene Vorlage. `plain` meint `templates/plain.html` und `templates/plain.md`"
"A territory in which the army must end strong enough":
  "Ein Land, in dem die Armee am Ende stark genug sein muss"
"A territory of a `path`":
  "Ein Land unter `path`"
"A tile for this defender alone, except in a stack":
  "Ein Feld nur für diesen Verteidiger, außer in einem Stapel"
"A variable with a value for each column":
  "Eine Variable mit einem Wert für jede Spalte"
"A variable with a value for each row, as in `{hp: [50, 100]}`":
  "Eine Variable mit einem Wert für jede Zeile, etwa `{hp: [50, 100]}`"
"All the armies that you can spread":
  "Alle Armeen, die sich verteilen lassen"
"Any table":
  "Jede Tabelle"
"Any table, to sort, cut or subtract":
  "Jede Tabelle, zum Sortieren, Kürzen oder Abziehen"
"As a defender in a `siege`, it attacks the besiegers in its own turn":
  "Als Verteidiger in `siege` greift sie im eigenen Zug die Belagerer an"
"At least so many armies must stand there at the end":
  "Mindestens so viele Armeen müssen am Ende dort stehen"
"Both games":
  "Beide Spiele"
"Civilization IV":
  "Civilization IV"
"Civilization IV, for specialists":
  "Civilization IV, für Kenner"
"Counts only the endings in which the attack succeeds":
  "Zählt nur die Ausgänge, in denen der Angriff gelingt"
"Each die that shows this or less is thrown once more":
  "Jeder Würfel, der höchstens so viel zeigt, wird noch einmal geworfen"
"Give each figure as a fraction too":
  "Gibt jede Zahl auch als Bruch an"
"How badly will the winner be hurt?":
  "Wie schwer wird der Sieger verletzt?"
"How can this battle end, and was I unlucky?":
  "Wie kann diese Schlacht enden, und hatte ich Pech?"
"How do I add up the armies for a path by hand?":
  "Wie rechne ich die Armeen für einen Weg von Hand zusammen?"
"How do the odds change with any one setting?":
  "Wie ändert sich die Chance mit einer beliebigen Einstellung?"
"How does a siege go over several turns?":
  "Wie verläuft eine Belagerung über mehrere Runden?"
"How far will my army get?":
  "Wie weit kommt meine Armee?"
"How likely is my attack to succeed?":
  "Wie wahrscheinlich gelingt mein Angriff?"
"How many armies do I need to attack?":
  "Wie viele Armeen brauche ich zum Angriff?"
"How many armies do I need to defend?":
  "Wie viele Armeen brauche ich zur Verteidigung?"
"How many armies does a large attack lose?":
  "Wie viele Armeen kostet ein großer Angriff?"
"How many of it there are in a stack, in `support` or in `shots`":
  "Ihre Anzahl in einem Stapel, unter `support` oder unter `shots`"
"How many of one unit do I need?":
  "Wie viele Einheiten einer Art brauche ich?"
"How many promotions the unit takes. Several numbers give the best set for each":
  "Wie viele Beförderungen die Einheit nimmt. Mehrere Zahlen ergeben für jede die beste Auswahl"
"How many shots bring a city's defence down?":
  "Wie viele Schüsse legen die Verteidigung einer Stadt nieder?"
"How much collateral damage does a unit do?":
  "Wie viel Kollateralschaden richtet eine Einheit an?"
"How much damage does an air strike do?":
  "Wie viel Schaden richtet ein Luftschlag an?"
"How often a first strike hits in the `formula` model: as often as any round, or half of the time":
  "Wie oft ein Erstschlag im Modell `formula` trifft: so oft wie jede Kampfrunde, oder zur Hälfte"
"How often it attacks in a turn, in place of what Blitz and the tile allow":
  "Wie oft sie in einer Runde angreift, statt so oft, wie Blitz und das Feld erlauben"
"How should I spread my defenders along one path?":
  "Wie verteile ich meine Verteidiger auf einem Weg?"
"How sure you want to be, in percent":
  "Wie sicher es sein soll, in Prozent"
"It has only the promotions that are named, without the lower tiers":
  "Sie hat nur die genannten Beförderungen, ohne die niedrigeren Stufen"
"It is a barbarian":
  "Sie gehört den Barbaren"
"It must then survive an attack by so many armies":
  "Es muss danach einen Angriff mit so vielen Armeen überstehen"
"It throws so many more dice, and drops as many of the worst":
  "Die Seite wirft so viele Würfel mehr und streicht ebenso viele der schlechtesten"
"Its bonus in percent, which counts as Combat promotions do":
  "Ihr Bonus in Prozent, der wie die Beförderungen „Kampf“ zählt"
"Its chance to withdraw when it attacks, in percent":
  "Ihre Chance auf Rückzug beim Angriff, in Prozent"
"Its chances of further first strikes":
  "Ihre Chancen auf weitere Erstschläge"
"Its first strikes":
  "Ihre Erstschläge"
"Its heading in the table":
  "Ihre Beschriftung in der Tabelle"
"Its hit points, or its strength on the game's screen as in `4.8/6`. A range gives one unit for each value":
  "Ihre Trefferpunkte, oder ihre Stärke wie im Spiel angezeigt, etwa `4.8/6`. Ein Bereich ergibt für jeden Wert eine Einheit"
"Its leader's traits, such as `aggressive`":
  "Die Eigenschaften ihres Staatsoberhaupts, etwa `aggressive`"
"Its owner has one free win left against barbarians":
  "Ihr Besitzer hat noch einen Freisieg gegen Barbaren"
"Its owner is a human player":
  "Ihr Besitzer ist ein menschlicher Spieler"
"Its promotions. A tier brings the lower ones with it":
  "Ihre Beförderungen. Eine Stufe bringt die niedrigeren mit"
"Makes up a land unit of this strength and of no class. `4.8/6` is a wounded one":
  "Erfindet eine Landeinheit dieser Stärke ohne Klasse. `4.8/6` ist eine verwundete"
"No bonus takes a die below 1, or above the sides of the largest die":
  "Kein Bonus bringt einen Würfel unter 1 oder über die Seitenzahl des größten Würfels"
"Risk":
  "Risiko"
"Risk, for specialists":
  "Risiko, für Kenner"
"Selects land units, ships or aircraft":
  "Wählt Landeinheiten, Schiffe oder Flugzeuge"
"Selects only national units, or only the others":
  "Wählt nur Spezialeinheiten, oder nur die anderen"
"Selects the units of these combat classes, such as `melee`, `archer` or `animal`":
  "Wählt die Einheiten dieser Kampfklassen, etwa `melee`, `archer` oder `animal`"
"Selects the units of these eras, such as `ancient` or `medieval`":
  "Wählt die Einheiten dieser Zeitalter, etwa `ancient` oder `medieval`"
"Should I defend with one die or two?":
  "Verteidige ich mit einem Würfel oder mit zweien?"
"Show only this many of the best sets":
  "Zeigt nur so viele der besten Kombinationen"
"Shows only so many rows from the top":
  "Zeigt nur so viele Zeilen von oben"
"Shows only some `rows` and `columns`, by their keys and in the order given":
  "Zeigt nur manche Zeilen (`rows`) und Spalten (`columns`), nach ihren Schlüsseln und in dieser Reihenfolge"
"So many attackers never fight":
  "So viele Angreifer kämpfen nie"
"So many turns in which all units attack, but for the badly wounded":
  "So viele Runden, in denen alle Einheiten außer den schwer verwundeten angreifen"
"So many turns in which each unit that can bombard fires one shot":
  "So viele Runden, in denen jede Einheit, die bombardieren kann, einmal schießt"
"So many turns in which the besiegers only heal":
  "So viele Runden, in denen die Belagerer nur heilen"
"Sorts the rows by their mean, or by the column in `sort_by`":
  "Sortiert die Zeilen nach ihrem Mittel, oder nach der Spalte in `sort_by`"
"Subtracts a second table, which differs from this one in the keys given here":
  "Zieht eine zweite Tabelle ab, die sich in den hier genannten Schlüsseln von dieser unterscheidet"
"Swaps rows and columns":
  "Vertauscht Zeilen und Spalten"
"The `attacker` or the `defender` under `rules`":
  "`attacker` oder `defender` unter `rules`"
"The `finish` of a plan":
  "Das Ende eines Plans: `finish`"
"The `rules` of Risk":
  "Die Regeln von Risiko: `rules`"
"The `turns` of a siege":
  "Die Runden einer Belagerung: `turns`"
"The armies that defend it":
  "Die Armeen, die es verteidigen"
"The armies that stay behind in each conquered territory from which the attack goes on":
  "Die Armeen, die in jedem eroberten Land bleiben, von dem aus der Angriff weitergeht"
"The armies that the enemy places after seeing yours":
  "Die Armeen, die der Gegner setzt, nachdem er die eigenen gesehen hat"
"The armies that you still have to place. Each number gives a row":
  "Die Armeen, die noch zu setzen sind. Jede Zahl ergibt eine Zeile"
"The attack comes from a ship":
  "Der Angriff kommt von einem Schiff"
"The attack crosses a river":
  "Der Angriff geht über einen Fluss"
"The attack ends when it has fewer dice than the defence":
  "Der Angriff endet, wenn er weniger Würfel hat als die Verteidigung"
"The attack has succeeded when only so many defenders are left":
  "Der Angriff ist gelungen, wenn nur noch so viele Verteidiger übrig sind"
"The attacker gives up with so many attackers or fewer, counted as `count` says":
  "Der Angreifer gibt bei so vielen Angreifern oder weniger auf, gezählt wie unter `count`"
"The attacker's dice, as in `{dice: 3, sides: 8}`":
  "Die Würfel des Angreifers, etwa `{dice: 3, sides: 8}`"
"The attacker's first strikes less the defender's, one for each column":
  "Die Erstschläge des Angreifers abzüglich derer des Verteidigers, je einer pro Spalte"
"The attacker's strength divided by the defender's, one for each row":
  "Die Stärke des Angreifers geteilt durch die des Verteidigers, je eine pro Zeile"
"The attacking armies, as one number":
  "Die angreifenden Armeen, als eine Zahl"
"The attacking armies: a number, a range such as `1..10`, or a list":
  "Die angreifenden Armeen: eine Zahl, ein Bereich wie `1..10` oder eine Liste"
"The attacking unit":
  "Die angreifende Einheit"
"The attacking units":
  "Die angreifenden Einheiten"
"The board of a `plan` or a `hold`: `classic`, or a map file":
  "Das Brett für `plan` oder `hold`: `classic`, oder eine Kartendatei"
"The cities, one for each column. Each is a tile, and may have a `label` and a `key`":
  "Die Städte, eine pro Spalte. Jede ist ein Feld und darf `label` und `key` haben"
"The city is in revolt, and has no defence":
  "Die Stadt ist im Aufruhr und hat keine Verteidigung"
"The city's buildings, such as `walls`, `castle`, `chichen_itza`, `hospital` or `bunker`":
  "Die Gebäude der Stadt, etwa `walls`, `castle`, `chichen_itza`, `hospital` oder `bunker`"
"The city's defence as the game's screen shows it, in place of `culture`, `buildings` and `bombarded`":
  "Die Verteidigung der Stadt, wie das Spiel sie anzeigt, statt `culture`, `buildings` und `bombarded`"
"The city's defence from culture, as a percentage such as `40` or a level such as `developing`":
  "Die Verteidigung der Stadt durch Kultur, in Prozent wie `40` oder als Stufe wie `developing`"
"The decimals of each figure; by default 1 for percentages and 2 for other figures":
  "Die Nachkommastellen jeder Zahl; sonst 1 bei Prozenten und 2 bei anderen Zahlen"
"The defender sees the attacker's throw, and then chooses how many dice to roll":
  "Der Verteidiger sieht den Wurf des Angreifers und wählt dann die Zahl seiner Würfel"
"The defender's dice, as in `{dice: 3, highest: 1}`":
  "Die Würfel des Verteidigers, etwa `{dice: 3, highest: 1}`"
"The defenders of each territory to take, in order, as in `[3, 1, 2]`":
  "Die Verteidiger jedes Landes, das erobert werden soll, der Reihe nach, etwa `[3, 1, 2]`"
"The defenders that arrive, by turn. With `{3: archer}` an Archer is there from turn 3 on":
  "Die Verteidiger, die eintreffen, nach Runden. Mit `{3: archer}` ist ab Runde 3 ein Bogenschütze da"
"The defending armies, as one number":
  "Die verteidigenden Armeen, als eine Zahl"
"The defending armies: a number, a range such as `1..10`, or a list":
  "Die verteidigenden Armeen: eine Zahl, ein Bereich wie `1..10` oder eine Liste"
"The defending unit":
  "Die verteidigende Einheit"
"The defending units":
  "Die verteidigenden Einheiten"
"The enemy's units. With `buy: defenders`, up to four kinds of unit that you can build":
  "Die Einheiten des Gegners. Mit `buy: defenders` bis zu vier Arten, die sich bauen lassen"
"The experience that it has":
  "Ihre Erfahrung"
"The game's difficulty, which matters against barbarians":
  "Der Schwierigkeitsgrad, der gegen Barbaren zählt"
"The game; by default each table's kind decides":
  "Das Spiel; sonst entscheidet die Art jeder Tabelle"
"The ground: `grass`, `plains`, `desert`, `tundra`, `snow`, `coast` or `ocean`":
  "Das Gelände: `grass`, `plains`, `desert`, `tundra`, `snow`, `coast` oder `ocean`"
"The hammers that you can spend, in place of `confidence`":
  "Die Hämmer, die sich ausgeben lassen, statt `confidence`"
"The heading over the columns":
  "Die Überschrift der Spalten"
"The heading over the rows":
  "Die Überschrift der Zeilen"
"The key of its row or column; by default the unit as it is written in ids":
  "Der Schlüssel ihrer Zeile oder Spalte; sonst die Einheit, mit englischen Kennungen geschrieben"
"The key of the column to sort by":
  "Der Schlüssel der Spalte, nach der sortiert wird"
"The land is not friendly to the defender, so a fort does nothing":
  "Das Land ist dem Verteidiger nicht freundlich, sodass eine Festung nichts nützt"
"The most damage that its attack can do, as siege units have it":
  "Der größte Schaden, den ihr Angriff anrichten kann, wie bei Belagerungswaffen"
"The most dice that this side rolls":
  "Mit höchstens so vielen Würfeln würfelt diese Seite"
"The most units to build":
  "Höchstens so viele Einheiten werden gebaut"
"The number of free wins that its owner has left against barbarians":
  "Die Zahl der Freisiege gegen Barbaren, die ihr Besitzer noch hat"
"The number of territories on the path":
  "Die Zahl der Länder auf dem Weg"
"The numbers of attackers, one for each row":
  "Die Zahlen der Angreifer, eine pro Zeile"
"The numbers of defenders, one for each column":
  "Die Zahlen der Verteidiger, eine pro Spalte"
"The edition to start from":
  "Das Regelwerk, von dem die Hausregeln ausgehen"
"The promotions to list; by default all that matter in a fight":
  "Die Beförderungen, die aufgeführt werden; sonst alle, die im Kampf zählen"
"The range of ratios to look in":
  "Der Bereich der Verhältnisse, in dem gesucht wird"
"The share of the city's defence that is shot away, in percent. With `50`, a defence of 40 % is down to 20 %":
  "Der weggeschossene Anteil der Stadtverteidigung, in Prozent. Mit `50` bleiben von 40 % noch 20 %"
"The side that you build units for":
  "Die Seite, für die gebaut wird"
"The sides of its dice: one number for all, or a list with one for each die":
  "Die Seitenzahl ihrer Würfel: eine Zahl für alle, oder eine Liste mit einer pro Würfel"
"The table to work out for each value. It uses the variables as `$name`":
  "Die Tabelle, die für jeden Wert berechnet wird. Sie benutzt die Variablen als `$name`"
"The table's name in embeds, sheets and file names; by default its kind":
  "Der Name der Tabelle in Verweisen, auf Blättern und in Dateinamen; sonst ihre Art"
"The territories or continents to take, each with its defenders":
  "Die Länder oder Kontinente, die erobert werden sollen, jeweils mit ihren Verteidigern"
"The territory to attack from. A list, or `all`, gives a row for each start":
  "Das Land, von dem aus angegriffen wird. Eine Liste oder `all` ergibt für jeden Start eine Zeile"
"The territory to end strong in: the start, or one of the targets":
  "Das Land, in dem die Armee stark enden soll: der Start oder eines der Ziele"
"The territory's name":
  "Der Name des Landes"
"The tile has a city":
  "Auf dem Feld steht eine Stadt"
"The tile has a fort":
  "Auf dem Feld steht eine Festung"
"The tile has hills":
  "Das Feld hat Hügel"
"The tile that the besiegers stand on. It takes `terrain`, `feature`, `hills` and `river`":
  "Das Feld, auf dem die Belagerer stehen. Es nimmt `terrain`, `feature`, `hills` und `river`"
"The turns that the defender has stood still, or its bonus as in `10%`":
  "Die Runden, die der Verteidiger stillgestanden hat, oder sein Bonus wie `10%`"
"The unit, as in `axeman` or `axeman+combat1@80`. With a list of units or `all`, the other keys hold for each":
  "Die Einheit, etwa `axeman` oder `axeman+combat1@80`. Bei einer Liste oder `all` gelten die anderen Schlüssel für jede"
"The units":
  "Die Einheiten"
"The units that have bombarded or bombed the city, each with a `count`, or `none`":
  "Die Einheiten, die die Stadt beschossen oder bombardiert haben, je mit `count`, oder `none`"
"The units to leave out":
  "Die Einheiten, die wegbleiben"
"Units that attack first, and are not counted in the rows":
  "Einheiten, die zuerst angreifen und in den Zeilen nicht mitzählen"
"Up to four kinds of unit that you can build. With `buy: defenders`, the enemy's stack":
  "Bis zu vier Arten von Einheiten, die sich bauen lassen. Mit `buy: defenders` der Stapel des Gegners"
"Up to four territories that the enemy attacks from, each with its armies":
  "Bis zu vier Länder, von denen aus der Gegner angreift, je mit ihren Armeen"
"Up to four territories to attack from, each with its armies. This takes the place of `from` and `attackers`":
  "Bis zu vier Länder, von denen aus angegriffen wird, je mit ihren Armeen. Das ersetzt `from` und `attackers`"
"Variables with a list of values each. The table or the page is repeated for every combination":
  "Variablen mit je einer Liste von Werten. Die Tabelle oder die Seite wird für jede Kombination wiederholt"
"What are the odds at a given ratio of strengths?":
  "Wie steht die Chance bei einem bestimmten Stärkeverhältnis?"
"What bonus does ground, a city or a promotion give?":
  "Welchen Bonus geben Gelände, Stadt oder Beförderung?"
"What can each unit do?":
  "Was kann jede Einheit?"
"What grows or lies there, such as `forest` or `jungle`, or `none`":
  "Was dort wächst oder liegt, etwa `forest` oder `jungle`, oder `none`"
"What happens in one roll of the dice?":
  "Was passiert bei einem einzelnen Wurf?"
"What is the best way to take a continent?":
  "Wie erobere ich einen Kontinent am besten?"
"What should I build to take or to hold a city?":
  "Was baue ich, um eine Stadt zu nehmen oder zu halten?"
"What should I expect from this one attack?":
  "Was habe ich von diesem einen Angriff zu erwarten?"
"What tables, sheets and calculators call these rules":
  "Wie Tabellen, Blätter und Rechner diese Regeln nennen"
"What the besiegers do in each turn: `bombard`, `attack` or `rest`. `{bombard: 2}` stands for two turns":
  "Was die Belagerer in jeder Runde tun: `bombard`, `attack` oder `rest`. `{bombard: 2}` steht für zwei Runden"
"What the cells hold":
  "Was in den Zellen steht"
"What the table shows. `oddsbook list kinds` has them all":
  "Was die Tabelle zeigt. Die Beispiele haben jede Art"
"Where does a little more strength help a lot?":
  "Wo hilft ein wenig mehr Stärke viel?"
"Where should I place my armies to keep my territories?":
  "Wohin setze ich meine Armeen, um meine Länder zu halten?"
"Where the defender stands; by default flat grassland, or ocean for ships":
  "Wo der Verteidiger steht; sonst flaches Grasland, oder Ozean für Schiffe"
"Whether a chance close to 0 or 100 is marked, as in `<0.1`, or just rounded":
  "Ob eine Chance nahe 0 oder 100 markiert wird, etwa als `<0,1`, oder nur gerundet"
"Whether a number of attackers counts only the armies that fight, or all on the territory":
  "Ob eine Zahl von Angreifern nur die kämpfenden Armeen zählt, oder alle im Land"
"Whether fights use the game's own arithmetic, or the formulas that players quote":
  "Ob Kämpfe wie im Spiel gerechnet werden, oder mit den Formeln der Spieler"
"Whether the attacker has to take all of the territories, or any one":
  "Ob der Angreifer alle Länder erobern muss, oder irgendeines"
"Whether to attack in the order that is written, or in the best one":
  "Ob in der geschriebenen Reihenfolge angegriffen wird, oder in der besten"
"Whether to leave out rows and columns that have no figure, or after `minus` no difference":
  "Ob Zeilen und Spalten wegbleiben, die keine Zahl haben, oder nach `minus` keinen Unterschied"
"Whether to print all notes, which is the default, or only those that decide which cell to read":
  "Ob wie üblich alle Anmerkungen erscheinen, oder nur die, die über die richtige Zelle entscheiden"
"Which bonuses to list; by default those of the ground":
  "Welche Boni aufgeführt werden; sonst die des Geländes"
"Which figure to show if the table in `cell` has several, as in `win` or `last/cleared`":
  "Welche Zahl erscheint, wenn die Tabelle in `cell` mehrere hat, etwa `win` oder `last/cleared`"
"Which promotions should I pick?":
  "Welche Beförderungen nehme ich?"
"Which unit beats which?":
  "Welche Einheit schlägt welche?"
"Who wins a tie":
  "Wer bei Gleichstand gewinnt"
"Why does this fight have these odds?":
  "Wie kommt die Chance dieses Kampfs zustande?"
"Will my aircraft get through?":
  "Kommt mein Flugzeug durch?"
"Will my stack take the city?":
  "Nimmt mein Stapel die Stadt ein?"
"With `buy: defenders`, the units that you have there already":
  "Mit `buy: defenders` die Einheiten, die schon dort stehen"
"Your territories or continents, each with all the armies that stand there":
  "Die eigenen Länder oder Kontinente, je mit allen Armeen, die dort stehen"
