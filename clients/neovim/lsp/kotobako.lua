---@type vim.lsp.Config
return {
  cmd = { require("kotobako.program").find(), "serve", "--stdio" },
  filetypes = {
    "markdown",
    "markdown.mdx",
    "mdx",
    "quarto",
    "rmd",
    "text",
    "tex",
    "plaintex",
    "review",
    "typst",
    "rst",
    "asciidoc",
    "html",
    "xhtml",
    "xml",
    "docbk",
    "po",
    "json",
    "yaml",
  },
  root_markers = { "kotobako.toml", ".git" },
  -- Columns then count bytes, as Neovim's own do.
  capabilities = { general = { positionEncodings = { "utf-8" } } },
  commands = {
    -- The server would show a page of plain text, for editors that have no quickfix list.
    ["kotobako.showSimilar"] = function(command)
      require("kotobako.similar").search(command.arguments[1])
    end,
  },
}
