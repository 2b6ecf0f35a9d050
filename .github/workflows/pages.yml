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
      - uses: actions/checkout@v5
      - run: rustup update stable
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: cargo +stable run --release --locked -- build --strict --base-url "$BASE_URL"
      - name: Leave out the manifest
        run: rm site/.oddsbook-manifest
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          # The only hidden files are those that `publish` names, such as .well-known.
          include-hidden-files: true
      - id: deploy
        uses: actions/deploy-pages@v5
