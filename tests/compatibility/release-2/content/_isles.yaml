name: The Isles
wraps: true
continents:
  west: {name: {en: The West, de: Der Westen}}
territories:
  harbour: {borders: [moor], at: [0, 0], outline: [[-4, -3], [4, -3], [4, 3], [-4, 3]]}
  moor: {continent: west, borders: [harbour, cape], at: [10, 0], outline: [[6, -3], [14, -3], [14, 3], [6, 3]]}
  cape: {name: Cape Wrath, continent: west, borders: [moor], at: [20, 0], outline: [[16, -3], [24, -3], [24, 3], [16, 3]]}
