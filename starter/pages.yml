# Publishes the book on GitHub Pages. Under Settings > Pages, set the source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      # Set the repository variable ODDSBOOK_GIT to the address that you installed oddsbook from.
      - name: Install oddsbook
        env:
          ODDSBOOK_GIT: ${{ vars.ODDSBOOK_GIT }}
        run: |
          rustup update stable
          cargo +stable install --locked --git "${ODDSBOOK_GIT:?set this repository variable}" oddsbook
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: oddsbook build --strict --base-url "$BASE_URL"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
