--- Reaching the server, and telling the user what went wrong.

local M = {}

local NOT_RUNNING = {
  ja = "この文書では動いていません。:checkhealth kotobako で確かめてください",
  en = "not running for this buffer; see :checkhealth kotobako",
}

function M.notify(text, level)
  vim.notify("kotobako: " .. text, level)
end

---@param message { ja: string, en: string }
function M.say(message, level)
  local settings = vim.lsp.config.kotobako.settings or {}
  M.notify(message[vim.tbl_get(settings, "kotobako", "language")] or message.ja, level)
end

--- The current buffer's client, or with `any` that of another buffer. Says so if there is none.
---@param any boolean?
---@return vim.lsp.Client?
function M.client(any)
  local client = vim.lsp.get_clients({ name = "kotobako", bufnr = 0 })[1]
    or any and vim.lsp.get_clients({ name = "kotobako" })[1]
  return client or M.say(NOT_RUNNING, vim.log.levels.ERROR)
end

--- Run one of the server's commands. Returns a function that withdraws it.
---@param on_answer fun(failure: lsp.ResponseError?, answer: table?)
function M.ask(client, command, argument, on_answer)
  local is_wanted = true
  local params = { command = "kotobako." .. command, arguments = { argument } }
  -- Only with the buffer's real number does Neovim send its pending changes first.
  local _, request = client:request("workspace/executeCommand", params, function(failure, answer)
    if is_wanted then
      on_answer(failure, answer)
    end
  end, vim.api.nvim_get_current_buf())
  return function()
    is_wanted = false
    if client.requests[request] then
      client:cancel_request(request)
    end
  end
end

--- Neovim decodes JSON's null as vim.NIL in some places, and that is true in a condition.
function M.value(field)
  if field ~= vim.NIL then
    return field
  end
end

return M
