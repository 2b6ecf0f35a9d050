title:
  en: Our club's rules
  de: Unsere Hausregeln
rules:
  defender: {dice: 3}
  ties: attacker
count: territory
tables:
  - kind: conquest
    attackers: 2..12
    defenders: 1..8
