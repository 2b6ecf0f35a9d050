tables:
  - kind: plan
    from: all
    targets: {south_america: 2}
    confidence: [50, 90]
