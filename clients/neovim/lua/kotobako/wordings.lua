--- The keys on a wording's row of the quickfix list.

local quickfix = require("kotobako.quickfix")
local results = require("kotobako.results")
local server = require("kotobako.server")

local M = {}

local TEXT_CHANGED = {
  ja = "本文が変わっています。語句を選んで、もう一度検索してください",
  en = "the text has changed; select the words and search again",
}

--- Where a search is made from, for its list's context.
function M.origin(client)
  return {
    window = vim.api.nvim_get_current_win(),
    buffer = vim.api.nvim_get_current_buf(),
    changedtick = vim.b.changedtick,
    cursor = vim.api.nvim_win_get_cursor(0),
    encoding = client.offset_encoding,
  }
end

local function use(wording, origin)
  if server.value(wording.refusal) then
    return server.notify(wording.refusal, vim.log.levels.WARN)
  end
  local is_as_searched = vim.api.nvim_buf_is_loaded(origin.buffer)
    and vim.bo[origin.buffer].modifiable
    and vim.b[origin.buffer].changedtick == origin.changedtick
  if not is_as_searched then
    return server.say(TEXT_CHANGED, vim.log.levels.WARN)
  end
  if vim.fn.win_gotoid(origin.window) == 0 then
    vim.cmd.wincmd("p")
  end
  -- An example may have been opened in that window since.
  vim.cmd("hide buffer " .. origin.buffer)
  vim.api.nvim_win_set_cursor(0, origin.cursor)
  if server.value(wording.edit) then
    vim.lsp.util.apply_text_edits({ wording.edit }, origin.buffer, origin.encoding)
  else
    vim.api.nvim_put({ wording.replacement }, "c", true, true)
  end
end

local function list_examples(wording)
  quickfix.show(wording.text, vim.tbl_map(results.sentence, wording.examples))
end

--- Neither key means anything in a quickfix window, so other lists lose nothing by them.
function M.bind_keys()
  for key, act in pairs({ r = use, o = list_examples }) do
    vim.keymap.set("n", key, function()
      local list = vim.fn.getqflist({ items = true, context = true })
      local wording = vim.tbl_get(list.items, vim.fn.line("."), "user_data", "wording")
      if wording then
        act(wording, list.context)
      end
    end, { buffer = true })
  end
end

return M
