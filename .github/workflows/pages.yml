# Publishes the game and its text pages at https://OWNER.github.io/REPOSITORY/.
# In a fork, turn on Actions, and under Settings > Pages choose "GitHub Actions" as the source.
# docs/embedding.md says how to brand it.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - run: pip install .
      - name: Write the static copy
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: |
          pyramid site _site
          if [ -d branding ]; then cp -R branding/. _site; fi
          pyramid site _site --pages --url "$ADDRESS"
      - uses: actions/upload-pages-artifact@v5
        with:
          include-hidden-files: true # Such as branding/.well-known

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
