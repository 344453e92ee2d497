--- :KotobakoSimilar

local quickfix = require("kotobako.quickfix")

local M = {}

local RESULTS = 20
local MESSAGES = {
  not_running = {
    ja = "この文書では動いていません。:checkhealth kotobako で確かめてください",
    en = "not running for this buffer; see :checkhealth kotobako",
  },
  nothing_found = { ja = "似た文は見つかりませんでした", en = "nothing similar was found" },
}

--- Withdraws the search that is under way, so that a slow answer never replaces a later one.
local cancel = function() end

local function notify(text, level)
  vim.notify("kotobako: " .. text, level)
end

local function say(message, level)
  local settings = vim.lsp.config.kotobako.settings or {}
  notify(message[vim.tbl_get(settings, "kotobako", "language")] or message.ja, level)
end

--- The Visual selection, if the command was given on one, or else whole lines.
---@return lsp.Range
local function selected_range(command)
  local first, last = vim.fn.getpos("'<"), vim.fn.getpos("'>")
  local from, to = 0, #vim.fn.getline(command.line2)
  local is_visual = command.range == 2 and first[2] == command.line1 and last[2] == command.line2
  if is_visual and vim.fn.visualmode() == "v" then
    local lines = vim.fn.getregionpos(first, last)
    from, to = math.max(lines[1][1][3] - 1, 0), lines[#lines][2][3]
  end
  return {
    start = { line = command.line1 - 1, character = from },
    ["end"] = { line = command.line2 - 1, character = to },
  }
end

local function title_of(query)
  if query.text then
    return query.text
  end
  local from, to = query.range.start, query.range["end"]
  local line = vim.fn.getline(from.line + 1)
  local last = to.line == from.line and math.min(to.character, #line) or #line
  -- A code action's range ends one byte into its last character.
  return last == 0 and "" or line:sub(from.character + 1, last + vim.str_utf_end(line, last))
end

--- Search from the current buffer, and fill the quickfix list.
---@param query { text: string?, uri: string?, range: lsp.Range? }
function M.search(query)
  -- A text needs no document, so it can be searched for from the quickfix window too.
  local client = vim.lsp.get_clients({ name = "kotobako", bufnr = 0 })[1]
    or query.text and vim.lsp.get_clients({ name = "kotobako" })[1]
  if not client then
    return say(MESSAGES.not_running, vim.log.levels.ERROR)
  end
  cancel()
  local title, is_wanted = title_of(query), true
  local _, request = client:request("workspace/executeCommand", {
    command = "kotobako.findSimilar",
    arguments = { vim.tbl_extend("keep", query, { top = RESULTS }) },
  }, function(failure, answer)
    if not is_wanted then
      return
    elseif failure then
      notify(failure.message, vim.log.levels.ERROR)
    elseif #answer.results == 0 then
      say(MESSAGES.nothing_found, vim.log.levels.INFO)
    else
      quickfix.show(title, answer.results)
    end
  end, 0)
  cancel = function()
    is_wanted = false
    if client.requests[request] then
      client:cancel_request(request)
    end
  end
end

---@param command vim.api.keyset.create_user_command.command_args
function M.run(command)
  local uri = vim.lsp.get_clients({ name = "kotobako", bufnr = 0 })[1] and vim.uri_from_bufnr(0)
  if command.args ~= "" then
    M.search({ uri = uri, text = command.args })
  else
    M.search({ uri = uri, range = selected_range(command) })
  end
end

return M
