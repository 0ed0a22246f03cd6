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
      # Pekoe comes from the repository that pom.xml names, and never from an earlier run's cache.
      - run: rm -rf ~/.m2/repository/dev/pekoe
      # The wrapper loses its run bit when it is committed from Windows.
      - run: sh mvnw -B -ntp package
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/dist
      - id: deploy
        uses: actions/deploy-pages@v4
