local M = {}

--- The server's absolute path, or where uv and pipx would install it.
---
--- Given a bare name, Windows would look in the current folder first, and that may be a cloned
--- repository.
---@return string
function M.find()
  local is_windows = vim.fn.has("win32") == 1
  local name = is_windows and "kotobako.exe" or "kotobako"
  for folder in vim.gsplit(vim.env.PATH or "", is_windows and ";" or ":") do
    local path = vim.fs.joinpath(folder, name)
    if folder ~= "" and vim.fn.isabsolutepath(path) == 1 and vim.fn.executable(path) == 1 then
      return path
    end
  end
  return vim.fs.normalize("~/.local/bin/" .. name)
end

return M
