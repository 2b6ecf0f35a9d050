tables:
  - each: {edition: [classic, old]}
    kind: needed
    rules: $edition
    defenders: [5, 10]
