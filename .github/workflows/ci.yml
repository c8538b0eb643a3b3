name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        run: |
          python -m pip install --editable ".[test]"
          python -m pytest

  deb:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-latest
    # A bundle needs the C library it was built on, and this is the oldest that we support.
    container: ubuntu:22.04
    env:
      DEBIAN_FRONTEND: noninteractive
      # The runner's own cache holds Pythons built for its newer C library.
      AGENT_TOOLSDIRECTORY: /opt/tools
    steps:
      - run: apt-get update && apt-get install --yes git make binutils xvfb xauth ca-certificates libsqlite3-0 libssl3
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: make system
      - run: python packaging/build.py
      - name: Check that the tag names this version
        run: test -f "dist/pitchcalc_${GITHUB_REF_NAME#v}_amd64.deb"
      - uses: actions/upload-artifact@v6
        with:
          name: installer-Linux-X64
          path: dist/
          if-no-files-found: error

  installer:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    strategy:
      fail-fast: false
      matrix:
        # The oldest Macs on offer: what passes here is what LSMinimumSystemVersion may promise.
        os: [windows-latest, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    env:
      MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Check that the tag names this version
        run: test "v$(python -c 'import pitchcalc_gui as p; print(p.__version__)')" = "$GITHUB_REF_NAME"
      - if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Load the signing credentials
        if: runner.os == 'macOS' && env.MACOS_SIGNING_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE_BASE64 }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db"
          key=$(uuidgen)
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security list-keychains -d user -s "$keychain"
          security default-keychain -s "$keychain"
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
          security import "$RUNNER_TEMP/certificate.p12" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain"
          if [ -n "$APPLE_ID" ]; then
            xcrun notarytool store-credentials pitchcalc \
              --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_PASSWORD"
            echo MACOS_NOTARY_PROFILE=pitchcalc >> "$GITHUB_ENV"
          fi
      - name: Build and self-test
        run: python packaging/build.py
      - uses: actions/upload-artifact@v6
        with:
          name: installer-${{ runner.os }}-${{ runner.arch }}
          path: dist/
          if-no-files-found: error
