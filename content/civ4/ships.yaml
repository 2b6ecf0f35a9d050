title: {en: Ships, de: Schiffe}
description:
  en: Every ship against every other, on the ocean and on the coast, where the defender has an edge.
  de: Jedes Schiff gegen jedes, auf dem Ozean und an der Küste, wo der Verteidiger im Vorteil ist.
weight: 3
game: civ4
links: unit
decimals: 0
tables:
  - id: ocean
    kind: matrix
    title: {en: On the ocean, de: Auf dem Ozean}
    tile: {terrain: ocean}
    attackers: {domain: sea}
    defenders: {domain: sea}
  - id: coast
    kind: matrix
    title: {en: On the coast, de: An der Küste}
    tile: {terrain: coast}
    attackers: {domain: sea}
    defenders: {domain: sea}
