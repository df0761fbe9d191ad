# On a tag such as v1.0.0: test, build, and publish the wheels, the plain programs and the page.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.symlinks true
      - uses: actions/checkout@v5
      - run: rustup default stable && rustup update stable
      - name: The tag is the version
        shell: bash
        run: cargo pkgid -p aoc-grids | grep -E "[#@]${GITHUB_REF_NAME#v}$"
      - run: cargo test --workspace --locked

  build:
    needs: test
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-latest, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - run: git config --global core.symlinks true
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup default stable && rustup update stable && rustup target add "$TARGET"
      - run: python -m pip install 'maturin[zig]>=1.9,<2'
      - name: Build the wheel
        run: |
          flags=(--release --target "$TARGET" --out dist)
          [[ $TARGET != *linux* ]] || flags+=(--zig --compatibility manylinux2014)
          maturin build "${flags[@]}"
      - name: Pack the wheel's program by itself
        run: |
          python -m zipfile -e dist/*.whl unpacked
          mkdir "aoc-grids-$TARGET"
          cp unpacked/*.data/scripts/* LICENSE NOTICE "aoc-grids-$TARGET"
          chmod +x "aoc-grids-$TARGET"/aoc-grids*
          tar -czf "dist/aoc-grids-$TARGET.tar.gz" "aoc-grids-$TARGET"
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.target }}
          path: dist

  page:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup default stable && rustup update stable && rustup target add wasm32-unknown-unknown
      - run: web/build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  publish:
    needs: [build, page]
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: dist-*
          merge-multiple: true
          path: files
      - run: mkdir dist && cp files/*.whl dist
      - uses: pypa/gh-action-pypi-publish@release/v1
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  publish-page:
    needs: [build, page]
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      pages: write
      id-token: write
    steps:
      - uses: actions/deploy-pages@v4
