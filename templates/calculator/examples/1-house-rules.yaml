title: {en: "Risk: house rules", de: "Risiko: Hausregeln"}
rules:
  attacker: {dice: 3}
  defender: {dice: 2, highest: 1}
  ties: defender
count: territory
tables:
  - kind: conquest
    attackers: 2..15
    defenders: 1..10
    decimals: 0
