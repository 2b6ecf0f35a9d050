tile: {culture: 20}
let:
  guards: {unit: [archer, axeman], fortify: 5}
