--- :checkhealth kotobako

local M = {}

local PATIENCE_MS = 20000

local function check_program()
  local command = vim.lsp.config.kotobako.cmd
  if type(command) ~= "table" then
    return vim.health.info("The server is started by a function of your own")
  end
  local program = command[1]
  if vim.fn.executable(program) == 0 then
    return vim.health.error("kotobako is not on PATH", "See :help kotobako-install")
  end
  -- A real question loads the dictionary too, which --version would not.
  local question = { program, "abbreviate", "就職活動", "--guess-only" }
  local outcome = vim.system(question):wait(PATIENCE_MS)
  if outcome.code == 0 then
    vim.health.ok(program .. " works")
  else
    vim.health.error(program .. " failed: " .. vim.trim(outcome.stderr or ""))
  end
end

local function check_clients()
  local clients = vim.lsp.get_clients({ name = "kotobako" })
  for _, client in ipairs(clients) do
    vim.health.ok("Running in " .. (client.root_dir or "single files"))
  end
  if #clients == 0 then
    vim.health.warn("Not running", 'Call vim.lsp.enable("kotobako"), and open a document')
  end
end

function M.check()
  vim.health.start("kotobako")
  if vim.fn.has("nvim-0.11") == 0 then
    return vim.health.error("Neovim 0.11 or later is needed")
  end
  check_program()
  check_clients()
  if not (vim.o.fileencodings:find("cp932") or vim.o.fileencodings:find("sjis")) then
    vim.health.info("Results in Shift_JIS files will open garbled: see :help kotobako-encodings")
  end
end

return M
