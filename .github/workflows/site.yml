name: Test and publish

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: read
      pages: read
    # `.ci/run` installs the browsers from Debian's packages, as root.
    container:
      image: rust:1.95-bookworm
      options: --shm-size=2g
    env:
      IS_FOR_PAGES: ${{ github.ref == 'refs/heads/main' }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # This comes early so that a repository without Pages hears of it before the long wait.
      - id: pages
        if: env.IS_FOR_PAGES == 'true'
        uses: actions/configure-pages@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      # With micromamba, the build gets Trunk and wasm-opt ready-made.
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/pipopipette
            /usr/local/cargo/registry
            target
          key: rust-1.95-${{ hashFiles('Cargo.lock', 'broker/Cargo.lock') }}
      - run: rustup component add clippy rustfmt
      - run: .ci/run

      # Both copies are made from the modules that have just been tested.
      - if: env.IS_FOR_PAGES == 'true'
        run: rm -r dist && cargo xtask assemble target/compiled dist --url "$ADDRESS" ${RELAY:+--relay "$RELAY"}
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          # A repository variable. Without it the site has no live play.
          RELAY: ${{ vars.RELAY }}
      - if: env.IS_FOR_PAGES == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - if: github.ref_type == 'tag'
        run: rm -r dist && cargo xtask assemble target/compiled dist
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v6
        with:
          name: site
          path: dist

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: site
          path: pipopipette
      - run: zip -qr pipopipette.zip pipopipette
      # A release that was made on GitHub's own page exists already.
      - run: |
          gh release view "$TAG" >/dev/null 2>&1 || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" pipopipette.zip --clobber
