--- Similar sentences as a quickfix list: the sentence first, with its matching words lit.

local M = {}

local TALLEST_WINDOW = 10
local namespace = vim.api.nvim_create_namespace("kotobako.quickfix")

local function to_item(result)
  local range, page = result.location.range, result.pages[1]
  local path = vim.uri_to_fname(result.location.uri)
  local place = type(page) == "number" and " p." .. page or ":" .. range.start.line + 1
  return {
    filename = path,
    lnum = range.start.line + 1,
    col = range.start.character + 1,
    end_lnum = range["end"].line + 1,
    end_col = range["end"].character + 1,
    text = result.text,
    user_data = {
      matches = result.matches,
      source = ("%s%s  %.2f"):format(vim.fs.basename(path), place, result.score),
    },
  }
end

local function highlight(buffer, items)
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  for row, item in ipairs(items) do
    local function mark(from, to, group)
      vim.api.nvim_buf_set_extmark(buffer, namespace, row - 1, from, {
        end_col = to,
        hl_group = group,
        strict = false,
        -- The next list reuses the buffer.
        invalidate = true,
        undo_restore = false,
      })
    end
    local function byte(code_points)
      return vim.str_byteindex(item.text, "utf-32", code_points, false)
    end
    -- The quickfix syntax takes all before a bar for a file name.
    mark(0, #item.text, "Normal")
    mark(#item.text, #item.text + #item.user_data.source + 2, "Comment")
    for _, match in ipairs(item.user_data.matches) do
      mark(byte(match[1]), byte(match[2]), "KotobakoMatch")
    end
  end
end

local function draw(info)
  local items = vim.fn.getqflist({ id = info.id, items = true }).items
  vim.schedule(function()
    local current = vim.fn.getqflist({ id = 0, qfbufnr = true })
    if current.id == info.id and vim.api.nvim_buf_is_loaded(current.qfbufnr) then
      highlight(current.qfbufnr, items)
    end
  end)
  return vim.tbl_map(function(item)
    return item.text .. "  " .. item.user_data.source
  end, vim.list_slice(items, info.start_idx, info.end_idx))
end

function M.show(title, results)
  local items = vim.tbl_map(to_item, results)
  vim.fn.setqflist({}, " ", { title = title, items = items, quickfixtextfunc = draw })
  vim.cmd("botright copen " .. math.min(#items, TALLEST_WINDOW))
end

return M
