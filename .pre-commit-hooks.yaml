- id: kotobako
  name: kotobako
  description: Check Japanese prose for inconsistent terminology
  entry: kotobako check --force-exclude
  language: python
  files: (?i)\.(md|markdown|mdown|mkd|mdx|qmd|rmd|te?xt|tex|ltx|latex|re?st|adoc|asciidoc|x?html|htm|xml|dita|po|xlf|xliff|re|typ|ipynb|docx)$
  # Each run reads the whole workspace, so one run is enough.
  require_serial: true
