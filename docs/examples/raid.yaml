use: _shared.yaml
let:
  raider: swordsman+cr1
tables:
  - {kind: matrix, attackers: [$raider, $raider+cr2], defenders: $guards}
