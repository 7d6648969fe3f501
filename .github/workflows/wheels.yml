name: Wheels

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
