name: Installers

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: python3 packaging/installer.py deb portable
      - run: python3 packaging/prove.py portable start pip
      - run: sudo python3 packaging/prove.py deb
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/

  build-windows:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: python3 packaging/installer.py windows
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/

  windows:
    needs: build-windows
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v7
        with:
          name: windows
          path: dist/
      - run: python packaging/prove.py windows

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python3 packaging/installer.py macos
      - run: python3 packaging/prove.py macos
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: dist/
