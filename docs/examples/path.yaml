tables:
  - kind: campaign
    attackers: [15, 20]
    leave: 2
    path:
      - 3
      - {defenders: 6, name: Capital, rules: {defender: {highest: 1}}}
