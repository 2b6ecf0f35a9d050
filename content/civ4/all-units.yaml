title: {en: All units against all, de: Alle gegen alle}
description:
  en: Every land unit and ship in open terrain. Filter by name, era or class, and pick a cell for its working.
  de: Jede Landeinheit und jedes Schiff im offenen Gelände. Nach Name, Zeitalter oder Gattung filtern; ein Klick zeigt die Rechnung.
weight: 4
game: civ4
links: unit
tables:
  - {kind: matrix, attackers: all, defenders: all}
