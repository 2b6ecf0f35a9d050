title: {en: Units and promotions, de: Einheiten und Beförderungen}
description:
  en: The figures that all the odds are made from.
  de: Die Zahlen, aus denen alle Chancen entstehen.
weight: 12
game: civ4
links: unit
tables:
  - {id: land, kind: units, title: {en: Land units, de: Landeinheiten}, units: {domain: land}}
  - {id: sea, kind: units, title: {en: Ships, de: Schiffe}, units: {domain: sea}}
  - {id: promotions, kind: modifiers, show: promotions}
