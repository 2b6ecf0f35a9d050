tables:
  - kind: plan
    from: brazil
    targets: {africa: 2, egypt: 5}
    attackers: [16, 20, 24]
