title: Our odds
base_url: https://example.org/odds/
languages: [en]
paper: letter
ink: both
logo: logo.png
accent: "#8a1c1c"
formats: [html, markdown, pdf, csv, json, xlsx]
publish: [_redirects]
