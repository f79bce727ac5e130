name: Attach binaries to a release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-22.04, name: linux-x86_64, program: sudoku-scan }
          - { runner: macos-latest, name: macos-arm64, program: sudoku-scan }
          - { runner: windows-latest, name: windows-x86_64, program: sudoku-scan.exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      GH_TOKEN: ${{ github.token }}
      TAG: ${{ github.event.release.tag_name }}
      FOLDER: sudoku-scan-${{ matrix.name }}
      PROGRAM: target/release/${{ matrix.program }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && cargo build --locked --release
      - name: Solve a photo
        run: |
          "$PROGRAM" samples/newspaper.jpg --no-save
      - name: Upload
        run: |
          mkdir "$FOLDER"
          cp "$PROGRAM" README.md LICENSE-* assets/PDF-FONTS-LICENSE "$FOLDER"
          tar -czf "$FOLDER.tar.gz" "$FOLDER"
          gh release upload "$TAG" "$FOLDER.tar.gz" --clobber
