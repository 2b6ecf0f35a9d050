name: The Isles
continents:
  west: {name: {en: The West, de: Der Westen}}
territories:
  harbour: {borders: [moor, cape], at: [0, 0]}
  moor: {continent: west, borders: [harbour, cape], at: [1, 0]}
  cape: {name: Cape Wrath, continent: west, borders: [harbour, moor], at: [1, 1]}
