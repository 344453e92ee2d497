- id: kotobako
  name: kotobako
  description: Check Japanese prose for inconsistent terminology
  entry: kotobako check
  language: python
  files: (?i)\.(md|markdown|mdx|qmd|txt|tex|rst|adoc|asciidoc|html?|xml|po)$
  # Each run reads the whole workspace, so one run is enough.
  require_serial: true
