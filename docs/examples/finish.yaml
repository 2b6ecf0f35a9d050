tables:
  - kind: plan
    from: china
    targets: {siam: 5}
    attackers: 12
    finish: {in: siam, against: 8}
  - id: six
    kind: plan
    from: central_america
    targets: {south_america: 2}
    confidence: 75
    finish: {in: brazil, armies: 6}
