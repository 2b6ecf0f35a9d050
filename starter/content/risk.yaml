# yaml-language-server: $schema=../schema/scenario.json
title: Risk at our table
game: risk

# A preset from `oddsbook list rules`, or rules of your own:
# rules: {base: classic, defender: {dice: 3}, ties: attacker}
rules: classic

# `oddsbook list kinds` shows what else there is, and `oddsbook explain conquest` what a kind takes.
tables:
  - kind: conquest
    attackers: 1..20
    defenders: 1..10
    decimals: 0
  - kind: needed
    defenders: 1..20

# A printable PDF. Each row lists the tables that stand side by side.
sheet:
  sides: 1
  rows:
    - [conquest, needed]
    - [{chart: conquest}]
