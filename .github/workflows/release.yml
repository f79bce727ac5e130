name: Release a tag

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      # The release stays a draft until all of its files are attached.
      - run: |
          gh run download "$GITHUB_RUN_ID" --dir programs
          gh release create "$GITHUB_REF_NAME" programs/*/*.{tar.gz,whl} --verify-tag --generate-notes
