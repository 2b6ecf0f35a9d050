map: _isles.yaml
tables:
  - {kind: plan, from: harbour, targets: {west: 3}, attackers: [8, 12]}
