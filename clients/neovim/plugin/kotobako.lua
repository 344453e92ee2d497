vim.api.nvim_create_user_command("KotobakoSimilar", function(command)
  require("kotobako.similar").run(command)
end, { nargs = "?", range = true, desc = "Find similar sentences" })

vim.api.nvim_set_hl(0, "KotobakoMatch", { link = "Search", default = true })
