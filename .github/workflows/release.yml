name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheels:
    name: Wheels on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install cibuildwheel==4.4.0
      - run: python -m cibuildwheel --output-dir wheelhouse
        env:
          CIBW_BUILD: cp311-* cp312-* cp313-* cp314-*
          CIBW_SKIP: "*-musllinux_*"
          CIBW_ARCHS: auto64
          # A failed compilation falls back to the interpreter, so each wheel must show that it is compiled.
          CIBW_TEST_COMMAND: >-
            gunbai sim wolves -n 300 --seed 1 --json > wolves.json &&
            gunbai sim goblin-camp -n 300 --seed 1 --json --lang ja > camp.json &&
            python -c "import json; assert all(json.load(open(name, 'rb'))['compiled'] is True for name in ('wolves.json', 'camp.json'))"
      - uses: actions/upload-artifact@v6
        with:
          name: wheels-${{ matrix.os }}
          path: wheelhouse/*.whl
          if-no-files-found: error

  zip:
    name: The zip for Windows
    runs-on: ubuntu-latest
    container: debian:12 # for the MinGW and the Wine that .ci/run uses
    timeout-minutes: 60
    steps:
      - run: >-
          apt-get update && apt-get install -y --no-install-recommends
          ca-certificates git python3 chromium gcc-mingw-w64-x86-64-win32 wine wine64
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v7
      - run: uv run scripts/windows_zip.py dist
      - run: .ci/windows dist/*.zip
      - uses: actions/upload-artifact@v6
        with:
          name: windows-zip
          path: dist/*.zip
          if-no-files-found: error

  zip-on-windows:
    name: The zip runs on Windows itself
    needs: zip
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: windows-zip
      - run: |
          Expand-Archive (Get-Item *.zip) 'ソード ワールド'
          $gunbai = (Get-Item 'ソード ワールド/*/gunbai.exe').FullName
          $forecast = & $gunbai sim wolves -n 1000000 --jobs 2 --seed 1 --json --lang en | ConvertFrom-Json
          if (-not $forecast.compiled) { exit 1 }
          $server = Start-Process $gunbai 'serve', '--no-browser' -PassThru -RedirectStandardOutput links.txt
          Start-Sleep 30
          $link = (Select-String -Path links.txt -Pattern 'http://\S+').Matches[0].Value
          (Invoke-WebRequest $link -SessionVariable cookies).StatusCode
          Stop-Process $server

  release:
    name: Attach the zip and the wheels
    if: github.ref_type == 'tag'
    needs: [wheels, zip-on-windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
