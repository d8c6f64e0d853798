name: Release

on:
  push:
    branches: [main]
    tags: ['v*']

permissions:
  contents: read

env:
  QUADCADE_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/

jobs:
  page:
    if: github.ref_type == 'branch'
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
          # A program needs the C library that it was built on or a later one, so this is built on an old one.
          - { name: linux, system: ubuntu-latest, container: 'rust:1-bookworm' }
          - { name: windows, system: ubuntu-latest, packages: gcc-mingw-w64-x86-64 zip }
          - { name: macos, system: macos-latest }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - if: matrix.packages
        run: sudo apt-get update && sudo apt-get install -y ${{ matrix.packages }}
      - run: ./build.sh ${{ matrix.name }}
      - uses: actions/upload-artifact@v4
        with:
          name: quadcade-${{ matrix.name }}
          path: dist/quadcade-*

  release:
    if: github.ref_type == 'tag'
    needs: [android, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: ./build.sh test
      - run: ./build.sh web && (cd dist/web && zip -qr ../quadcade-web.zip .)
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Publish, with the changelog's first entry as its notes
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk '/^## / { entry += 1; next } entry == 1' CHANGELOG.md >notes.md
          gh release create "$GITHUB_REF_NAME" --verify-tag --title "Quadcade ${GITHUB_REF_NAME#v}" --notes-file notes.md dist/quadcade*
