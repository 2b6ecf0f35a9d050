tables:
  - kind: outcomes
    attacker: axeman
    defender: archer
