--- :KotobakoCheck

local server = require("kotobako.server")

local M = {}

local TITLE = "kotobako check"
local NO_FINDINGS = { ja = "指摘はありません", en = "no findings" }

local function items_of(client)
  local namespace = vim.lsp.diagnostic.get_namespace(client.id)
  return vim.diagnostic.toqflist(vim.diagnostic.get(nil, { namespace = namespace }))
end

local function keep_current(client, list)
  local is_due = false
  vim.api.nvim_create_autocmd("DiagnosticChanged", {
    group = vim.api.nvim_create_augroup("kotobako.check", {}),
    callback = function()
      -- One change can bring a notification for each of hundreds of files.
      if not is_due then
        is_due = true
        vim.defer_fn(function()
          is_due = false
          vim.fn.setqflist({}, "u", { id = list, items = items_of(client) })
        end, 100)
      end
    end,
  })
end

function M.run()
  local client = server.client(true)
  if not client then
    return
  end
  server.ask(client, "checkWorkspace", vim.empty_dict(), function(failure)
    if failure then
      return server.notify(failure.message, vim.log.levels.ERROR)
    end
    local items = items_of(client)
    vim.fn.setqflist({}, " ", { title = TITLE, items = items })
    keep_current(client, vim.fn.getqflist({ id = 0 }).id)
    if #items == 0 then
      server.say(NO_FINDINGS, vim.log.levels.INFO)
    end
    vim.cmd("botright cwindow")
  end)
end

return M
