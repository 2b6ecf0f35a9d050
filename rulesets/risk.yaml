# The presets of Risk, written as a scenario would write its own `rules`.
# Each starts from three six-sided dice against two, with ties for the defender.
classic: {}
old: {defender: {dice: 3}}
capital: {base: old}
italian: {base: old}
teg: {base: old}
italian_tournament: {base: old, match_dice: true}
dutch: {defender: {chooses: true}}
zombies: {ties: attacker}
bunker: {defender: {highest: 1}, cap: true}
ammo_shortage: {defender: {highest: -1}, cap: true}
fortified: {defender: {each: 1}, cap: true}
space_station: {defender: {sides: 8}}
bonus_die: {defender: {extra: 1}}
