title: oddsbook
languages: [en, de]
paper: [a4, letter]
ink: both
formats: [html, markdown, pdf, csv, json, xlsx]
