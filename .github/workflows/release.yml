# For a tag such as v0.1.0: both archives in a GitHub release, and the image in GitHub's registry.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archive:
    runs-on: ubuntu-24.04
    # An archive needs a glibc as new as the one that it was built with.
    container: debian:12-slim
    strategy:
      matrix:
        arch: [amd64, arm64]
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the version
        run: |
          version=$(sed -n 's/^project(Ladders VERSION \([^ ]*\).*/\1/p' CMakeLists.txt)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but CMakeLists.txt has version $version." >&2
            exit 1
          fi
      - run: ./dev release ${{ matrix.arch }}
      - name: Play a game from it
        if: matrix.arch == 'amd64'
        run: |
          tar -xzf build/release/*.tar.gz -C /opt --strip-components=1
          tests/full/play-a-game /opt/bin/ladders /opt/bin/ladders-server
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.arch }}
          path: build/release/*.tar.gz
          if-no-files-found: error

  image:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - id: metadata
        uses: docker/metadata-action@v5
        with:
          images: ghcr.io/${{ github.repository }}
          tags: type=semver,pattern={{version}}
      - uses: docker/build-push-action@v6
        with:
          context: .
          platforms: linux/amd64,linux/arm64
          push: true
          tags: ${{ steps.metadata.outputs.tags }}
          labels: ${{ steps.metadata.outputs.labels }}

  release:
    needs: [archive, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: |
          sha256sum ./*.tar.gz >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*.tar.gz SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
