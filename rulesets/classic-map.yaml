# Risk's classic board. Some printings lack the border from East Africa to the Middle East.
# The outlines are a schematic of our own.
name: {en: the classic board, de: der klassische Spielplan}
wraps: true

continents:
  north_america: {name: {en: North America, de: Nordamerika}}
  south_america: {name: {en: South America, de: Südamerika}}
  europe: {name: {en: Europe, de: Europa}}
  africa: {name: {en: Africa, de: Afrika}}
  asia: {name: {en: Asia, de: Asien}}
  australia: {name: {en: Australia, de: Australien}}

territories:
  alaska:
    name: {en: Alaska, de: Alaska}
    continent: north_america
    borders: [northwest_territory, alberta, kamchatka]
    at: [6, 8.5]
    outline: [[1, 6], [4, 4], [11, 4], [11, 13], [7, 13], [3, 15], [1, 12]]
  northwest_territory:
    name: {en: Northwest Territory, de: Nordwest-Territorium}
    continent: north_america
    borders: [alaska, alberta, ontario, greenland]
    at: [18.5, 7]
    outline: [[11, 4], [25, 4], [28, 6], [25, 10], [11, 10]]
  greenland:
    name: {en: Greenland, de: Grönland}
    continent: north_america
    borders: [northwest_territory, ontario, quebec, iceland]
    at: [38, 4.5]
    outline: [[32, 2], [35, 1], [44, 1], [45, 4], [42, 9], [39, 11], [36, 8], [32, 6]]
  alberta:
    name: {en: Alberta, de: Alberta}
    continent: north_america
    borders: [alaska, northwest_territory, ontario, western_united_states]
    at: [15, 14]
    outline: [[11, 10], [19, 10], [19, 18], [11, 18]]
  ontario:
    name: {en: Ontario, de: Ontario}
    continent: north_america
    borders: [northwest_territory, greenland, alberta, quebec, western_united_states, eastern_united_states]
    at: [23.5, 14.5]
    outline: [[19, 10], [25, 10], [25, 12], [28, 14], [28, 20], [23, 20], [23, 18], [19, 18]]
  quebec:
    name: {en: Quebec, de: Quebec}
    continent: north_america
    borders: [greenland, ontario, eastern_united_states]
    at: [32.3, 16]
    outline: [[28, 14], [30, 11], [34, 12], [37, 16], [34, 20], [28, 20]]
  western_united_states:
    name: {en: Western United States, de: Weststaaten}
    continent: north_america
    borders: [alberta, ontario, eastern_united_states, central_america]
    at: [16.2, 22.3]
    outline: [[11, 18], [21, 18], [21, 27], [13, 27], [11, 24]]
  eastern_united_states:
    name: {en: Eastern United States, de: Oststaaten}
    continent: north_america
    borders: [ontario, quebec, western_united_states, central_america]
    at: [26.5, 23.3]
    outline: [[21, 18], [23, 18], [23, 20], [34, 20], [32, 24], [31, 29], [29, 27], [21, 27]]
  central_america:
    name: {en: Central America, de: Mittelamerika}
    continent: north_america
    borders: [western_united_states, eastern_united_states, venezuela]
    at: [19.3, 30.2]
    outline: [[13, 27], [25, 27], [24, 30], [26, 33], [26, 35], [23, 36], [18, 34], [14, 31]]
  venezuela:
    name: {en: Venezuela, de: Venezuela}
    continent: south_america
    borders: [central_america, peru, brazil]
    at: [29, 38]
    outline: [[23, 36], [26, 35], [31, 35], [36, 38], [33, 41], [23, 41], [21, 39]]
  peru:
    name: {en: Peru, de: Peru}
    continent: south_america
    borders: [venezuela, brazil, argentina]
    at: [26.5, 45.5]
    outline: [[21, 39], [23, 41], [29, 41], [29, 45], [33, 48], [33, 51], [26, 51], [21, 44]]
  brazil:
    name: {en: Brazil, de: Brasilien}
    continent: south_america
    borders: [venezuela, peru, argentina, north_africa]
    at: [36.7, 44.7]
    outline: [[36, 38], [43, 42], [42, 46], [39, 53], [36, 54], [33, 51], [33, 48], [29, 45], [29, 41], [33, 41]]
  argentina:
    name: {en: Argentina, de: Argentinien}
    continent: south_america
    borders: [peru, brazil]
    at: [30.7, 56]
    outline: [[26, 51], [33, 51], [36, 54], [35, 58], [32, 61], [31, 66], [28, 64], [26, 58]]
  iceland:
    name: {en: Iceland, de: Island}
    continent: europe
    borders: [greenland, great_britain, scandinavia]
    at: [50, 10.6]
    outline: [[46, 10], [48, 7.5], [53, 7.5], [54, 11], [52, 13.5], [47, 13.5]]
  scandinavia:
    name: {en: Scandinavia, de: Skandinavien}
    continent: europe
    borders: [iceland, great_britain, northern_europe, ukraine]
    at: [62.5, 10.3]
    outline: [[57, 11], [59, 6], [63, 4], [68, 5], [68, 14], [62, 14], [60, 15.5], [57, 15]]
  great_britain:
    name: {en: Great Britain, de: Großbritannien}
    continent: europe
    borders: [iceland, scandinavia, northern_europe, western_europe]
    at: [46.8, 19.5]
    outline: [[41, 18], [44, 16.3], [50, 16.3], [52.5, 19], [52.5, 22.5], [41, 22.5]]
  northern_europe:
    name: {en: Northern Europe, de: Mitteleuropa}
    continent: europe
    borders: [scandinavia, great_britain, western_europe, southern_europe, ukraine]
    at: [60.5, 21.4]
    outline: [[55, 19], [58, 18], [66, 17], [66, 25], [54, 25], [55, 22]]
  western_europe:
    name: {en: Western Europe, de: Westeuropa}
    continent: europe
    borders: [great_britain, northern_europe, southern_europe, north_africa]
    at: [50.8, 29.8]
    outline: [[48, 25], [56, 25], [56, 30], [53, 34], [46, 34], [45, 30], [48, 28]]
  southern_europe:
    name: {en: Southern Europe, de: Südeuropa}
    continent: europe
    borders: [northern_europe, western_europe, ukraine, north_africa, egypt, middle_east]
    at: [62, 28]
    outline: [[56, 25], [66, 25], [68, 27], [68, 31], [65, 33], [63, 31], [61, 34], [59, 31], [56, 30]]
  ukraine:
    name: {en: Ukraine, de: Ukraine}
    continent: europe
    borders: [scandinavia, northern_europe, southern_europe, ural, afghanistan, middle_east]
    at: [72.5, 15.5]
    outline: [[68, 5], [72, 6], [78, 6], [78, 19], [75, 22], [75, 27], [68, 27], [66, 25], [66, 17], [68, 14]]
  north_africa:
    name: {en: North Africa, de: Nordwestafrika}
    continent: africa
    borders: [brazil, western_europe, southern_europe, egypt, east_africa, congo]
    at: [54.2, 43.3]
    outline: [[49, 38], [56, 37], [60, 37.5], [60, 43], [63, 44], [63, 48], [58, 50], [50, 49], [47, 44]]
  egypt:
    name: {en: Egypt, de: Ägypten}
    continent: africa
    borders: [southern_europe, north_africa, east_africa, middle_east]
    at: [65.3, 40]
    outline: [[60, 37.5], [66, 37], [69, 35], [71, 36], [70, 38], [71, 43], [63, 44], [60, 43]]
  east_africa:
    name: {en: East Africa, de: Ostafrika}
    continent: africa
    borders: [north_africa, egypt, congo, south_africa, madagascar, middle_east]
    at: [69.8, 48.3]
    outline: [[63, 44], [71, 43], [73, 46], [77, 46], [74, 52], [71, 57], [68, 56], [68, 51], [63, 48]]
  congo:
    name: {en: Congo, de: Kongo}
    continent: africa
    borders: [north_africa, east_africa, south_africa]
    at: [63, 52.7]
    outline: [[58, 50], [63, 48], [68, 51], [68, 56], [59, 56]]
  south_africa:
    name: {en: South Africa, de: Südafrika}
    continent: africa
    borders: [east_africa, congo, madagascar]
    at: [65, 60.7]
    outline: [[59, 56], [68, 56], [71, 57], [70, 62], [66, 68], [62, 68], [60, 62]]
  madagascar:
    name: {en: Madagascar, de: Madagaskar}
    continent: africa
    borders: [east_africa, south_africa]
    at: [79.5, 61]
    outline: [[75, 59], [80, 56], [85, 57], [84, 62], [79, 66], [74, 65]]
  ural:
    name: {en: Ural, de: Ural}
    continent: asia
    borders: [ukraine, siberia, afghanistan, china]
    at: [81.5, 13]
    outline: [[78, 6], [82, 4], [85, 7], [85, 16], [88, 20], [86, 22], [78, 19]]
  siberia:
    name: {en: Siberia, de: Sibirien}
    continent: asia
    borders: [ural, yakutsk, irkutsk, mongolia, china]
    at: [89.5, 10.5]
    outline: [[82, 4], [87, 2], [94, 3], [94, 20], [91, 21], [88, 20], [85, 16], [85, 7]]
  yakutsk:
    name: {en: Yakutsk, de: Jakutien}
    continent: asia
    borders: [siberia, kamchatka, irkutsk]
    at: [99, 5.9]
    outline: [[94, 3], [104, 3], [104, 9], [94, 9]]
  kamchatka:
    name: {en: Kamchatka, de: Kamtschatka}
    continent: asia
    borders: [alaska, yakutsk, irkutsk, mongolia, japan]
    at: [110.5, 7.3]
    outline: [[104, 3], [116, 4], [119, 7], [115, 10], [114, 15], [111, 11], [108, 13], [108, 18], [105, 15], [104, 9]]
  irkutsk:
    name: {en: Irkutsk, de: Irkutsk}
    continent: asia
    borders: [siberia, yakutsk, kamchatka, mongolia]
    at: [99.3, 12]
    outline: [[94, 9], [104, 9], [105, 15], [94, 15]]
  mongolia:
    name: {en: Mongolia, de: Mongolei}
    continent: asia
    borders: [siberia, kamchatka, irkutsk, japan, china]
    at: [100.5, 18.5]
    outline: [[94, 15], [105, 15], [108, 18], [106, 22], [98, 22], [94, 20]]
  japan:
    name: {en: Japan, de: Japan}
    continent: asia
    borders: [kamchatka, mongolia]
    at: [114.9, 22.5]
    outline: [[112, 18], [115, 17], [118.5, 19], [118, 25], [113, 28], [111, 26], [112, 22]]
  afghanistan:
    name: {en: Afghanistan, de: Afghanistan}
    continent: asia
    borders: [ukraine, ural, china, middle_east, india]
    at: [80.5, 24.6]
    outline: [[78, 19], [86, 22], [86, 28], [80, 29], [75, 27], [75, 22]]
  china:
    name: {en: China, de: China}
    continent: asia
    borders: [ural, siberia, mongolia, afghanistan, india, siam]
    at: [97, 26]
    outline: [[88, 20], [91, 21], [94, 20], [98, 22], [106, 22], [107, 27], [104, 31], [95, 31], [92, 29], [86, 28], [86, 22]]
  middle_east:
    name: {en: Middle East, de: Mittlerer Osten}
    continent: asia
    borders: [southern_europe, ukraine, egypt, east_africa, afghanistan, india]
    at: [74.5, 32.3]
    outline: [[68, 27], [75, 27], [80, 29], [81, 34], [78, 35], [80, 38], [75, 42], [71, 36], [69, 35], [68, 31]]
  india:
    name: {en: India, de: Indien}
    continent: asia
    borders: [afghanistan, china, middle_east, siam]
    at: [87.8, 33.3]
    outline: [[80, 29], [86, 28], [92, 29], [95, 31], [94, 35], [91, 37], [88, 43], [85, 37], [81, 34]]
  siam:
    name: {en: Siam, de: Siam}
    continent: asia
    borders: [china, india, indonesia]
    at: [99.3, 35]
    outline: [[95, 31], [104, 31], [104, 36], [101, 39], [99, 41], [97, 38], [94, 35]]
  indonesia:
    name: {en: Indonesia, de: Indonesien}
    continent: australia
    borders: [siam, new_guinea, western_australia]
    at: [97.7, 47.7]
    outline: [[92, 47], [96, 44.5], [102, 45], [103, 48], [100, 51], [94, 51]]
  new_guinea:
    name: {en: New Guinea, de: Neuguinea}
    continent: australia
    borders: [indonesia, western_australia, eastern_australia]
    at: [112.5, 46.3]
    outline: [[107, 44], [112, 43], [118, 45.5], [117, 50], [111, 49.5], [107, 48]]
  western_australia:
    name: {en: Western Australia, de: Westaustralien}
    continent: australia
    borders: [indonesia, new_guinea, eastern_australia]
    at: [102, 60]
    outline: [[95.5, 58], [102, 55], [108, 54], [108, 65], [103, 64], [96.5, 66]]
  eastern_australia:
    name: {en: Eastern Australia, de: Ostaustralien}
    continent: australia
    borders: [new_guinea, western_australia]
    at: [113.8, 61]
    outline: [[108, 54], [112, 55], [114, 53], [119.5, 58], [119.5, 64], [115, 68], [108, 65]]
