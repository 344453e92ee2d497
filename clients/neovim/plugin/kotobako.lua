vim.api.nvim_create_user_command("KotobakoSimilar", function(command)
  require("kotobako.similar").run(command)
end, { nargs = "?", range = true, desc = "Find wordings and similar sentences" })

vim.api.nvim_create_user_command("KotobakoCheck", function()
  require("kotobako.check").run()
end, { desc = "List the findings of the whole project" })

-- Neovim has no type for Re:VIEW. A negative priority lets another plugin claim .re for Reason.
vim.filetype.add({ pattern = { [".*%.re"] = { "review", { priority = -1 } } } })

vim.api.nvim_set_hl(0, "KotobakoMatch", { link = "Search", default = true })
