name: Test

on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, name: linux-x86_64, program: sudoku-scan }
          - { runner: macos-latest, name: macos-arm64, program: sudoku-scan }
          - { runner: windows-latest, name: windows-x86_64, program: sudoku-scan.exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      FOLDER: sudoku-scan-${{ matrix.name }}
      PROGRAM: target/release/${{ matrix.program }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && cargo test --locked --release
      - name: Solve a photo, and pack the program that did
        run: |
          cargo build --locked --release
          "$PROGRAM" samples/newspaper.jpg --no-save
          mkdir "$FOLDER"
          cp "$PROGRAM" README.md CHANGELOG.md LICENSE-* assets/PDF-FONTS-LICENSE "$FOLDER"
          tar -czf "$FOLDER.tar.gz" "$FOLDER"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # On Linux this builds in a container, so that the wheel also runs on older systems.
      - uses: PyO3/maturin-action@v1
        with:
          args: --locked --release --manifest-path python/Cargo.toml --out wheels
          manylinux: "2_28"
      - name: Test the wheel
        run: |
          pip install wheels/*.whl -r python/tests/requirements.txt
          pytest python/tests
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.name }}
          path: wheels/*.whl
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.FOLDER }}
          path: ${{ env.FOLDER }}.tar.gz
