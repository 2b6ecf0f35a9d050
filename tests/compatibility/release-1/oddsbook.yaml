title: {en: Our odds, de: Unsere Chancen}
base_url: https://example.org/odds/
languages: [en, de]
paper: both
formats: [html, markdown, pdf, csv, json]
