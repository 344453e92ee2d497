--- :KotobakoSimilar

local quickfix = require("kotobako.quickfix")
local results = require("kotobako.results")
local server = require("kotobako.server")
local wordings = require("kotobako.wordings")

local M = {}

local RESULTS, WORDINGS = 20, 5
local NOTHING_FOUND = { ja = "似た文は見つかりませんでした", en = "nothing similar was found" }

--- Withdraws the search that is under way, so that a slow answer never replaces a later one.
local cancel = function() end

--- The Visual selection or the lines of a range. With neither, the server picks the sentence.
---@return lsp.Range
local function selected_range(command)
  if command.range == 0 then
    local cursor = { line = vim.fn.line(".") - 1, character = vim.fn.col(".") - 1 }
    return { start = cursor, ["end"] = cursor }
  end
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

local function show(similar, found, origin)
  local items = found and results.wordings(found) or {}
  vim.list_extend(items, vim.tbl_map(results.sentence, similar.results))
  for _, skipped in ipairs(similar.skipped) do
    server.notify(skipped.message, vim.log.levels.WARN)
  end
  if #items == 0 then
    return server.say(NOTHING_FOUND, vim.log.levels.INFO)
  end
  quickfix.show(similar.query, items, origin)
  wordings.bind_keys()
end

--- Search from the current buffer, and fill the quickfix list.
---@param query { text: string?, uri: string?, range: lsp.Range? }
function M.search(query)
  -- A text needs no document, so it can be searched for from the quickfix window too.
  local client = server.client(query.text ~= nil)
  if not client then
    return
  end
  local origin = wordings.origin(client)
  local function ask(command, top, on_answer)
    cancel = server.ask(client, command, vim.tbl_extend("keep", query, { top = top }), on_answer)
  end
  cancel()
  ask("findSimilar", RESULTS, function(failure, similar)
    if failure then
      return server.notify(failure.message, vim.log.levels.ERROR)
    end
    ask("findWordings", WORDINGS, function(_, found)
      show(similar, found, origin)
    end)
  end)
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
