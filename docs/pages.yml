# Copy this to .github/workflows/, and set Settings > Pages > Source to "GitHub Actions".
name: Pages
on:
  push:
    branches: [main]
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      # For a game of your own, set the repository variable PEKOE to the git address of a copy of Pekoe,
      # and PEKOE_COMMIT to a commit or tag of it whose version is the one in your pom.xml.
      - name: Install the library
        if: vars.PEKOE != ''
        env:
          PEKOE: ${{ vars.PEKOE }}
          PEKOE_COMMIT: ${{ vars.PEKOE_COMMIT }}
        run: |
          git clone "$PEKOE" "$RUNNER_TEMP/pekoe"
          cd "$RUNNER_TEMP/pekoe"
          git checkout --quiet "${PEKOE_COMMIT:-HEAD}"
          sh mvnw -B -q install -Dmaven.test.skip=true
      # Scripts that are committed from Windows lose their run bit.
      - run: chmod +x mvnw scripts/* && scripts/build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/dist
      - id: deploy
        uses: actions/deploy-pages@v4
