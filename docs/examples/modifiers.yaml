tables:
  - kind: modifiers
    show: ground
