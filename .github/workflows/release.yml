# A tag such as v0.1.0 gives a release with a program for each system. It stays a draft until all are there.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

defaults:
  run:
    shell: bash

env:
  GH_TOKEN: ${{ github.token }}
  GH_REPO: ${{ github.repository }}

jobs:
  draft:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check the tag
        run: |
          grep -Fqx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml ||
            { echo "::error::The tag is not the version in Cargo.toml."; exit 1; }
      - name: Start the release
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes

  program:
    needs: draft
    strategy:
      matrix:
        include:
          # Linked statically, these two need no C library of a certain version on the user's machine.
          - { system: ubuntu-latest, target: x86_64-unknown-linux-gnu, flags: -C target-feature=+crt-static }
          - { system: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
          - { system: macos-latest, target: aarch64-apple-darwin, flags: "" }
          - { system: macos-latest, target: x86_64-apple-darwin, flags: "" }
    runs-on: ${{ matrix.system }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install --no-self-update --profile minimal --target "$TARGET" stable
      - name: Build
        run: |
          export ODDSBOOK_RELEASE=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME
          cargo build --release --locked --target "$TARGET"
      - name: Pack
        run: |
          mkdir packed downloads
          cp README.md LICENSE-* templates/fonts/OFL.txt packed
          if [[ $TARGET == *windows* ]]; then
            archive=oddsbook-$TARGET.zip
            cp "target/$TARGET/release/oddsbook.exe" packed
            (cd packed && 7z a "../downloads/$archive" .)
          else
            archive=oddsbook-$TARGET.tar.gz
            cp "target/$TARGET/release/oddsbook" packed
            tar -czf "downloads/$archive" -C packed .
          fi
          cd downloads
          openssl dgst -sha256 -r "$archive" | tr -d '\r' >"$archive.sha256"
      - name: Upload
        run: gh release upload "$GITHUB_REF_NAME" downloads/* --clobber

  publish:
    needs: program
    runs-on: ubuntu-latest
    steps:
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false
