title: oddsbook
languages: [en, de]
paper: [a4, letter]
