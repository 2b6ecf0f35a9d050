title: Our odds
description: The tables that we keep in the box.
weight: 1
navigation: true
tables:
  - {kind: roll}
