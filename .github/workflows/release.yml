name: Release

on:
  push:
    branches: [main]

permissions:
  contents: read

env:
  QUADCADE_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/

jobs:
  page:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v4
      - run: ./build.sh test
      - run: ./build.sh web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web
      - uses: actions/deploy-pages@v4

  android:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y aapt zipalign apksigner libsmali-java android-framework-res
      # Without the secret the job fails: a throwaway key would make an APK that can never be updated.
      - name: Build and sign
        env:
          KEYSTORE_BASE64: ${{ secrets.KEYSTORE_BASE64 }}
          QUADCADE_KEYSTORE_PASSWORD: ${{ secrets.KEYSTORE_PASSWORD }}
          QUADCADE_KEYSTORE: ${{ runner.temp }}/android.keystore
        run: |
          base64 --decode <<<"${KEYSTORE_BASE64:?Set the KEYSTORE_BASE64 secret}" >"$QUADCADE_KEYSTORE"
          ./build.sh android
      - uses: actions/upload-artifact@v4
        with:
          name: quadcade-android
          path: dist/quadcade.apk

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-22.04, build: ./build.sh linux, file: dist/quadcade-linux.tar.gz }
          - { system: windows-latest, build: cargo build --locked --release, file: target/release/quadcade.exe }
          - { system: macos-latest, build: cargo build --locked --release, file: target/release/quadcade }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: ${{ matrix.build }}
      - run: scripts/notices.sh >licences.txt
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: quadcade-${{ matrix.system }}
          path: |
            ${{ matrix.file }}
            LICENSE
            licences.txt
