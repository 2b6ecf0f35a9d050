title: {en: The Civ4 booklet, de: Das Civ4-Heft}
description:
  en: All sheets for Civilization IV in one PDF, with the figures of every unit.
  de: Alle Spickzettel für Civilization IV in einem PDF, samt den Werten aller Einheiten.
weight: 20
booklet:
  title: {en: "Civilization IV: the odds", de: "Civilization IV: die Chancen"}
  notes: short
  cover:
    text:
      en: |
        Who beats whom in each era of Beyond the Sword, and what it takes to hold a city.
        An unofficial reference, computed with oddsbook.
      de: |
        Wer in jedem Zeitalter von Beyond the Sword wen schlägt, und womit man eine Stadt hält.
        Ein inoffizielles Nachschlagewerk, berechnet mit oddsbook.
  parts: [essentials.yaml, eras.yaml, garrisons.yaml, units.yaml]
