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
      - name: Install oddsbook
        env:
          # The folder of a release's downloads. A released oddsbook writes its own here.
          ODDSBOOK_RELEASE: ""
          # If this repository variable holds a git address, oddsbook is built from there instead, which takes minutes.
          ODDSBOOK_GIT: ${{ vars.ODDSBOOK_GIT }}
        run: |
          if [ -n "$ODDSBOOK_GIT" ]; then
            rustup update stable
            cargo +stable install --locked --git "$ODDSBOOK_GIT" oddsbook
          elif [ -n "$ODDSBOOK_RELEASE" ]; then
            archive=oddsbook-x86_64-unknown-linux-gnu.tar.gz
            mkdir -p "$RUNNER_TEMP/oddsbook"
            cd "$RUNNER_TEMP/oddsbook"
            curl --fail --silent --show-error --location --retry 3 --remote-name-all \
              "$ODDSBOOK_RELEASE/$archive" "$ODDSBOOK_RELEASE/$archive.sha256"
            sha256sum --check "$archive.sha256"
            tar -xzf "$archive"
            pwd >>"$GITHUB_PATH"
          else
            echo "::error::Set the repository variable ODDSBOOK_GIT to the git address that you installed oddsbook from."
            exit 1
          fi
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: oddsbook build --strict --base-url "$BASE_URL"
      - name: Leave out the manifest
        run: rm site/.oddsbook-manifest
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          # The only hidden files are those that `publish` names, such as .well-known.
          include-hidden-files: true
      - id: deploy
        uses: actions/deploy-pages@v5
