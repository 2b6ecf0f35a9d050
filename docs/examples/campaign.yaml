tables:
  - kind: campaign
    attackers: [8, 12, 16]
    path: [4, 1, 3]
    order: given
