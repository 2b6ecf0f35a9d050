tables:
  - kind: worksheet
    path: [6, 2, 1]
